"""A table of results to search and sort, in the browser.

The page gets counts, and divides them as `numbers` does here. So both put the rows in one order.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..data.items import Itemset
from ..data.transactions import Transactions
from ..data.words import set_apart
from ..limits import FEWEST_LEADING, MOST_BROWSED, MOST_BROWSED_BYTES
from .assets import BROWSER, script, style_sheet
from .packing import pack, to_json
from .page import TO_START

type ResultColumn = NDArray[Any]


@dataclass
class Results:
    """Rows of itemsets, which have one side, or of rules, which have two.

    `sides` has a column for each, of positions in `itemsets`. `counts` has the rows' own counts.
    """

    db: Transactions
    itemsets: Mapping[Itemset, int]
    sides: Sequence[ResultColumn]
    counts: ResultColumn

    def html(self, plain: str) -> str:
        """The table, with every row if a page can hold them. `plain` shows where no script runs."""
        total = len(self.counts)
        data = self.whole() if total <= MOST_BROWSED else ""
        most = min(total, MOST_BROWSED)
        while not data or len(data) > MOST_BROWSED_BYTES:
            leading = max(FEWEST_LEADING, most // len(self._orders))
            rows = np.unique(np.concatenate([order[:leading] for order in self._orders]))
            data, most = self._packed(rows, leading), most // 2
            if leading == FEWEST_LEADING:
                break
        return (
            f"<style>{style_sheet('browser')}</style>\n"
            f'<div class="al-browser">{plain}<p><i>To search and sort, {TO_START}</i></p>'
            f'<script type="application/gzip">{data}</script></div>\n'
            f'<script type="module">{script(*BROWSER)}</script>'
        )

    def whole(self) -> str:
        """Every row, as the table's script reads it."""
        return self._packed(np.arange(len(self.counts)), len(self.counts))

    def numbers(self) -> list[ResultColumn]:
        """The columns of numbers. Support is not among them, since it sorts as the count does."""
        if len(self.sides) == 1:
            sizes = np.array([len(itemset) for itemset in self.itemsets])
            return [sizes[self.sides[0]], self.counts]
        a, b = (self._itemset_counts[side].astype(float) for side in self.sides)
        return [self.counts, self.counts / a, self.counts * len(self.db) / (a * b)]

    @cached_property
    def _itemset_counts(self) -> ResultColumn:
        return np.array(list(self.itemsets.values()), dtype=np.int64)

    @cached_property
    def _places(self) -> ResultColumn:
        """Each itemset's place in a dictionary whose alphabet is the items, in their order."""
        letter = {item: chr(rank) for item, rank in self.db.rank.items()}
        words = ["".join([letter[item] for item in itemset]) for itemset in self.itemsets]
        places = np.empty(len(words), dtype=np.int64)
        places[sorted(range(len(words)), key=words.__getitem__)] = np.arange(len(words))
        return places

    @cached_property
    def _orders(self) -> list[ResultColumn]:
        """The rows as given, and by each column, up and down. Ties stay as they were given."""
        names = self._places[self.sides[0]] * len(self.itemsets) + self._places[self.sides[-1]]
        keys = [sign * column for column in (names, *self.numbers()) for sign in (1, -1)]
        return [np.arange(len(self.counts)), *(np.argsort(key, kind="stable") for key in keys)]

    def _packed(self, rows: ResultColumn, leading: int) -> str:
        """These rows, which hold the `leading` ones of every order, as JSON in gzip in base 64."""
        used = np.unique(np.concatenate([side[rows] for side in self.sides]))
        used = used[np.argsort(self._places[used])]  # so that the page can sort names as numbers
        renumbered = np.zeros(len(self.itemsets), dtype=np.int64)
        renumbered[used] = np.arange(len(used))
        every = list(self.itemsets)
        itemsets = [every[position] for position in used.tolist()]
        items = self.db.itemset({item for itemset in itemsets for item in itemset})
        number = {item: position for position, item in enumerate(items)}
        data = {
            "baskets": len(self.db),
            "total": len(self.counts),
            "leading": leading,
            "names": [set_apart(self.db.names[item]) for item in items],
            "ranks": self.db.ranks(items),
            "itemsets": [[number[item] for item in itemset] for itemset in itemsets],
            "itemsetCounts": self._itemset_counts[used].tolist(),
            "sides": [renumbered[side[rows]].tolist() for side in self.sides],
            "counts": self.counts[rows].tolist(),
        }
        return pack(to_json(data))
