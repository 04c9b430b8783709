"""Baskets as NumPy arrays, for the work that touches every item of every basket."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..limits import MOST_CELLS_PER_ENTRY

type Ints = NDArray[np.integer[Any]]
type Partners = tuple[Ints, Ints, NDArray[np.uint8]]  # codes, counts and rows of bits


class Encoded:
    """An entry is an item's code, from 0 to d − 1, in a basket, from 0 to n − 1.

    The entries are sorted by basket and then by code. Repeats and negative codes are dropped.
    """

    def __init__(self, baskets: Ints, codes: Ints, n: int, d: int) -> None:
        shift = d.bit_length()
        key: Any = np.uint32 if n << shift <= 2**32 else np.uint64  # the narrower sorts faster
        keys = (baskets.astype(key) << shift | codes.astype(key))[codes >= 0]
        keys.sort()
        repeats = keys[1:] == keys[:-1]
        if repeats.any():
            keys = keys[np.append(True, ~repeats)]
        self.baskets: Ints = (keys >> shift).astype(np.int32)
        self.codes: Ints = (keys & (1 << shift) - 1).astype(np.int32)
        self.n, self.d = n, d
        self.counts = np.bincount(self.codes, minlength=d)
        self.starts = np.concatenate([[0], np.bincount(self.baskets, minlength=n).cumsum()])

    def recoded(self, order: Sequence[int]) -> "Encoded":
        """Only these items, with their positions in this order as their codes."""
        new = np.full(self.d, -1, np.int32)
        new[list(order)] = np.arange(len(order))
        return Encoded(self.baskets, new.take(self.codes), self.n, len(order))

    def rows(self, names: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
        """Each basket, with a name for each code."""
        flat = tuple(np.fromiter(names, object, len(names))[self.codes].tolist())
        return (flat[start:end] for start, end in pairwise(self.starts.tolist()))

    def row(self, basket: int) -> list[int]:
        """One basket's codes."""
        codes: list[int] = self.codes[self.starts[basket] : self.starts[basket + 1]].tolist()
        return codes

    def holders(self, code: int) -> Ints:
        """The baskets that hold an item."""
        return self.baskets[self._entries(code)]

    def bitmap(self, code: int) -> int:
        """The same, as the bits of an integer."""
        bits = np.zeros(self.n, bool)
        bits[self.holders(code)] = True
        return int.from_bytes(np.packbits(bits, bitorder="little").tobytes(), "little")

    def pair_counts(self, code: int) -> Ints:
        """For each later item, in order, how many baskets hold it together with this one."""
        return np.bincount(self._later(code)[0], minlength=self.d)[code + 1 :]

    def project(self, code: int, min_count: int) -> Iterator[tuple[int, int, int]]:
        """The later items that are frequent with this one: each one's code, bitmap and count.

        The bitmaps are short, because they have a bit only for each basket that holds this item.
        """
        dense = self.n * self.d <= MOST_CELLS_PER_ENTRY * len(self.codes)
        find = self._partners_in_matrix if dense else self._partners_in_lists
        codes, counts, bits = find(code, min_count)
        bitmaps = [int.from_bytes(row, "little") for row in map(np.ndarray.tobytes, bits)]
        return zip(codes.tolist(), bitmaps, counts.tolist(), strict=True)

    def _partners_in_matrix(self, code: int, min_count: int) -> Partners:
        (holders,) = self._matrix[code].nonzero()
        bits = np.packbits(self._matrix[code + 1 :].take(holders, 1), axis=1, bitorder="little")
        counts = np.bitwise_count(bits).sum(axis=1)
        (frequent,) = (counts >= min_count).nonzero()
        return frequent + (code + 1), counts[frequent], bits[frequent]

    def _partners_in_lists(self, code: int, min_count: int) -> Partners:
        partners, lengths = self._later(code)
        counts = np.bincount(partners)
        (frequent,) = (counts >= min_count).nonzero()
        if not len(frequent):
            return frequent, frequent, np.zeros((0, 0), np.uint8)
        width = len(lengths)
        row_start = np.zeros(len(counts), np.intp)  # the infrequent share a spare first row
        row_start[frequent] = np.arange(width, width * (len(frequent) + 1), width)
        cells = np.zeros((len(frequent) + 1, width), bool)
        cells.ravel()[row_start.take(partners) + np.arange(width).repeat(lengths)] = True
        return frequent, counts[frequent], np.packbits(cells[1:], axis=1, bitorder="little")

    def _later(self, code: int) -> tuple[Ints, Ints]:
        """The codes that follow an item in its baskets, and how many do in each."""
        entries = self._entries(code)
        stops = self.starts[1:].take(self.baskets.take(entries))
        lengths = stops - entries - 1
        places = (stops - lengths.cumsum()).repeat(lengths)
        places += np.arange(len(places))
        return self.codes.take(places), lengths

    def _entries(self, code: int) -> Ints:
        entries, starts = self._by_item
        return entries[starts[code] : starts[code + 1]]

    @cached_property
    def _matrix(self) -> NDArray[np.bool_]:
        """A row for each item, and a column for each basket."""
        matrix = np.zeros((self.d, self.n), bool)
        matrix[self.codes, self.baskets] = True
        return matrix

    @cached_property
    def _by_item(self) -> tuple[Ints, list[int]]:
        small = self.codes.astype(np.uint16) if self.d < 2**16 else self.codes  # radix-sorted
        return small.argsort(kind="stable"), [0, *self.counts.cumsum().tolist()]
