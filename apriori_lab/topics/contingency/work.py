"""The work counters. They end the same however coarse the trace is."""

from ...engine.board import Counters, View
from . import events


class TallyWork(View):
    """The baskets that have found their cell."""

    def __init__(self, board: Counters) -> None:
        self.board = board
        board.tally("baskets placed")

    def on_basket_placed(self, e: events.BasketPlaced | events.BatchPlaced) -> None:
        self.board.put("baskets placed", sum(e.cells))
