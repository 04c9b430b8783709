"""Four ways to count the support of a level's candidates (Tan et al., section 5.2.4)."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial, reduce
from itertools import chain
from math import comb
from operator import and_
from typing import Literal, TypeAlias

from ..data.items import Itemset, Tid
from ..data.progress import progress
from ..data.transactions import Transactions
from .events import Comparison, Counts, Decision, Emit
from .hash_tree import Hashing, HashTree
from .limits import Guard

Tally: TypeAlias = tuple[dict[Itemset, int], int]  # the counts, and the comparisons they took


class BasketTaken(Decision):
    """A basket's turn starts."""
    tid: Tid
    basket: Itemset


class CandidateCompared(Comparison):
    """A candidate was checked against the basket, which lacks its `missing` items."""
    candidate: Itemset
    missing: Itemset


class PrefixChosen(Comparison):
    """The basket's subsets that start with `prefix` will be completed from `rest`."""
    prefix: Itemset
    rest: Itemset


class SubsetLookedUp(Comparison):
    """One of the basket's subsets was looked up among the candidates."""
    subset: Itemset
    is_candidate: bool


class BasketCounted(Decision):
    """A basket added 1 to each candidate that it holds; `matched` has their counts so far."""
    tid: Tid
    basket: Itemset
    matched: Counts
    comparisons: int


class BitmapCounted(Decision):
    """The AND of a candidate's items' bitmaps has `count` bits set. `ands` is the level's total."""
    true_in_a_focus = True
    candidate: Itemset
    bitmap: int
    count: int
    ands: int


def scan(
    db: Transactions, candidates: list[Itemset],
    subset: Callable[[Itemset], tuple[list[Itemset], int]], emit: Emit = None,
) -> Tally:
    """One pass over the baskets. `subset` finds those candidates that a basket holds."""
    counts = dict.fromkeys(candidates, 0)
    work = 0
    for tid, basket in progress(db.rows(), "baskets", slow=len(db) * len(candidates) > 10**7):
        if emit: emit(BasketTaken(tid, basket))
        held, comparisons = subset(basket)
        for candidate in held:
            counts[candidate] += 1
        work += comparisons
        if emit: emit(BasketCounted(tid, basket, tuple((c, counts[c]) for c in held), comparisons))
    return counts, work


def compare(
    candidates: Iterable[Itemset], basket: Itemset, emit: Emit = None
) -> tuple[list[Itemset], int]:
    """Check candidates against a basket one by one: those that it holds, and how many checks."""
    items = set(basket)
    held, comparisons = [], 0
    for candidate in candidates:
        comparisons += 1
        if emit: emit(CandidateCompared(candidate, tuple(i for i in candidate if i not in items)))
        if items.issuperset(candidate):
            held.append(candidate)
    return held, comparisons


def count_naively(db: Transactions, candidates: list[Itemset], emit: Emit = None) -> Tally:
    """Compare every basket with every candidate."""
    return scan(db, candidates, partial(compare, candidates, emit=emit), emit)


def count_by_hash_tree(
    db: Transactions, candidates: list[Itemset], hashing: Hashing, emit: Emit = None
) -> Tally:
    """Compare a basket only with the candidates in the leaves that it reaches."""
    tree = HashTree(candidates, hashing, emit)

    def subset(basket: Itemset) -> tuple[list[Itemset], int]:
        reached = (c for leaf in tree.probe(basket, emit) for c in leaf.candidates)
        return compare(reached, basket, emit)

    return scan(db, candidates, subset, emit)


def subsets(prefix: Itemset, rest: Itemset, k: int, emit: Emit = None) -> Iterator[Itemset]:
    """Every way to complete a prefix to k items, in lexicographic order.

    >>> list(subsets((), (1, 2, 3), 2))
    [(1, 2), (1, 3), (2, 3)]
    """
    if len(prefix) == k:
        yield prefix
        return
    if emit and prefix: emit(PrefixChosen(prefix, rest))
    for i in range(len(rest) - (k - len(prefix) - 1)):
        yield from subsets((*prefix, rest[i]), rest[i + 1:], k, emit)


def count_by_subsets(db: Transactions, candidates: list[Itemset], emit: Emit = None) -> Tally:
    """List each basket's subsets of k items, and look each up among the candidates."""
    wanted, k = set(candidates), len(candidates[0])

    def look_up(basket: Itemset) -> tuple[list[Itemset], int]:
        held = []
        for subset in subsets((), basket, k, emit):
            if emit: emit(SubsetLookedUp(subset, subset in wanted))
            if subset in wanted:
                held.append(subset)
        return held, comb(len(basket), k)

    return scan(db, candidates, look_up, emit)


def count_by_bitmaps(db: Transactions, candidates: list[Itemset], emit: Emit = None) -> Tally:
    """AND the bitmaps of a candidate's items. Neighbours share the AND of their prefix."""
    bitmaps = {item: db.bitmap(item) for item in set(chain.from_iterable(candidates))}
    counts, ands = {}, 0
    prefix: Itemset = ()
    for candidate in progress(candidates, "candidates", slow=len(db) * len(candidates) > 10**10):
        if candidate[:-1] != prefix:
            if candidate[:-2] != prefix[:-1] or not prefix:
                stem = reduce(and_, map(bitmaps.__getitem__, candidate[:-2]), -1)
                ands += max(0, len(candidate) - 3)
            prefix = candidate[:-1]
            shared = stem & bitmaps[prefix[-1]]
            ands += len(prefix) > 1
        bitmap = shared & bitmaps[candidate[-1]]
        counts[candidate] = bitmap.bit_count()
        if emit: emit(BitmapCounted(candidate, bitmap, counts[candidate], ands + len(counts)))
    return counts, ands + len(counts)


@dataclass(frozen=True)
class Counting:
    """A way to count candidates."""

    method: Literal["hash_tree", "naive", "subsets", "bitmaps"]
    hashing: Hashing

    def __call__(
        self, db: Transactions, candidates: list[Itemset], guard: Guard, emit: Emit = None
    ) -> Tally:
        """The count of each candidate, and the work that it took."""
        k, instead = len(candidates[0]), 'counting="bitmaps"'
        if self.method == "bitmaps":
            return count_by_bitmaps(db, candidates, emit)
        if self.method == "naive":
            guard.work(len(db) * len(candidates), "Naive counting", instead)
            return count_naively(db, candidates, emit)
        if self.method == "subsets":
            guard.work(sum(comb(len(t), k) for t in db), "Listing subsets", instead)
            return count_by_subsets(db, candidates, emit)
        # A basket reaches at most one leaf for each of its subsets, and leaves fill evenly.
        leaves = min(self.hashing.branches**k, len(candidates))
        reached = sum(min(comb(len(t), k), leaves) for t in db)
        guard.work(reached * len(candidates) // leaves, "This hash tree", instead)
        return count_by_hash_tree(db, candidates, self.hashing, emit)
