"""The baskets, as a pane of dots beside a picture: the evidence for every count."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from ..data.items import Item, Itemset, Tid
from ..data.transactions import Transactions
from ..engine.board import Board
from ..engine.canvas import EDGE, LEADING, TEXT_LAYER, Canvas
from ..engine.naming import Naming
from ..engine.scene import PLAYER, Scene, at_most
from ..engine.tracks import HIDDEN, Track
from ..engine.wrapping import Lines, fitted
from ..limits import MOST_ITEMS_DRAWN, WATCHABLE
from .names import Names, widest

ROOMY, WIDEST = 340, 480  # of the pane: with space between its columns, and for 30 baskets of 12
BESIDE = 456  # the least that it leaves for the picture
LONGEST_TID, TIGHT_TID = 76, 42
TOP, GAP, DOT = 24, 8, 9
PITCH = 28  # the most, from one row to the next
LONG, LONGEST = 133, 155  # what 15 rows leave for a name: under the title, and beside it
LAYOUTS = (  # a name's lines and their length, the least width of a column, the most of the pane
    (3, LONG, 18, ROOMY),
    (2, LONG, 18, ROOMY),
    (1, LONGEST, 18, 400),
    (1, LONGEST, LEADING, WIDEST),
    (2, LONG, LEADING, WIDEST),
)


class _Row(NamedTuple):
    """A basket; or, where there are many, all the baskets that are the same."""

    label: str
    items: Itemset
    tid: Tid | None = None


class _Plan(NamedTuple):
    """The names end at `foot`. Under them are the rows, in `blocks` side by side."""

    names: Names
    turned: bool
    widths: dict[Item, int]
    foot: int
    blocks: int


class Space(NamedTuple):
    """The pixels for a picture, and the scenes that stand `beside` it."""

    beside: tuple[Scene, ...]
    width: float
    height: int

    def holds(self, scene: Scene) -> bool:
        """Does a scene fit?"""
        return scene.width <= self.width and scene.height <= self.height


class Evidence:
    """A row for each basket and a column for each item. With too many of either, there is none.

    Put `scenes` first in a stage, and draw the rest in `room` pixels.
    """

    def __init__(self, board: Board, order: Itemset | None = None) -> None:
        self.scenes: tuple[Scene, ...] = ()
        self.room: float = board.room.width
        self._bands: list[tuple[_Row, Track[str], dict[Item, Track[str]]]] = []
        self._heads: list[tuple[Item, Track[str]]] = []
        self._kept: dict[Track[str], str] = {}  # the marks of `keep_lit`
        self._scene = Scene(board.clock, margin=EDGE, evidence=True)
        items = board.db.items if order is None else order
        rows = _rows(board.db, board.naming)
        if rows and items and (plan := _best(_plans(board, items, rows))):
            self._lay_out(plan, rows, board.room.height)
            self.scenes, self.room = (self._scene,), board.room.width - self._scene.width

    def light(self, items: Iterable[Item], among: Iterable[Item] | None = None) -> None:
        """For this step, light the baskets that hold some items.

        With `among`, a part of those items, the other baskets that hold that part are marked too.
        """
        if among is not None:
            self.outline(among)
        for track, mark in self._marks(set(items)).items():
            track.flash(mark)

    def keep_lit(self, items: Iterable[Item] | None) -> None:
        """Light the baskets that hold some items, until the next call."""
        marks = {} if items is None else self._marks(set(items))
        for track in self._kept.keys() ^ marks.keys():
            track.mark(marks.get(track, ""))
        self._kept = marks

    def outline(self, items: Iterable[Item]) -> None:
        """For this step, mark the baskets that hold some items, unless they are kept lit."""
        wanted = set(items)
        for row, band, _ in self._bands:
            if band not in self._kept and wanted.issubset(row.items):
                band.flash("wash-outline about")

    def light_basket(self, tid: Tid, items: Iterable[Item] | None = None) -> None:
        """For this step, light one basket; in it, all of its items or just these."""
        for row, band, dots in self._bands:
            if row.tid == tid:
                band.flash("wash about")
                wanted = set(dots if items is None else items)
                for item in wanted.intersection(dots):
                    dots[item].flash("dot-lit")
                for head, mark in self._name_marks(wanted).items():
                    head.flash(mark)

    def _marks(self, items: set[Item]) -> dict[Track[str], str]:
        marks = self._name_marks(items)
        for row, band, dots in self._bands:
            if items.issubset(row.items):
                marks[band] = "wash about"
            for item in items.intersection(dots):
                marks[dots[item]] = "dot-lit"
        return marks

    def _name_marks(self, items: set[Item]) -> dict[Track[str], str]:
        return {head: "wash name-lit about" for item, head in self._heads if item in items}

    def _lay_out(self, plan: _Plan, rows: list[_Row], height: int) -> None:
        canvas, left, top = Canvas(self._scene.clock, self._scene), _left(rows), plan.foot + 6
        block_width, per_block = left + sum(plan.widths.values()), ceil(len(rows) / plan.blocks)
        pitch = min(PITCH, (height - EDGE - top) // per_block)
        title = "Baskets" if rows[0].tid is not None else "Baskets, by kind"
        if plan.names.width > LONG:
            canvas.upwards(
                "title", (EDGE + LEADING / 2, EDGE + widest([title])), [title], "heading"
            )
        else:
            canvas.text("title", (EDGE, 11), title, "heading")
        for block in range(plan.blocks):
            x = EDGE + block * (block_width + GAP)
            columns = self._head(canvas, plan, x + left)
            own = rows[block * per_block : (block + 1) * per_block]
            for number, row in enumerate(own):
                self._row(row, columns, x, left, block_width, top + pitch * (number + 0.5), pitch)
            bottom = top + pitch * len(own)
            guides = [((column, top - 2), (column, bottom)) for column in columns.values()]
            self._scene.edge(guides, "faint", layer=0)
        rule = self._scene.width + 2
        self._scene.edge([((rule, EDGE), (rule, self._scene.height - EDGE))], "ruled", layer=0)
        self._scene.width = rule + 8

    def _head(self, canvas: Canvas, plan: _Plan, x: float) -> dict[Item, float]:
        """Write the items' names, and give the middle of each one's column."""
        columns, written = {}, self._scene.layers[TEXT_LAYER]
        for item, lines in plan.names.of.items():
            middle, first = x + plan.widths[item] / 2, len(written)
            if plan.turned:
                canvas.upwards(middle, (middle, plan.foot), lines, "caption", itemset=(item,))
            else:
                at = middle, plan.foot - LEADING / 2
                canvas.text(middle, at, lines, "caption", anchor="middle", itemset=(item,))
            self._heads += [(item, line.track) for line in written[first:]]
            columns[item], x = middle, x + plan.widths[item]
        return columns

    def _row(
        self,
        row: _Row,
        columns: dict[Item, float],
        x: float,
        left: float,
        width: float,
        y: float,
        pitch: float,
    ) -> None:
        scene = self._scene
        band = scene.box((x + width / 2, y), width, style=HIDDEN, height=pitch - 1, layer=1)
        scene.label((x + left - 5, y), row.label, anchor="end").height = LEADING
        dots = {
            item: scene.box((columns[item], y), DOT, style="dot", height=DOT).track
            for item in row.items
            if item in columns
        }
        self._bands.append((row, band.track, dots))


def spaces(board: Board, evidence: Evidence | None, whole: bool = False) -> list[Space]:
    """Where to try a picture, in order. On a slide the baskets give way to it.

    If it has to be seen `whole`, the large type then gives way too.
    """
    alone = Space((), *board.room)
    usual = Space(evidence.scenes, evidence.room, board.room.height) if evidence else alone
    if board.room == PLAYER:
        return [usual]
    last = Space((), *at_most(board.room)) if whole else alone
    return list(dict.fromkeys([usual, alone, last]))


def _plans(board: Board, items: Itemset, rows: list[_Row]) -> Iterator[_Plan]:
    """The layouts that fit, from the roomiest down."""
    for lines, length, least, most in LAYOUTS:
        names = Names(board.naming, items, length, lines)
        turned = names.width > 30 or least == LEADING < names.width
        widths = {item: _column(name, least, turned) for item, name in names.of.items()}
        foot = TOP + (min(LONG, names.width) if turned else LEADING)
        blocks = ceil(len(rows) / ((board.room.height - EDGE - foot - 6) // LEADING))
        if EDGE + blocks * (_left(rows) + sum(widths.values()) + GAP) <= min(
            most, board.room.width - BESIDE
        ):
            yield _Plan(names, turned, widths, foot, blocks)


def _best(plans: Iterable[_Plan]) -> _Plan | None:
    """The first that has every name whole; or else the first."""
    first = None
    for plan in plans:
        if plan.names.whole_words:
            return plan
        first = first or plan
    return first


def _left(rows: list[_Row]) -> int:
    """The width of the baskets' ids."""
    return widest(row.label for row in rows) + 8


def _column(name: Lines, least: int, turned: bool) -> int:
    """Its width. A name of several lines stands apart from its neighbours."""
    if len(name) > 1:
        return LEADING * len(name) + (10 if least > LEADING else 6)
    return least if turned else max(least, widest(name) + least - LEADING)


def _rows(db: Transactions, naming: Naming) -> list[_Row]:
    if len(db.items) > MOST_ITEMS_DRAWN:
        return []
    if db.watchable:
        room = LONGEST_TID if 2 * len(db) <= WATCHABLE else TIGHT_TID
        labels = fitted([naming.tid(tid) for tid in db.tids], room, 1)
        return [_Row("".join(labels[naming.tid(tid)]), items, tid) for tid, items in db.rows()]
    kinds = Counter(db)
    if len(kinds) > WATCHABLE:
        return []
    return [_Row(f"{count:,}×", items) for items, count in kinds.most_common()]
