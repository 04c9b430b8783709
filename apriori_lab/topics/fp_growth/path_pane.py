"""What is going into a tree: a basket or a prefix path, and the path that it becomes."""

from typing import NamedTuple

from ...data.items import Item, Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.fonts import SMALL, text_width
from ...engine.wrapping import fitted
from ...shapes.names import Names, widest
from .lettering import INSET, flowed, rule

WIDEST = 480
TOP, HEADINGS = 22, 48  # the height of the first heading, and of both


class Insertion(NamedTuple):
    """Under a `title`, some `items`; under `result`, the `path` that goes in so many `times`."""

    title: str
    items: Itemset
    result: str
    path: Itemset
    times: int


class PathPane:
    """Beside each item of the path is what it did to the tree: a new node, or a higher count."""

    def __init__(self, board: Board, room: float, bottom: float) -> None:
        self.canvas, self.bottom, self.height = Canvas(board.clock), bottom, board.room.height
        self.scene, self.room = self.canvas.scene, min(WIDEST, room) - INSET - 2 * EDGE
        most = max(board.db.counts.values(), default=0)
        self.beside = widest(["new", f"+{most:,}"]) + 10
        self.names = Names(board.naming, board.db.items, self.room - self.beside + 4, 1)
        self.taken = 0
        self.marks = Canvas(board.clock, self.scene)  # for what changes from item to item

    def take(self, insertion: Insertion) -> None:
        """Start on the next one."""
        self.insertion, self.taken = insertion, self.taken + 1
        self.effects: dict[Item, str] = {}
        self.rows: dict[Item, Rect] = {}
        self._draw()
        self._mark(insertion.path)

    def insert(self, item: Item, new: bool) -> None:
        """Say what an item did to the tree."""
        self.effects[item] = "new" if new else f"+{self.insertion.times:,}"
        self._mark((item,))

    def _draw(self) -> None:
        canvas, (title, items, result, path, _) = self.canvas, self.insertion
        words = flowed(self.names, items, self.room)
        lines = words[-1].line + 1 if words else 1
        spare = self.height - EDGE - 1 - HEADINGS
        leading = max(SMALL + 1, min(22, spare // (lines + len(path))))
        pitch = max(leading, min(28, (spare - lines * leading) // max(1, len(path))))
        with canvas.redraw():
            rule(canvas, 1, self.bottom)
            canvas.text("title", (INSET, 11), fitted([title], self.room, 1)[title], "heading about")
            starts = {}
            for item, text, x, line in words:
                at = INSET + x, TOP + leading * (line + 0.5)
                starts[item] = at[0] + text_width(text, SMALL) / 2, at[1]
                style = "name" if item in path else "pruned bare"
                canvas.text((self.taken, item, text), at, text, style, itemset=(item,))
            if not words:
                canvas.text("empty", (INSET, TOP + leading / 2), "empty", "caption")
            top = HEADINGS + leading * lines
            heading = result if path else "No item is left"
            canvas.text("result", (INSET, top - LEADING + 4), heading, "heading")
            for number, item in enumerate(path):
                width = self.names.width + self.beside + 4
                row = Rect(INSET - 4, top + pitch * number + 1, width, pitch - 2)
                self.rows[item], name = row, self.names.of[item]
                at = INSET, row.y
                canvas.text((self.taken, item), at, name, itemset=(item,), origin=starts[item])

    def _mark(self, lit: Itemset) -> None:
        with self.marks.redraw():
            for item in lit:
                self.marks.box(item, self.rows[item], "wash about", layer=1)
            for item, effect in self.effects.items():
                at = self.rows[item].right - 4, self.rows[item].y
                self.marks.text(item, at, effect, "good", anchor="end")
