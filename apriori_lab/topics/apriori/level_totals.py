"""How many candidates of each level met each fate."""

from collections import defaultdict

from ...engine.board import Board
from ...engine.canvas import EDGE, Canvas, Rect
from ...engine.scene import PICTURE_HEIGHT
from ...shapes.folding import FOLD, folded

FATES = {"generated": "name", "pruned": "bad", "infrequent": "bad", "frequent": "good"}
TOP, FIRST, LOWEST, HIGHEST = 48, 44, 32, 46


class LevelTotals:
    """A row of numbers for each level, over a bar that shares out its candidates."""

    def __init__(self, board: Board, levels: int, width: float) -> None:
        self.canvas = Canvas(board.clock)
        self.scene, self.width = self.canvas.scene, width - 2 * EDGE - 12
        self.pitch = max(LOWEST, min(HIGHEST, (PICTURE_HEIGHT - TOP - EDGE) // levels))
        self.rows: defaultdict[int, dict[str, int]] = defaultdict(dict)

    def write(self, k: int, current: bool = True, **totals: int) -> None:
        """Add some of a level's numbers."""
        self.rows[k] |= totals
        levels = list(self.rows)
        with self.canvas.redraw():
            self.canvas.text("title", (EDGE, 11), "Candidates at each level", "heading")
            self.canvas.text("level", (EDGE + 4, TOP - 12), "level", "caption")
            for fate in FATES:
                self.canvas.text(fate, (self._right(fate), TOP - 12), fate, "caption", anchor="end")
            y, room = float(TOP), PICTURE_HEIGHT - TOP - EDGE
            for part in folded([self.pitch] * len(levels), [levels.index(k)], room):
                if isinstance(part, range):
                    words = f"… levels {levels[part[0]]} to {levels[part[-1]]}"
                    self.canvas.text(("fold", part.start), (EDGE + 4, y + 8), words, "caption")
                    y += FOLD
                else:
                    self._row(levels[part], y, current and levels[part] == k)
                    y += self.pitch

    def _right(self, fate: str) -> float:
        return EDGE + FIRST + (self.width - FIRST - 6) * (list(FATES).index(fate) + 1) / len(FATES)

    def _row(self, k: int, top: float, current: bool) -> None:
        canvas, totals = self.canvas, self.rows[k]
        thickness = min(14, self.pitch - 23)
        if current:
            band = Rect(EDGE, top, self.width, thickness + 21)
            canvas.box("current", band, "wash-faint about", layer=0)
        canvas.text(k, (EDGE + 4, top + 9), str(k))
        for fate, total in totals.items():
            at = self._right(fate), top + 9
            canvas.text((k, fate), at, f"{total:,}", FATES[fate], anchor="end")
        settled = {fate: totals.get(fate, 0) for fate in ("pruned", "infrequent", "frequent")}
        shares = settled | {"candidate": totals["generated"] - sum(settled.values())}
        x, unit = float(EDGE + FIRST), (self.width - FIRST - 6) / max(1, totals["generated"])
        for style, total in shares.items():
            if total:
                canvas.box(
                    (k, style, "bar"), Rect(x, top + 18, unit * total, thickness), f"{style} bar"
                )
                x += unit * total
