"""Some frequent itemsets with their counts, beside the tree that they came from."""

from collections.abc import Sequence
from itertools import groupby
from math import inf

from ...data.items import Itemset
from ...engine.canvas import EDGE, PADDING, Canvas, Rect, node_height
from ...engine.fonts import SMALL, text_width
from ...engine.scene import Box
from ...engine.tracks import Clock
from ...shapes.folding import FOLD, folded
from ...shapes.names import Names, widest
from .lettering import INSET, Lettering, in_rows, rule

TOP, GAP = 38, 8
FEW = 8  # itemsets, which get a line each
NARROW, WIDE, FOR_MANY = 150, 270, 440  # rooms for the pane


def room_wanted(names: Names, found: Sequence[tuple[Itemset, int]]) -> float:
    """Enough for the longest of a few itemsets in one line, or in two if it is very long."""
    if len(found) > FEW:
        return FOR_MANY
    longest = max((itemset for itemset, _ in found), key=len)
    return max(NARROW, min(WIDE, widest(names.itemset(longest, inf)) + 60))


class FoundPane:
    """The itemsets keep their order, and those that do not fit are folded."""

    def __init__(
        self,
        clock: Clock,
        lettering: Lettering,
        title: str,
        found: Sequence[tuple[Itemset, int]],
        room: float,
        bottom: float,
    ) -> None:
        self.bottom, self.height = bottom, lettering.picture.height - EDGE - TOP
        self.canvas, self.title, self.found = Canvas(clock), title, found
        self.db = lettering.naming.db
        self.scene, room = self.canvas.scene, room - INSET - EDGE
        beside = text_width(f"{max(count for _, count in found):,}", SMALL) + 2 * PADDING + 10
        self.lines = [lettering.names.itemset(itemset, room - beside) for itemset, _ in found]
        self.widths = [widest(lines) + beside for lines in self.lines]
        self.places = in_rows(self.widths, room if len(found) > FEW else 0, GAP)
        numbers = groupby(range(len(found)), lambda number: self.places[number][1])
        self.rows = [list(row) for _, row in numbers]
        self.heights = [node_height(max(len(self.lines[n]) for n in r)) + GAP for r in self.rows]
        self.boxes: dict[int, Box] = {}

    def show(self, known: int, lit: int | None = None) -> None:
        """Show the first so many itemsets, and perhaps light one of them."""
        canvas, y = self.canvas, float(TOP)
        rows = self.places[known - 1][1] + 1 if known else 0
        if sum(self.heights) <= self.height:  # each of the rest has its place already
            rows = len(self.rows)
        wanted = self.places[lit or 0][1]
        with canvas.redraw():
            rule(canvas, 1, self.bottom)
            canvas.text("title", (INSET, 11), self.title, "heading about")
            for part in folded(self.heights[:rows], [wanted], self.height):
                if isinstance(part, range):
                    words = f"… {sum(n < known for row in part for n in self.rows[row]):,} more"
                    canvas.text(("fold", part.start), (INSET, y + 6), words, "caption")
                    y += FOLD
                    continue
                for number in self.rows[part]:
                    self._itemset(number, y, number < known)
                y += self.heights[part]
        if lit is not None:
            self.boxes[lit].track.flash("lit")

    def _itemset(self, number: int, y: float, known: bool) -> None:
        (itemset, count), lines = self.found[number], self.lines[number]
        rect = Rect(INSET + self.places[number][0], y, self.widths[number], node_height(len(lines)))
        if known:
            self.boxes[number] = self.canvas.node(
                number,
                rect,
                "frequent",
                lines,
                count=f"{count:,}",
                itemset=self.db.itemset(itemset),
            )
        else:
            self.canvas.box(number, rect, "unmade")
