"""The work counters of a search for the top k."""

from ...engine.board import Counters, View
from . import events


class TopWork(View):
    """The threshold, and the lists that are combined."""

    def __init__(self, board: Counters) -> None:
        self.board = board
        board.tally("threshold", "intersections")

    def on_top_started(self, e: events.TopStarted) -> None:
        self.board.put("threshold", e.min_count)

    def on_ranked(self, e: events.Ranked) -> None:
        self.board.add("intersections", len(e.itemset) > 1)

    def on_threshold_raised(self, e: events.ThresholdRaised | events.TopEnded) -> None:
        self.board.put("threshold", e.min_count)
        self.board.put("intersections", e.intersections)
