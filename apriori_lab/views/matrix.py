"""Grids with a column for each basket: the first scan, naive counting, and bitmaps."""

from collections.abc import Mapping

from ..data.items import Itemset, Tid
from ..mining import apriori, counting
from .board import Board, View
from .fonts import SMALL, text_width
from .labels import Labels
from .scene import MARGIN, WIDTH, Entry, Stage, node_width
from .sheets import baskets_sheet
from .tracks import HIDDEN, Track

ROW = 30


class Matrix:
    """A row for each itemset, a column for each basket, and a last column for a count.

    A `spare` row, with the key (), stands apart below. Without `own`, keys are not itemsets.
    """

    def __init__(
        self, board: Board, rows: Mapping[Itemset, str], spare: str = "", own: bool = True
    ) -> None:
        self.scene = board.scene()
        tids = [board.naming.tid(tid) for tid in board.db.tids]
        self.cell_width = max([28, *(text_width(tid, SMALL) + 6 for tid in tids)])
        width = node_width([*rows.values(), spare], 58)
        left = MARGIN + width + 8
        self.xs = {tid: left + self.cell_width * (i + 0.5) for i, tid in enumerate(board.db.tids)}
        self.ys = {itemset: 52.0 + ROW * i for i, itemset in enumerate(rows)}
        self.right = left + self.cell_width * len(tids) + 30
        self.headings = [self.scene.label((left - 12, 22), "basket", anchor="end").track]
        self.heads = {
            tid: self.scene.box(
                (x, 22), self.cell_width, name, "caption", height=22, size=SMALL
            ).track
            for (tid, x), name in zip(self.xs.items(), tids, strict=True)
        }
        count = self.scene.box((self.right, 22), 44, "count", "caption", height=22, size=SMALL)
        self.headings.append(count.track)
        if spare:
            self.ys[()] = 52.0 + ROW * len(rows) + 14
        self.names = {
            itemset: self.scene.box(
                (MARGIN + width / 2, y),
                width,
                rows.get(itemset, ""),
                "name",
                itemset=itemset if own and itemset else None,
            ).track
            for itemset, y in self.ys.items()
        }
        self.totals = {c: self.scene.box((self.right, y), 44).track for c, y in self.ys.items()}
        self._cells: dict[tuple[Itemset, Tid], Track[str]] = {}

    def cell(self, itemset: Itemset, tid: Tid) -> Track[str]:
        """Where a row meets a basket's column."""
        if (itemset, tid) not in self._cells:
            centre = self.xs[tid], self.ys[itemset]
            self._cells[itemset, tid] = self.scene.box(centre, self.cell_width - 2).track
        return self._cells[itemset, tid]

    def show_all(self, visible: bool) -> None:
        """Hide everything, or show the headings again."""
        for track in *self.headings, *self.heads.values():
            track.show("caption" if visible else HIDDEN)
        for track in (
            () if visible else (*self.names.values(), *self.totals.values(), *self._cells.values())
        ):
            track.show(HIDDEN)

    def total(self, itemset: Itemset, count: int) -> Track[str]:
        """Write a row's count."""
        self.totals[itemset].show("name", f"{count:,}")
        return self.totals[itemset]


class NaiveView(View):
    """Every candidate against every basket: each cell is a comparison."""

    def __init__(self, board: Board, labels: Labels) -> None:
        self.board, self.labels = board, labels
        self.baskets = baskets_sheet(board)

    def on_level_pruned(self, e: apriori.LevelPruned) -> None:
        rows, key = {c: self.board.naming.basket(c) for c in e.candidates}, ""
        if node_width(rows.values()) > WIDTH / 3:
            rows, key = {c: self.labels(c) for c in e.candidates}, self.labels.key
        self.matrix = Matrix(self.board, rows)
        legend = Entry("cell matched", "✓ in the basket"), Entry("cell", "✗ compared in vain")
        self.stage = Stage("Candidates against baskets", (self.matrix.scene,), legend, key)
        for candidate in e.candidates:
            self.matrix.total(candidate, 0)

    def on_basket_taken(self, e: counting.BasketTaken) -> None:
        self.board.stage, self.tid = self.stage, e.tid
        self.board.clock.release()
        self.matrix.heads[e.tid].hold("lit")
        self.board.sheets = (self.baskets,)
        if e.tid in self.baskets.rows:
            self.baskets.rows[e.tid].hold("lit")

    def on_candidate_compared(self, e: counting.CandidateCompared) -> None:
        cell = self.matrix.cell(e.candidate, self.tid)
        cell.show(*(("cell", "✗") if e.missing else ("cell matched", "✓")))
        cell.flash("ring")
        self.matrix.names[e.candidate].flash("lit")

    def on_basket_counted(self, e: counting.BasketCounted) -> None:
        self.board.sheets = (self.baskets,)
        for candidate, count in e.matched:
            self.matrix.total(candidate, count).flash("lit")


class BitmapView(View):
    """The items' bitmaps, with the AND of the current candidate's beneath them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        candidates = [e.candidate for e in board.ahead(counting.BitmapCounted)]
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

    def on_bitmap_counted(self, e: counting.BitmapCounted) -> None:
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
