"""A contingency table with its margins, and the names of its sides wrapped to fit."""

from collections.abc import Iterable, Mapping, Sequence

from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.fonts import NORMAL
from ...engine.scene import node_width
from ...engine.tracks import Clock
from ...engine.wrapping import Lines, fitted
from ...measures.cells import Cells
from ...shapes.names import widest
from .narration import negated

TOP, APART, LINE = 24, 8, 18
MOST_LINES = 20  # of a heading in a figure, which may grow as high as its names need
MARGINS = {"f1_": (0, 2), "f0_": (1, 2), "f_1": (2, 0), "f_0": (2, 1), "N": (2, 2)}  # row, column


def headings(sides: Iterable[str], width: float, most_lines: int = MOST_LINES) -> dict[str, Lines]:
    """Some sides, and their negations, in lines."""
    return fitted([name for side in sides for name in (side, negated(side))], width, most_lines)


class CellGrid:
    """Four cells and their margins, for any of the `names`. A `note` is the widest in a cell."""

    def __init__(
        self,
        clock: Clock,
        names: Sequence[tuple[str, str]],
        n: int,
        room: float,
        note: str = "",
        most_lines: int = MOST_LINES,
    ) -> None:
        self.canvas = Canvas(clock)
        self.scene = self.canvas.scene
        lefts, rights = zip(*names, strict=True)
        last = node_width([f"{n:,}", "all"])
        free = room - 2 * EDGE - last - 3 * APART
        least = node_width([f"{n:,}", note], int(free / 4) if note else 40)
        # Each side has a fair share of the room, and also what the other does not need.
        self.rows = headings(lefts, max(60, min(free / 3, free - 2 * least)), most_lines)
        share = max(least - APART, (free - _width(self.rows)) / 2)
        self.columns = headings(rights, share, most_lines)
        cell = max(least, _width(self.columns) + APART)
        self.rows = headings(lefts, max(_width(self.rows), free + 2 * APART - 2 * cell), most_lines)
        height = max(50 if note else 32, _height(self.rows) + APART)
        left, top = EDGE + _width(self.rows) + APART, TOP + _height(self.columns) + APART
        self.places = [
            [
                Rect(left + cell * j, top + height * i, w, h)
                for j, w in enumerate((cell, cell, last))
            ]
            for i, h in enumerate((height, height, 28))
        ]
        self.scene.reach((self.places[2][2].right, self.places[2][2].bottom))

    def write(
        self,
        a: str,
        b: str,
        cells: Cells | None = None,
        notes: Sequence[str] = (),
        marks: Mapping[str, str] = {},
    ) -> None:
        """Show a table; or with no `cells`, its ruling. `marks` go by symbol, such as "f11"."""
        with self.canvas.redraw():
            lit = [divmod(i, 2) for i, f in enumerate(Cells._fields) if marks.get(f) == "lit"]
            self._head(a, b, lit)
            for position, symbol in enumerate(Cells._fields):
                rect = self.places[position // 2][position % 2]
                self.canvas.box(symbol, rect, f"cell {marks.get(symbol, '')}")
                if cells is not None:
                    self._number(symbol, rect, cells[position], "name", 9 if notes else 0)
                if notes:
                    at = rect.x, rect.y + 11
                    self.canvas.text(
                        (symbol, "note"), at, notes[position], "caption", anchor="middle"
                    )
            if cells is not None:
                symbols = cells.symbols()
                for symbol, (i, j) in MARGINS.items():
                    style = f"name {marks.get(symbol, '')}"
                    self._number(symbol, self.places[i][j], symbols[symbol], style)

    def hide(self) -> None:
        """Show nothing."""
        with self.canvas.redraw():
            pass

    def _head(self, a: str, b: str, lit: Sequence[tuple[int, int]]) -> None:
        """The headings of a cell that is `lit` stand out, unless several are."""
        row, column = lit[0] if len(lit) == 1 else (None, None)
        title = f"{a} → {b}"
        if widest([title]) > self.places[0][2].right - EDGE:
            title = "Contingency table"
        self.canvas.text("title", (EDGE, 11), title, "heading")
        for i, lines in enumerate((self.rows[a], self.rows[negated(a)], ("all",))):
            rect, style = self.places[i][0], "wash about" if i == row else "caption"
            self.canvas.text(("row", i), (rect.left - APART, rect.y), lines, style, anchor="end")
        for j, lines in enumerate((self.columns[b], self.columns[negated(b)], ("all",))):
            rect, style = self.places[0][j], "wash about" if j == column else "caption"
            at = rect.x, rect.top - APART / 2 - LEADING * len(lines) / 2
            self.canvas.text(("column", j), at, lines, style, anchor="middle")

    def _number(self, symbol: str, place: Rect, count: int, style: str, lift: int = 0) -> None:
        rect = Rect(place.left + 4, place.y - lift - LINE / 2, place.width - 8, LINE)
        self.canvas.line((symbol, "count"), rect, style, f"{count:,}", "middle").size = NORMAL


def _width(lines: Mapping[str, Lines]) -> int:
    return max(widest(["all"]), *map(widest, lines.values()))


def _height(lines: Mapping[str, Lines]) -> int:
    return LEADING * max(map(len, lines.values()))
