"""Itemsets as an outline, each beside its list of baskets and its count."""

from collections.abc import Iterable, Sequence

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, Canvas, Rect, node_height
from ...engine.scene import Point
from ...shapes.names import widest
from .columns import GAP, Columns
from .dots import DotRow, Dots
from .rows import FOLD, Folded, Row, in_view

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
        self.canvas, self.fixed = Canvas(board.clock), Canvas(board.clock)
        self.scene = self.fixed.scene = self.canvas.scene
        self.dots = Dots(self.scene, columns)
        self.places: dict[Itemset, Rect] = {}
        self.ruled = float(columns.top)
        self.scene.reach((columns.right, columns.top))
        self._head()

    def use_diffsets(self) -> None:
        self.diffsets = True
        self._head()

    def draw(
        self,
        rows: Sequence[Row],
        needed: Iterable[Itemset] = (),
        wishes: Iterable[Iterable[Itemset]] = (),
        new: Itemset = (),
    ) -> None:
        """See `in_view`. A `new` row gets its name from one parent and its dots from the other."""
        columns, y = self.columns, float(self.columns.top)
        parts = in_view(rows, needed, wishes, self._height, columns.height)
        before, self.places = self.places, {}
        source = before.get(new[:-2] + new[-1:]) if new else None
        origin = (source.x, source.y) if source else None
        with self.canvas.redraw():
            for part in parts:
                height = FOLD if isinstance(part, Folded) else self._height(part)
                gap = 0 if isinstance(part, Folded) else columns.gap
                rect = columns.place(len(part.path), y + gap // 2, height - gap)
                self.places[part.path] = rect
                if isinstance(part, Folded):
                    at = rect.left + 3, rect.y
                    self.canvas.text(("fold", len(part.path), y), at, part.words, "tag")
                else:
                    self._row(part, rect, origin if part.path == new else None)
                y += height
            self._branches()
        self._guides(y)
        if columns.tids:
            listed = (part for part in parts if isinstance(part, Row))
            self.dots.draw({row.path: self._dots(row, new) for row in listed if row.bitmap})

    def light_basket(self, position: int) -> None:
        """For this step, light a basket's column."""
        columns, bottom = self.columns, max(rect.bottom for rect in self.places.values())
        centre = columns.x(position), (columns.top + bottom) / 2
        band = self.scene.box(centre, columns.pitch - 1, height=bottom - columns.top, layer=0)
        band.track.flash("wash about")

    def _height(self, row: Row) -> int:
        return node_height(len(self.columns.names.of[row.path[-1]])) + self.columns.gap

    def _head(self) -> None:
        canvas, columns = self.fixed, self.columns
        titles = DIFFSETS if self.diffsets else TID_LISTS
        title = next(t for t in titles if columns.left + widest([t]) <= columns.right)
        foot = columns.top - 4
        line = foot - LEADING / 2
        with canvas.redraw():
            canvas.text("title", (EDGE, 11), self.title, "heading")
            canvas.text("lists", (columns.left, 11), title, "heading")
            canvas.text("count", (columns.count, line), "count", "caption", anchor="end")
            if columns.tids:
                canvas.text("basket", (columns.left - 8, line), "basket", "caption", anchor="end")
            for position, tid in enumerate(columns.tids):
                x = columns.x(position)
                if columns.turned:
                    canvas.upwards(position, (x, foot), [tid], "caption")
                else:
                    at = x, line - LEADING * (position % columns.tiers)
                    canvas.text(position, at, tid, "caption", anchor="middle")

    def _row(self, row: Row, rect: Rect, origin: Point | None) -> None:
        canvas, columns, path = self.canvas, self.columns, row.path
        lines = columns.names.of[path[-1]]
        canvas.node(path, rect, f"{row.style} {row.mark}", lines, itemset=path, origin=origin)
        if row.band:
            band = Rect(rect.x, rect.top, columns.right - rect.x, rect.height)
            canvas.box(("band", rect.y), band, row.band, layer=0)
        if row.note:
            canvas.text((path, "note"), (rect.right + 8, rect.y), row.note, "tag")
        elif row.bitmap is not None and not columns.tids:
            length = many(row.bitmap.bit_count(), "tid")
            canvas.text((path, "list"), (columns.left, rect.y), length, "caption")
        if row.support is not None:
            ink = "bad" if row.style == "infrequent" else "name"
            at = columns.count, rect.y
            canvas.text((path, "count"), at, f"{row.support:,}", ink, anchor="end")
        if row.remark:
            canvas.text(("remark", rect.y), (columns.count + GAP - 4, rect.y), row.remark)

    def _dots(self, row: Row, new: Itemset) -> DotRow:
        style = DOTS[row.style] + (" hollow" if self.diffsets else "")
        origin = self.places[new[:-1]].y if row.path == new else None
        return DotRow(self.places[row.path].y, row.bitmap or 0, style, row.faded, origin)

    def _branches(self) -> None:
        """A line down from each prefix, with a twig to each itemset of its class."""
        last: dict[Itemset, Rect] = {}
        for path, rect in self.places.items():
            if path[:-1] in self.places:
                last[path[:-1]] = rect
                twig = (rect.left - self.columns.indent // 2, rect.y), (rect.left, rect.y)
                self.canvas.edge((path, "twig"), [twig], "branch")
        for prefix, rect in last.items():
            x = rect.left - self.columns.indent // 2
            trunk = (x, self.places[prefix].bottom), (x, rect.y)
            self.canvas.edge((len(prefix), "trunk"), [trunk], "branch")

    def _guides(self, bottom: float) -> None:
        """A faint line down each basket's column, as far as any row has come."""
        if self.columns.tids and bottom > self.ruled:
            xs = map(self.columns.x, range(len(self.columns.tids)))
            self.scene.edge([((x, self.ruled), (x, bottom)) for x in xs], layer=1).show("faint")
            self.ruled = bottom
