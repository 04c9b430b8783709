"""Counting a whole level of candidates at once, for Apriori's shortcuts."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...data.encoded import Encoded, Ints
from ...data.items import Itemset
from ...data.transactions import Transactions
from ...limits import SHORTEN_FROM

RARE = 1 / 8  # of the baskets; an item in more would not shorten the bitmaps enough to pay
BATCH = 2**15  # numbers in an array that is worked on at once, so that it stays in the cache
MOST_SORTED = 2**19  # itemsets sorted by their rarest item at once; more would only take memory


class BitMatrix(NamedTuple):
    """Some items' bitmaps, each a row of 64-bit `words`."""

    row_of: Ints  # by an item's place
    words: NDArray[np.uint64]


class BulkCounter:
    """Counts itemsets of the frequent `items`, given as rows of positions in that list.

    Inside, an item is known by its place in the order of rarity, rarest first.
    """

    def __init__(self, db: Transactions, items: Itemset, counts: Ints, min_count: int) -> None:
        order = counts.argsort(kind="stable")
        self._db, self._min_count = db, min_count
        self._items, self._counts = [items[code] for code in order.tolist()], counts[order]
        self._place = order.argsort().astype(np.min_scalar_type(len(items)))
        self.rare = int(np.count_nonzero(counts < RARE * len(db)))  # how many of the items are
        self._short: dict[int, BitMatrix] = {}
        self.ands = 0  # so far

    def scan_pairs(self) -> Ints:
        """The count of every pair, in lexicographic order, from the pairs in each basket."""
        d, place = len(self._items), self._place
        matrix = np.zeros((d, d), np.int32)
        for i in range(d):
            matrix[i, i + 1 :] = matrix[i + 1 :, i] = self._encoded.pair_counts(i)
        return np.concatenate([matrix[place[code]].take(place[code + 1 :]) for code in range(d)])

    def count(self, rows: Ints) -> Ints:
        """Each itemset's count. If it has three items or more, its pairs must all be frequent."""
        shorten = self.rare and rows.shape[1] > 2 and rows.size * len(self._db) > SHORTEN_FROM
        count = self._count_by_rarest if shorten else self._count_in_all
        counts = np.empty(len(rows), np.int32)
        for batch in batches(len(rows), MOST_SORTED):
            counts[batch] = count(self._place[rows[batch]])
        return counts

    def _count_in_all(self, places: Ints) -> Ints:
        """With bitmaps that have a bit for every basket."""
        used = np.flatnonzero(np.bincount(places.ravel())).tolist()
        bitmaps = [self._db.bitmap(self._items[place]) for place in used]
        return self._and(_matrix(used, bitmaps, len(self._db)), places)

    def _count_by_rarest(self, places: Ints) -> Ints:
        """Look only at the baskets of an itemset's rarest item, if that is rare.

        The other items' bitmaps are then short, and the rare one needs no AND.
        """
        places = np.sort(places, axis=1)
        order = places[:, 0].argsort(kind="stable")
        starts = places[order, 0].searchsorted(np.arange(self.rare + 1))
        counts = np.empty(len(places), np.int32)
        for rarest in np.flatnonzero(np.diff(starts)).tolist():
            group = order[starts[rarest] : starts[rarest + 1]]
            counts[group] = self._and(self._shortened(rarest), places[group, 1:])
        common = order[starts[-1] :]
        counts[common] = self._count_in_all(places[common])
        return counts

    def _shortened(self, place: int) -> BitMatrix:
        """The bitmaps, in one item's baskets, of the commoner items that are frequent with it."""
        if place not in self._short:
            partners, bitmaps, _ = zip(*self._encoded.project(place, self._min_count), strict=True)
            self._short[place] = _matrix(partners, bitmaps, int(self._counts[place]))
        return self._short[place]

    def _and(self, matrix: BitMatrix, places: Ints) -> Ints:
        """For each row of places, the number of 1s in the AND of those items' bitmaps."""
        rows, counts = matrix.row_of[places], np.empty(len(places), np.int32)
        for batch in batches(len(rows), ceil(BATCH / matrix.words.shape[1])):
            first, *others = rows[batch].T
            shared = matrix.words.take(first, axis=0)
            for column in others:
                shared &= matrix.words.take(column, axis=0)
                self.ands += len(column)
            counts[batch] = np.bitwise_count(shared).sum(axis=1, dtype=np.int32)
        return counts

    @cached_property
    def _encoded(self) -> Encoded:
        return self._db.encoded(self._items)


def batches(length: int, size: int) -> Iterator[slice]:
    """Slices that cover a length."""
    return (slice(start, start + size) for start in range(0, length, size))


def _matrix(places: Sequence[int], bitmaps: Sequence[int], baskets: int) -> BitMatrix:
    row_of = np.zeros(max(places, default=0) + 1, np.int32)
    row_of[list(places)] = np.arange(len(places))
    width = ceil(baskets / 64)
    joined = b"".join(bitmap.to_bytes(8 * width, "little") for bitmap in bitmaps)
    return BitMatrix(row_of, np.frombuffer(joined, np.uint64).reshape(len(places), width))
