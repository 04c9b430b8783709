"""Itemsets with their counts."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from heapq import nsmallest
from pathlib import Path

import numpy as np

from ..data.items import Item, Itemset
from ..data.table import Table
from ..data.transactions import Transactions
from ..data.words import many
from ..engine.blocks import Blocks
from ..limits import MOST_ROWS
from ..player.browser import Results
from ..render.files import Destination
from .spreadsheet import braced, save_csv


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

    def to_csv(self, path: Destination) -> Path:
        """Write the itemsets, by size, for a spreadsheet."""
        db = self._db
        rows = ((braced(db, c), len(c), n, n / len(db)) for c, n in self.in_order().items())
        return save_csv(path, db, ["itemset", "size", "count", "support"], rows)

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        plain = self._table()._repr_html_()
        if len(self) <= MOST_ROWS:
            return plain
        counts = np.array(list(self.values()))
        commonest = np.argsort(-counts, kind="stable")
        return Results(self._db, self._counts, [commonest], counts[commonest]).html(plain)

    def _called(self, names: Mapping[str, str]) -> "Itemsets":
        return Itemsets(self._db._called(names), self._counts)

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


def _support(count: int, baskets: int) -> str:
    """A percentage in three digits, or in as many as tell it from 100%.

    >>> _support(2, 3), _support(9_999, 10_000), _support(7, 7)
    ('66.7%', '99.99%', '100%')
    """
    share, digits = 100 * count / baskets, 3
    while count < baskets and f"{share:.{digits}g}" == "100":
        digits += 1
    return f"{share:.{digits}g}%"
