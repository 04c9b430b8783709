"""Rectangular data, and what each of its columns seems to be."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..items import Tid, is_padding
from ..words import listed
from .headings import ANY_ID, ITEMS, MONEY, QUANTITY, counts_up, shape
from .options import Column

_YES = {"true", "yes", "y", "t", "x", "✓", "✔", "wahr", "vrai"}
_NO = {"false", "no", "n", "f", "?", "-", "na", "nan", "falsch", "faux"}


def amount(value: Any) -> float | None:
    """A one-hot cell as a number: 1 for a tick, 0 for none. None if it is no such cell."""
    word = str(value).strip().casefold()
    if is_padding(value) or word in _NO or word in _YES:
        return float(word in _YES)
    try:
        return float(word.replace(",", "."))
    except ValueError:
        return None


def ticked(value: Any) -> bool | None:
    """Does a one-hot cell say that the item is there?"""
    number = amount(value)
    return None if number is None else number > 0


@dataclass(frozen=True)
class Grid:
    """Columns under their headings. Unless `named`, the headings are just positions."""

    headings: Sequence[Any]
    columns: Sequence[Sequence[Any]]
    named: bool
    index: Sequence[Tid]
    doubtful: bool = False  # too few rows to be sure that the header is not a basket

    @cached_property
    def values(self) -> list[set[Any]]:
        """Each column's distinct values."""
        return [set(column) for column in self.columns]

    def called(self, *patterns: re.Pattern[str]) -> list[int]:
        """The columns with such a heading."""
        names = enumerate(map(str, self.headings if self.named else ()))
        return [c for c, name in names if any(pattern.fullmatch(name) for pattern in patterns)]

    def unique(self, c: int) -> bool:
        """Has every row its own value in this column?"""
        return len(self.values[c]) == len(self.index)

    def binary(self, c: int) -> bool:
        """Has this column only ticks and blanks?"""
        return all(amount(value) in (0, 1) for value in self.values[c])

    def lists(self, c: int) -> bool:
        """Do this column's cells list items, rather than name one each?"""
        cells = [value for value in self.columns[c][:500] if isinstance(value, str)]
        parts = [re.split("[,;|]", cell) for cell in cells if amount(cell) is None]
        return 4 * sum(len(cell) > 1 for cell in parts) >= max(1, len(cells))

    @cached_property
    def ids(self) -> list[int]:
        """The columns that say which row, or whose, this is."""
        about_items = self.called(ITEMS)
        named = [
            c
            for c in self.called(ANY_ID)
            if c not in about_items and (self.unique(c) or not self.binary(c))
        ]
        if named or len(self.columns) < 2 or not self.unique(0):
            return named
        first = [str(value) for value in self.columns[0]]
        others = {shape(str(value)) for values in self.values[1:] for value in values}
        numbered = (
            len(first) > 3 and counts_up(first) and (self.named or shape(first[0]) not in others)
        )
        labels = (
            self.named
            and not any(map(ticked, first))
            and all(map(self.binary, range(1, len(self.columns))))
        )
        return [0] if numbered or (labels and len(self.columns) > 2 and not self.binary(0)) else []

    @cached_property
    def item(self) -> int | None:
        """The one column that names items, if there is one."""
        named = [c for c in self.called(ITEMS) if not self.binary(c)]
        words = [c for c in named if not re.search("(id|code)$", str(self.headings[c]), re.I)]
        listing = [c for c in range(len(self.columns)) if c not in self.ids and self.lists(c)]
        for found in words or named, listing if self.ids or len(self.columns) == 1 else []:
            if len(found) == 1:
                return found[0]
        if len(self.columns) != 2 or self.binary(1) or self.unique(0):
            return None
        keys, items = ({shape(str(value)) for value in values} for values in self.values)
        numbered = len(keys) == 1 and "0" in min(keys) and keys.isdisjoint(items)
        return 1 if self.ids == [0] or numbered else None

    @cached_property
    def keys(self) -> list[int]:
        """The columns, other than those about the item, that could group rows into baskets."""
        others = {self.item, *self.called(ITEMS, QUANTITY, MONEY)}
        return [c for c in range(len(self.columns)) if c not in others and not self.unique(c)]

    def find(self, column: Column) -> int:
        """A column's position, from its heading or its position."""
        if column in self.headings:
            return list(self.headings).index(column)
        if isinstance(column, int) and 0 <= column < len(self.columns):
            return column
        names = listed([repr(name) for name in self.headings])
        raise ValueError(f"There is no column {column!r}. The columns are {names}.")

    def filled_rows(self, columns: Sequence[int]) -> list[list[Any]]:
        """The cells of the first rows that are not blank."""
        rows = zip(*(self.columns[c][:200] for c in columns), strict=True)
        return [[value for value in row if not is_padding(value)] for row in rows]
