"""Things that do not belong in a list, but look as if they might."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import Any

from ..data.items import Item, Itemset
from ..engine.naming import Naming
from ..marking.lists import Candidates, PatternBase, Rules, Sides, TreeNodes
from ..marking.parts import ListPart
from ..marking.task import Chance
from .options import shuffled


def near_misses(part: ListPart, naming: Naming, chance: Chance) -> list[Any]:
    """The likeliest mistakes first."""
    right = part.right(naming)
    likely = _paths(part, naming) if isinstance(part, TreeNodes) else part.possible(naming)
    wrong: list[Any] = [thing for thing in dict.fromkeys(likely) if thing not in right]
    if isinstance(part, Rules) or not right:
        return shuffled(wrong, chance)
    usual_size = fmean(map(len, right))
    shared = set.intersection(*map(set, right))  # such as the suffix that is asked about
    among = set(part.among) if isinstance(part, Candidates) else set()

    def unlikeness(itemset: Itemset) -> float:
        distance = abs(len(itemset) - usual_size) + chance()
        if not shared <= set(itemset):
            distance += 1
        if itemset in among:
            distance -= 0.5
        return distance

    return sorted(wrong, key=unlikeness)


def far_misses(part: ListPart, some: Iterable[Any], naming: Naming) -> list[Any]:
    """Some right itemsets or rules with an item more or less, for when few near ones are wrong."""
    items, right = naming.db.items, part.right(naming)
    others: list[Any]
    if isinstance(part, Rules):
        others = [other for rule in some for other in _rules_one_off(rule, items)]
    else:
        others = [other for itemset in some for other in _one_off(itemset, items)]
    return [thing for thing in dict.fromkeys(others) if thing not in right]


def position(thing: Any, part: ListPart, naming: Naming) -> Any:
    """Where a thing stands among the options. That does not depend on whether it is right."""
    db = naming.db
    if isinstance(part, Rules):
        left, right = thing
        return db.sort_key(db.itemset(left + right)), db.sort_key(right)
    if isinstance(part, TreeNodes) and part.order:
        return [part.order.index(item) for item in thing]
    return db.sort_key(thing)


def _paths(part: TreeNodes, naming: Naming) -> list[Itemset]:
    """In the tree's order. A node without a parent would be wrong at a glance."""
    right = [(), *part.answer]
    paths = [other for path in right for other in _one_off(path, part.order or naming.db.items)]
    if isinstance(part, PatternBase):
        return paths
    return [path for path in paths if path[:-1] in right]


def _one_off(itemset: Itemset, items: Sequence[Item]) -> Iterator[Itemset]:
    """With one item more or one less, but never empty."""
    for changed in items:
        kept = set(itemset) ^ {changed}
        if kept:
            yield tuple(item for item in items if item in kept)


def _rules_one_off(rule: Sides, items: Sequence[Item]) -> Iterator[Sides]:
    left, right = rule
    for other in _one_off(left, [item for item in items if item not in right]):
        yield other, right
    for other in _one_off(right, [item for item in items if item not in left]):
        yield left, other
