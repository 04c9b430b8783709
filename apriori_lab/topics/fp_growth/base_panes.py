"""A pattern base with its items counted again: as a list of paths or, if it is long, as a grid."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate, groupby
from typing import ClassVar, NamedTuple

from ...data.items import Item, Itemset
from ...engine.canvas import EDGE, LEADING, Canvas, Rect, node_height
from ...engine.events import Counts
from ...engine.fonts import SMALL, text_width
from ...engine.scene import Box
from ...engine.tracks import HIDDEN, Clock
from ...shapes.names import widest
from .lettering import INSET, ROOT_Y, Lettering, flowed, in_rows, rule

LIST_WIDTHS = 110, 440  # the least that it asks for, and the most
AROUND = 2 * INSET + 6  # the insets, and the rule at the right
TOP, RECOUNT, DOT = 38, 32, 10
TITLE, PATH_COUNT = "Pattern base", "path’s count"


class CollectedBase(NamedTuple):
    """A suffix's prefix paths, the counts of their items in the tree's order, and who stays."""

    suffix: Itemset
    paths: Counts
    counts: Mapping[Item, int]
    kept: Mapping[Item, int]


class BasePane(ABC):
    """The paths appear one by one, and then the counts. It `fits` if it keeps to its room."""

    width: float
    fits: bool
    dropped_style: ClassVar[str]  # of a dropped item, in a path

    def __init__(self, clock: Clock, lettering: Lettering, base: CollectedBase) -> None:
        self.lettering, self.base, self.canvas = lettering, base, Canvas(clock)
        self.scene = self.canvas.scene
        self.counted: set[Item] = set()
        self.bands: list[Rect] = []  # the place of each path so far
        self.marks: defaultdict[Item, list[Box]] = defaultdict(list)  # the items in those paths
        self.cells: dict[Item, Box] = {}

    @property
    def inner(self) -> float:
        """The width between the insets."""
        return self.width - AROUND

    def start(self, bottom: float) -> None:
        """Show the title, beside a rule that ends at `bottom`."""
        rule(self.canvas, 1, bottom)
        self.lettering.title(self.canvas, INSET, TITLE, self.base.suffix, self.inner)
        self.scene.width, self.bottom = self.width, bottom

    def close(self) -> None:
        """Rule it off from the conditional tree."""
        rule(self.canvas, self.width - 8, self.bottom)
        self.scene.width = self.width

    def collect(self, paths: int) -> None:
        """Show the first so many paths."""
        if not self.base.paths:
            self.canvas.text("empty", (INSET, ROOT_Y), "no prefix path", "caption")
        for number in range(len(self.bands), paths):
            self.bands.append(self._path(number))

    def recount(self, items: Itemset) -> None:
        """Show these items' counts, and strike out those that are dropped."""
        for item in items:
            if item not in self.counted:
                self._count(item)
            self.cells[item].track.flash("ring" if len(items) == 1 else "about")

    def point_at(self) -> None:
        """Mark the pane as what this step is about."""
        whole = Rect(INSET, EDGE, self.inner, self.bottom - EDGE)
        self.canvas.box("whole", whole, HIDDEN, layer=0).track.flash("about")

    def light(self, number: int) -> None:
        """Light a path, for this step."""
        band = self.canvas.box(("band", number), self.bands[number], HIDDEN, layer=0)
        band.track.flash("wash about")

    @abstractmethod
    def _path(self, number: int) -> Rect:
        """Draw a path, and give its place."""

    @abstractmethod
    def _place(self, item: Item) -> Rect:
        """Where an item's count is written."""

    def _count(self, item: Item) -> None:
        self.counted.add(item)
        stays = item in self.base.kept
        self._cell(item, f"{self.base.counts[item]:,}", "frequent" if stays else "infrequent")
        if not stays:
            for mark in self.marks[item]:
                mark.track.show(self.dropped_style)

    def _cell(self, item: Item, count: str, style: str) -> None:
        itemset = (item, *self.base.suffix)
        self.cells[item] = self.lettering.cell(
            self.canvas, self._place(item), itemset, count, style
        )


