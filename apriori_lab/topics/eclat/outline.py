"""A large run of ECLAT, shown by its numbers."""

from collections.abc import Mapping

from ...data.items import Itemset
from ...engine.board import Board
from ..miner.views import ItemCountView, ItemOutline
from . import events
from .events import ListsMade


class SearchOrderView(ItemCountView):
    """The items in the search's order."""

    def on_lists_made(self, e: ListsMade) -> None:
        self._items(e.order, e.dropped, "search")


class EclatOutline(ItemOutline):
    """Each item's itemsets."""

    def __init__(self, board: Board, result: Mapping[Itemset, int]) -> None:
        mined = [(e.item, e.found) for e in board.ahead(events.PrefixMined)]
        super().__init__(board, result, mined, "first")

    def on_prefix_mined(self, e: events.PrefixMined) -> None:
        self._next(e.item)

    def on_eclat_ended(self, e: events.EclatEnded) -> None:
        self._finish()
