"""Candidate generation and pruning (Tan et al., section 5.2.3).

Itemsets are tuples in item order, and a level is a list of them in lexicographic order.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import combinations, groupby, islice
from operator import itemgetter

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from .events import Enumerated, Joined, Kept, PairSkipped, Pruned, ScanStopped, SubsetTested


def join(frequent: Sequence[Itemset], emit: Emit = SILENT) -> Iterator[Itemset]:
    """F(k-1) × F(k-1): merge the itemsets that differ only in their last item.

    >>> list(join([(1, 2, 3), (1, 2, 4), (1, 3, 4), (1, 3, 5), (2, 3, 4)]))
    [(1, 2, 3, 4), (1, 3, 4, 5)]
    """
    end = 0
    for _, group in groupby(frequent, key=itemgetter(slice(-1))):  # those with one prefix
        siblings = list(group)
        end += len(siblings)
        for i, a in enumerate(siblings, 1):
            for b in siblings[i:]:
                candidate = a + b[-1:]
                if emit.details: emit(Joined(a, b, candidate))
                yield candidate
            if emit.details and end < len(frequent): emit(ScanStopped(a, frequent[end]))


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
    for candidate in candidates:
        for subset in islice(combinations(candidate, len(candidate) - 1), known, None):
            if emit.details: emit(SubsetTested(candidate, subset, subset in frequent))
            if subset not in frequent:
                if emit.details: emit(Pruned(candidate, subset))
                break
        else:
            if emit.details: emit(Kept(candidate))
            yield candidate


def join_unordered(
    frequent: Sequence[Itemset], db: Transactions, emit: Emit = SILENT
) -> Iterator[Itemset]:
    """F(k-1) × F(k-1) with no regard to order: merge any two that differ in one item."""
    for a, b in combinations(frequent, 2):
        union = {*a, *b}
        if len(union) == len(a) + 1:
            candidate = db.itemset(union)
            if emit.details: emit(Joined(a, b, candidate))
            yield candidate
        elif emit.details: emit(PairSkipped(a, b))


def extend(
    frequent: Sequence[Itemset], singles: Sequence[Itemset], db: Transactions, ordered: bool,
    emit: Emit = SILENT,
) -> Iterator[Itemset]:
    """F(k-1) × F1: add a frequent item; if `ordered`, only one that comes after the last."""
    for a in frequent:
        for (item,) in singles:
            if item in a or (ordered and db.rank[item] < db.rank[a[-1]]):
                if emit.details and item not in a: emit(PairSkipped(a, (item,)))
                continue
            candidate = (*a, item) if ordered else db.itemset((*a, item))
            if emit.details: emit(Joined(a, (item,), candidate))
            yield candidate


def brute_force(items: Itemset, k: int, emit: Emit = SILENT) -> Iterator[Itemset]:
    """Every choice of k items, frequent or not."""
    for candidate in combinations(items, k):
        if emit.details: emit(Enumerated(candidate))
        yield candidate
