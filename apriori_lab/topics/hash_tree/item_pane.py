"""Beside a hash tree: each item's branch, and the items of the candidate or basket at hand."""

from collections.abc import Iterable

from ...data.items import Item, Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, PADDING, Canvas, Rect, node_height
from ...engine.fonts import SMALL, text_width
from ...engine.scene import Entry
from ...engine.tracks import HIDDEN, Track
from ...shapes.names import Names, widest
from .nodes import Hashing

TOP, LONGEST_NAME = 44, 160
LEGEND = (
    Entry("cell struck", "too late to hash"),
    Entry("pruned", "not in the basket"),
)


class ItemPane:
    """A row for each item, in item order. Those of the candidate or the basket are boxed."""

    def __init__(self, board: Board, hashing: Hashing, titles: Iterable[str]) -> None:
        canvas, items = Canvas(board.clock), board.naming.db.items
        for lines in 3, 2, 1:
            names = Names(board.naming, items, LONGEST_NAME, lines)
            heights = [node_height(len(name)) for name in names.of.values()]
            spare = (board.room.height - TOP - EDGE - sum(heights)) // max(1, len(items))
            if spare >= 2:
                break
        gap = max(0, min(12, spare))
        digits = text_width(str(hashing.branches - 1), SMALL)
        width = max(108, names.width + digits + 3 * PADDING, widest(titles))
        self.scene, self.key = canvas.scene, names.key
        self.title = canvas.box("title", Rect(EDGE, 3.5, width, LEADING), HIDDEN, anchor="start")
        self.title.working = True
        right = EDGE + width - PADDING
        canvas.text("item", (EDGE + PADDING, TOP - 12), "item", "caption")
        canvas.text("branch", (right, TOP - 12), "branch", "caption", anchor="end")
        self.frames: dict[Item, Track[str]] = {}
        self.texts: dict[Item, list[Track[str]]] = {}
        y = TOP
        for item, height in zip(items, heights, strict=True):
            rect = Rect(EDGE, y, width, height + gap // 2)
            with canvas.working():
                self.frames[item] = canvas.box(item, rect, HIDDEN, itemset=(item,), layer=1).track
            self.texts[item] = []
            for number, line in enumerate(names.of[item]):
                top = rect.y + LEADING * (number - len(names.of[item]) / 2)
                place = Rect(EDGE + PADDING, top, names.width, LEADING)
                text = canvas.box((item, number), place, "caption", line, anchor="start")
                text.itemset = (item,)
                self.texts[item].append(text.track)
            at = right, rect.y
            canvas.text(("branch", item), at, str(hashing.branch[item]), anchor="end")
            y += height + gap
        rule = EDGE + width + 10
        canvas.edge("rule", [((rule, EDGE), (rule, y - gap // 2))], "ruled", layer=0)
        self.scene.width = rule + 8
        self.naming, self.words = board.naming, ""
        self.boxed: set[Item] = set()

    def write(self, title: str, items: Itemset = ()) -> None:
        """It is the turn of other items, or of none."""
        self.title.track.show("heading", title)
        self.words = f"{title}: {self.naming.names(items)}" if items else ""  # the same, in a line
        for item in self.boxed.symmetric_difference(items):
            self.frames[item].show("cell" if item in items else HIDDEN)
            for text in self.texts[item]:
                text.show("name" if item in items else "caption")
        self.boxed = set(items)

    def mark(self, items: Iterable[Item], mark: str) -> None:
        """Mark some items, for this step."""
        for item in items:
            self.frames[item].flash(mark)

    def strike(self, items: Itemset) -> None:
        """Cross some items out, for this step."""
        self.mark(items, "struck about")
        for item in items:
            for text in self.texts[item]:
                text.flash("struck bare")
