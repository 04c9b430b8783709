"""A large run of the hash tree, shown by its numbers."""

from ...engine.board import Board, View
from ...shapes.bars import Bar, Bars
from . import events


class MatchingOutline(View):
    """How many candidates a hash tree spares one basket."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def on_matching_started(self, e: events.MatchingStarted) -> None:
        end = next(self.board.ahead(events.MatchingEnded))
        bars = [
            Bar(0, "candidates", len(e.candidates), "node"),
            Bar(1, "compared", end.comparisons, "compared"),
            Bar(2, "in the basket", len(end.matched), "frequent"),
        ]
        self.chart = Bars(self.board.scene(), "Candidates and one basket", bars)
        self.chart.show(0)
        self.board.stage = self.chart.stage

    def on_matching_ended(self, e: events.MatchingEnded) -> None:
        self.chart.show_all()
