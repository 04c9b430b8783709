"""Itemsets in groups, as many of each as there is room for."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...data.items import Itemset
from ...engine.canvas import LEADING, PADDING, Canvas, Rect, node_height
from ...engine.naming import Naming
from ...engine.scene import Point
from ...engine.wrapping import Lines, rows_of
from ...shapes.names import Names, widest

GAP, AIRY = 4, 12  # between rows, at least and at most
APART = 6  # between itemsets in a row
LABEL, NOTE = 116, 84  # the widths beside a shelf's itemsets, where there is no line above them
LOW = 56  # a shelf of less height has no such line


class Pill(NamedTuple):
    itemset: Itemset
    number: str
    style: str


class Shelf(NamedTuple):
    """The first of the `pills` are shown, and a note says how many of the `total` are not."""

    label: str
    total: int
    pills: Iterable[Pill]


class _Sized(NamedTuple):
    pill: Pill
    lines: Lines
    width: float


class Shelves:
    """Draws on a canvas, for itemsets of the `items`."""

    def __init__(self, canvas: Canvas, naming: Naming, items: Itemset) -> None:
        self.canvas, self.naming, self.items = canvas, naming, items
        self.beside_name = widest([f"≥{len(naming.db):,}"]) + 2 * PADDING + 8
        self.abridged = False  # did the last drawing fold any?
        self._named, self._written = cache(self._names), cache(self._lines)

    def draw(
        self, rect: Rect, shelves: Sequence[Shelf], apart: float = 10, origin: Point | None = None
    ) -> list[float]:
        """Give the top of each shelf, and the bottom of the last.

        An itemset that is new arrives from `origin`. Shelves that grow so are never spread out.
        """
        low = rect.height < LOW * len(shelves)
        left = max(LABEL, widest(shelf.label for shelf in shelves) + 10) if low else 0
        above, apart, width = (
            (0, 0, rect.width - left - NOTE) if low else (LEADING + 5, apart, rect.width)
        )
        room = rect.height + GAP - apart * (len(shelves) - 1)
        shares = self._share(shelves, width, room, above)
        self.abridged = sum(len(row) for rows in shares for row in rows) < sum(
            shelf.total for shelf in shelves
        )
        spare = room - sum(_height(rows, above) for rows in shares)
        air = min(AIRY - GAP, spare // (1 + sum(map(len, shares)))) if origin is None else 0
        tops = [rect.top]
        for number, (shelf, rows) in enumerate(zip(shelves, shares, strict=True)):
            self._label(
                number,
                shelf,
                rows,
                rect._replace(top=tops[-1], height=node_height(1) if low else LEADING),
            )
            if low and number:
                rule = (rect.left, tops[-1] - GAP / 2), (rect.right, tops[-1] - GAP / 2)
                self.canvas.edge(("between", number), [rule], "ruled", layer=0)
            y = tops[-1] + above + air / 2
            for row in rows:
                self._row(row, rect.left + left, y, origin)
                y += _row_height(row) + air
            tops.append(tops[-1] + _height(rows, above) + air * len(rows) + apart)
        return [*tops[:-1], tops[-1] - apart]

    def _label(self, number: int, shelf: Shelf, rows: list[list[_Sized]], line: Rect) -> None:
        self.canvas.text(("shelf", number), (line.left, line.y), shelf.label, "heading")
        if folded := shelf.total - sum(map(len, rows)):
            at, note = (line.right, line.y), f"{folded:,} folded"
            self.canvas.text(("folded", number), at, note, "caption", anchor="end")

    def _share(
        self, shelves: Sequence[Shelf], width: float, room: float, above: float
    ) -> list[list[list[_Sized]]]:
        """The shelves take turns to add a row, while it fits."""
        coming = {n: self._flow(shelf.pills, width) for n, shelf in enumerate(shelves)}
        taken: list[list[list[_Sized]]] = [[] for _ in shelves]
        while coming:
            for number in list(coming):
                row = next(coming[number], None)
                trial = [[*own, row] if row and n == number else own for n, own in enumerate(taken)]
                if row and sum(_height(own, above) for own in trial) <= room:
                    taken = trial
                else:
                    del coming[number]
        return taken

    def _flow(self, pills: Iterable[Pill], room: float) -> Iterator[list[_Sized]]:
        sized = (self._sized(pill, room) for pill in pills)
        return rows_of(sized, lambda pill: pill.width, room, APART)

    def _sized(self, pill: Pill, room: float) -> _Sized:
        lines = self._written(pill.itemset, room)
        return _Sized(pill, lines, widest(lines) + widest([pill.number]) + 2 * PADDING + 8)

    def _row(self, row: Sequence[_Sized], x: float, y: float, origin: Point | None) -> None:
        for (itemset, count, style), lines, width in row:
            rect, key = Rect(x, y, width, node_height(len(lines))), ("pill", itemset)
            self.canvas.node(key, rect, style, lines, count=count, itemset=itemset, origin=origin)
            x += width + APART

    def _names(self, room: float) -> Names:
        return Names(self.naming, self.items, room - self.beside_name - 5)

    def _lines(self, itemset: Itemset, room: float) -> Lines:
        return self._named(room).itemset(itemset, room - self.beside_name)


def _row_height(row: Sequence[_Sized]) -> int:
    return node_height(max(len(sized.lines) for sized in row)) + GAP


def _height(rows: Sequence[Sequence[_Sized]], above: float) -> float:
    return max(node_height(1) + GAP, above + sum(map(_row_height, rows)))
