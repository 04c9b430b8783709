"""Over the search tree: the lists that are combined, with a column for each basket."""

from collections.abc import Mapping

from ...data.items import Itemset, Tid
from ...engine.board import Board
from ...engine.fonts import NORMAL, SMALL, text_width
from ...engine.scene import MARGIN, node_width
from ...engine.tracks import HIDDEN, Track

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
        self.cell_width = max([28, *(text_width(tid, NORMAL) + 10 for tid in tids)])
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
        if not visible:
            for track in *self.names.values(), *self.totals.values(), *self._cells.values():
                track.show(HIDDEN)

    def total(self, itemset: Itemset, count: int) -> Track[str]:
        """Write a row's count."""
        self.totals[itemset].show("name", f"{count:,}")
        return self.totals[itemset]
