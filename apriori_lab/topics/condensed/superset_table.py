"""An itemset over its supersets, each written as the item that it adds, with two questions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ...data.items import Item, Itemset
from ...engine.canvas import EDGE, LEADING, PADDING, Canvas, Rect, node_height
from ...engine.naming import Naming
from ...engine.wrapping import Lines
from ...shapes.names import Names, widest

TOP, FOOT, INDENT, COLUMN = 24, 22, 26, 118
HEAD = 32  # the least height of the itemset's node, which the questions stand beside
FEW = 9  # rows in view, if some have to be folded anyway
NARROWEST, WIDEST = 200, 340  # of the itemset's node, unless one name needs more
SIDE, STRIP = 240, 73  # the least room that is left beside the table, or else under it


class Cell(NamedTuple):
    text: str
    style: str = "caption"


class SupersetRow(NamedTuple):
    """A superset. `rank` says which to keep in view, from the highest down."""

    item: Item
    number: str
    style: str
    cells: tuple[Cell, Cell]
    rank: tuple[int, bool]


class Supersets(NamedTuple):
    """All that the table says. `rest` sums up the rows that are folded, and any that it lacks."""

    heading: str
    itemset: Itemset
    number: str
    questions: tuple[Lines, Lines]
    rows: Sequence[SupersetRow]
    rest: Callable[[Sequence[SupersetRow]], Sequence[Cell]]
    answers: tuple[Cell, Cell]


class SupersetTable:
    """For any of the `itemsets`. A superset may add any of the `items`."""

    def __init__(
        self,
        canvas: Canvas,
        naming: Naming,
        items: Itemset,
        itemsets: Iterable[Itemset],
        room: float,
        height: float,
        alone: bool = False,
    ) -> None:
        """Unless it is `alone`, it leaves some room beside it or under it."""
        self.canvas, self.db, self.room = canvas, naming.db, room
        self.height, self.alone = height, alone
        self.beside_name = widest([f"≥{len(self.db):,}"]) + 2 * PADDING + 8
        most = room - 2 * EDGE - 2 * COLUMN
        around = INDENT + widest(["+ "]) + self.beside_name
        self.names = Names(naming, items, most - around, 2 if len(items) < 8 else 1)
        least = max(NARROWEST, self.names.width + around)
        self.has_side = not alone and most - least >= SIDE
        widest_node = max(least, min(WIDEST, most - SIDE if self.has_side else most))
        self.lines = {c: self.names.itemset(c, widest_node - self.beside_name) for c in itemsets}
        self.width = max([least, *(widest(own) + self.beside_name for own in self.lines.values())])
        self.heads: dict[int, int] = defaultdict(int)  # one height a size, so that rows stay put
        for c, lines in self.lines.items():
            self.heads[len(c)] = max(self.heads[len(c)], HEAD, node_height(len(lines)))

    def draw(self, table: Supersets) -> Rect:
        """Give the room that is left."""
        canvas, lines = self.canvas, self.lines[table.itemset]
        canvas.text("heading", (EDGE, 11), table.heading, "heading")
        head = Rect(EDGE, TOP, self.width, self.heads[len(table.itemset)])
        canvas.node("itemset", head, "lit", lines, count=table.number, itemset=table.itemset)
        canvas.written(("itemset", "count"))[0].working = True
        for column, question in enumerate(table.questions):
            at = self._middle(column), head.bottom - LEADING * len(question) / 2
            canvas.text(("question", column), at, question, "caption", anchor="middle")
        bottom = self._rows(table, head.bottom + 5)
        right = head.right + 2 * COLUMN
        canvas.edge("sum", [((head.right + 8, bottom + 1), (right - 8, bottom + 1))], "branch")
        self._cells("answer", table.answers, bottom + FOOT / 2 + 1)
        if self.has_side:
            return Rect(right + 16, 3, self.room - right - 16 - EDGE, self.height - 3 - EDGE)
        top = bottom + FOOT + 5
        return Rect(EDGE, top, self.room - 2 * EDGE, self.height - top - EDGE)

    def _rows(self, table: Supersets, top: float) -> float:
        """All of them in item order, if they fit; or else the highest. Give their bottom."""
        height, rows = node_height(self.names.lines), list(table.rows)
        room = self.height - EDGE - FOOT - top - (0 if self.has_side or self.alone else STRIP)
        most, rest = max(2, int(room // (height + 1))), table.rest([])
        if len(rows) + bool(rest) > most:
            rows.sort(key=lambda row: row.rank, reverse=True)
            shown = min(FEW, most - 1)
            rows, rest = rows[:shown], table.rest(rows[shown:])
        share = room // max(1, len(rows) + bool(rest))
        pitch = max(height + 1, min(height + (10 if self.has_side or self.alone else 4), share))
        spine = EDGE + INDENT / 2
        for number, row in enumerate(rows):
            y = top + pitch * (number + 0.5)
            self._row(table, row, Rect(EDGE + INDENT, y - height / 2, self.width - INDENT, height))
            self.canvas.edge(("twig", number), [((spine, y), (EDGE + INDENT, y))], "branch")
        bottom = top + pitch * len(rows)
        if rows:
            self.canvas.edge("spine", [((spine, top - 5), (spine, bottom - pitch / 2))], "branch")
        if not rest:
            return bottom
        self.canvas.text("rest", (EDGE + 4, bottom + pitch / 2), *rest[0])
        self._cells("rest", rest[1:], bottom + pitch / 2)
        return bottom + pitch

    def _row(self, table: Supersets, row: SupersetRow, rect: Rect) -> None:
        first, *more = self.names.of[row.item]
        superset = self.db.itemset((*table.itemset, row.item)) if row.item in self.db.rank else None
        key = "row", row.item
        self.canvas.node(
            key, rect, row.style, [f"+ {first}", *more], count=row.number, itemset=superset
        )
        self._cells(key, row.cells, rect.y)

    def _cells(self, key: object, cells: Sequence[Cell], y: float) -> None:
        for column, (text, style) in enumerate(cells):
            if text:
                width = widest([text]) + 10
                rect = Rect(self._middle(column) - width / 2, y - 9, width, 18)
                self.canvas.box((key, "cell", column), rect, style, text).working = True

    def _middle(self, column: int) -> float:
        return EDGE + self.width + COLUMN * (column + 0.5)
