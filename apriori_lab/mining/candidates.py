"""Candidate generation and pruning (Tan et al., section 5.2.3).

Itemsets are tuples in item order, and a level is a list of them in lexicographic order.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, islice
from math import comb
from operator import itemgetter
from typing import Literal

from ..data.items import Itemset
from ..data.transactions import Transactions
from .events import Comparison, Decision, Emit
from .limits import Guard


class Joined(Decision):
    """Two frequent itemsets made a candidate."""
    true_in_a_focus = True
    a: Itemset
    b: Itemset
    candidate: Itemset


class ScanStopped(Decision):
    """`b` has another prefix than `a`, and so has every itemset after it."""
    a: Itemset
    b: Itemset


class PairSkipped(Comparison):
    """Two frequent itemsets were compared, and make no candidate."""
    a: Itemset
    b: Itemset


class Enumerated(Decision):
    """Brute force listed a candidate."""
    candidate: Itemset


class SubsetTested(Comparison):
    """One subset of a candidate was looked up among the frequent itemsets."""
    true_in_a_focus = True
    candidate: Itemset
    subset: Itemset
    frequent: bool


class Pruned(Decision):
    """A candidate is dropped uncounted, because its subset `missing` is not frequent."""
    true_in_a_focus = True
    candidate: Itemset
    missing: Itemset


class Kept(Decision):
    """All of a candidate's subsets are frequent, so it has to be counted."""
    true_in_a_focus = True
    candidate: Itemset


def join(frequent: Sequence[Itemset], emit: Emit = None) -> Iterator[Itemset]:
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
                if emit: emit(Joined(a, b, candidate))
                yield candidate
            if emit and end < len(frequent): emit(ScanStopped(a, frequent[end]))


def parents(candidate: Itemset) -> tuple[Itemset, Itemset]:
    """The two itemsets that a join makes a candidate from."""
    return candidate[:-1], candidate[:-2] + candidate[-1:]


def prune(
    candidates: Iterable[Itemset], frequent: Container[Itemset], known: int = 2, emit: Emit = None
) -> Iterator[Itemset]:
    """Keep the candidates whose subsets, one item smaller, are all frequent.

    The subsets that lack one of the last `known` items are the candidate's parents: no test.

    >>> list(prune([(1, 2, 3, 4), (1, 3, 4, 5)], {(1, 3, 4), (2, 3, 4)}))
    [(1, 2, 3, 4)]
    """
    for candidate in candidates:
        for subset in islice(combinations(candidate, len(candidate) - 1), known, None):
            if emit: emit(SubsetTested(candidate, subset, subset in frequent))
            if subset not in frequent:
                if emit: emit(Pruned(candidate, subset))
                break
        else:
            if emit: emit(Kept(candidate))
            yield candidate


def join_unordered(
    frequent: Sequence[Itemset], db: Transactions, emit: Emit = None
) -> Iterator[Itemset]:
    """F(k-1) × F(k-1) with no regard to order: merge any two that differ in one item."""
    for a, b in combinations(frequent, 2):
        union = {*a, *b}
        if len(union) == len(a) + 1:
            candidate = db.itemset(union)
            if emit: emit(Joined(a, b, candidate))
            yield candidate
        elif emit: emit(PairSkipped(a, b))


def extend(
    frequent: Sequence[Itemset], singles: Sequence[Itemset], db: Transactions, ordered: bool,
    emit: Emit = None,
) -> Iterator[Itemset]:
    """F(k-1) × F1: add a frequent item; if `ordered`, only one that comes after the last."""
    for a in frequent:
        for (item,) in singles:
            if item in a or (ordered and db.rank[item] < db.rank[a[-1]]):
                if emit and item not in a: emit(PairSkipped(a, (item,)))
                continue
            candidate = (*a, item) if ordered else db.itemset((*a, item))
            if emit: emit(Joined(a, (item,), candidate))
            yield candidate


def brute_force(items: Itemset, k: int, emit: Emit = None) -> Iterator[Itemset]:
    """Every choice of k items, frequent or not."""
    for candidate in combinations(items, k):
        if emit: emit(Enumerated(candidate))
        yield candidate


@dataclass(frozen=True)
class Generation:
    """A way to generate candidates."""

    method: Literal["F(k-1)xF(k-1)", "F(k-1)xF1", "brute_force"] = "F(k-1)xF(k-1)"
    ordered: bool = True

    def known(self, k: int) -> int:
        """How many of a k-candidate's last subsets are frequent by construction."""
        if self.method == "brute_force":
            return 0
        if k == 2:
            return 2
        return 0 if not self.ordered else 1 if self.method == "F(k-1)xF1" else 2

    def __call__(
        self, frequent: Sequence[Itemset], singles: Sequence[Itemset], db: Transactions,
        guard: Guard, emit: Emit = None,
    ) -> list[Itemset]:
        """The next level's candidates, as often as each is generated."""
        k = len(frequent[0]) + 1
        what = f"candidates at level {k}"
        if self.method == "brute_force":
            guard.size(comb(len(db.items), k), what)
            made = brute_force(db.items, k, emit)
        elif self.method == "F(k-1)xF1":
            made = extend(frequent, singles, db, self.ordered, emit)
        elif self.ordered:
            made = join(frequent, emit)
        else:
            guard.work(comb(len(frequent), 2), "An unordered join", "ordered=True")
            made = join_unordered(frequent, db, emit)
        candidates = list(islice(made, guard.limit + 1))
        guard.size(len(candidates), what)
        return candidates
