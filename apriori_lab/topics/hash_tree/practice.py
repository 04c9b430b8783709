"""The exercises on the hash tree, and the reasons that mark them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from ...data.items import Item, Itemset, printable
from ...data.thresholds import whole_number
from ...data.words import many
from ...engine.events import Event
from ...engine.naming import Naming
from ...limits import MOST_BRANCHES_ASKED, MOST_CANDIDATES_ASKED
from ...marking.lists import Candidates, Leaves
from ...marking.parts import Number, Part, Reason
from ...marking.reasons import because, ending_reason, told
from ...marking.task import Chance, Given, Task
from ...render.paper import Listing
from .algorithm import HashTree
from .events import CandidatePlaced, LeafSplit
from .key import hash_tree_working
from .options import HashFunction
from .run import HashTreeRun, hash_tree

FORMULA = re.compile(r"(?:h\(\w\)=)?\(?[a-z]([+-]\d+)?\)?(?:mod|%)(\d+)")


def make_up(chance: Chance, hardness: int) -> dict[str, Any]:
    """Triples of the digits 1 to 9, and a basket of five."""

    def some(number: int) -> Itemset:
        shuffled = sorted(range(1, 10), key=lambda _: chance())
        return tuple(sorted(shuffled[:number]))

    candidates = list(dict.fromkeys(some(3) for _ in range(8 + 3 * hardness)))
    return {"candidates": candidates, "basket": some(5)}


def hash_tree_task(
    given: Given,
    *,
    candidates: Sequence[Iterable[Item]] | None = None,
    basket: Iterable[Item] | None = None,
    hash_function: HashFunction | Sequence[Iterable[Item]] | str | None = None,
    branches: int | None = None,
    leaf_size: int = 3,
) -> Task:
    """By default, the level with most candidates is probed by the longest basket."""
    if candidates is None:
        levels = given.mined(given.apriori).levels
        candidates = max((list(level.counts) for level in levels), key=len)
    if basket is None and not given.db:
        raise ValueError("With your own candidates, give the basket that probes them.")
    probe = given.db.longest() if basket is None else basket
    run = hash_tree(candidates, probe, leaf_size=leaf_size, **_shape(hash_function, branches))
    itemsets, basket = run.candidates, run.db.basket(len(run.candidates))
    if len(itemsets) > MOST_CANDIDATES_ASKED:
        raise ValueError(
            f"An exercise takes up to {MOST_CANDIDATES_ASKED} candidates, not {len(itemsets):,}."
        )
    naming, shape = Naming(run.db), run.hashing
    taken = [
        naming.names(i for i in run.db.items if shape.branch[i] == b) for b in range(shape.branches)
    ]
    ways = "; ".join(f"branch {b} takes {names}" for b, names in enumerate(taken) if names)
    labels = [f"{b}: {names}" if names else str(b) for b, names in enumerate(taken)]
    leaves = HashTree(run.candidates, shape).root.contents()
    paths = {candidate: path for path, leaf in leaves for candidate in leaf}
    homes = {candidate: ",".join(map(str, paths[candidate])) for candidate in run.candidates}
    opening = "Put these candidates into a hash tree, in this order"
    written = list(map(naming.basket, itemsets))
    formula = (
        f"The hash function is {printable(hash_function)}. "
        if isinstance(hash_function, str)
        else ""
    )
    closing = (
        f"{formula}At each node, {ways}. A leaf with more "
        f"than {many(shape.leaf_size, 'candidate')} splits, if they have an item left to hash. "
        f"Then probe the tree with the basket {naming.basket(basket)}, hashing no item that has "
        "too few items after it."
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
            "Which candidates does the basket hold?",
            run.matched,
            partial(match_reason, run),
            len(itemsets[0]),
            run.candidates,
        ),
    ]
    worth = len(run.leaves) > 3 and 1 < len(run.matched) < compared < len(itemsets)
    return Task(
        f"{opening}: {', '.join(written)}. {closing}",
        parts,
        run,
        len(run.leaves) if worth else 0,
        partial(hash_tree_working, run),
        on_paper=[f"{opening}, row by row:", Listing.of(written), closing],
    )


def _shape(function: Any, branches: int | None) -> dict[str, Any]:
    """`hash_tree`'s options. A function may also be "p mod 3", or the items of each branch."""
    number = None
    if isinstance(function, str):
        formula = FORMULA.fullmatch("".join(function.lower().replace("−", "-").split()))
        if formula is None:
            raise ValueError(
                f'hash_function is like "p mod 3", "(p - 1) mod 3" or [[1, 4], [2, 5], [3, 6]]; '
                f"not {function!r}."
            )
        function, number = partial(_shifted, int(formula[1] or 0)), int(formula[2])
    elif isinstance(function, Sequence):
        if not all(isinstance(group, list | tuple | set) for group in function):
            raise TypeError("hash_function has a list of items for each branch.")
        number = len(function)
        pairs = [(item, branch) for branch, group in enumerate(function) for item in group]
        if len(function := dict(pairs)) < len(pairs):
            raise ValueError("hash_function has an item in two branches.")
    if None not in (number, branches) and number != branches:
        raise ValueError(f"hash_function has {number} branches, but branches is {branches!r}.")
    if isinstance(function, Mapping):
        function = partial(_looked_up, {str(item): branch for item, branch in function.items()})
    most = next(given for given in (number, branches, 3) if given is not None)
    if whole_number("branches", most, 2) > MOST_BRANCHES_ASKED:
        raise ValueError(f"An exercise takes up to {MOST_BRANCHES_ASKED} branches.")
    return {"hash_function": function, "branches": most}


def _shifted(by: int, item: Item) -> int:
    return int(str(item)) + by


def _looked_up(branches: Mapping[str, int], item: Item) -> int:
    return branches[str(item)]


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
