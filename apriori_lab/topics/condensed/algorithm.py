"""Closed and maximal itemsets, and the way back from them (Tan et al., section 5.4)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import combinations

from ...data.items import Itemset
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

type Counts = Mapping[Itemset, int]



def condense(tested: Counts, frequent: Counts, only_maximal: bool, emit: Emit = SILENT) -> Counts:
    """Those of the `tested` itemsets that are closed, or maximal, among the `frequent` ones."""
    if emit.phases: emit(CondensingStarted(tuple(tested.items())))
    closed: dict[Itemset, int] = {}
    maximal: dict[Itemset, int] = {}
    F = by_size(frequent)
    levels = F if tested is frequent else by_size(tested)
    for k in range(1, max(levels, default=0) + 1):
        closed_k, maximal_k = check_level(levels[k], F[k + 1], emit)
        if emit.phases: emit(SizeChecked(k, len(levels[k]), len(closed_k), len(maximal_k)))
        closed |= closed_k
        maximal |= maximal_k
    kept = maximal if only_maximal else closed
    if emit.phases and tested: emit(Nested(len(tested), len(closed), len(maximal)))
    if emit.phases: emit(CondensingEnded(len(kept)))
    return kept


def check_level(level: Counts, above: Counts, emit: Emit = SILENT) -> tuple[Counts, Counts]:
    """The closed and the maximal itemsets of one size, from the frequent ones of the next."""
    closed, maximal = {}, {}
    commonest = commonest_supersets(above)
    for X, count in level.items():
        S = commonest.get(X)
        highest = 0 if S is None else above[S]
        if emit.details: emit(SupersetsChecked(X, count, S, highest))
        if S is None:
            maximal[X] = count
        if highest < count:
            closed[X] = count
    return closed, maximal


def commonest_supersets(level: Counts) -> dict[Itemset, Itemset]:
    """For each subset one item smaller, its superset in this level with the highest count."""
    commonest = {}
    for S in sorted(level, key=level.__getitem__):  # a higher count writes over a lower
        for X in combinations(S, len(S) - 1):
            commonest[X] = S
    return commonest


def recover(known: Counts, wanted: Callable[[Itemset], bool], emit: Emit = SILENT) -> Counts:
    """The `wanted` subsets of the known itemsets, each with the highest count of any superset.

    From the closed itemsets that is its true count. From the maximal ones it is a lower bound.
    """
    if emit.phases: emit(RecoveryStarted(tuple(only(wanted, known).items())))
    F = by_size(known)
    largest = max(F, default=0)
    for k in range(largest, 0, -1):
        given = len(only(wanted, F[k]))
        for X, S in commonest_supersets(F[k + 1]).items():
            if X not in F[k]:
                F[k][X] = F[k + 1][S]
                if emit.details and wanted(X): emit(Recovered(X, F[k][X], S))
        if emit.phases and (total := len(only(wanted, F[k]))):
            emit(SizeRecovered(k, given, total - given))
    found = {X: count for k in sorted(F) for X, count in F[k].items() if wanted(X)}
    if emit.phases: emit(RecoveryEnded(len(found)))
    return found


def negative_border(db: Transactions, frequent: Iterable[Itemset]) -> list[Itemset]:
    """The infrequent itemsets whose subsets are all frequent."""
    inside = {(), *frequent}
    grown = {db.itemset((*itemset, item)) for itemset in inside for item in db.items}
    return [c for c in grown - inside if inside.issuperset(combinations(c, len(c) - 1))]


def by_size(counts: Counts) -> dict[int, dict[Itemset, int]]:
    """Itemsets grouped by their number of items. Any other size has an empty group."""
    levels: dict[int, dict[Itemset, int]] = defaultdict(dict)
    for X, count in counts.items():
        levels[len(X)][X] = count
    return levels


def only(wanted: Callable[[Itemset], bool], counts: Counts) -> Counts:
    """The itemsets that are wanted, with their counts."""
    return {X: count for X, count in counts.items() if wanted(X)}
