"""A pattern base with its items counted again: as a list of paths or, if it is long, as a grid."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from ...data.items import Item, Itemset
from ...data.words import many
from ...engine.canvas import EDGE, LEADING, Canvas, Rect, node_height
from ...engine.events import Counts
from ...engine.fonts import SMALL, text_width
from ...engine.scene import PICTURE_HEIGHT, Box
from ...engine.tracks import Clock
from ...shapes.folding import FOLD, folded
from ...shapes.names import widest
from .lettering import INSET, ROOT_Y, Lettering, flowed, in_rows, rule

LIST_WIDTHS = 170, 420  # the least that it asks for, and the most
TOP, ROW_GAP, RECOUNT = 38, 7, 28
DOT = 10


class Base(NamedTuple):
    """A suffix's prefix paths, the counts of their items in the tree's order, and who stays."""

    suffix: Itemset
    paths: Counts
    counts: Mapping[Item, int]
    kept: Mapping[Item, int]


class BasePane(ABC):
    """The paths appear one by one, and then the counts. A pane `fits` if it needs no folding."""

    width: float
    fits: bool

    def __init__(self, clock: Clock, lettering: Lettering, base: Base) -> None:
        self.lettering, self.base, self.canvas = lettering, base, Canvas(clock)
        self.scene = self.canvas.scene
        self.collected = 0  # paths
        self.counted: set[Item] = set()
        self.bands: dict[int, Rect] = {}  # the place of each path that is in view
        self.cells: dict[Item, Box] = {}

    def collect(self, paths: int) -> None:
        """Show the first so many paths."""
        if not self.scene.width:
            self._frame()
        self.collected = paths
        self._draw(paths - 1 if paths < len(self.base.paths) else 0)

    def recount(self, items: Itemset) -> None:
        """Show these items' counts, and strike out those that are dropped."""
        if not self.counted.issuperset(items):
            self.counted.update(items)
            self._draw(0)
        for item in items:
            self.cells[item].track.flash("ring")

    def light(self, number: int, unfold: bool = True) -> None:
        """Light a path, for this step."""
        if unfold and number not in self.bands:
            self._draw(number)
        if rect := self.bands.get(number):
            self.canvas.box(("band", number), rect, "", layer=0).track.flash("wash about")

    @abstractmethod
    def _draw(self, wanted: int) -> None:
        """Draw all that is known, with one path certain to be in view."""

    def _frame(self) -> None:
        """What stays as it is, on a canvas of its own over the same scene."""
        frame = Canvas(self.scene.clock)
        frame.scene = self.scene
        rule(frame, 1, self.lettering.bottom)
        rule(frame, self.width - 8, self.lettering.bottom)
        self.lettering.title(frame, INSET, "Pattern base", self.base.suffix, self.inner)
        self.scene.width = self.width

    @property
    def inner(self) -> float:
        """The width between the insets."""
        return self.width - 2 * INSET - 6

    def _dropped(self, item: Item) -> bool:
        return item in self.counted and item not in self.base.kept

    def _cell(self, item: Item, rect: Rect) -> None:
        count, style = "", "cell"
        if item in self.counted:
            count = f"{self.base.counts[item]:,}"
            style = "frequent" if item in self.base.kept else "infrequent"
        itemset = (item, *self.base.suffix)
        self.cells[item] = self.lettering.cell(self.canvas, rect, itemset, count, style)


