"""A list of itemsets in full names, a page at a time."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from ..data.items import Itemset
from ..engine.canvas import LEADING, PADDING, Canvas, Rect, node_height
from ..engine.fonts import SMALL, text_width
from ..engine.naming import Naming
from ..engine.tracks import Track
from .folding import FOLD, folded
from .names import Names, widest

ROOMY, TIGHT = 8, 3  # the gaps between rows


class ItemsetRows:
    """Lists any of some itemsets in an area, with counts up to `most` if that is not 0.

    Text stays where it is and is written over, so that a long replay needs few shapes.
    """

    def __init__(
        self, canvas: Canvas, naming: Naming, itemsets: Sequence[Itemset], area: Rect, most: int = 0
    ) -> None:
        self.canvas, self.area = canvas, area
        self.digits = text_width(f"{most:,}", SMALL) if most else 0
        around = 2 * PADDING + (self.digits + 12 if most else 0)
        longest = max(map(len, itemsets), default=1)
        names = Names(naming, naming.db.items, area.width - around - 5, 2 if longest < 4 else 1)
        self.key = names.key
        self.lines = {itemset: names.itemset(itemset, area.width - around) for itemset in itemsets}
        self.text_width = widest(line for lines in self.lines.values() for line in lines)
        self.width = max(84, self.text_width + around)
        self.places: dict[Itemset, Rect] = {}  # of those in view

    def lay(self, listed: Sequence[Itemset], wanted: Iterable[Itemset] = ()) -> None:
        """Within the canvas's `redraw`: write a page, with as many of the `wanted` as fit."""
        canvas, area = self.canvas, self.area
        boxes = [node_height(len(self.lines[itemset])) for itemset in listed]
        gap = ROOMY if sum(boxes) + ROOMY * len(boxes) <= area.height else TIGHT
        heights = [height + gap for height in boxes]
        rows = [listed.index(itemset) for itemset in wanted]
        self.places, y = {}, area.top
        for part in folded(heights, _those_that_fit(rows, heights, area.height), area.height):
            if isinstance(part, range):
                at = area.left + PADDING, y + LEADING / 2
                canvas.text(("folded", y), at, f"… {len(part)} more", "caption")
                y += FOLD
                continue
            itemset = listed[part]
            self.places[itemset] = Rect(area.left, y, self.width, boxes[part])
            for number, line in enumerate(self.lines[itemset]):
                top = y + 2.5 + LEADING * number
                place = Rect(area.left + PADDING, top, self.text_width, LEADING)
                canvas.box(("line", top), place, "name", line, anchor="start")
            y += heights[part]

    def frame(self, itemset: Itemset, style: str) -> Track[str]:
        """Draw the box around an itemset that is in view."""
        place = self.places[itemset]
        return self.canvas.box(place.top, place, style, itemset=itemset, layer=1).track

    def count(self, itemset: Itemset, count: int) -> None:
        """Write its count, at the right of its box."""
        row = self.places[itemset]
        place = Rect(row.right - PADDING - self.digits, row.y - LEADING / 2, self.digits, LEADING)
        self.canvas.box(("count", row.y), place, "name", f"{count:,}", anchor="end")

    def head_counts(self) -> None:
        """Say what those numbers are."""
        at = self.area.left + self.width - PADDING, self.area.top - 12
        self.canvas.text("counts", at, "count", "caption", anchor="end")


def _those_that_fit(rows: list[int], heights: Sequence[float], room: float) -> list[int]:
    """The first of some rows, allowing for a fold before each that does not follow the last."""
    needs = (heights[row] + (0 if row - 1 in rows[:i] else FOLD) for i, row in enumerate(rows))
    fitting = sum(total + FOLD <= room for total in accumulate(needs))
    return rows[: max(1, fitting)]
