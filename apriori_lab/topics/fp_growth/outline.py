"""A large run of FP-Growth, by its totals and a real example of each fate."""

from collections.abc import Iterator, Mapping

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board
from ...engine.events import Started
from ...engine.narrator import in_baskets
from ...engine.scene import Stage
from ...shapes.examples import Example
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
        self.need = next(board.ahead(Started)).min_count

    def on_tree_built(self, e: events.TreeBuilt) -> None:
        board, paths = self.board, dict(e.largest)
        order = next(e.order for e in board.events if isinstance(e, events.ItemsOrdered))
        header = {item: n for item, n in order if any(item in path for path in paths)}
        lettering = Lettering(board.naming, tuple(header), 300, board.room)
        note = f"the {len(paths)} largest of {e.nodes:,} nodes" if len(paths) < e.nodes else ""
        tree = RowTree(board.clock, lettering, Tree((), header, paths), board.room.width, note)
        tree.show_all()
        key = lettering.names.key
        board.stage = Stage("The largest branches of the FP-tree", (tree.scene,), key=key)

    def on_item_mined(self, e: events.ItemMined) -> None:
        self._next(e.item, self._examples(e))

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> None:
        self._finish()

    def _examples(self, e: events.ItemMined) -> Iterator[Example]:
        """What became of the items in its pattern base. With no base, there is the item alone."""
        name, count = self.board.naming.name, self.result[e.item,]
        need = f"{self.need:,}"
        if not e.paths:
            why = f"It is {in_baskets(count)}. It hangs only from the root, so it cannot grow."
            yield Example("frequent, with no prefix path", "frequent", (e.item,), why)
        if e.kept:
            other, together = max(e.kept, key=lambda pair: pair[1])
            why = (
                f"In the pattern base, {name(other)} counts {together:,}, which reaches {need}. "
                "So it goes into the conditional tree."
            )
            yield Example(f"kept: {many(len(e.kept), 'item')}", "frequent", (other, e.item), why)
        if e.aside:
            why = (
                f"Every basket with {name(e.item)} holds {name(e.aside[0])}, so adding it changes "
                "no count. It needs no place in the tree."
            )
            fate = f"set aside: {many(len(e.aside), 'item')}"
            yield Example(fate, "implied", (e.aside[0], e.item), why)
        for other, together in e.dropped:
            why = (
                f"In the pattern base, {name(other)} counts only {together:,}, below {need}. "
                "So nothing is built on this pair."
            )
            yield Example("dropped", "infrequent", (other, e.item), why)
