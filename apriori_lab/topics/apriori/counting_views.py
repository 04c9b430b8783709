"""The pictures of Apriori's ways to count."""

from collections.abc import Sequence
from math import ceil

from ...data.items import Item, Itemset, Tid
from ...data.words import many
from ...engine.board import Board, View
from ...engine.canvas import EDGE, LEADING, PADDING, Canvas, Rect
from ...engine.scene import HALL, Entry, Stage, at_most
from ...engine.text import sub
from ...engine.tracks import HIDDEN, Track
from ...engine.wrapping import fitted
from ...shapes.evidence import LONGEST_TID, Evidence
from ...shapes.itemset_rows import ItemsetRows
from ...shapes.names import Names, widest
from ...shapes.sheets import baskets_sheet
from ..hash_tree.events import CandidateCompared, HashTreeStarted
from ..hash_tree.nodes import Hashing
from ..hash_tree.state import Shortlist
from ..hash_tree.views import HashTreeView
from . import events

NARROWEST, ROOMY = 20, 32  # of a basket's column
TOTAL, SHORTEST_NAME = 64, 120  # the widths of a bitmap's count, and of an item that can be read


class BasketColumns:
    """A column for each basket, under its id. An id that is wider than that reads upwards."""

    def __init__(self, board: Board, room: float) -> None:
        self.ids = short_ids(board)
        longest, share = widest(self.ids.values()), room // max(1, len(self.ids))
        self.turned = longest + 4 > max(NARROWEST, share)
        wanted = ROOMY if self.turned else max(ROOMY, longest + 8)
        self.pitch = max(NARROWEST, min(wanted, share))
        self.foot = 24 + (longest if self.turned else LEADING)  # of the ids

    def head(self, canvas: Canvas, tid: Tid, left: float) -> None:
        """Write a basket's id over the column that starts here."""
        x, text = left + self.pitch / 2, self.ids[tid]
        if self.turned:
            canvas.upwards(("id", tid), (x, self.foot), [text], "caption")
        else:
            at = x, self.foot - LEADING / 2
            canvas.text(("id", tid), at, text, "caption", anchor="middle")


def short_ids(board: Board) -> dict[Tid, str]:
    """The baskets' ids, each in one short line."""
    ids = {tid: board.naming.tid(tid) for tid in board.db.tids}
    forms = fitted(ids.values(), LONGEST_TID, 1)
    return {tid: "".join(forms[name]) for tid, name in ids.items()}


