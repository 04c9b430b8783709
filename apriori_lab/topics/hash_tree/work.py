"""The work counters of the hash tree. They end the same however coarse the trace is."""

from ...engine.board import Counters, View
from . import events


class MatchingWork(View):
    """The part of a hash tree that one basket meets."""

    def __init__(self, board: Counters) -> None:
        self.board = board
        board.tally("leaves reached", "comparisons", "matched")

    def on_leaf_reached(self, e: events.LeafReached) -> None:
        self.board.add("leaves reached", not e.again)

    def on_candidate_compared(self, e: events.CandidateCompared) -> None:
        self.board.add("comparisons")
        self.board.add("matched", not e.missing)

    def on_matching_ended(self, e: events.MatchingEnded) -> None:
        totals = e.visited, e.comparisons, len(e.matched)
        for label, total in zip(self.board.counters, totals, strict=True):
            self.board.put(label, total)
