"""How many of each level, or of each size, met each fate."""

from collections import defaultdict
from collections.abc import Mapping

from ..engine.board import Board
from ..engine.canvas import EDGE, Canvas, Rect
from ..engine.scene import PICTURE_HEIGHT
from .folding import FOLD, folded

INKS = {"candidate": "name", "frequent": "good"}  # and every other style is "bad"
TOP, FIRST, LOWEST, HIGHEST = 48, 44, 32, 46


class Totals:
    """A row of numbers for each level, over a bar that shares out its candidates.

    `fates` has each column's name and style. The first is the whole, which the others share.
    """

    def __init__(
        self,
        board: Board,
        title: str,
        row: str,
        fates: Mapping[str, str],
        levels: int,
        width: float,
    ) -> None:
        self.title, self.row, self.fates = title, row, fates
        self.canvas = Canvas(board.clock)
        self.scene, self.width = self.canvas.scene, width - 2 * EDGE - 12
        self.pitch = max(LOWEST, min(HIGHEST, (PICTURE_HEIGHT - TOP - EDGE) // levels))
        self.rows: defaultdict[int, dict[str, int]] = defaultdict(dict)

    def write(self, k: int, current: bool = True, **totals: int) -> None:
        """Add some of a level's numbers."""
        self.rows[k] |= totals
        levels = list(self.rows)
        with self.canvas.redraw():
            self.canvas.text("title", (EDGE, 11), self.title, "heading")
            self.canvas.text("level", (EDGE + 4, TOP - 12), self.row, "caption")
            for fate in self.fates:
                self.canvas.text(fate, (self._right(fate), TOP - 12), fate, "caption", anchor="end")
            y, room = float(TOP), PICTURE_HEIGHT - TOP - EDGE
            for part in folded([self.pitch] * len(levels), [levels.index(k)], room):
                if isinstance(part, range):
                    words = f"… {self.row}s {levels[part[0]]} to {levels[part[-1]]}"
                    self.canvas.text(("fold", part.start), (EDGE + 4, y + 8), words, "caption")
                    y += FOLD
                else:
                    self._row(levels[part], y, current and levels[part] == k)
                    y += self.pitch

    def _right(self, fate: str) -> float:
        share = (list(self.fates).index(fate) + 1) / len(self.fates)
        return EDGE + FIRST + (self.width - FIRST - 6) * share

    def _row(self, k: int, top: float, current: bool) -> None:
        canvas, totals = self.canvas, self.rows[k]
        thickness = min(14, self.pitch - 23)
        if current:
            band = Rect(EDGE, top, self.width, thickness + 21)
            canvas.box("current", band, "wash-faint about", layer=0)
        canvas.text(k, (EDGE + 4, top + 9), str(k))
        for fate, total in totals.items():
            at = self._right(fate), top + 9
            canvas.text(
                (k, fate), at, f"{total:,}", INKS.get(self.fates[fate], "bad"), anchor="end"
            )
        whole, *parts = self.fates
        settled = {self.fates[fate]: totals.get(fate, 0) for fate in parts}
        shares = settled | {self.fates[whole]: totals[whole] - sum(settled.values())}
        x, unit = float(EDGE + FIRST), (self.width - FIRST - 6) / max(1, totals[whole])
        for style, total in shares.items():
            if total:
                canvas.box(
                    (k, style, "bar"), Rect(x, top + 18, unit * total, thickness), f"{style} bar"
                )
                x += unit * total
