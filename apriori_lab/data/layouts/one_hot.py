"""layout="one_hot": a column an item, with a tick or a quantity where a basket has it."""

from collections.abc import Iterator

from ..items import Item
from ..options import ReadOptions
from ..sheet import Parsed
from ..words import listed
from .column import Column
from .grid import CLEAR, LIKELY, POSSIBLE, SAMPLE, Fit, Grid
from .values import amount


def fits(grid: Grid) -> Iterator[Fit]:
    """Every cell is a tick; or a quantity, with gaps in every column and in many of the cells."""
    if not grid.tabular or (grid.named and grid.slots and not all(c.ticks for c in grid.body)):
        return
    body = _item_columns(grid)
    items = [column for column in body if _has_gaps(column)]
    others = [column for column in body if not _has_gaps(column)]
    if items and not others:
        cells = [amount(cell) for column in items for cell in column.cells[:SAMPLE]]
        sparse = all(column.ticks for column in items) or 3 * cells.count(0) >= len(cells)
        strength = CLEAR if sparse else LIKELY
        # With no header, a few letters such as f or y among others that never change prove little.
        plenty = len(grid.rows) >= 10 and 2 * len(body) > len(grid.body)
        yield Fit(strength if grid.named or plenty else POSSIBLE, {"layout": "one_hot"})
    elif all(column.amounts for column in body) and (items or len(grid.rows) < 10):
        yield Fit(POSSIBLE, {"layout": "one_hot"})
    if len(items) > max(1, len(others) / 2) and others and not grid.options.layout:
        # Yes and no are as good as any other values of an attribute, but 0 and 1 are not.
        marks = [c for c in items if c.numbers or c.blanks or "true" in _words(c)]
        strength = LIKELY if grid.named and len(marks) > len(others) else POSSIBLE
        doubt = f"Most columns have ticks, but not {listed([*map(str, others)], 4)}."
        yield Fit(strength, {"layout": "one_hot", "drop": grid.dropping(others)}, doubt)


def read(grid: Grid, _: ReadOptions) -> Parsed:
    """A tick, or a quantity above 0, puts a column's item in the row's basket."""
    grid.require_widths(grid.width if grid.regular else 0)
    body = _item_columns(grid)
    baskets: list[list[Item]] = [[] for _ in grid.rows]
    for column in body:
        amounts = {value: amount(value) for value in column.counts}
        for value in (value for value in amounts if amounts[value] is None):
            raise ValueError(
                f"{grid.place(column.cells.index(value))} has {value!r} in column {column}, but a "
                "one-hot cell is 0 or 1, true or false, yes or no, or a quantity."
            )
        ticks = {value for value in amounts if (amounts[value] or 0) > 0}
        for basket, cell in zip(baskets, column.cells, strict=True):
            if cell in ticks:
                basket.append(column.position if column.heading == "" else column.heading)
    notes = ["One-hot: a row a basket, a column an item."]
    notes += grid.left_out(grid.besides(body))
    if not all(column.ticks for column in body):
        notes.append("A quantity above 0 counts once.")
    parsed = Parsed(grid.tids(grid.labels), baskets, notes, grid.offered(body))
    if grid.labels or not any(column.blanks for column in body):
        return parsed
    # Where a blank cell means no, a row of them is an empty basket.
    lines = dict(zip(grid.lines, baskets, strict=True))
    top = grid.sheet.lines[grid.above - 1] if grid.above else 0
    empty = [line for line in grid.sheet.blank_lines if top < line < grid.lines[-1]]
    if not empty:
        return parsed
    baskets = [lines.get(line, []) for line in sorted([*lines, *empty])]
    return parsed._replace(tids=range(1, len(baskets) + 1), baskets=baskets)


def _item_columns(grid: Grid) -> list[Column]:
    """The body, less any remark that never changes, and a column that adds up the others."""
    body = [column for column in grid.body if column.amounts or len(column.counts) > 1]
    for total in body[-1:] + body[:1]:
        if total.numbers and not total.ticks and len(grid.rows) > 2 and len(body) > 2:
            rest = [column for column in body if column is not total]
            rows = zip(*(column.cells[:SAMPLE] for column in rest), strict=True)
            sums = (sum(amount(cell) or 0 for cell in row) for row in rows)
            if all(a == amount(b) for a, b in zip(sums, total.cells, strict=False)):
                return rest
    return body


def _has_gaps(column: Column) -> bool:
    """Does it hold ticks, or quantities of something that not every basket has?"""
    return column.ticks or (
        column.amounts and (column.blanks > 0 or 0 in map(amount, column.counts))
    )


def _words(column: Column) -> set[str]:
    return {str(value).casefold() for value in column.counts}