class BaseList(BasePane):
    """As a student writes it: a line for each path, and under them the count of each item."""

    dropped_style = "pruned bare"

    def __init__(
        self, clock: Clock, lettering: Lettering, base: CollectedBase, room: float
    ) -> None:
        super().__init__(clock, lettering, base)
        names, (least, most) = lettering.names, LIST_WIDTHS
        beside = widest(f"{count:,}" for _, count in base.paths) + 14
        self.tallies = {item: lettering.cell_width(item, n) for item, n in base.counts.items()}
        whole = widest(", ".join(" ".join(names.of[i]) for i in path) for path, _ in base.paths)
        wanted = max(whole + beside + 8, lettering.title_width(base.suffix), 2 * least - AROUND)
        longest = widest(line for item in base.counts for line in names.of[item]) + beside + 5
        title = lettering.least_title_width(base.suffix)
        needed = max([least, longest, title, *self.tallies.values()]) + AROUND
        self.width = max(needed, min(room, most, wanted + AROUND))
        self.words = [flowed(names, path, self.inner - beside) for path, _ in base.paths]
        places = in_rows(self.tallies.values(), self.inner, 6)
        self.places = dict(zip(self.tallies, places, strict=True))
        self.tally_height = node_height(max((len(names.of[i]) for i in base.counts), default=1))
        tallies = (self.tally_height + 5) * (places[-1][1] + 1) if places else 0
        texts = [LEADING * (words[-1].line + 1) for words in self.words]
        spare = lettering.picture.height - EDGE - TOP - RECOUNT - tallies - sum(texts)
        self.gap = min(14, spare // max(1, len(texts)))
        self.tops = list(accumulate((height + self.gap for height in texts), initial=TOP))
        self.under = self.tops[-1] + RECOUNT
        self.fits = self.width <= room and self.gap >= 5

    def recount(self, items: Itemset) -> None:
        self.canvas.text("recount", (INSET, self.under - 12), "Counted again", "heading")
        super().recount(items)

    def _place(self, item: Item) -> Rect:
        (x, row), height = self.places[item], self.tally_height
        return Rect(INSET + x, self.under + (height + 5) * row, self.tallies[item], height)

    def _path(self, number: int) -> Rect:
        """The items that stay are written together, and each of the others apart."""
        above, below = self.tops[number : number + 2]
        rect = Rect(INSET - 4, above, self.inner + 8, below - above)
        canvas, top, kept = self.canvas, above + self.gap / 2, self.base.kept
        for _, stretch in groupby(self.words[number], lambda w: w.line if w.item in kept else w):
            first, *rest = stretch
            text = " ".join(word.text for word in (first, *rest))
            at = Rect(INSET + first.x, top + LEADING * first.line, text_width(text, SMALL), LEADING)
            box = canvas.box((number, first), at, "name", text, anchor="start")
            self.marks[first.item].append(box)
        count, corner = f"{self.base.paths[number][1]:,}", (rect.right - 4, top + LEADING / 2)
        canvas.text((number, "count"), corner, count, "good", anchor="end")
        under = (rect.left + 4, rect.bottom), (rect.right - 4, rect.bottom)
        canvas.edge(number, [under], "ruled")
        return rect


class BaseGrid(BasePane):
    """A column for each path, under its count. An item's count is the sum along its row."""

    dropped_style = "infrequent"

    def __init__(
        self, clock: Clock, lettering: Lettering, base: CollectedBase, room: float
    ) -> None:
        super().__init__(clock, lettering, base)
        cells = (lettering.cell_width(*pair) for pair in base.counts.items())
        cell = max([text_width(PATH_COUNT, SMALL) + 4, *cells])
        self.places, self.left = lettering.table(list(base.counts), INSET, cell), INSET + cell
        least = widest(f"{count:,}" for _, count in base.paths) + 6
        self.pitch = max(least, min(24, (room - AROUND - cell - 4) // len(base.paths)))
        self.width = AROUND + cell + 4 + self.pitch * len(base.paths)
        self.top = lettering.root_y(len(base.counts))
        if self.top < ROOT_Y:  # the title has only one line
            title = text_width(f"{TITLE} ", SMALL) + lettering.title_width(base.suffix)
            self.width = max(self.width, title + AROUND)
        self.fits = self.width <= room

    def _place(self, item: Item) -> Rect:
        return self.places[item]

    def _path(self, number: int) -> Rect:
        if number == 0:
            self._rows()
        canvas, (path, count) = self.canvas, self.base.paths[number]
        x, bottom = self.left + 4 + self.pitch * (number + 0.5), self.places[path[-1]].y
        canvas.text(number, (x, self.top), f"{count:,}", "good", anchor="middle")
        canvas.edge(number, [((x, self.top + 10), (x, bottom))], "branch")
        for item in path:
            dot = Rect(x - DOT / 2, self.places[item].y - DOT / 2, DOT, DOT)
            self.marks[item].append(canvas.box((number, item), dot, "dot badge-good"))
        return Rect(x - self.pitch / 2, self.top - 10, self.pitch, bottom - self.top + 20)

    def _rows(self) -> None:
        left, right = self.left, INSET + self.inner
        self.canvas.text("count", (left - 4, self.top), PATH_COUNT, "caption", anchor="end")
        guides = [((left, rect.y), (right, rect.y)) for rect in self.places.values()]
        self.canvas.edge("rows", guides, "ruled")
        for item in self.places:
            self._cell(item, "", "cell")
