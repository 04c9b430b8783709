"""A large run of the search for closed and maximal itemsets, shown by its numbers."""

from ...engine.board import Board
from ...shapes.sizes import SizeOutline
from . import events
from .views import nested


class CondenseOutline(SizeOutline):
    """The itemsets that are frequent, closed and maximal."""

    def __init__(self, board: Board) -> None:
        sizes = {
            e.k: {"frequent": e.frequent, "closed": e.closed, "maximal": e.maximal}
            for e in board.ahead(events.SizeChecked)
        }
        super().__init__(board, "Itemsets, by size", sizes)

    def on_size_checked(self, e: events.SizeChecked) -> None:
        self._show(e.k)

    def on_nested(self, e: events.Nested) -> None:
        self.board.stage = nested(self.board.scene(), e, {}, None)


class RecoverOutline(SizeOutline):
    """The itemsets that are known, and those derived from them."""

    def __init__(self, board: Board) -> None:
        recovered = board.ahead(events.SizeRecovered)
        sizes = {e.k: {"known": e.known, "derived": e.derived} for e in recovered}
        super().__init__(board, "Frequent itemsets, by size", sizes)

    def on_size_recovered(self, e: events.SizeRecovered) -> None:
        self._show(e.k)
