"""A large run of FP-Growth, shown by its numbers."""

from collections.abc import Mapping

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.scene import PICTURE_WIDTH, Stage
from ..miner.views import ItemOutline
from . import events
from .lettering import Lettering
from .row_tree import RowTree
from .tree_scene import Tree


class FpOutline(ItemOutline):
    """The FP-tree's largest branches, then each item's itemsets."""

    def __init__(self, board: Board, result: Mapping[Itemset, int]) -> None:
        mined = [(e.item, e.found) for e in board.ahead(events.ItemMined)]
        super().__init__(board, result, mined, "last")

    def on_tree_built(self, e: events.TreeBuilt) -> None:
        board, paths = self.board, dict(e.largest)
        order = next(e.order for e in board.events if isinstance(e, events.ItemsOrdered))
        header = {item: n for item, n in order if any(item in path for path in paths)}
        lettering = Lettering(board.naming, tuple(header), 300)
        note = f"the {len(paths)} largest of {e.nodes:,} nodes" if len(paths) < e.nodes else ""
        tree = RowTree(board.clock, lettering, Tree((), header, paths), PICTURE_WIDTH, note)
        tree.show_all()
        key = lettering.names.key
        board.stage = Stage("The largest branches of the FP-tree", (tree.scene,), key=key)

    def on_item_mined(self, e: events.ItemMined) -> None:
        self._next(e.item)

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> None:
        self._finish()
