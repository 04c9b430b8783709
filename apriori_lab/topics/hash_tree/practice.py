"""The exercises on the hash tree, and the reasons that mark them."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import Event
from ...engine.naming import Naming
from ...marking.lists import Candidates, Leaves
from ...marking.parts import Number, Part, Reason
from ...marking.reasons import because, ending_reason, told
from ...marking.task import Chance, Task
from .algorithm import HashTree
from .events import CandidatePlaced, LeafSplit
from .run import HashTreeRun, hash_tree

if TYPE_CHECKING:
    from ..apriori.run import AprioriRun


def largest_level_task(found: "AprioriRun") -> Task:
    """A hash tree of the level with most candidates, probed by the longest basket."""
    return hash_tree_task(
        max((list(level.counts) for level in found.levels), key=len), found.db.longest()
    )


def made_up_task(chance: Chance, hardness: int) -> tuple[Transactions, Task]:
    """Triples of the digits 1 to 9, and a basket of five."""

    def some(number: int) -> Itemset:
        shuffled = sorted(range(1, 10), key=lambda _: chance())
        return tuple(sorted(shuffled[:number]))

    candidates = list(dict.fromkeys(some(3) for _ in range(8 + 3 * hardness)))
    db = Transactions([some(5)])
    return db, hash_tree_task(candidates, db.basket(0))


def hash_tree_task(itemsets: Sequence[Itemset], basket: Itemset) -> Task:
    run = hash_tree(itemsets, basket)
    naming, shape = Naming(run.db), run.hashing
    taken = [
        naming.names(i for i in run.db.items if shape.branch[i] == b) for b in range(shape.branches)
    ]
    branches = "; ".join(f"branch {b} takes {names}" for b, names in enumerate(taken) if names)
    labels = [f"{b}: {names}" if names else str(b) for b, names in enumerate(taken)]
    leaves = HashTree(run.candidates, shape).root.contents()
    paths = {candidate: path for path, leaf in leaves for candidate in leaf}
    homes = {candidate: ",".join(map(str, paths[candidate])) for candidate in run.candidates}
    statement = (
        "Put these candidates into a hash tree, in this order: "
        f"{', '.join(map(naming.basket, itemsets))}. At each node, {branches}. A leaf with more "
        f"than {shape.leaf_size} candidates splits, if they have an item left to hash. Then probe "
        f"the tree with the basket {naming.basket(basket)}, hashing no item that has too few "
        "items after it."
    )
    leaf, end = partial(leaf_reason, run), partial(ending_reason, run)
    compared = sum(map(len, run.visited))
    parts: list[Part] = [
        Leaves(
            "leaves", "Give the leaves, each with its candidates.", run.leaves, leaf, homes, labels
        ),
        Number("compared", "With how many candidates is the basket compared?", compared, end),
        Candidates(
            "matched",
            "Which candidates does it hold?",
            run.matched,
            partial(match_reason, run),
            len(itemsets[0]),
            run.candidates,
        ),
    ]
    worth = len(run.leaves) > 3 and 1 < len(run.matched) < compared < len(itemsets)
    return Task(statement, parts, run, len(run.leaves) if worth else 0)


def leaf_reason(run: HashTreeRun, candidate: Itemset) -> Reason:
    """The last move that brought a candidate to its leaf."""
    if candidate not in run.candidates:
        return match_reason(run, candidate)

    def moves(event: Event) -> bool:
        if isinstance(event, LeafSplit):
            return any(moved == candidate for moved, _ in event.moves)
        return isinstance(event, CandidatePlaced) and event.candidate == candidate

    return told(run, moves)


def match_reason(run: HashTreeRun, itemset: Itemset) -> Reason:
    """Whether the basket holds a candidate."""
    if itemset not in run.candidates:
        return Reason(f"{Naming(run.db).basket(itemset)} is not one of the candidates.")
    return because(run.why(itemset))
