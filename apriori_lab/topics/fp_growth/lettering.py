"""How FP-Growth's pictures write items: in the rows of a table, in titles and along paths."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import inf
from typing import NamedTuple

from ...data.items import Item, Itemset
from ...engine.canvas import EDGE, LEADING, PADDING, Canvas, Rect, node_height
from ...engine.fonts import SMALL, text_width
from ...engine.naming import Naming
from ...engine.scene import HALL, Box, Room
from ...engine.wrapping import fitted, rows_of
from ...shapes.names import Names, widest

ROOT_Y = 50  # the middle of the row that is above the items' rows
RAISED_ROOT_Y = 32  # the same, if the rows need the second line of the title
INSET = 12  # of a pane, from the rule at its side
LONGEST_TITLE, LONGEST_ON_SLIDE = 240, 290  # a slide has fewer panes
SHORT_TITLE = 180  # that a pane asks for, even where it is cramped
CLOSE, CLOSEST, FURTHEST = 26, 20, 46  # from row to row: the least, that on a slide, the most


class Word(NamedTuple):
    """A line of an item's name, where it stands in a run of names."""

    item: Item
    text: str
    x: float
    line: int


class Lettering:
    """The frequent items' names, at most `room` wide: in two lines, if their rows allow."""

    def __init__(self, naming: Naming, order: Itemset, room: float, picture: Room) -> None:
        self.naming, self.picture = naming, picture
        lines = 2 if self.pitch(len(order)) >= node_height(2) else 1
        self.names = Names(naming, order, room, lines)

    def root_y(self, rows: int) -> int:
        """The middle of the row that is above so many rows of items."""
        crowded = self.picture == HALL and self._share(ROOT_Y, rows) < CLOSEST
        return RAISED_ROOT_Y if crowded else ROOT_Y

    def pitch(self, rows: int) -> float:
        """From one row of a table to the next."""
        least = CLOSEST if self.picture == HALL else CLOSE
        return max(least, min(FURTHEST, self._share(self.root_y(rows), rows)))

    def cell_width(self, item: Item, count: int) -> int:
        """The width of a cell for an item with its count."""
        return widest(self.names.of[item]) + text_width(f"{count:,}", SMALL) + 2 * PADDING + 8

    def table(self, items: Sequence[Item], left: float, width: float) -> dict[Item, Rect]:
        """The place of each item's cell, in a table that starts under the root's row."""
        pitch, top, rects = self.pitch(len(items)), self.root_y(len(items)), {}
        for row, item in enumerate(items, 1):
            height = max(node_height(len(self.names.of[item])) - 2, min(28, pitch - 5))
            rects[item] = Rect(left, top + pitch * row - height / 2, width, height)
        return rects

    def cell(
        self, canvas: Canvas, rect: Rect, itemset: Itemset, count: str, style: str = "cell"
    ) -> Box:
        """The name of an itemset's first item, with a count. An infrequent one is struck out."""
        box = canvas.box(itemset, rect, style, itemset=self.naming.db.itemset(itemset))
        ink = "struck bare" if style == "infrequent" else "name"
        at = rect.left + PADDING, rect.y
        canvas.text((itemset, "name"), at, self.names.of[itemset[0]], ink)
        canvas.text((itemset, "count"), (rect.right - PADDING, rect.y), count, anchor="end")
        return box

    def title(self, canvas: Canvas, left: float, what: str, suffix: Itemset, room: float) -> None:
        """Such as "Pattern base of {a, b}", in one line or two."""
        lines = [f"{what} {self._whose(suffix)}" if suffix else what]
        if widest(lines) > room:
            lines = [what, self._whose(suffix, room)]
        canvas.text("title", (left, 3.5 + LEADING * len(lines) / 2), lines, "heading")

    def title_width(self, suffix: Itemset) -> int:
        """The room that a title's second line would like."""
        longest = LONGEST_ON_SLIDE if self.picture == HALL else LONGEST_TITLE
        return text_width(self._whose(suffix, longest), SMALL) if suffix else 0

    def least_title_width(self, suffix: Itemset) -> int:
        """The room in which that line still has the first item's name, unless that is very long."""
        first, rest = self.names.itemset(suffix[:1], inf)[0], ", …" if suffix[1:] else ""
        return min(SHORT_TITLE, text_width(f"of {{{first}{rest}}}", SMALL))

    def _whose(self, suffix: Itemset, room: float = inf) -> str:
        """A suffix that is too long loses items from its end, and then part of its first name."""
        names, rest = [self.names.itemset([item], inf)[0] for item in suffix], ""
        for kept in range(len(names), 0, -1):
            rest = ", …" if kept < len(names) else ""
            whose = f"of {{{', '.join(names[:kept])}{rest}}}"
            if text_width(whose, SMALL) <= room:
                return whose
        every = [self.names.itemset([item], inf)[0] for item in self.names.of]
        shorter = fitted(every, room - text_width(f"of {{{rest}}}", SMALL), 1)
        return f"of {{{''.join(shorter[names[0]])}{rest}}}"

    def _share(self, top: int, rows: int) -> float:
        return (self.picture.height - top - EDGE) // (rows + 0.5)


def flowed(names: Names, items: Sequence[Item], room: float) -> list[Word]:
    """Names with commas between them, in lines that fit a room."""
    pieces = []
    for number, item in enumerate(items, 1):
        *first, last = names.of[item]
        pieces += [(item, text) for text in (*first, f"{last}," if number < len(items) else last)]
    places = in_rows((text_width(text, SMALL) for _, text in pieces), room, text_width(" ", SMALL))
    return [Word(*piece, *place) for piece, place in zip(pieces, places, strict=True)]


def in_rows(widths: Iterable[float], room: float, gap: float) -> list[tuple[float, int]]:
    """The x and the row of things that are put side by side, and wrap.

    >>> in_rows([40, 40, 40], room=100, gap=5)
    [(0, 0), (45, 0), (0, 1)]
    """
    places: list[tuple[float, int]] = []
    for number, row in enumerate(rows_of(widths, lambda width: width, room, gap)):
        lefts = accumulate((width + gap for width in row[:-1]), initial=0)
        places += [(x, number) for x in lefts]
    return places


def rule(canvas: Canvas, x: float, bottom: float) -> None:
    """The line between two panes."""
    canvas.edge(("rule", x), [((x, EDGE), (x, bottom))], "ruled", layer=0)
