"""Itemsets with their counts."""

from collections.abc import Callable, ItemsView, Iterable, Iterator, Mapping, ValuesView
from heapq import nsmallest
from pathlib import Path
from typing import Any

import numpy as np

from ..data.items import Item, Itemset
from ..data.table import Table
from ..data.transactions import Transactions
from ..data.words import many
from ..engine.blocks import Blocks
from ..limits import MOST_ROWS
from ..player.browser import Results
from ..render.files import Destination
from .spreadsheet import braced, csv_bytes, save_csv


class Itemsets(Mapping[Itemset, int]):
    """Maps an itemset, a tuple in item order, to its count.

    It looks up any iterable of items, in any order. It iterates in the order of discovery
    (in no set order if a miner took shortcuts), and displays by size, then in item order.
    """

    def __init__(self, db: Transactions, counts: Mapping[Itemset, int]) -> None:
        """`counts` is a dict, or a miner's `Blocks`."""
        self._db, self._counts = db, counts

    @classmethod
    def sorting(cls, db: Transactions, counts: dict[Itemset, int]) -> "Itemsets":
        """From tuples whose items are in some other order."""
        rank = db.rank.__getitem__
        return cls(db, {tuple(sorted(items, key=rank)): count for items, count in counts.items()})

    @property
    def _compact(self) -> Blocks | None:
        """The blocks behind a large result, if they are fewer than its itemsets."""
        return self._counts if isinstance(self._counts, Blocks) and self._counts.compact else None

    def in_order(self) -> dict[Itemset, int]:
        """The same as a plain dict, sorted by size and then by item."""
        return dict(sorted(self.items(), key=self._place))

    def __getitem__(self, items: Iterable[Item] | Item) -> int:
        return self._counts[self._db.itemset(items)]

    def __iter__(self) -> Iterator[Itemset]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def items(self) -> ItemsView[Itemset, int]:
        return self._counts.items()

    def values(self) -> ValuesView[int]:
        return self._counts.values()

    def where(self, test: Callable[[Itemset], object]) -> "Itemsets":
        """Those that pass a test, such as `lambda itemset: "milk" in itemset`."""
        if not callable(test):
            raise TypeError(
                f"where takes a function, such as lambda itemset: 1 in itemset, not {test!r:.60}."
            )
        return type(self)(self._db, {items: count for items, count in self.items() if test(items)})

    def sort_by(self, name: str, *, ascending: bool = False) -> "Itemsets":
        """The same by "count" (or "support"), "size" or "items", from the highest down."""
        keys: dict[str, Callable[[tuple[Itemset, int]], Any]] = {
            "count": lambda row: row[1],
            "support": lambda row: row[1],
            "size": lambda row: len(row[0]),
            "items": lambda row: self._db.ranks(row[0]),
        }
        if name not in keys:
            raise ValueError(f"Itemsets sort by {', '.join(map(repr, keys))}, not by {name!r}.")
        rows = sorted(self.in_order().items(), key=keys[name], reverse=not ascending)
        return SortedItemsets(self._db, dict(rows))

    def to_csv(self, path: Destination) -> Path:
        """Write the itemsets, by size, for a spreadsheet."""
        return save_csv(path, self._db, self._csv)

    def _csv(self) -> bytes:
        db = self._db
        rows = ((braced(db, c), len(c), n, n / len(db)) for c, n in self.in_order().items())
        return csv_bytes([["itemset", "size", "count", "support"], *rows])

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        plain = self._table()._repr_html_()
        if len(self) <= MOST_ROWS:
            return plain
        return self._browsed().html(plain)

    def _browsed(self) -> Results:
        """The rows of a table to search, commonest first."""
        counts = np.array(list(self.values()))
        commonest = np.argsort(-counts, kind="stable")
        return Results(self._db, self._counts, [commonest], counts[commonest])

    def _called(self, names: Mapping[str, str]) -> "Itemsets":
        return type(self)(self._db._called(names), self._counts)

    def _table(self, most: int = MOST_ROWS) -> Table:
        db = self._db
        rows = [
            [braced(db, itemset), f"{count:,}", _support(count, len(db))]
            for itemset, count in nsmallest(most, self.items(), key=self._shown_at)
        ]
        return Table(many(len(self), "itemset"), ["itemset", "count", "support"], rows, len(self))

    def _shown_at(self, row: tuple[Itemset, int]) -> tuple[int, list[int]]:
        return self._place(row)

    def _place(self, row: tuple[Itemset, int]) -> tuple[int, list[int]]:
        return self._db.sort_key(row[0])


class SortedItemsets(Itemsets):
    """They iterate, display and are written in the order in which they were given."""

    def _place(self, row: tuple[Itemset, int]) -> tuple[int, list[int]]:
        return 0, []  # and ties keep their order

    def _browsed(self) -> Results:
        counts = np.array(list(self.values()), dtype=int)
        return Results(self._db, self._counts, [np.arange(len(counts))], counts)


def _support(count: int, baskets: int) -> str:
    """A percentage in three digits, or in as many as tell it from 100%.

    >>> _support(2, 3), _support(9_999, 10_000), _support(7, 7)
    ('66.7%', '99.99%', '100%')
    """
    share, digits = 100 * count / baskets, 3
    while count < baskets and f"{share:.{digits}g}" == "100":
        digits += 1
    return f"{share:.{digits}g}%"
