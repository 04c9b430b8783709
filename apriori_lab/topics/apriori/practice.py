"""The exercises on Apriori, and the reasons that mark them."""

from fractions import Fraction
from functools import partial

from ...data.items import Itemset
from ...data.words import agree
from ...engine.events import Event
from ...engine.naming import Naming
from ...marking.lists import Candidates, ItemsetList, LatticeNodes
from ...marking.parts import Number, Part, Reason
from ...marking.reasons import fate_reason, fixed_reason, told
from ...marking.task import Task
from ..candidates.events import Joined, Kept, Pruned
from .run import AprioriRun


def itemsets_task(run: AprioriRun) -> Task:
    fate = partial(fate_reason, run)
    frequent = run.itemsets.in_order()
    part = ItemsetList("frequent", "List the frequent itemsets.", frequent, fate, frequent)
    worth = run.work["pruned"] and max(map(len, run.itemsets)) > 2
    statement = f"Run Apriori with a minimum count of {run.min_count}."
    return Task(statement, [part], run, len(run.itemsets) if worth else 0)


def candidates_task(run: AprioriRun) -> Task:
    pairs = [itemset for itemset in run.itemsets.in_order() if len(itemset) == 2]
    if len(pairs) < 2:
        return Task("", [], run, 0)
    joined, pruned = run.level(3).joined, run.level(3).pruned
    join, pruning = partial(join_reason, run), partial(pruning_reason, run)
    statement = (
        f"With a minimum count of {run.min_count}, the frequent pairs are "
        f"{', '.join(map(Naming(run.db).basket, pairs))}. Apriori joins two of them if they "
        "have the same first item."
    )
    parts: list[Part] = [
        Candidates("joined", "Which candidates does the join make?", joined, join, 3),
        Candidates("pruned", "Which of those are pruned?", pruned, pruning, 3, joined, "joined"),
    ]
    worth = 0 < len(pruned) < len(joined)
    return Task(statement, parts, run, len(joined) if worth else 0)


def lattice_task(run: AprioriRun) -> Task:
    nodes = 2 ** len(run.db.items)
    rare = [c for level in run.levels for c in level.counts if c not in run.itemsets]
    never = nodes - 1 - len(run.itemsets) - len(rare)
    frequent, fate = list(run.itemsets.in_order()), partial(fate_reason, run)

    def ratio(name: str, prompt: str, number: int, label: str) -> Number:
        working = f"{number} of the {nodes} nodes {agree(number, 'is', 'are')} labelled {label}."
        return Number(name, prompt, Fraction(number, nodes), partial(fixed_reason, working))

    statement = (
        f"Run Apriori with a minimum count of {run.min_count}, and label each node of the lattice: "
        "F if it is frequent, I if it is counted and found infrequent, and N if it is never "
        f"counted. The empty set counts as frequent, and both ratios are out of all {nodes} nodes."
    )
    parts: list[Part] = [
        LatticeNodes(
            "F", "Which nodes, other than the empty set, are F?", frequent, fate, frequent
        ),
        LatticeNodes("I", "Which are I?", rare, fate, frequent, beside="F"),
        ratio("pruning_ratio", "What share is N (the pruning ratio)?", never, "N"),
        ratio("false_alarm_rate", "What share is I (the false alarm rate)?", len(rare), "I"),
    ]
    worth = run.work["pruned"] and len(rare) > 1
    return Task(statement, parts, run, len(run.itemsets) if worth else 0)


def join_reason(run: AprioriRun, itemset: Itemset) -> Reason:
    """Whether the join makes a triple."""
    return _triple(run, itemset, (Joined,))


def pruning_reason(run: AprioriRun, itemset: Itemset) -> Reason:
    """Whether a triple is pruned."""
    return _triple(run, itemset, (Pruned, Kept))


def _triple(run: AprioriRun, itemset: Itemset, kinds: tuple[type[Event], ...]) -> Reason:
    if len(itemset) != 3:
        return Reason("A candidate at level 3 has three items.")
    if itemset not in run.level(3).joined:
        return fate_reason(run, itemset)
    return told(run, lambda e: isinstance(e, kinds) and vars(e)["candidate"] == itemset)
