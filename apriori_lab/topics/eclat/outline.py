"""A large run of ECLAT, shown by its numbers and by examples."""

from ...engine.blocks import Blocks
from ...engine.board import Board
from ...engine.events import Started
from ...engine.scene import HALL
from ..miner.views import ItemCountView, ItemOutline
from . import events
from .events import ListsMade
from .examples import PrefixExamples


class SearchOrderView(ItemCountView):
    """The items in the search's order."""

    def on_lists_made(self, e: ListsMade) -> None:
        self._items(e.order, e.dropped, "search")


class EclatOutline(ItemOutline):
    """Each item's itemsets."""

    def __init__(self, board: Board, found: Blocks) -> None:
        mined = [(e.item, e.found) for e in board.ahead(events.PrefixMined)]
        super().__init__(board, found, mined, "first")
        order, min_count = next(board.ahead(ListsMade)).order, next(board.ahead(Started)).min_count
        self.examples = PrefixExamples(board.naming, order, min_count, found, board.room == HALL)

    def on_prefix_mined(self, e: events.PrefixMined) -> None:
        self._next(e.item, self.examples.under(e.item))

    def on_eclat_ended(self, e: events.EclatEnded) -> None:
        self._finish()
