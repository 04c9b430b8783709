"""The exercises on Apriori, and the reasons that mark them."""

from fractions import Fraction
from functools import partial

from ...data.items import Itemset
from ...data.thresholds import Share
from ...data.words import agree, many
from ...engine.events import Event
from ...engine.naming import Naming
from ...engine.text import sub
from ...marking.lists import Candidates, CountedItemsets, ItemsetList, LatticeNodes
from ...marking.parts import Number, Part, Reason
from ...marking.reasons import at_event, fate_reason, fixed_reason, told
from ...marking.task import Given, Task
from ...render.paper import Listing
from ..candidates.events import Joined, Kept, Pruned
from ..rules.practice import with_strong_rules
from .key import candidates_working, lattice_working, levels_working, whole_working
from .run import AprioriRun


def apriori_task(given: Given, *, min_confidence: Share | None = None) -> Task:
    """A whole run, level by level."""
    run: AprioriRun = given.mined(given.apriori)
    levels = [level for level in run.levels if level.counts]
    parts: list[Part] = []
    for level in levels:
        k, candidates, frequent = level.k, list(level.counts), level.frequent.in_order()
        if k > 1:
            prompt = f"List {sub('C', k)}: the candidates that are left after pruning."
            parts.append(
                Candidates(f"C{k}", prompt, candidates, partial(candidate_reason, run, k), k)
            )
        prompt = f"List {sub('F', k)}, the frequent {k}-itemsets, with their counts."
        explain = partial(level_reason, run, k)
        parts.append(CountedItemsets(f"F{k}", prompt, frequent, explain, frequent, size=k))
    statement = f"Run Apriori with {given.minimum}."
    worth = len(levels) > 2 and levels[-1].frequent and _prunes(run)
    effort = len(run.itemsets) if worth else 0
    task = Task(statement, parts if run.itemsets else [], run, effort, partial(levels_working, run))
    return with_strong_rules(task, run, min_confidence)


def itemsets_task(given: Given) -> Task:
    run: AprioriRun = given.mined(given.apriori)
    fate = partial(fate_reason, run)
    frequent = run.itemsets.in_order()
    part = ItemsetList("frequent", "List the frequent itemsets.", frequent, fate, frequent)
    worth = max(map(len, run.itemsets), default=0) > 2 and _prunes(run)
    statement = f"Run Apriori with {given.minimum}."
    effort = len(run.itemsets) if worth else 0
    return Task(statement, [part], run, effort, partial(whole_working, run))


def candidates_task(given: Given) -> Task:
    run: AprioriRun = given.mined(given.apriori)
    pairs = [itemset for itemset in run.itemsets.in_order() if len(itemset) == 2]
    if len(pairs) < 2:
        return Task.empty(run)
    joined, pruned = run.level(3).joined, run.level(3).pruned
    join, pruning = partial(join_reason, run), partial(pruning_reason, run)
    opening = f"With {given.minimum}, the frequent pairs are"
    written = list(map(Naming(run.db).basket, pairs))
    closing = "Apriori joins two of them if they have the same first item."
    parts: list[Part] = [
        Candidates("joined", "Which candidates does the join make?", joined, join, 3),
        Candidates(
            "pruned",
            "Which of the join’s candidates are pruned?",
            pruned,
            pruning,
            3,
            joined,
            "joined",
        ),
    ]
    worth = 0 < len(pruned) < len(joined)
    return Task(
        f"{opening} {', '.join(written)}. {closing}",
        parts,
        run,
        len(joined) if worth else 0,
        partial(candidates_working, run),
        on_paper=[f"{opening}:", Listing.of(written), closing],
    )


def lattice_task(given: Given) -> Task:
    run: AprioriRun = given.mined(given.apriori)
    nodes = 2 ** len(run.db.items)
    rare = [c for level in run.levels for c in level.counts if c not in run.itemsets]
    never = nodes - 1 - len(run.itemsets) - len(rare)
    frequent, fate = list(run.itemsets.in_order()), partial(fate_reason, run)

    def ratio(name: str, prompt: str, number: int, label: str) -> Number:
        working = f"{number} of the {nodes} nodes {agree(number, 'is', 'are')} labelled {label}."
        return Number(name, prompt, Fraction(number, nodes), partial(fixed_reason, working))

    statement = (
        f"Run Apriori with {given.minimum}, and label each node of the lattice: "
        "F if it is frequent, I if it is counted and found infrequent, and N if it is never "
        f"counted. The empty set counts as frequent, and both ratios are out of all {nodes} nodes."
    )
    parts: list[Part] = [
        LatticeNodes(
            "F", "Which nodes, other than the empty set, are F?", frequent, fate, frequent
        ),
        LatticeNodes("I", "Which nodes are I?", rare, fate, frequent, beside="F"),
        ratio("pruning_ratio", "What share is N (the pruning ratio)?", never, "N"),
        ratio("false_alarm_rate", "What share is I (the false alarm rate)?", len(rare), "I"),
    ]
    worth = _prunes(run) and len(rare) > 1
    effort = len(run.itemsets) if worth else 0
    return Task(statement, parts, run, effort, partial(lattice_working, run))


def _prunes(run: AprioriRun) -> bool:
    return any(level.pruned for level in run.levels)


def candidate_reason(run: AprioriRun, k: int, itemset: Itemset) -> Reason:
    """Whether an itemset is left to count at a level."""
    if len(itemset) != k:
        return Reason(f"Each candidate has {k} items.")
    if itemset not in run.level(k).counts:
        return fate_reason(run, itemset)
    subsets = "Both of its items" if k == 2 else f"All of its subsets of {k - 1} items"
    moment = at_event(run, lambda e: isinstance(e, Joined | Kept) and e.candidate == itemset)
    return Reason(f"{subsets} are frequent, so the join makes it, and it is not pruned.", moment)


def level_reason(run: AprioriRun, k: int, itemset: Itemset) -> Reason:
    """Whether an itemset is frequent at a level."""
    if len(itemset) != k:
        return Reason(f"Each of these has {many(k, 'item')}.")
    return fate_reason(run, itemset)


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
