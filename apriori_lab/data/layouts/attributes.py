"""layout="table": a column an attribute, and items that are column=value."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from ..options import ReadOptions
from ..sheet import Parsed
from ..words import listed
from . import hints
from .basket_rows import cells_as_lists
from .bins import binned
from .column import Column
from .grid import LIKELY, POSSIBLE, Fit, Grid
from .values import step

MOST_NUMBERS = 12  # different ones, as of months or marks, that may each be a category


def fits(grid: Grid) -> Iterator[Fit]:
    """Rows have the same length, under a header, and each column has values of its own."""
    body = _attributes(grid)
    if not ((grid.regular and grid.tabular) or grid.options.named_layout or grid.sheet.layout):
        return
    if grid.named:
        likely = len(body) > 1 and not grid.slots
    else:
        unlike = grid.repeats or any(column.numbers for column in body)
        likely = len(grid.rows) >= 10 and unlike and not all(column.amounts for column in body)
    strength = LIKELY if likely else POSSIBLE
    measured = _measured(grid)
    if len(body) < 2 and not (measured or grid.sheet.layout):
        return
    if not measured or grid.options.layout:
        yield Fit(strength, {"layout": "table"})
        return
    doubt = (
        f"Each number in {listed([*map(str, measured)], 4)} would be an item of its own: "
        "bins= puts numbers in ranges, and drop= leaves columns out."
    )
    bins = {**(grid.options.bins or {}), **{column.name: 3 for column in measured}}
    yield Fit(strength, {"layout": "table", "bins": bins}, doubt)
    yield Fit(strength, {"layout": "table", "drop": grid.dropping(measured)}, doubt)
    if all(len(column.numbers) <= MOST_NUMBERS for column in measured):
        yield Fit(POSSIBLE, {"layout": "table"}, doubt)


def read(grid: Grid, options: ReadOptions) -> Parsed:
    """A blank or ? is missing."""
    grid.require_widths(grid.width)
    body, notes = _attributes(grid), ["A table: a row a basket, with items column=value."]
    bins = {grid.column(name): edges for name, edges in (options.bins or {}).items()}
    uses: Counter[Any] = Counter()
    columns: list[list[str]] = []
    for column in body:
        name = column.position if column.heading == "" else column.heading
        uses[name] += 1
        name = name if uses[name] == 1 else f"{name}.{uses[name] - 1}"  # as pandas does
        if column.lists and column not in bins and column.heading not in grid.sheet.categories:
            choices, _ = cells_as_lists(grid, column)
            padded = zip_longest(
                *([f"{name}={c}" for c in row if c != ""] for row in choices), fillvalue=""
            )
            columns += map(list, padded)
            notes.append(f"A cell of {column} lists several values.")
            continue
        values = binned(column, bins[column]) if column in bins else {v: v for v in column.counts}
        items = {cell: f"{name}={value}" for cell, value in values.items() if cell != "?"}
        if column.heading in grid.sheet.flags:
            items = dict.fromkeys(items, column.heading)
        columns.append([items.get(cell, "") for cell in column.cells])
    if bins:
        notes.append(f"In ranges: {listed([*map(str, bins)])}.")
    if measured := _measured(grid):
        notes.append(f"Each number in {listed(list(map(str, measured)), 4)} is an item: see bins=.")
    notes += grid.left_out(grid.besides(body))
    baskets = list(zip(*columns, strict=True))
    return Parsed(grid.tids(grid.besides(body)), baskets, notes, grid.offered(body, binnable=True))


def _attributes(grid: Grid) -> list[Column]:
    """The body, and numbers that only happen to differ from row to row, as ages may."""

    def is_id(column: Column) -> bool:
        said = grid.options.ids or column in grid.keys or column.headed(hints.ID)
        return said or not column.numbers or column.heading == "" or step(column.cells) == 1

    return grid.besides(filter(is_id, grid.labels))


def _measured(grid: Grid) -> list[Column]:
    """The columns whose numbers are measurements, not a few categories, and have no bins."""

    def measures(column: Column) -> bool:
        numbers = column.numbers
        digits = all(number in range(10) for number in numbers)
        rare = len(numbers) > 2 and 2 * len(numbers) > len(column.cells)
        return len(numbers) > MOST_NUMBERS or (rare and not digits)

    settled = [grid.column(name) for name in grid.options.bins or ()]
    attributes = [c for c in _attributes(grid) if c.heading not in grid.sheet.categories]
    return [column for column in attributes if measures(column) and column not in settled]
