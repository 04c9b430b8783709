"""A contingency table's mosaic: a row for A and one for the rest, each cut by its share of B."""

from fractions import Fraction

from ...data.thresholds import percentage
from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.scene import Entry
from ...engine.wrapping import Lines
from ...measures.cells import Cells
from ...shapes.names import widest
from .grid import APART, MOST_LINES, headings
from .narration import negated

INDEPENDENT = Entry("blame", "where the cut would be if they were independent", line=True)
WIDEST, HIGHEST, LOWEST, GAP = 340, 170, 90, 6  # of the tiles


class Mosaic:
    """Areas are counts. It is laid out for a `room`, and `fits` says whether that is enough."""

    def __init__(self, a: str, b: str, room: Rect, most_lines: int = MOST_LINES) -> None:
        self.a, self.b = a, b
        self.rows = headings([a], room.width / 3, most_lines)
        left = room.left + max(map(widest, self.rows.values())) + APART
        self.columns = headings([b], (room.right - left) / 2 - APART, most_lines)
        width = max(WIDEST, 2 * (max(map(widest, self.columns.values())) + APART))
        top = room.top + LEADING * max(map(len, self.columns.values())) + APART
        least = max(LOWEST, LEADING * sum(map(len, self.rows.values())) + GAP)
        spare = room.bottom - top - GAP - EDGE
        self.fits = spare >= least
        height = max(least, min(HIGHEST, spare))
        self.tiles = Rect(left, top, min(width, room.right - left), height)

    def draw(self, canvas: Canvas, cells: Cells) -> None:
        n, tiles = sum(cells), self.tiles
        if not n:
            return
        self._head(canvas, cells)
        level, y = tiles.left + tiles.width * (cells.f11 + cells.f01) / n, tiles.top
        for row, other in (cells[:2], cells[2:]), (cells[2:], cells[:2]):
            height, x = tiles.height * sum(row) / n, tiles.left
            for count, rival, style in zip(row, other, ("frequent bar", "cell bar"), strict=True):
                if count:
                    tile = Rect(x, y, tiles.width * count / sum(row), height)
                    canvas.box((x, y), tile, style, layer=0)
                    share = percentage(Fraction(count, sum(row)), Fraction(rival, sum(other) or 1))
                    _write_share(canvas, tile, share, level)
                    x = tile.right
            y += height + GAP
        canvas.edge("level", [((level, tiles.top - 4), (level, y - GAP + 4))], "blame")

    def _head(self, canvas: Canvas, cells: Cells) -> None:
        """A row that has no baskets has no tile, and so no heading."""
        tiles = self.tiles
        lines = self.columns[self.b]
        canvas.text("b", (tiles.left, tiles.top - GAP - _half(lines)), lines, "caption")
        lines = self.columns[negated(self.b)]
        at = tiles.right, tiles.top - GAP - _half(lines)
        canvas.text("not b", at, lines, "caption", anchor="end")
        lines = self.rows[self.a] if sum(cells[:2]) else ()
        at = tiles.left - APART, tiles.top + _half(lines)
        canvas.text("a", at, lines, "caption", anchor="end")
        lines = self.rows[negated(self.a)] if sum(cells[2:]) else ()
        at = tiles.left - APART, tiles.bottom + GAP - _half(lines)
        canvas.text("not a", at, lines, "caption", anchor="end")


def _half(lines: Lines) -> float:
    return LEADING * len(lines) / 2


def _write_share(canvas: Canvas, tile: Rect, share: str, level: float) -> None:
    """It goes in the larger part of the tile that the dashed line leaves, if there is room."""
    cut = min(tile.right, max(tile.left, level))
    low, high = (tile.left, cut) if cut > tile.x else (cut, tile.right)
    if high - low >= widest([share]) + 4 and tile.height >= 17:
        canvas.text(tile, ((low + high) / 2, tile.y), share, anchor="middle")
