"""Apriori's shortcuts. They make, prune and keep the same candidates as the book's procedures.

- A level at a time. Itemsets are rows of an array, so that one NumPy call does a step for many
  candidates. That is why a run with shortcuts has no step for a single candidate.
- Counting inference (Bastide, Taouil, Pasquier, Stumme and Lakhal, 2000). See `Shortcuts.count`.
- One scan for the pairs, if the items are many and mostly rare. See `BulkCounter.scan_pairs`.
- Short bitmaps for a candidate that has a rare item. See `BulkCounter._count_by_rarest`.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ...data.encoded import Ints
from ...data.transactions import Transactions
from ...engine.events import Emit
from ...limits import MOST_PAIRED_ITEMS
from .arrays import UnionCounts, Unions
from .bulk_counting import BATCH, BulkCounter, batches
from .events import CountsInferred, LevelCounted, LevelEnded, LevelGenerated, LevelPruned
from .procedures import Counted
from .watch import LevelWatch


@dataclass(frozen=True)
class Frequent:
    """The frequent itemsets of one level, as rows of codes in lexicographic order.

    `without[j]` has, for each, the position in the level before of its subset without item j.
    An itemset is `minimal` if every subset has a higher count.
    """

    rows: Ints
    without: list[Ints]
    counts: Ints
    minimal: NDArray[np.bool_]

    @property
    def prefixes(self) -> Ints:
        """The position of each one's prefix, in the level before."""
        return self.without[-1]

    def find(self, prefixes: Ints, lasts: Ints) -> Ints:
        """The position of the itemset with each prefix and last item, or −1 if there is none."""
        wanted = _keys(prefixes, lasts)
        positions = self._keys.searchsorted(wanted).astype(np.int32)
        return np.where(self._keys.take(positions, mode="clip") == wanted, positions, -1)

    @cached_property
    def _keys(self) -> Ints:
        return _keys(self.prefixes, self.rows[:, -1])


def _keys(prefixes: Ints, lasts: Ints) -> Ints:
    """One number for each itemset, which sorts as the itemset does."""
    keys: Ints = (prefixes.astype(np.int64) << 32) + lasts
    return keys


class Shortcuts:
    """Apriori's `Procedures`, for the ordered join and bitmaps, a level at a time."""

    level: Frequent  # the last that is finished
    without: list[Ints]  # as in `Frequent`, for the candidates that the prune has left
    ceilings: Ints  # for each of those, the lowest count among its subsets

    def __init__(self, db: Transactions, min_count: int, watch: LevelWatch, emit: Emit) -> None:
        singles = {item: count for item, count in db.counts.items() if count >= min_count}
        d, counts = len(singles), np.array(list(singles.values()), np.int32)
        self.items = np.fromiter(singles, object, d)
        self.counter = BulkCounter(db, tuple(singles), counts, min_count)
        self.watch, self.emit = watch, emit
        watch.found(d)
        rows = np.arange(d, dtype=np.min_scalar_type(d)).reshape(d, 1)
        self.level = Frequent(rows, [np.zeros(d, np.int32)], counts, counts < len(db))

    def generate(self, k: int, frequent: Counted) -> Unions:
        """Join each itemset A with each B that comes after it and has the same prefix.

        The `frequent` itemsets are those of `self.level`, which has them as arrays.
        """
        prefixes, each = self.level.prefixes, np.arange(len(frequent), dtype=np.int32)
        later = prefixes.searchsorted(prefixes, side="right") - each - 1
        self.watch.will_make(k, int(later.sum()))
        a = each.repeat(later)
        first_union = later.cumsum() - later
        b = (each + 1 - first_union).astype(np.int32).repeat(later)
        b += np.arange(len(b), dtype=np.int32)
        candidates = Unions(self.items, self.level.rows, a, b)
        if self.emit.phases:
            self.emit(LevelGenerated(k, candidates, 0))
        return candidates

    def prune(self, k: int, candidates: Unions, frequent: Counted) -> Unions:
        """Look up each subset but the two parents, and drop a candidate at the first missing."""
        self.without = [candidates.b, candidates.a]
        if k > 2:
            a, b = candidates.a, candidates.b
            kept = [self._kept(a[batch], b[batch]) for batch in batches(len(a), BATCH)]
            self.without = [np.concatenate(column) for column in zip(*kept, strict=True)]
            candidates = replace(candidates, a=self.without[-1], b=self.without[-2])
        if self.emit.phases:
            self.emit(LevelPruned(k, candidates))
        return candidates

    def count(self, k: int, candidates: Unions) -> UnionCounts:
        """Infer the count of a candidate that has a subset which is not minimal; count the rest.

        Such a subset has an item that is in every basket of its other items. The candidate is
        then in the same baskets without that item, so its count is the lowest among its subsets.
        """
        self.ceilings = self.level.counts.take(self.without[0])
        unknown = self.level.minimal.take(self.without[0])
        for subsets in self.without[1:]:
            np.minimum(self.ceilings, self.level.counts.take(subsets), out=self.ceilings)
            unknown &= self.level.minimal.take(subsets)
        d, ands_before = len(self.items), self.counter.ands
        scans = k == 2 and d > MOST_PAIRED_ITEMS and self.counter.rare > d / 2
        if scans:
            counts, inferred = self.counter.scan_pairs(), 0
        else:
            counts, inferred = self.ceilings.copy(), len(unknown) - int(unknown.sum())
            counts[unknown] = self.counter.count(candidates.codes(unknown))
        counted = UnionCounts(candidates, counts)
        if self.emit.phases:
            if inferred:
                self.emit(CountsInferred(k, inferred))
            self.emit(LevelCounted(k, counted, self.counter.ands - ands_before, scans))
        return counted

    def eliminate(self, k: int, counts: UnionCounts, min_count: int) -> Counted:
        """Only the candidates that reach the threshold ever become tuples."""
        (kept,) = (counts.counts >= min_count).nonzero()
        self.watch.found(len(kept))
        self.level = Frequent(
            counts.unions.codes(kept),
            [subsets.take(kept) for subsets in self.without],
            counts.counts[kept],
            counts.counts[kept] < self.ceilings[kept],
        )
        frequent = dict(counts.take(kept))
        if self.emit.phases:
            self.emit(LevelEnded(k, tuple(frequent.items())))
        return frequent

    def _kept(self, a: Ints, b: Ints) -> list[Ints]:
        """For the unions whose subsets are all frequent, the positions of those subsets."""
        found: list[Ints] = []
        for without in self.level.without[:-1]:
            subsets = self.level.find(without.take(a), self.level.rows[b, -1])
            found.append(subsets)
            if subsets.min(initial=0) < 0:
                (kept,) = (subsets >= 0).nonzero()
                a, b, found = a[kept], b[kept], [column[kept] for column in found]
        return [*found, b, a]