class NaiveView(View):
    """Every candidate against every basket: each cell is a comparison.

    The candidates turn a page at a time, and so do the baskets.
    """

    def __init__(self, board: Board, evidence: Evidence) -> None:
        self.board, self.evidence, self.baskets = board, evidence, baskets_sheet(board)

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        board, room = self.board, self.evidence.room - 2 * EDGE
        self.canvas, self.candidates = Canvas(board.clock), list(e.candidates)
        self.title = f"{sub('C', e.k)} against each basket"
        self.counts = dict.fromkeys(self.candidates, 0)
        self.held: dict[tuple[Itemset, Tid], bool] = {}
        self.page: Sequence[Tid] = ()
        area = Rect(EDGE, 0, room * 0.64, 0)
        self.rows = ItemsetRows(self.canvas, board.naming, self.candidates, area, len(board.db))
        self.left = EDGE + self.rows.width + 10
        self.columns = BasketColumns(board, EDGE + room - self.left)
        top = self.columns.foot + 5
        self.rows.area = area._replace(top=top, height=board.room.height - EDGE - top)
        pages = ceil(len(board.db) / ((EDGE + room - self.left) // self.columns.pitch))
        self.per_page = ceil(len(board.db) / pages)
        legend = Entry("cell matched", "✓ in the basket"), Entry("cell", "✗ compared in vain")
        scenes = *self.evidence.scenes, self.canvas.scene
        self.stage = Stage("Candidates against baskets", scenes, legend, self.rows.key)

    def on_basket_taken(self, e: events.BasketTaken) -> None:
        self.board.stage, self.tid = self.stage, e.tid
        self._show(self.candidates[:1])
        self._light()

    def on_candidate_compared(self, e: CandidateCompared) -> None:
        self.held[e.candidate, self.tid] = not e.missing
        self._show([e.candidate])
        self._cell(e.candidate, self.tid).flash("ring")
        self.rows.frame(e.candidate, "candidate").flash("lit")
        self._light(e.candidate)

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        self.counts.update(e.matched)
        self._show(self.board.named)
        for candidate, count in e.matched:
            if candidate in self.rows.places:
                self.rows.count(candidate, count)
                self.rows.frame(candidate, "candidate").flash("lit")
        self._light()

    def _light(self, items: Itemset | None = None) -> None:
        self.evidence.light_basket(self.tid, items)
        self.board.sheets = (self.baskets,)
        if self.tid in self.baskets.rows:
            self.baskets.rows[self.tid].flash("lit")
        foot, pitch = self.columns.foot, self.columns.pitch
        band = Rect(self._left_of(self.tid), 22, pitch, foot - 20)
        self.canvas.box("turn", band, "wash about", layer=0)

    def _show(self, wanted: Sequence[Itemset]) -> None:
        """Turn to this basket and these candidates, unless they are in view."""
        if self.tid in self.page and all(c in self.rows.places for c in wanted):
            return
        tids, canvas = self.board.db.tids, self.canvas
        start = tids.index(self.tid) // self.per_page * self.per_page
        self.page = tids[start : start + self.per_page]
        title = self.title
        if len(self.page) < len(tids):
            title += f": columns {start + 1} to {start + len(self.page)} of {len(tids)}"
        with canvas.redraw():
            canvas.text("title", (EDGE, 11), title, "heading")
            for tid in self.page:
                self.columns.head(canvas, tid, self._left_of(tid))
            self.rows.lay(self.candidates, wanted)
            self.rows.head_counts()
            for candidate in self.rows.places:
                self.rows.frame(candidate, "candidate")
                self.rows.count(candidate, self.counts[candidate])
                for tid in self.page:
                    if (candidate, tid) in self.held:
                        self._cell(candidate, tid)

    def _left_of(self, tid: Tid) -> float:
        return self.left + self.columns.pitch * self.page.index(tid)

    def _cell(self, candidate: Itemset, tid: Tid) -> Track[str]:
        row = self.rows.places[candidate]
        rect = Rect(self._left_of(tid) + 1, row.y - 10, self.columns.pitch - 2, 20)
        style, text = ("cell matched", "✓") if self.held[candidate, tid] else ("cell quiet", "✗")
        return self.canvas.box(("cell", rect.left, rect.top), rect, style, text).track


class BitmapView(View):
    """The items' bitmaps, with the AND of the current candidate's beneath them.

    If the items are too many for the room, only that candidate's are in view.
    """

    def __init__(self, board: Board) -> None:
        self.board, self.canvas = board, Canvas(board.clock)
        candidates = [e.candidate for e in board.ahead(events.BitmapCounted)]
        self.items = board.db.itemset({item for candidate in candidates for item in candidate})
        beside = TOTAL + NARROWEST * len(board.db) + 3 * PADDING + 30
        roomy = board.room.width - beside >= SHORTEST_NAME
        width, height = board.room if roomy else at_most(board.room)
        lines = 2 if len(self.items) < 8 and height > HALL.height else 1
        self.names = Names(board.naming, self.items, min(300, width - beside), lines)
        self.left = EDGE + max(44, self.names.width) + 2 * PADDING
        self.columns = BasketColumns(board, width - TOTAL - self.left)
        self.right = self.left + self.columns.pitch * len(board.db)
        self.top, rows = self.columns.foot + 5, len(self.items)
        height -= EDGE + 12 + self.top
        self.folds = board.room == HALL and NARROWEST * (rows + 1) > height
        if self.folds:
            rows = max(map(len, candidates), default=0) + 1
        self.row = max(NARROWEST, min(34, height // (rows + 1)))
        self.bottom = self.top + self.row * rows + 12
        self.rows, self.bands = Canvas(board.clock, self.canvas.scene), dict[Item, Track[str]]()
        if not self.folds:
            self._list(self.items)
        self._head()
        legend = Entry("cell", "1: holds the item"), Entry("cell matched", "1: holds them all")
        self.stage = Stage("Bitmaps", (self.canvas.scene,), legend, self.names.key)

    def on_bitmap_counted(self, e: events.BitmapCounted) -> None:
        self.board.stage = self.stage
        if self.folds:
            with self.rows.redraw():
                self._list(e.candidate)
        total = Rect(self.right + 10, self.bottom + 1, 44, self.row - 3)
        with self.canvas.working():
            self._write(self.canvas, e.bitmap, self.bottom, "cell matched")
            self.canvas.box("total", total, "lit", str(e.count))
        for item in e.candidate:
            self.bands[item].flash("wash about")

    def _list(self, items: Itemset) -> None:
        """The rows end at the rule. A note at the top stands for those that are folded."""
        y = self.bottom - 12 - self.row * len(items)
        if others := len(self.items) - len(items):
            at, words = (self.left, self.top + self.row / 2), f"… {many(others, 'more item')}"
            self.rows.text("folded", at, words, "caption")
        for item in items:
            band = Rect(EDGE, y, self.right - EDGE + 3, self.row - 1)
            self.bands[item] = self.rows.box(y, band, HIDDEN, layer=0).track
            at = EDGE + PADDING, band.y
            self.rows.text(("name", item), at, self.names.of[item], itemset=(item,))
            self._write(self.rows, self.board.db.bitmap(item), y, "cell")
            y += self.row

    def _head(self) -> None:
        canvas, rule = self.canvas, self.bottom - 6
        canvas.text("title", (EDGE, 11), "Bitmaps: a bit for each basket", "heading")
        for number, tid in enumerate(self.board.db.tids):
            self.columns.head(canvas, tid, self.left + self.columns.pitch * number)
        canvas.edge("rule", [((EDGE, rule), (self.right, rule))], "branch")
        canvas.text("and", (EDGE + PADDING, self.bottom + self.row / 2), "AND", "heading")
        canvas.text("count", (self.right + 32, rule - 3), "count", "caption", anchor="middle")

    def _write(self, canvas: Canvas, bitmap: int, top: float, ones: str) -> None:
        pitch = self.columns.pitch
        for number in range(len(self.board.db)):
            bit = bitmap >> number & 1
            rect = Rect(self.left + pitch * number + 1, top + 2, pitch - 2, self.row - 5)
            canvas.box((top, number), rect, ones if bit else "caption", str(bit))


class HashCountView(HashTreeView):
    """Each level's hash tree, probed by one basket after another."""

    def __init__(self, board: Board, hashing: Hashing) -> None:
        self.titles = {tid: f"Basket {name}" for tid, name in short_ids(board).items()}
        super().__init__(board, hashing, self.titles.values())

    def on_hash_tree_started(self, e: HashTreeStarted) -> None:
        _, picture, self.board.stage = next(self._plant(most=len(self.board.db)))
        self.pictures = [picture]
        self._start("Items")

    def on_basket_taken(self, e: events.BasketTaken) -> None:
        self.state.counts = self.state.counts or dict.fromkeys(self.candidates, 0)
        self._take(self.titles[e.tid], e.basket, Shortlist("The counts so far", self.candidates))

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        self.state.counts.update(e.matched)
        matched = [candidate for candidate, _ in e.matched]
        title = "In this basket" if matched else "No candidate is in this basket"
        self._finish(matched, Shortlist(title, matched, dict.fromkeys(matched, "+1")))

    def on_level_counted(self, e: events.LevelCounted) -> None:
        if e.k > 1:
            self.state.start_basket()
            self.items.write("Items")
            self._draw((), self.state.sizes, Shortlist("The counts", self.candidates))
