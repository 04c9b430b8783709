"""What is going into a tree: a basket or a prefix path, and the path that it becomes."""

from typing import NamedTuple

from ...data.items import Item, Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.fonts import SMALL, text_width
from ...engine.scene import PICTURE_HEIGHT, Point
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
        self.canvas, self.bottom = Canvas(board.clock), bottom
        self.scene, self.room = self.canvas.scene, min(WIDEST, room) - INSET - 2 * EDGE
        most = max(board.db.counts.values(), default=0)
        self.beside = widest(["new", f"+{most:,}"]) + 10
        self.names = Names(board.naming, board.db.items, self.room - self.beside + 4, 1)
        self.taken = 0

    def take(self, insertion: Insertion) -> None:
        """Start on the next one."""
        self.insertion, self.taken = insertion, self.taken + 1
        self.effects: dict[Item, str] = {}
        self._draw(insertion.path)

    def insert(self, item: Item, new: bool) -> None:
        """Say what an item did to the tree."""
        self.effects[item] = "new" if new else f"+{self.insertion.times:,}"
        self._draw((item,))

    def _draw(self, lit: Itemset) -> None:
        canvas, (title, items, result, path, _) = self.canvas, self.insertion
        words = flowed(self.names, items, self.room)
        lines = words[-1].line + 1 if words else 1
        spare = PICTURE_HEIGHT - EDGE - 1 - HEADINGS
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
                self._row(item, row, starts[item], item in lit)

    def _row(self, item: Item, row: Rect, start: Point, lit: bool) -> None:
        canvas, name = self.canvas, self.names.of[item]
        if lit:
            canvas.box((item, "band"), row, "wash about", layer=1)
        canvas.text((self.taken, item), (INSET, row.y), name, itemset=(item,), origin=start)
        effect = self.effects.get(item, "")
        canvas.text((item, "effect"), (row.right - 4, row.y), effect, "good", anchor="end")
