"""Why a basket goes to its cell: which items of each side it holds."""

from math import inf

from ...data.items import Itemset
from ...engine.canvas import LEADING, Canvas, Rect
from ...engine.naming import Naming
from ...engine.scene import Scene
from ...shapes.names import Names, widest

SIDES = "What decides its row", "What decides its column"
HEAD, SIGN, GAP, APART = 34, 18, 5, 30


class Checklist:
    """A list for each side, in a `room`. Where long sides leave too little, there is none."""

    def __init__(
        self, naming: Naming, scene: Scene, sides: tuple[Itemset, Itemset], room: Rect
    ) -> None:
        self.canvas, self.sides, self.room = Canvas(scene.clock, scene), sides, room
        items = [item for item in sides[0] + sides[1] if item in naming.db.rank]
        self.names = Names(naming, items, (room.width - APART) / 2 - SIGN)
        self.heights = {item: LEADING * len(lines) + GAP for item, lines in self.names.of.items()}
        # A table that was given as counts may have a side that none of its baskets holds.
        heights = (sum(self.heights.get(item, inf) for item in side) for side in sides)
        self.fits = all(HEAD + height <= room.height for height in heights)

    def show(self, basket: Itemset) -> None:
        """Tick the items that a basket holds, and cross the rest."""
        if not self.fits:
            return
        width = max(widest(SIDES), SIGN + self.names.width) + APART
        with self.canvas.redraw(), self.canvas.working():
            for number, side in enumerate(self.sides):
                x, y = self.room.left + width * number, self.room.top + HEAD
                self.canvas.text(number, (x, y - 12), SIDES[number], "heading")
                for item in side:
                    sign, style = ("✓", "good") if item in basket else ("✗", "bad")
                    middle, lines = y + self.heights[item] / 2, self.names.of[item]
                    self.canvas.text((number, item, "sign"), (x, middle), sign, style)
                    self.canvas.text((number, item), (x + SIGN, middle), lines, style)
                    y += self.heights[item]

    def hide(self) -> None:
        """Show nothing."""
        with self.canvas.redraw():
            pass