class BaseList(BasePane):
    """As a student writes it: a line for each path, and under them the count of each item."""

    def __init__(self, clock: Clock, lettering: Lettering, base: Base, room: float) -> None:
        super().__init__(clock, lettering, base)
        names, (least, most) = lettering.names, LIST_WIDTHS
        beside = widest(f"{count:,}" for _, count in base.paths) + 14
        self.tallies = {item: lettering.cell_width(item, n) for item, n in base.counts.items()}
        whole = widest(", ".join(" ".join(names.of[i]) for i in path) for path, _ in base.paths)
        title = text_width(f"of {lettering.naming.basket(base.suffix)}", SMALL)
        around = 2 * INSET + 6
        needed = max([least - around, *self.tallies.values()]) + around
        self.width = max(needed, min(room, most, max(whole + beside + 8, title) + around))
        self.words = [flowed(names, path, self.inner - beside) for path, _ in base.paths]
        self.heights = [LEADING * (words[-1].line + 1) + ROW_GAP for words in self.words]
        self.places = in_rows(self.tallies.values(), self.inner, 5)
        self.tally_height = node_height(max((len(names.of[i]) for i in base.counts), default=1))
        tallies = (self.tally_height + 3) * (self.places[-1][1] + 1) if self.places else 0
        self.room = PICTURE_HEIGHT - EDGE - TOP - RECOUNT - tallies
        self.fits = self.width <= room and sum(self.heights) <= self.room

    def _draw(self, wanted: int) -> None:
        canvas, y = self.canvas, float(TOP)
        self.bands = {}
        with canvas.redraw():
            if not self.base.paths:
                canvas.text("empty", (INSET, ROOT_Y), "no prefix path", "caption")
            for part in folded(self.heights[: self.collected], [max(0, wanted)], self.room):
                if isinstance(part, range):
                    words = f"… {many(len(part), 'more path')}"
                    canvas.text(("fold", part.start), (INSET, y + FOLD / 2), words, "caption")
                    y += FOLD
                else:
                    self._path(part, Rect(INSET - 4, y, self.inner + 8, self.heights[part]))
                    y += self.heights[part]
            if self.counted:
                canvas.text("recount", (INSET, y + RECOUNT - 11), "Counted again", "heading")
            for (item, width), (x, row) in zip(self.tallies.items(), self.places, strict=True):
                if item in self.counted:
                    top = y + RECOUNT + (self.tally_height + 3) * row
                    self._cell(item, Rect(INSET + x, top, width, self.tally_height))

    def _path(self, number: int, rect: Rect) -> None:
        canvas, top = self.canvas, rect.top + (ROW_GAP + LEADING) / 2
        self.bands[number] = rect
        stretches = groupby(self.words[number], lambda w: (w.line, w.item in self.base.kept or w))
        for (line, _), stretch in stretches:
            words = list(stretch)
            style = "pruned bare" if self._dropped(words[0].item) else "name"
            at = INSET + words[0].x, top + LEADING * line
            canvas.text((number, words[0]), at, " ".join(word.text for word in words), style)
        count = f"{self.base.paths[number][1]:,}"
        canvas.text((number, "count"), (rect.right - 4, top), count, "good", anchor="end")
        under = (rect.left + 4, rect.bottom), (rect.right - 4, rect.bottom)
        canvas.edge(number, [under], "faint")


class BaseGrid(BasePane):
    """A column for each path, under its count. An item's count is the sum along its row."""

    def __init__(self, clock: Clock, lettering: Lettering, base: Base, room: float) -> None:
        super().__init__(clock, lettering, base)
        self.rows = {item: row for row, item in enumerate(base.counts, 1)}
        cells = (lettering.cell_width(*pair) for pair in base.counts.items())
        self.cell = max([text_width("path’s count", SMALL), *cells])
        around = 2 * INSET + 6 + self.cell + 4
        least = widest(f"{count:,}" for _, count in base.paths) + 6
        self.pitch = max(least, min(24, (room - around) // max(1, len(base.paths))))
        self.width = around + self.pitch * len(base.paths)
        self.fits = self.width <= room
        self.dots: dict[int, list[tuple[Item, Box]]] = {}

    def _draw(self, wanted: int) -> None:
        """Nothing is ever hidden or moved here, so only what is new is drawn."""
        canvas, lettering, left = self.canvas, self.lettering, INSET + self.cell
        if not self.cells:
            canvas.text("count", (left - 4, ROOT_Y), "path’s count", "caption", anchor="end")
            ys = map(lettering.y, self.rows.values())
            canvas.edge("rows", [((left, y), (INSET + self.inner, y)) for y in ys], "ruled")
        for number in range(len(self.bands), self.collected):
            self._path(number, left + 4 + self.pitch * (number + 0.5))
        for item, row in self.rows.items():
            if item not in self.cells or item in self.counted:
                self._cell(item, lettering.cell_rect(item, INSET, row, self.cell))
        for dots in self.dots.values():
            for item, dot in dots:
                if self._dropped(item):
                    dot.track.show("infrequent")

    def _path(self, number: int, x: float) -> None:
        canvas, (path, count) = self.canvas, self.base.paths[number]
        ys = [self.lettering.y(self.rows[item]) for item in path]
        canvas.text(number, (x, ROOT_Y), f"{count:,}", "good", anchor="middle")
        canvas.edge(number, [((x, ROOT_Y + 10), (x, ys[-1]))], "branch")
        self.dots[number] = [
            (item, canvas.box((number, item), Rect(x - DOT / 2, y - DOT / 2, DOT, DOT), "maximal"))
            for item, y in zip(path, ys, strict=True)
        ]
        self.bands[number] = Rect(x - self.pitch / 2, ROOT_Y - 10, self.pitch, ys[-1] - ROOT_Y + 20)
