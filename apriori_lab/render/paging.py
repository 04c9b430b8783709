"""A table that is too large for a slide goes on to the next. No row or column is left out."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from ..engine.canvas import Rect
from ..engine.wrapping import rows_of
from .grid import ABOVE, Grid, column_ranges, measured
from .paragraph import LEADING, in_parts
from .shot import Panel, PanelRow

APART = 36  # between parts of a table that stand side by side


def paged(table: Panel, area: Rect, size: int) -> Iterator[tuple[Grid, ...]]:
    """What each page has of a table. A long and narrow one stands in several columns."""
    for part in _by_columns(table, area.width, size):
        whole = measured(part, size, area.width)
        for page in side_by_side(whole, area, APART):
            left = area.x - (len(page) * (whole.width + APART) - APART) / 2
            yield tuple(
                replace(block, left=left + number * (whole.width + APART), top=area.top)
                for number, block in enumerate(page)
            )


def side_by_side(whole: Grid, area: Rect, apart: float) -> list[list[Grid]]:
    """A table's rows in blocks, as many to a page as an area has room for; not yet placed."""
    room = max(area.height / 3, area.height - whole.title_height - whole.heading_height)
    whole = _with_rows(whole, [part for row in whole.table.rows for part in _cut(row, whole, room)])
    across = max(1, int((area.width + apart) // (whole.width + apart)))
    blocks = _blocks(whole, room)
    return [blocks[first : first + across] for first in range(0, len(blocks), across)]


def _by_columns(table: Panel, width: float, size: int) -> list[Panel]:
    """The table; or if it is too wide, parts of it that each repeat its first column."""
    least, _ = column_ranges(table, size)
    if sum(least) <= width:
        return [table]
    parts = []
    for others in rows_of(range(1, len(least)), least.__getitem__, width - least[0], gap=0):
        chosen = [0, *others]
        rows = (row._replace(cells=tuple(row.cells[c] for c in chosen)) for row in table.rows)
        parts.append(Panel(table.title, tuple(table.columns[c] for c in chosen), tuple(rows)))
    return parts


def _cut(row: PanelRow, grid: Grid, room: float) -> list[PanelRow]:
    """A row; or if it is higher than a page, several that have its text between them."""
    most = max(1, int((room / grid.size - 2 * ABOVE) / LEADING))
    cells = zip(row.cells, map(grid.inner, grid.widths), strict=True)
    parts = [in_parts(cell, width, grid.size, most) for cell, width in cells]
    return [row._replace(cells=cells) for cells in zip_longest(*parts, fillvalue=())]


def _blocks(whole: Grid, room: float) -> list[Grid]:
    """The fewest stretches of rows that each fit a height, about equally long."""

    def stretches(height: float) -> list[list[int]]:
        return list(rows_of(range(len(whole.heights)), whole.heights.__getitem__, height, gap=0))

    fewest = stretches(room) or [[]]
    even = ceil(len(whole.heights) / len(fewest)) * max(whole.heights, default=0) + 1
    if even < room and len(fewest) > 1:
        fewest = stretches(even)
    return [_with_rows(whole, [whole.table.rows[row] for row in rows]) for rows in fewest]


def _with_rows(grid: Grid, rows: list[PanelRow]) -> Grid:
    return replace(grid, table=grid.table._replace(rows=tuple(rows)))
