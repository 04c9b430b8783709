"""The pictures of Apriori's ways to count."""

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.scene import WIDTH, Entry, Stage, node_width
from ...engine.tracks import HIDDEN
from ...shapes.labels import Labels
from ...shapes.matrix import Matrix
from ...shapes.sheets import baskets_sheet
from ..hash_tree.events import CandidateCompared
from ..hash_tree.views import HashTreeView
from . import events


class NaiveView(View):
    """Every candidate against every basket: each cell is a comparison."""

    def __init__(self, board: Board, labels: Labels) -> None:
        self.board, self.labels = board, labels
        self.baskets = baskets_sheet(board)

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        rows, key = {c: self.board.naming.basket(c) for c in e.candidates}, ""
        if node_width(rows.values()) > WIDTH / 3:
            rows, key = {c: self.labels(c) for c in e.candidates}, self.labels.key
        self.matrix = Matrix(self.board, rows)
        legend = Entry("cell matched", "✓ in the basket"), Entry("cell", "✗ compared in vain")
        self.stage = Stage("Candidates against baskets", (self.matrix.scene,), legend, key)
        for candidate in e.candidates:
            self.matrix.total(candidate, 0)

    def on_basket_taken(self, e: events.BasketTaken) -> None:
        self.board.stage, self.tid = self.stage, e.tid
        self.board.clock.release()
        self.matrix.heads[e.tid].hold("lit")
        self.board.sheets = (self.baskets,)
        if e.tid in self.baskets.rows:
            self.baskets.rows[e.tid].hold("lit")

    def on_candidate_compared(self, e: CandidateCompared) -> None:
        cell = self.matrix.cell(e.candidate, self.tid)
        cell.show(*(("cell", "✗") if e.missing else ("cell matched", "✓")))
        cell.flash("ring")
        self.matrix.names[e.candidate].flash("lit")

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        self.board.sheets = (self.baskets,)
        for candidate, count in e.matched:
            self.matrix.total(candidate, count).flash("lit")


class BitmapView(View):
    """The items' bitmaps, with the AND of the current candidate's beneath them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        candidates = [e.candidate for e in board.ahead(events.BitmapCounted)]
        used = {item for candidate in candidates for item in candidate}
        rows: dict[Itemset, str] = {(i,): board.naming.name(i) for i in board.db.items if i in used}
        self.matrix = Matrix(board, rows, spare="AND")
        legend = (
            Entry("cell chosen", "1: holds the item"),
            Entry("cell matched", "1: holds them all"),
        )
        self.stage = Stage("Bitmaps", (self.matrix.scene,), legend)
        for (item,) in rows:
            self._write((item,), board.db.bitmap(item), "cell")
        self.matrix.names[()].show("name", "AND")

    def on_bitmap_counted(self, e: events.BitmapCounted) -> None:
        self.board.stage = self.stage
        self._write((), e.bitmap, "cell matched")
        self.matrix.total((), e.count).flash("lit")
        for item in e.candidate:
            self.matrix.names[item,].flash("lit")
            for tid in self.board.db.tids:
                cell = self.matrix.cell((item,), tid)
                cell.flash("chosen" if cell.content == "1" else "plain")

    def _write(self, row: Itemset, bitmap: int, ones: str) -> None:
        for position, tid in enumerate(self.board.db.tids):
            bit = bitmap >> position & 1
            style = (ones if bit else "cell") + (" quiet" if row else HIDDEN)
            self.matrix.cell(row, tid).show(style, str(bit))


class HashCountView(HashTreeView):
    """Each level's hash tree, probed by one basket after another."""

    def on_basket_taken(self, e: events.BasketTaken) -> None:
        self._take(f"basket {self.board.naming.tid(e.tid)}", e.basket)

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        self._finish(tuple(candidate for candidate, _ in e.matched))
