"""ECLAT's first scan: the table is turned on its side."""

from collections.abc import Sequence

from ...engine.board import Board, View
from ...engine.events import Started
from ...engine.scene import Stage
from ...shapes.evidence import Evidence
from ..miner.events import BasketRead
from ..miner.views import DROPPED
from .columns import Columns
from .events import ListsMade
from .legend import SCANNED, legend
from .picture import OutlinePicture
from .rows import ListRow


class VerticalView(View):
    """Each basket puts a dot in the rows of its items; beside the baskets, if there is room."""

    def __init__(self, board: Board, diffsets: bool) -> None:
        self.board, self.diffsets, self.evidence = board, diffsets, Evidence(board)
        items = board.db.items
        beside = self.evidence.scenes
        columns = Columns(board, items, 1, len(items), self.evidence.room, [DROPPED])
        if not (columns.fits and columns.names.whole_words):
            beside, columns = (), Columns(board, items, 1, len(items), board.room.width, [DROPPED])
        self.picture = OutlinePicture(board, columns, "Items", diffsets=False)
        entries = SCANNED, *legend(diffsets, board.room)
        self.stage = Stage("Tid-lists", (*beside, self.picture.scene), entries, columns.names.key)
        self.lists = dict.fromkeys(items, 0)

    def on_started(self, e: Started) -> None:
        self._draw([ListRow((item,), "candidate", None, 0) for item in self.lists])
        if self.evidence.scenes and len(self.stage.scenes) == 1:
            self.board.stage = Stage("Baskets", self.evidence.scenes, key=self.stage.key)

    def on_basket_read(self, e: BasketRead) -> None:
        position, held = self.board.db.tids.index(e.tid), dict(e.counts)
        for item in held:
            self.lists[item] |= 1 << position
        self._draw(
            [
                ListRow(
                    (item,), "candidate", tids.bit_count(), tids, mark="lit" if item in held else ""
                )
                for item, tids in self.lists.items()
            ]
        )
        self.evidence.light_basket(e.tid)
        self.picture.light_basket(position)

    def on_lists_made(self, e: ListsMade) -> None:
        if self.diffsets:
            self.picture.use_diffsets()
        rows = [ListRow(path, "frequent", count, bitmap) for path, bitmap, count in e.members]
        for item, count in e.dropped:
            tids = None if self.diffsets else self.lists[item]
            mark = "about" if (item,) in self.board.named else ""
            rows.append(ListRow((item,), "infrequent", count, tids, mark=mark, remark=DROPPED))
        self._draw(rows)
        for row in rows:
            self.board.decide(row.path)

    def _draw(self, rows: Sequence[ListRow]) -> None:
        marked_first = sorted(rows, key=lambda row: not row.mark)
        self.picture.draw(rows, wishes=[[row.path] for row in marked_first])
        self.board.stage = self.stage
