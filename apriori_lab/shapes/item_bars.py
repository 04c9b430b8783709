"""A row for each item: its name, a number, and a bar of that length."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..data.items import Item
from ..data.words import many
from ..engine.board import Board
from ..engine.canvas import EDGE, PADDING, Canvas, Rect, node_height
from ..engine.fonts import SMALL, text_width
from ..engine.scene import PLAYER
from ..limits import MOST_ITEMS_DRAWN
from .folding import FOLD, folded
from .names import Names, widest

TOP, GAP, BAR = 46, 4, 16
CLOSE = 2  # the gap on a slide, if that saves folding
NARROWEST = 72  # of a row's name and number, so that their heading fits over them
LONGEST_NAME, SHORTEST_NAME, LONGEST_BAR, SHORTEST_BAR = 260, 80, 400, 70


def rows_in_view(board: Board) -> int:
    """How many items fit the board's room at once."""
    return (board.room.height - TOP - EDGE) // (node_height(1) + GAP)


class ItemRow(NamedTuple):
    """`mark` is laid over the style of the name. `notes` are words and a style, by column."""

    item: Item
    number: int | None = None
    style: str = "candidate"
    mark: str = ""
    notes: Sequence[tuple[str, str]] = ()


class ItemBars:
    """Some of these `items`, on a scale up to `most`, with a line at what each one `needs`.

    `columns` has, for each heading of the notes, the longest words that may stand under it.
    """

    def __init__(
        self,
        board: Board,
        items: Sequence[Item],
        room: float,
        most: int,
        needs: Mapping[Item, int] = {},
        columns: Mapping[str, Sequence[str]] = {},
    ) -> None:
        self.canvas, self.most, self.needs = (
            Canvas(board.clock),
            max([1, most, *needs.values()]),
            needs,
        )
        self.columns = {name: widest([name, *words]) + 14 for name, words in columns.items()}
        self.scene, self.naming, self.room = self.canvas.scene, board.naming, room
        self.height, self.rows = board.room.height - TOP - EDGE, rows_in_view(board)
        self.on_slide = board.room != PLAYER
        self.many = len(items) > MOST_ITEMS_DRAWN  # then only the names in view are measured
        self._measure(items[:MOST_ITEMS_DRAWN])

    def draw(
        self, title: str, unit: str, rows: Sequence[ItemRow], wanted: Collection[int] = ()
    ) -> None:
        """If the rows are too many, the `wanted` ones are among those in view."""
        canvas, y = self.canvas, float(TOP)
        lines = [1 if self.many else len(self.names.of[row.item]) for row in rows]
        heights = [node_height(number) + self.gap for number in lines]
        parts = folded(heights, sorted(wanted)[: self.rows // 2], self.height)
        self.folds = any(isinstance(part, range) for part in parts)
        if self.many:
            self._measure([rows[part].item for part in parts if isinstance(part, int)])
        with canvas.redraw():
            canvas.text("title", (EDGE, 11), title, "heading")
            at = EDGE + self.width - PADDING, TOP - 12
            canvas.text("unit", at, unit, "caption", anchor="end")
            self._headings()
            for part in parts:
                if isinstance(part, range):
                    words = f"… {many(len(part), 'more item')}"
                    canvas.text(("fold", part.start), (EDGE + PADDING, y + 7), words, "caption")
                    y += FOLD
                else:
                    self._row(rows[part], Rect(EDGE, y, self.width, heights[part] - self.gap))
                    y += heights[part]

    def _measure(self, items: Sequence[Item]) -> None:
        """The notes have their room first, then the names. The bars give way to both."""
        share = 0 if self.many else self.height // max(1, len(items))
        lines = 2 if share >= node_height(2) + GAP else 1
        beside = text_width(f"{self.most:,}", SMALL) + 2 * PADDING + 14
        free = self.room - 2 * EDGE - 24 - sum(self.columns.values())
        room = max(SHORTEST_NAME, min(LONGEST_NAME, self.room * 0.44, free - beside))
        self.names = Names(self.naming, items, room, lines)
        least = CLOSE if self.on_slide and share >= node_height(1) + CLOSE else GAP
        self.gap = max(least, min(14, share - node_height(self.names.lines)))
        self.width = max(NARROWEST, self.names.width + beside)
        self.length = min(LONGEST_BAR, free - self.width)
        if self.length < SHORTEST_BAR:
            self.length = 0

    def _headings(self) -> None:
        needs = set(self.needs.values())
        if len(needs) == 1 and self.length and not any(self.columns):
            at = self._x(min(needs)) - 4, TOP - 12
            self.canvas.text("needs", at, f"needs {min(needs):,}", "bad")
        for heading, x in zip(self.columns, self._lefts(), strict=False):
            self.canvas.text(("column", heading), (x, TOP - 12), heading, "caption")

    def _lefts(self) -> Iterator[float]:
        """Of the columns of notes."""
        return accumulate(self.columns.values(), initial=self._x(self.most) + 12)

    def _x(self, number: int) -> float:
        return EDGE + self.width + 12 + self.length * number / self.most

    def _row(self, row: ItemRow, rect: Rect) -> None:
        canvas, key, lines = self.canvas, (row.item,), self.names.of[row.item]
        number = "" if row.number is None else f"{row.number:,}"
        canvas.node(key, rect, f"{row.style} {row.mark}", lines, count=number, itemset=key)
        if row.number and self.length:
            length = max(1, self._x(row.number) - self._x(0))
            bar = Rect(self._x(0), rect.y - BAR / 2, length, BAR)
            canvas.box((key, "bar"), bar, f"{row.style} bar", layer=1)
        if self.needs and self.length:
            x, reach = self._x(self.needs[row.item]), (rect.height + self.gap) / 2
            line = (x, rect.y - reach), (x, rect.y + reach)
            canvas.edge((key, "needs"), [line], "blame", layer=2)
        for x, (words, style) in zip(self._lefts(), row.notes, strict=False):
            canvas.text((key, x), (x, rect.y), words, style)
