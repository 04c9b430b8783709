"""Closed and maximal itemsets, and the way back from them (Tan et al., section 5.4)."""

from collections.abc import Iterable, Mapping, Set
from itertools import combinations

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from .events import (
    CondensingEnded,
    CondensingStarted,
    Nested,
    Recovered,
    RecoveryEnded,
    RecoveryStarted,
    SizeChecked,
    SizeRecovered,
    SupersetsChecked,
)


def by_size(counts: Mapping[Itemset, int]) -> dict[int, dict[Itemset, int]]:
    """Itemsets grouped by their number of items, from 1 up to one past the largest."""
    levels: dict[int, dict[Itemset, int]] = {
        k: {} for k in range(1, max(map(len, counts), default=0) + 2)
    }
    for itemset, count in counts.items():
        levels[len(itemset)][itemset] = count
    return levels


def best_supersets(level: Mapping[Itemset, int]) -> dict[Itemset, Itemset]:
    """For each subset one item smaller, its superset in this level with the highest count."""
    best: dict[Itemset, Itemset] = {}
    for superset in sorted(level, key=level.__getitem__):  # a higher count writes over a lower
        for subset in combinations(superset, len(superset) - 1):
            best[subset] = superset
    return best


def within(counts: Mapping[Itemset, int], items: Set[Item] | None) -> Mapping[Itemset, int]:
    """The itemsets that have only these items. None stands for every item."""
    if items is None:
        return counts
    return {itemset: count for itemset, count in counts.items() if items >= set(itemset)}


def condense(
    frequent: Mapping[Itemset, int], only_maximal: bool, emit: Emit = SILENT,
    focus: Set[Item] | None = None,
) -> dict[Itemset, int]:
    """The closed itemsets, or only the maximal ones, of all the frequent itemsets.

    With a `focus`, only the itemsets of those items are tested, but against every superset.
    """
    tested = within(frequent, focus)
    if emit.phases: emit(CondensingStarted(tuple(tested.items())))
    closed: dict[Itemset, int] = {}
    maximal: dict[Itemset, int] = {}
    levels = by_size(frequent)
    for k in range(1, len(levels)):
        level, above, before = within(levels[k], focus), levels[k + 1], (len(closed), len(maximal))
        best = best_supersets(above)
        for itemset, count in level.items():
            witness = best.get(itemset)
            highest = above[witness] if witness else 0
            if emit.details: emit(SupersetsChecked(itemset, count, witness, highest))
            if highest < count:
                closed[itemset] = count
            if not witness:
                maximal[itemset] = count
        if emit.phases and level:
            emit(SizeChecked(k, len(level), len(closed) - before[0], len(maximal) - before[1]))
    kept = maximal if only_maximal else closed
    if emit.phases and tested: emit(Nested(len(tested), len(closed), len(maximal)))
    if emit.phases: emit(CondensingEnded(len(kept)))
    return kept


def recover(
    known: Mapping[Itemset, int], emit: Emit = SILENT,
    focus: Set[Item] | None = None,
) -> dict[Itemset, int]:
    """Every subset of the known itemsets, with the highest count of any superset.

    From the closed itemsets that is its true count. From the maximal ones it is a lower bound.
    With a `focus`, only the itemsets of those items are reported.
    """
    if emit.phases: emit(RecoveryStarted(tuple(within(known, focus).items())))
    levels = by_size(known)
    for k in reversed(range(1, len(levels))):
        level, above = levels[k], levels[k + 1]
        given = len(within(level, focus))
        for itemset, source in best_supersets(above).items():
            if itemset not in level:
                level[itemset] = above[source]
                if emit.details and (focus is None or focus >= set(itemset)):
                    emit(Recovered(itemset, above[source], source))
        total = len(within(level, focus))
        if emit.phases and total: emit(SizeRecovered(k, given, total - given))
    found = {c: count for level in levels.values() for c, count in within(level, focus).items()}
    if emit.phases: emit(RecoveryEnded(len(found)))
    return found


def negative_border(db: Transactions, frequent: Iterable[Itemset]) -> list[Itemset]:
    """The infrequent itemsets whose subsets are all frequent."""
    inside = {(), *frequent}
    grown = {db.itemset((*itemset, item)) for itemset in inside for item in db.items}
    return [c for c in grown - inside if inside.issuperset(combinations(c, len(c) - 1))]
