"""A level's itemsets as NumPy arrays, which become tuples only when someone reads them."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...data.encoded import Ints
from ...data.items import Itemset


class OnDemand[T](Sequence[T]):
    """Stands for a tuple that would be too costly to make for an event that is seldom read."""

    @abstractmethod
    def take(self, positions: Ints | slice) -> Iterator[T]:
        """The members at some positions."""

    def __iter__(self) -> Iterator[T]:
        return self.take(slice(None))

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self.take(index))
        return next(self.take(np.array([index])))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OnDemand | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


@dataclass(frozen=True, eq=False, repr=False)
class Unions(OnDemand[Itemset]):
    """The i-th itemset is the union of rows a[i] and b[i], which differ only in their last item.

    A row has the codes of an itemset's items, and a code is a position in `items`.
    """

    items: NDArray[np.object_]
    rows: Ints
    a: Ints
    b: Ints

    def __len__(self) -> int:
        return len(self.a)

    def codes(self, positions: Ints | slice | NDArray[np.bool_]) -> Ints:
        """A row for each of the itemsets at some positions."""
        starts = self.rows.take(self.a[positions], axis=0)
        return np.column_stack([starts, self.rows[self.b[positions], -1]])

    def take(self, positions: Ints | slice) -> Iterator[Itemset]:
        columns = (self.items.take(column).tolist() for column in self.codes(positions).T)
        return zip(*columns, strict=True)


@dataclass(frozen=True, eq=False, repr=False)
class UnionCounts(OnDemand[tuple[Itemset, int]]):
    """Each of some itemsets, with its count."""

    unions: Unions
    counts: Ints

    def __len__(self) -> int:
        return len(self.counts)

    def take(self, positions: Ints | slice) -> Iterator[tuple[Itemset, int]]:
        return zip(self.unions.take(positions), self.counts[positions].tolist(), strict=True)

    def commonest(self, number: int) -> Iterator[tuple[Itemset, int]]:
        """Those with the highest counts, from the highest down."""
        return self.take(np.argsort(-self.counts, kind="stable")[:number])

    def highest_below(self, count: int) -> tuple[Itemset, int]:
        """The one that comes nearest to a count without reaching it."""
        nearest = np.where(self.counts < count, self.counts, -1).argmax()
        return next(self.take(np.array([nearest])))
