"""Baskets as NumPy arrays, for the work that touches every item of every basket."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]


class Encoded:
    """An entry is an item's code, from 0 to d − 1, in a basket, from 0 to n − 1.

    The entries are sorted by basket and then by code. Repeats and negative codes are dropped.
    """

    def __init__(self, baskets: Ints, codes: Ints, n: int, d: int) -> None:
        keys = (baskets * np.int64(max(1, d)) + codes)[codes >= 0]
        keys.sort()
        parts = np.divmod(keys[np.diff(keys, prepend=-1) > 0], max(1, d))
        self.baskets, self.codes = (part.astype(np.int32) for part in parts)
        self.n, self.d = n, d
        self.counts = np.bincount(self.codes, minlength=d)
        self.starts = np.concatenate([[0], np.bincount(self.baskets, minlength=n).cumsum()])

    def recoded(self, order: Sequence[int]) -> "Encoded":
        """Only these items, with their positions in this order as their codes."""
        new = np.full(self.d, -1, np.int32)
        new[list(order)] = np.arange(len(order))
        return Encoded(self.baskets, new[self.codes], self.n, len(order))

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
        partners, lengths = self._later(code)
        counts = np.bincount(partners, minlength=self.d)
        (frequent,) = (counts >= min_count).nonzero()
        if not len(frequent):
            return iter(())
        row = np.full(self.d, len(frequent))  # the infrequent share a spare row
        row[frequent] = np.arange(len(frequent))
        bits = np.zeros((len(frequent) + 1, len(lengths)), bool)
        bits[row[partners], np.arange(len(lengths)).repeat(lengths)] = True
        packed = np.packbits(bits[:-1], axis=1, bitorder="little")
        bitmaps = (int.from_bytes(line.tobytes(), "little") for line in packed)
        return zip(frequent.tolist(), bitmaps, counts[frequent].tolist(), strict=True)

    def _later(self, code: int) -> tuple[Ints, Ints]:
        """The codes that follow an item in its baskets, and how many do in each."""
        entries = self._entries(code)
        lengths = self.starts[self.baskets[entries] + 1] - entries - 1
        ends = lengths.cumsum()
        places = np.arange(lengths.sum()) + (entries + 1 - ends + lengths).repeat(lengths)
        return self.codes[places], lengths

    def _entries(self, code: int) -> Ints:
        entries, starts = self._by_item
        return entries[starts[code] : starts[code + 1]]

    @cached_property
    def _by_item(self) -> tuple[Ints, list[int]]:
        small = self.codes.astype(np.uint16) if self.d < 2**16 else self.codes  # radix-sorted
        return small.argsort(kind="stable"), [0, *self.counts.cumsum().tolist()]
