"""Candidate generation and pruning (Tan et al., section 5.2.3).

Itemsets are tuples in item order, and a level is a list of them in lexicographic order.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations, islice

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from .events import Enumerated, Joined, Kept, PairSkipped, Pruned, ScanStopped, SubsetTested


def join(frequent: Sequence[Itemset], emit: Emit = SILENT) -> Iterator[Itemset]:
    """F(k-1) × F(k-1): merge the itemsets that differ only in their last item.

    >>> list(join([(1, 2, 3), (1, 2, 4), (1, 3, 4), (1, 3, 5), (2, 3, 4)]))
    [(1, 2, 3, 4), (1, 3, 4, 5)]
    """
    for i, a in enumerate(frequent):
        prefix = a[:-1]
        for j in range(i + 1, len(frequent)):
            b = frequent[j]
            if b[:-1] != prefix:
                if emit.details: emit(ScanStopped(a, b))
                break
            c = a + b[-1:]
            if emit.details: emit(Joined(a, b, c))
            yield c


def parents(candidate: Itemset) -> tuple[Itemset, Itemset]:
    """The two itemsets that a join makes a candidate from."""
    return candidate[:-1], candidate[:-2] + candidate[-1:]


def prune(
    candidates: Iterable[Itemset], frequent: Container[Itemset], known: int = 2, emit: Emit = SILENT
) -> Iterator[Itemset]:
    """Keep the candidates whose subsets, one item smaller, are all frequent.

    The subsets that lack one of the last `known` items are the candidate's parents: no test.

    >>> list(prune([(1, 2, 3, 4), (1, 3, 4, 5)], {(1, 3, 4), (2, 3, 4)}))
    [(1, 2, 3, 4)]
    """
    for c in candidates:
        subsets = combinations(c, len(c) - 1)
        for s in islice(subsets, known, None):
            if emit.details: emit(SubsetTested(c, s, s in frequent))
            if s not in frequent:
                if emit.details: emit(Pruned(c, s))
                break
        else:  # no subset was missing
            if emit.details: emit(Kept(c))
            yield c


def join_unordered(
    frequent: Sequence[Itemset], db: Transactions, emit: Emit = SILENT
) -> Iterator[Itemset]:
    """F(k-1) × F(k-1) with no regard to order: merge any two that differ in one item."""
    for a, b in combinations(frequent, 2):
        union = {*a, *b}
        if len(union) == len(a) + 1:
            c = db.itemset(union)
            if emit.details: emit(Joined(a, b, c))
            yield c
        elif emit.details: emit(PairSkipped(a, b))


def extend(
    frequent: Sequence[Itemset], singles: Sequence[Itemset], db: Transactions, ordered: bool,
    emit: Emit = SILENT,
) -> Iterator[Itemset]:
    """F(k-1) × F1: add a frequent item; if `ordered`, only one that comes after the last."""
    for a in frequent:
        for (item,) in singles:
            if item in a:
                continue
            if ordered and db.rank[item] < db.rank[a[-1]]:
                if emit.details: emit(PairSkipped(a, (item,)))
                continue
            c = (*a, item) if ordered else db.itemset((*a, item))
            if emit.details: emit(Joined(a, (item,), c))
            yield c


def brute_force(items: Itemset, k: int, emit: Emit = SILENT) -> Iterator[Itemset]:
    """Every choice of k items, frequent or not."""
    for c in combinations(items, k):
        if emit.details: emit(Enumerated(c))
        yield c
