"""Itemsets as an outline, each beside its list of baskets and its count."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from itertools import count

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, Canvas, Rect, node_height
from ...engine.scene import Point
from ...engine.tracks import HIDDEN, Track
from ...shapes.names import widest
from .columns import GAP, Columns
from .dots import DotRow, Dots
from .rows import FOLD, UNMADE, Folded, ListRow, in_view, with_folds

DOTS = {"candidate": "dot dot-lit", "frequent": "dot dot-good", "infrequent": "dot dot-bad"}
TID_LISTS = "Tid-list: the baskets that hold it", "Tid-list"
DIFFSETS = (
    "Diffset: the baskets with its prefix that lack its last item",
    "Diffset: the baskets that it loses",
    "Diffset",
)


class OutlinePicture:
    """While `diffsets` is set, the lists are diffsets, and their dots are hollow."""

    def __init__(self, board: Board, columns: Columns, title: str, diffsets: bool) -> None:
        self.columns, self.title, self.diffsets = columns, title, diffsets
        self.canvas = Canvas(board.clock)  # for the folds and the trunks
        self.scene = self.canvas.scene
        part = partial(Canvas, board.clock, self.scene)
        self.head, self.remarks = part(), part()
        self.canvases: defaultdict[Itemset, Canvas] = defaultdict(part)  # one for each row
        self.drawn: dict[Itemset, tuple[ListRow, Rect]] = {}
        self.dots = Dots(self.scene, columns)
        self.places: dict[Itemset, Rect] = {}
        self.heights = {
            item: node_height(len(lines)) + columns.gap for item, lines in columns.names.of.items()
        }
        self.shown: set[Itemset] = set()
        self.guides: dict[float, Track[str]] = {}  # by where they end
        self.bottom = float(columns.top)
        self.scene.reach((columns.right, columns.top))
        self._head()

    def use_diffsets(self) -> None:
        self.diffsets = True
        self._head()

    def draw(
        self,
        rows: Sequence[ListRow],
        needed: Collection[Itemset] = (),
        wishes: Iterable[Iterable[Itemset]] = (),
        new: Itemset = (),
    ) -> None:
        """See `in_view`. A `new` row gets its name from one parent and its dots from the other.

        If it fills a place that is in view, as its parents are, then no row moves.
        """
        source = self.places.get(new[:-2] + new[-1:])
        if not (new and self.shown.issuperset(needed)):
            heights = {row.path: self.heights[row.path[-1]] for row in rows}
            self.shown = in_view(heights, needed, wishes, self.columns.height)
            self._lay_out(with_folds(rows, self.shown))
        shown = [row for row in rows if row.path in self.shown]
        with self.remarks.redraw(), self.remarks.working():
            for number, row in enumerate(row for row in shown if row.remark):
                self._remark(number, row)
        self._rows(shown, new, (source.x, source.y) if source else None)
        if self.columns.tids:
            self.dots.draw({row.path: self._dots(row, new) for row in shown if row.bitmap})

    def light_basket(self, position: int) -> None:
        """For this step, light a basket's column."""
        columns = self.columns
        centre = columns.x(position), (columns.top + self.bottom) / 2
        band = self.scene.box(centre, columns.pitch - 1, height=self.bottom - columns.top, layer=0)
        band.track.flash("wash about")

    def _lay_out(self, parts: Sequence[ListRow | Folded]) -> None:
        columns, y = self.columns, float(self.columns.top)
        self.places, bottom, numbers = {}, y, count()
        with self.canvas.redraw():
            for part in parts:
                if isinstance(part, Folded):
                    self.places[part.path] = columns.place(len(part.path), y, FOLD)
                    self._fold(next(numbers), part)
                    y += FOLD
                else:
                    height, top = self.heights[part.path[-1]], y + columns.gap // 2
                    self.places[part.path] = columns.place(
                        len(part.path), top, height - columns.gap
                    )
                    bottom = y = y + height
            self._trunks()
        if columns.tids and bottom != self.bottom:
            self._guide(bottom)

    def _guide(self, bottom: float) -> None:
        """A line for each basket, down to the last row."""
        columns = self.columns
        if self.bottom in self.guides:
            self.guides[self.bottom].show(HIDDEN)
        if bottom not in self.guides:
            xs = map(columns.x, range(len(columns.tids)))
            self.guides[bottom] = self.scene.edge([((x, columns.top), (x, bottom)) for x in xs])
        self.guides[bottom].show("faint")
        self.bottom = bottom

    def _rows(self, rows: Sequence[ListRow], new: Itemset, origin: Point | None) -> None:
        """Only a row that has changed is drawn again."""
        before, self.drawn = self.drawn, {row.path: (row, self.places[row.path]) for row in rows}
        for path in before | self.drawn:
            if before.get(path) != self.drawn.get(path):
                with self.canvases[path].redraw():
                    if path in self.drawn:
                        self._row(*self.drawn[path], origin if path == new else None)

    def _fold(self, number: int, folded: Folded) -> None:
        rect = self.places[folded.path]
        self.canvas.text(("fold", number), (rect.left + 3, rect.y), folded.words, "tag")
        self._twig(self.canvas, number, folded.path, rect)

    def _head(self) -> None:
        canvas, columns = self.head, self.columns
        titles = DIFFSETS if self.diffsets else TID_LISTS
        title = next(t for t in titles if columns.left + widest([t]) <= columns.right)
        foot = columns.top - 4
        line = foot - LEADING / 2
        with canvas.redraw():
            canvas.text("title", (EDGE, 11), self.title, "heading")
            canvas.text("lists", (columns.left, 11), title, "heading")
            canvas.text("count", (columns.count, line), "count", "caption", anchor="end")
            if columns.tids:
                canvas.text(
                    "basket", (columns.before_tids - 8, line), "basket", "caption", anchor="end"
                )
            for position, tid in enumerate(columns.tids):
                x = columns.x(position)
                if columns.turned:
                    canvas.upwards(position, (x, foot), [tid], "caption")
                else:
                    at = x, line - LEADING * (position % columns.tiers)
                    canvas.text(position, at, tid, "caption", anchor="middle")

    def _row(self, row: ListRow, rect: Rect, origin: Point | None) -> None:
        canvas, columns, path = self.canvases[row.path], self.columns, row.path
        lines = columns.names.of[path[-1]]
        if row.style == UNMADE:
            canvas.box(UNMADE, rect, UNMADE)
        else:
            canvas.node(path, rect, f"{row.style} {row.mark}", lines, itemset=path, origin=origin)
        self._twig(canvas, 0, path, rect)
        if row.note:
            canvas.text("note", (rect.right + 8, rect.y), row.note, "tag")
        elif row.found:
            canvas.text("list", (columns.left + 2, rect.y), "freed", "tag")
        elif row.bitmap is not None and not columns.tids:
            length = many(row.bitmap.bit_count(), "tid")
            canvas.text("list", (columns.left, rect.y), length, "caption")
        elif row.bitmap == 0 and self.diffsets:
            canvas.text("list", (columns.left + 2, rect.y), "empty", "caption")
        if row.support is not None:
            ink = "bad" if row.style == "infrequent" else "name"
            at = columns.count, rect.y
            canvas.text("count", at, f"{row.support:,}", ink, anchor="end")

    def _remark(self, number: int, row: ListRow) -> None:
        rect, columns = self.places[row.path], self.columns
        self.remarks.text(("remark", number), (columns.count + GAP - 4, rect.y), row.remark)
        if row.band:
            band = Rect(rect.x, rect.top, columns.right - rect.x, rect.height)
            self.remarks.box(("band", number), band, row.band, layer=0)

    def _dots(self, row: ListRow, new: Itemset) -> DotRow:
        style = DOTS[row.style] + (" hollow" if self.diffsets else "")
        origin = self.places[new[:-1]].y if row.path == new else None
        return DotRow(self.places[row.path].y, row.bitmap or 0, style, row.faded, origin)

    def _twig(self, canvas: Canvas, number: int, path: Itemset, rect: Rect) -> None:
        if len(path) > 1:
            twig = (rect.left - self.columns.indent // 2, rect.y), (rect.left, rect.y)
            canvas.edge(("twig", number), [twig], "branch")

    def _trunks(self) -> None:
        """A line down from each prefix, to the last twig of its class."""
        last = {path[:-1]: rect for path, rect in self.places.items() if len(path) > 1}
        for prefix, rect in last.items():
            x = rect.left - self.columns.indent // 2
            trunk = (x, self.places[prefix].bottom), (x, rect.y)
            self.canvas.edge(("trunk", len(prefix), prefix[-1]), [trunk], "branch")
