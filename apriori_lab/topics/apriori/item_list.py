"""Level 1: a row for each item."""

from collections.abc import Mapping

from ...data.items import Item, Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, PADDING, Canvas, Rect, node_height
from ...engine.fonts import SMALL, text_width
from ...engine.scene import PICTURE_HEIGHT
from ...shapes.folding import FOLD, folded
from ...shapes.names import Names, widest
from .level_state import Candidate, LevelState, Spotlight

TOP, GAP, BAR = 46, 4, 16
STATUS, LONGEST, SHORTEST_BARS = 100, 260, 70  # widths


class ItemList:
    """Each item's count is a bar, against a mark at the count that it needs.

    `columns` has more to say of each item, under a heading. A view may write in it at any step.
    """

    def __init__(
        self,
        board: Board,
        items: Itemset,
        needs: Mapping[Item, int],
        room: float,
        columns: Mapping[str, Mapping[Item, str]],
    ) -> None:
        self.canvas, self.needs, self.columns = Canvas(board.clock), needs, columns
        self.scene, self.counts = self.canvas.scene, board.db.counts
        self.items, self.most = items, max([1, *self.counts.values(), *needs.values()])
        sample = f"yes, ≥ {self.most:,}"  # for a column that is still empty
        self.widths = {
            heading: widest([heading, sample, *cells.values()]) + 14
            for heading, cells in columns.items()
        }
        beside = text_width(f"{self.most:,}", SMALL) + 2 * PADDING + 14
        free = room - 2 * EDGE - beside - sum(self.widths.values()) - STATUS - 24
        tall = (PICTURE_HEIGHT - TOP) / max(1, len(items)) >= node_height(2) + GAP
        self.names = Names(board.naming, items, min(LONGEST, max(90, free)), 2 if tall else 1)
        self.key, self.width = self.names.key, self.names.width + beside
        self.length = min(LONGEST, free - self.names.width)
        if self.length < SHORTEST_BARS:
            self.length = 0
        spare = (PICTURE_HEIGHT - TOP - EDGE) // max(1, len(items)) - node_height(self.names.lines)
        self.gap = max(GAP, min(14, spare))

    def draw(self, level: LevelState, spotlight: Spotlight) -> None:
        heights = [node_height(len(self.names.of[item])) + self.gap for item in self.items]
        wanted = [i for i, item in enumerate(self.items) if (item,) in spotlight.marks]
        if len(wanted) > 8:  # a basket, or a whole level
            wanted = wanted[:1]
        with self.canvas.redraw():
            self._headings()
            y = float(TOP)
            for part in folded(heights, wanted, PICTURE_HEIGHT - TOP - EDGE):
                if isinstance(part, range):
                    words = f"… {len(part)} more"
                    self.canvas.text(part.start, (EDGE + PADDING, y + 7), words, "caption")
                    y += FOLD
                else:
                    rect = Rect(EDGE, y, self.width, heights[part] - self.gap)
                    self._row(self.items[part], rect, level, spotlight)
                    y += heights[part]

    def _headings(self) -> None:
        self.canvas.text("title", (EDGE, 11), "C₁: every item", "heading")
        if not self.items:
            self.canvas.text("none", (EDGE, TOP), "There are no items.", "caption")
            return
        x: float = EDGE + self.width
        self.canvas.text("count", (x - PADDING, TOP - 12), "count", "caption", anchor="end")
        needs = set(self.needs.values())
        if len(needs) == 1 and self.length and not self.columns:
            at = x + 12 + self.length * min(needs) / self.most - 4, TOP - 12
            self.canvas.text("need", at, f"needs {min(needs):,}", "bad")
        x += self.length + 24
        for heading, width in self.widths.items():
            self.canvas.text(("column", heading), (x, TOP - 12), heading, "caption")
            x += width

    def _row(self, item: Item, rect: Rect, level: LevelState, spotlight: Spotlight) -> None:
        canvas, key = self.canvas, (item,)
        state, mark = level.candidates[key], spotlight.marks.get(key, "")
        lines = self.names.of[item]
        canvas.node(key, rect, f"{state.style} {mark}", lines, count=state.counted, itemset=key)
        if self.length:
            self._bar(item, state, rect)
        x = rect.right + self.length + 24
        for heading, width in self.widths.items():
            canvas.text((key, heading), (x, rect.y), self.columns[heading].get(item, ""))
            x += width
        canvas.text((key, "status"), (x, rect.y), state.status, state.ink)

    def _bar(self, item: Item, state: Candidate, node: Rect) -> None:
        left, unit = node.right + 12, self.length / self.most
        if state.count:
            bar = Rect(left, node.y - BAR / 2, unit * state.count, BAR)
            self.canvas.box((item, "bar"), bar, f"{state.style} bar", layer=1)
        x, reach = left + unit * self.needs[item], (node.height + self.gap) / 2
        line = (x, node.y - reach), (x, node.y + reach)
        self.canvas.edge((item, "need"), [line], "blame", layer=2)
