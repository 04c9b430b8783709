"""The basket that is going into the FP-tree, before and after sorting."""

from ...data.items import Item, Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.fonts import SMALL, text_width
from ...engine.scene import PICTURE_HEIGHT
from ...engine.wrapping import fitted
from ...shapes.names import Names
from .events import BasketSorted
from .lettering import INSET, flowed, rule

WIDEST = 480
HEADINGS = 54  # the height of the two of them


class BasketPane:
    """Beside each item of the path is what it did to the tree: a new node, or a higher count."""

    def __init__(self, board: Board, room: float, bottom: float) -> None:
        self.naming, self.canvas, self.bottom = board.naming, Canvas(board.clock), bottom
        self.scene, self.room = self.canvas.scene, min(WIDEST, room) - INSET - 2 * EDGE
        most = f"{max(board.db.counts.values(), default=0):,}"
        self.beside = text_width(f"{most} → {most}", SMALL) + 16
        self.names = Names(board.naming, board.db.items, self.room - self.beside + 4, 1)

    def take(self, basket: BasketSorted) -> None:
        """Start on a basket."""
        self.basket = basket
        self.effects: dict[Item, str] = {}
        self._draw(basket.path)

    def insert(self, item: Item, before: int, after: int) -> None:
        """Say what an item did to the count of its node."""
        self.effects[item] = f"{before:,} → {after:,}" if before else "new"
        self._draw((item,))

    def _draw(self, lit: Itemset) -> None:
        canvas, basket = self.canvas, self.basket
        words = flowed(self.names, basket.basket, self.room)
        lines = words[-1].line + 1 if words else 1
        spare = PICTURE_HEIGHT - EDGE - HEADINGS
        leading = max(SMALL + 1, min(19, spare // (lines + len(basket.path))))
        pitch = max(leading, min(28, (spare - lines * leading) // max(1, len(basket.path))))
        with canvas.redraw():
            rule(canvas, 1, self.bottom)
            canvas.text("title", (INSET, 11), self._title(), "heading about")
            starts = {}
            for item, text, x, line in words:
                at = INSET + x, 24 + leading * (line + 0.5)
                starts[item] = at[0] + text_width(text, SMALL) / 2, at[1]
                style = "name" if item in basket.path else "pruned bare"
                canvas.text((basket.tid, item, text), at, text, style, itemset=(item,))
            if not words:
                canvas.text("empty", (INSET, 24 + leading / 2), "empty", "caption")
            top = HEADINGS + leading * lines
            heading = "In the tree’s order" if basket.path else "No frequent item"
            canvas.text("sorted", (INSET, top - LEADING + 4), heading, "heading")
            for number, item in enumerate(basket.path):
                row = Rect(INSET - 4, top + pitch * number, self.names.width + self.beside, pitch)
                self._row(item, row, starts[item], item in lit)

    def _row(self, item: Item, row: Rect, start: tuple[float, float], lit: bool) -> None:
        canvas, name = self.canvas, self.names.of[item]
        if lit:
            canvas.box(
                (item, "band"),
                row._replace(top=row.top + 1, height=row.height - 2),
                "wash about",
                layer=1,
            )
        canvas.text((self.basket.tid, item), (INSET, row.y), name, itemset=(item,), origin=start)
        effect = self.effects.get(item, "")
        canvas.text((item, "effect"), (row.right - 4, row.y), effect, "good", anchor="end")

    def _title(self) -> tuple[str, ...]:
        title = f"Basket {self.naming.tid(self.basket.tid)}"
        if self.basket.count > 1:
            title += f" and {self.basket.count - 1:,} more"
        return fitted([title], self.room, 1)[title]
