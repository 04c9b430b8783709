"""Rectangular data with one item a row, a column an item, or a column an attribute."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..items import Item, Tid, is_padding
from ..words import listed
from .headings import ANY_ID, BASKET_ID, ITEMS, MONEY, QUANTITY, SERIES, counts_up, shape
from .options import Column, Options, Parsed, ambiguous

_YES = {"true", "yes", "y", "t", "x", "✓", "✔", "wahr", "vrai"}
_NO = {"false", "no", "n", "f", "?", "-", "na", "nan", "falsch", "faux"}


def ticked(value: Any) -> bool | None:
    """Does a one-hot cell say that the item is there? None if it is no such cell."""
    word = str(value).strip().casefold()
    if is_padding(value) or word in _NO or word in _YES:
        return word in _YES
    try:
        return float(word.replace(",", ".")) > 0
    except ValueError:
        return None


@dataclass(frozen=True)
class Grid:
    """Columns under their headings. Unless `named`, the headings are just positions."""

    headings: Sequence[Any]
    columns: Sequence[Sequence[Any]]
    named: bool
    index: Sequence[Tid]
    doubtful: bool = False  # too few rows to be sure that the header is not a basket

    def layout(self) -> str | None:
        """The one plausible layout, or None for a basket a row."""
        body = [c for c in range(len(self.columns)) if c != self._id_column()]
        values = [set(self.columns[c]) for c in body]
        ticks = {ticked(value) for column in values for value in column}
        names = [str(self.headings[c]) for c in body]
        if not body or (self.named and all(map(SERIES.fullmatch, names))):
            return None
        if self._item_column() is not None and self._repeating_keys():
            return "long"
        if ticks == {True, False} and self.named:
            return "one_hot"
        rows = list(zip(*(self.columns[c][:200] for c in body), strict=True))
        filled = [[value for value in row if not is_padding(value)] for row in rows]
        repeats = 2 * sum(len(set(row)) < len(row) for row in filled) > len(rows)
        if not self.named:
            if repeats and len(rows) > 2:
                what = "a one-hot table" if None not in ticks else "a table of attributes"
                raise ambiguous(
                    f"Values repeat within the rows, as in {what} with no header.",
                    ('layout="table"', "a column is an attribute"),
                    ('layout="one_hot"', "a column is an item"),
                    ('layout="baskets"', "a row lists a basket’s items"),
                )
            return None
        if len(body) == 1:
            return None
        places = Counter(v for column in values for v in column if not is_padding(v))
        wander = 2 * sum(n > 1 for n in places.values()) > len(places)
        unsure = wander or (self.doubtful and self._id_column() is None)
        if None in ticks and (not unsure or any(len(set(row)) < len(row) for row in filled)):
            return "table"
        raise ambiguous(
            f"The columns {listed(names, 4)} could be read in several ways.",
            ('layout="table"', "a column is an attribute, and items are column=value"),
            ('layout="baskets", header=True', "a row lists a basket’s items"),
            *[('layout="baskets"', "the first line is a basket too")] * self.doubtful,
            *[('layout="one_hot"', "a column is an item, and a number above 0 is its quantity")]
            * (None not in ticks),
        )

    def long(self, options: Options) -> Parsed:
        """One item a row: rows with the same key make a basket."""
        item = self._item_column() if options.item is None else self._find(options.item)
        if item is None:
            raise ValueError(f"Name the column of items with item=. The columns are {self._all()}.")
        keys = self._given_keys(options) or self._only_keys(item)
        amounts = [c for c, name in enumerate(self.headings) if QUANTITY.fullmatch(str(name))]
        baskets: dict[Tid, list[Item]] = defaultdict(list)
        rows = zip(
            zip(*(self.columns[c] for c in keys), strict=True), self.columns[item], strict=True
        )
        for row, (key, value) in enumerate(rows):
            if any(map(is_padding, key)):
                raise ValueError(f"Data row {row + 1} has the item {value!r} but no basket id.")
            bought = not amounts or ticked(self.columns[amounts[0]][row]) is not False
            baskets[key[0] if len(key) == 1 else " · ".join(map(str, key))] += [value] * bought
        by = " and ".join(str(self.headings[c]) for c in keys)
        note = f"One item a row, from column {self.headings[item]}, with a basket for each {by}."
        skipped = [f"Rows with no {self.headings[c]} above 0 add no item." for c in amounts[:1]]
        return Parsed(list(baskets), list(baskets.values()), [note, *skipped])

    def one_hot(self, options: Options) -> Parsed:
        """A column an item: a tick, or a quantity above 0, puts it in the row's basket."""
        tids, body, notes = self._rows(options)
        baskets: list[list[Item]] = [[] for _ in tids]
        for c in body:
            meaning = {value: ticked(value) for value in set(self.columns[c])}
            for row, value in enumerate(self.columns[c]):
                if meaning.get(value, False) is None:
                    raise ValueError(
                        f"Column {self.headings[c]}, data row {row + 1}, has {value!r}, but a "
                        "one-hot cell is 0 or 1, true or false, yes or no, or a quantity."
                    )
                if meaning.get(value):
                    baskets[row].append(self.headings[c])
        return Parsed(tids, baskets, ["One-hot: a row a basket, a column an item.", *notes])

    def table(self, options: Options) -> Parsed:
        """A column an attribute: its items are column=value. A blank or ? is missing."""
        tids, body, notes = self._rows(options)
        columns = [
            [
                "" if is_padding(v) or v == "?" else f"{self.headings[c]}={v}"
                for v in self.columns[c]
            ]
            for c in body
        ]
        baskets = [list(row) for row in zip(*columns, strict=True)]
        return Parsed(tids, baskets, ["A table: a row a basket, with items column=value.", *notes])

    def baskets(self, options: Options) -> Parsed:
        """A row lists a basket's items, each in a cell."""
        tids, body, notes = self._rows(options)
        rows = [list(row) for row in zip(*(self.columns[c] for c in body), strict=True)]
        return Parsed(tids, rows, ["A row a basket, a cell an item.", *notes])

    def _rows(self, options: Options) -> tuple[Sequence[Tid], list[int], list[str]]:
        """The rows' ids, the other columns, and a note if the ids are one of the columns."""
        found = 0 if options.ids else None if options.ids is False else self._id_column()
        keys = self._given_keys(options) or ([] if found is None else [found])
        body = [c for c in range(len(self.columns)) if c not in keys]
        if not keys:
            return self.index, body, []
        return self.columns[keys[0]], body, [f"Column {keys[0] + 1} holds the baskets’ ids."]

    def _id_column(self) -> int | None:
        first, heading = [str(value) for value in self.columns[0]], str(self.headings[0])
        if len(set(first)) < len(first) or len(self.columns) < 2:
            return None
        if self.named and ANY_ID.fullmatch(heading):
            return 0
        others = {shape(str(value)) for column in self.columns[1:] for value in set(column)}
        numbered = len(first) > 3 and counts_up(first)
        return 0 if numbered and (self.named or shape(first[0]) not in others) else None

    def _item_column(self) -> int | None:
        named = [c for c, name in enumerate(self.headings) if ITEMS.fullmatch(str(name))]
        words = [c for c in named if not str(self.headings[c]).lower().endswith("id")] or named
        if len(words) == 1:
            return words[0]
        if len(self.columns) != 2:
            return None
        keys, items = ({shape(str(value)) for value in set(column)} for column in self.columns)
        numbered = len(keys) == 1 and "0" in min(keys) and keys.isdisjoint(items)
        ticks = {ticked(value) for value in set(self.columns[1])} == {True, False}
        is_id = self.named and ANY_ID.fullmatch(str(self.headings[0]))
        return 1 if is_id or (numbered and not ticks) else None

    def _repeating_keys(self) -> list[int]:
        """The columns, other than those about the item, that could group rows into baskets."""
        about_items = ITEMS, QUANTITY, MONEY
        return [
            c
            for c, name in enumerate(self.headings)
            if c != self._item_column()
            and not any(pattern.fullmatch(str(name)) for pattern in about_items)
            and len(set(self.columns[c])) < len(self.index)
        ]

    def _only_keys(self, item: int) -> list[int]:
        keys = [c for c in self._repeating_keys() if c != item] or [0 if item else 1]
        ids = [c for c in keys if BASKET_ID.fullmatch(str(self.headings[c]))]
        if len(keys) == 1 or len(ids) == 1:
            return ids or keys
        readings = []
        for choice in [*([c] for c in keys), keys]:
            names = [self.headings[c] for c in choice]
            count = len(set(zip(*(self.columns[c] for c in choice), strict=True)))
            readings.append((f"basket={names if names[1:] else names[0]!r}", f"{count:,} baskets"))
        raise ambiguous(
            "There is one item a row, but no one column says what a basket is.", *readings
        )

    def _given_keys(self, options: Options) -> list[int]:
        given = options.basket
        names = [] if given is None else [given] if isinstance(given, str | int) else given
        return [self._find(name) for name in names]

    def _find(self, column: Column) -> int:
        if column in self.headings:
            return list(self.headings).index(column)
        if isinstance(column, int) and 0 <= column < len(self.columns):
            return column
        raise ValueError(f"There is no column {column!r}. The columns are {self._all()}.")

    def _all(self) -> str:
        return listed([repr(name) for name in self.headings])


def read_grid(grid: Grid, options: Options) -> Parsed | None:
    """The baskets, unless the layout is a basket a row."""
    keyed = options.item is not None or (options.basket is not None and not options.layout)
    layout = options.layout or ("long" if keyed else grid.layout())
    if layout in (None, "baskets"):
        return None
    return {"long": grid.long, "one_hot": grid.one_hot, "table": grid.table}[str(layout)](options)
