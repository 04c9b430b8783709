"""A result that lacks some of the frequent itemsets, and says so."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape
from pathlib import Path

from ....data.items import Itemset
from ....data.table import Table
from ....data.transactions import Transactions
from ....limits import MOST_ROWS
from ....render.files import Destination
from ....runs.itemsets import Itemsets


class IncompleteItemsets(Itemsets):
    """The counts are right. Every table of them has the `warning`."""

    def __init__(self, db: Transactions, counts: Mapping[Itemset, int], warning: str) -> None:
        super().__init__(db, counts)
        self._warning = warning

    def to_csv(self, path: Destination) -> Path:
        """Refused: a file could not say that it is incomplete."""
        raise ValueError(f"{self._warning}, and a file would not show that. Mend it first.")

    def _repr_html_(self) -> str:
        above = f"<p>{escape(self._warning)}.</p>" if len(self) > MOST_ROWS else ""
        return above + super()._repr_html_()

    def _called(self, names: Mapping[str, str]) -> "IncompleteItemsets":
        return IncompleteItemsets(self._db._called(names), self._counts, self._warning)

    def _table(self, most: int = MOST_ROWS) -> Table:
        """A slide has no caption, so a heading says it too."""
        table = super()._table(most)
        columns = ["itemset (incomplete)", *table.columns[1:]]
        return replace(table, caption=f"{table.caption} found. {self._warning}.", columns=columns)
