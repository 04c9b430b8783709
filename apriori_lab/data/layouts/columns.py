"""Baskets from rectangular data: one item a row, a column an item, or a column an attribute."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ..items import Item, Tid, is_padding
from ..words import listed
from .grid import Grid, ticked
from .headings import QUANTITY, TOTAL
from .lines import split_cells
from .options import Options, Parsed


def long(grid: Grid, options: Options) -> Parsed:
    """Rows with the same key make a basket. A cell may list several items."""
    item, keys = grid.find(options.item or 0), _given(grid, options)
    amounts = grid.called(QUANTITY)[:1]
    cells = grid.columns[item]
    listing = grid.lists(item) and (
        not keys or grid.unique(keys[0]) or _plural(grid.headings[item])
    )
    contents = split_cells(cells) if listing else [[cell] for cell in cells]
    names = zip(*(grid.columns[c] for c in keys), strict=True) if keys else zip(grid.index)
    baskets: dict[Tid, list[Item]] = defaultdict(list)
    for row, (key, items) in enumerate(zip(names, contents, strict=True)):
        if any(map(is_padding, key)):
            raise ValueError(f"Data row {row + 1} has the item {cells[row]!r} but no basket id.")
        bought = not amounts or ticked(grid.columns[amounts[0]][row]) is not False
        baskets[key[0] if len(key) == 1 else " · ".join(map(str, key))] += items * bought
    by = " and ".join(str(grid.headings[c]) for c in keys) or "row"
    what = "Items are listed in" if listing else "One item a row, from"
    notes = [f"{what} column {grid.headings[item]}, with a basket for each {by}."]
    notes += [f"Rows with no {grid.headings[c]} above 0 add no item." for c in amounts]
    return Parsed(list(baskets), list(baskets.values()), notes)


def one_hot(grid: Grid, options: Options) -> Parsed:
    """A tick, or a quantity above 0, puts a column's item in the row's basket."""
    tids, body, notes = _rows(grid, options, grid.called(TOTAL))
    baskets: list[list[Item]] = [[] for _ in tids]
    for c in body:
        meaning = {value: ticked(value) for value in grid.values[c]}
        for row, value in enumerate(grid.columns[c]):
            if meaning[value] is None:
                raise ValueError(
                    f"Column {grid.headings[c]}, data row {row + 1}, has {value!r}, but a "
                    "one-hot cell is 0 or 1, true or false, yes or no, or a quantity."
                )
            if meaning[value]:
                baskets[row].append(grid.headings[c])
    notes += ["A quantity above 0 counts once."] * (not all(map(grid.binary, body)))
    return Parsed(tids, baskets, ["One-hot: a row a basket, a column an item.", *notes])


def table(grid: Grid, options: Options) -> Parsed:
    """An attribute's items are column=value. A blank or ? is missing."""
    tids, body, notes = _rows(grid, options)
    columns = [
        ["" if is_padding(v) or v == "?" else f"{grid.headings[c]}={v}" for v in grid.columns[c]]
        for c in body
    ]
    baskets = [[column[row] for column in columns] for row in range(len(tids))]
    return Parsed(tids, baskets, ["A table: a row a basket, with items column=value.", *notes])


def baskets(grid: Grid, options: Options) -> Parsed:
    """A row lists a basket's items, each in a cell."""
    tids, body, notes = _rows(grid, options)
    rows = [[grid.columns[c][row] for c in body] for row in range(len(tids))]
    if len(body) == 1 and grid.lists(body[0]):
        rows = split_cells(grid.columns[body[0]])
    return Parsed(tids, rows, ["A row a basket.", *notes])


READERS = {"long": long, "one_hot": one_hot, "table": table, "baskets": baskets}


def _plural(heading: Any) -> bool:
    return str(heading).lower().endswith("s")


def _given(grid: Grid, options: Options) -> list[int]:
    given = options.basket
    names = [] if given is None else [given] if isinstance(given, str | int) else given
    return [grid.find(name) for name in names]


def _rows(
    grid: Grid, options: Options, others: Sequence[int] = ()
) -> tuple[Sequence[Tid], list[int], list[str]]:
    """The rows' ids, the columns that hold items, and a note on those that do not."""
    found = [0] if options.ids else [] if options.ids is False else grid.ids
    keys = list(dict.fromkeys([*_given(grid, options), *found]))
    body = [c for c in range(len(grid.columns)) if c not in keys and c not in others]
    names = listed([str(grid.headings[c]) or f"column {c + 1}" for c in (*keys, *others)])
    notes = [f"Not taken as items: {names}."] * bool(names)
    return grid.columns[keys[0]] if keys else grid.index, body, notes
