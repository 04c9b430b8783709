"""Counting a whole level of candidates at once, for Apriori's shortcuts."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import ceil
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...data.encoded import Encoded, Ints
from ...data.items import Itemset
from ...data.transactions import Transactions

RARE = 1 / 8  # of the baskets; an item in more would not shorten the bitmaps enough to pay
BATCH = 2**15  # numbers in an array that is worked on at once, so that it stays in the cache

Bits: TypeAlias = NDArray[np.uint64]  # a bitmap in each row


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
        self._short: dict[int, tuple[Ints, Bits]] = {}

    def scan_pairs(self) -> Ints:
        """The count of every pair, in lexicographic order, from the pairs in each basket."""
        d, place = len(self._items), self._place
        matrix = np.zeros((d, d), np.int32)
        for i in range(d):
            matrix[i, i + 1 :] = matrix[i + 1 :, i] = self._encoded.pair_counts(i)
        return np.concatenate([matrix[place[code]].take(place[code + 1 :]) for code in range(d)])

    def count(self, rows: Ints) -> tuple[Ints, int]:
        """Each itemset's count, and the number of ANDs that they took.

        If an itemset's pairs are all frequent and it has a rare item, only that item's baskets
        are looked at. The other items' bitmaps are then short, and the rare one needs no AND.
        """
        places = self._place[rows]
        if rows.shape[1] == 2 or not self.rare:
            return _count(self._whole(0), places), places[:, 1:].size
        places.sort(axis=1)
        order = places[:, 0].argsort(kind="stable")
        places = places[order]
        starts = places[:, 0].searchsorted(np.arange(self.rare + 1))
        counts, common = np.empty(len(rows), np.int32), starts[-1]
        for rarest in np.diff(starts).nonzero()[0].tolist():
            group = slice(starts[rarest], starts[rarest + 1])
            row_of, bitmaps = self._shortened(rarest)
            counts[order[group]] = _count(bitmaps, row_of[places[group, 1:]])
        counts[order[common:]] = _count(self._whole(self.rare), places[common:] - self.rare)
        return counts, places[:common, 2:].size + places[common:, 1:].size

    def _whole(self, first: int) -> Bits:
        """The bitmaps of the items from one place on."""
        return _as_rows(map(self._db.bitmap, self._items[first:]), len(self._db))

    def _shortened(self, place: int) -> tuple[Ints, Bits]:
        """The row of each commoner item that is frequent with this one, and those rows."""
        if place not in self._short:
            partners, bitmaps, _ = zip(*self._encoded.project(place, self._min_count), strict=True)
            row_of = np.zeros_like(self._place)
            row_of[list(partners)] = np.arange(len(partners))
            self._short[place] = row_of, _as_rows(bitmaps, int(self._counts[place]))
        return self._short[place]

    @cached_property
    def _encoded(self) -> Encoded:
        return self._db.encoded(self._items)


def batches(length: int, size: int = BATCH) -> Iterator[slice]:
    """Slices that cover a length."""
    return (slice(start, start + size) for start in range(0, length, size))


def _as_rows(bitmaps: Iterable[int], bits: int) -> Bits:
    words = ceil(bits / 64)
    joined = b"".join(bitmap.to_bytes(8 * words, "little") for bitmap in bitmaps)
    return np.frombuffer(joined, np.uint64).reshape(-1, words)


def _count(bitmaps: Bits, rows: Ints) -> Ints:
    """For each row, the number of 1s in the AND of the bitmaps that it names."""
    counts = np.empty(len(rows), np.int32)
    for batch in batches(len(rows), ceil(BATCH / bitmaps.shape[1])):
        first, *others = rows[batch].T
        shared = bitmaps.take(first, axis=0)
        for column in others:
            shared &= bitmaps.take(column, axis=0)
        counts[batch] = np.bitwise_count(shared).sum(axis=1, dtype=np.int32)
    return counts
