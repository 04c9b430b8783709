"""A large run's numbers for each size of itemset."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.board import Board
from ..engine.canvas import EDGE, Canvas, Rect
from ..engine.scene import Entry
from .folding import FOLD, folded
from .names import widest

TOP, FIRST, LOWEST, HIGHEST = 48, 44, 32, 46


class TotalsColumn(NamedTuple):
    """A number of each row. With a `style`, it has its share of the row's bar."""

    words: str
    style: str = ""


class Totals:
    """A row of numbers for each size, over a bar that shares out the first of them."""

    def __init__(
        self,
        board: Board,
        title: str,
        columns: Sequence[TotalsColumn],
        sizes: int,
        width: float,
        noun: str = "size",
    ) -> None:
        self.noun, self.height = noun, board.room.height - TOP - EDGE
        self.canvas, self.title, self.columns = Canvas(board.clock), title, columns
        self.scene, self.width = self.canvas.scene, width - 2 * EDGE - 12
        self.scene.reach((EDGE + self.width, 0))
        self.pitch = max(LOWEST, min(HIGHEST, self.height // max(1, sizes)))
        self.legend = tuple(Entry(f"bar {style}", words) for words, style in columns if style)
        self.rows: dict[int, Sequence[int | None]] = {}
        self._draw()

    def write(self, k: int, numbers: Sequence[int | None]) -> None:
        """Add a size's row, which is then the current one. None is a number not known yet."""
        self.rows[k] = numbers
        self._draw()

    def _draw(self) -> None:
        canvas, sizes = self.canvas, list(self.rows)
        with canvas.redraw():
            canvas.text("title", (EDGE, 11), self.title, "heading")
            canvas.text("size", (EDGE + 4, TOP - 12), self.noun, "caption")
            for number, column in enumerate(self.columns):
                at = self._right(number), TOP - 12
                canvas.text(column, at, column.words, "caption", anchor="end")
            y = float(TOP)
            for part in folded([self.pitch] * len(sizes), [len(sizes) - 1], self.height):
                if isinstance(part, range):
                    words = f"… {self.noun}s {sizes[part[0]]} to {sizes[part[-1]]}"
                    canvas.text(("fold", part.start), (EDGE + 4, y + 8), words, "caption")
                    y += FOLD
                else:
                    self._row(sizes[part], y, current=part == len(sizes) - 1)
                    y += self.pitch

    def _right(self, column: int) -> float:
        """The columns are equally wide, unless their headings would then touch."""
        room, shares = self.width - FIRST - 6, [widest([c.words]) + 8 for c in self.columns]
        if max(shares) * len(shares) <= room:
            shares = [1] * len(shares)
        return EDGE + FIRST + room * sum(shares[: column + 1]) / sum(shares)

    def _row(self, k: int, top: float, current: bool) -> None:
        canvas, numbers, thickness = self.canvas, self.rows[k], min(14, self.pitch - 23)
        if current:
            band = Rect(EDGE, top, self.width, thickness + 21)
            canvas.box("current", band, "wash-faint about", layer=0)
        canvas.text(k, (EDGE + 4, top + 9), str(k))
        x, unit = float(EDGE + FIRST), (self.width - FIRST - 6) / max(1, numbers[0] or 0)
        if None in numbers and numbers[0]:
            whole = Rect(x, top + 18, unit * numbers[0], thickness)
            canvas.box((k, "open"), whole, "candidate bar", layer=1)
        for i, (column, number) in enumerate(zip(self.columns, numbers, strict=True)):
            if number is not None:
                canvas.text((k, i), (self._right(i), top + 9), f"{number:,}", anchor="end")
            if column.style and number:
                bar = Rect(x, top + 18, unit * number, thickness)
                canvas.box((k, i, "bar"), bar, f"{column.style} bar")
                x = bar.right
