"""The table and counters of a hash tree on its own."""

from ...engine.board import Board, View
from ...engine.text import Phrase, Span
from ...shapes.labels import Labels
from . import events


class MatchingTables(View):
    """What became of each candidate."""

    def __init__(self, board: Board, labels: Labels) -> None:
        self.board, self.labels = board, labels
        self.sheet = board.sheet("Candidates", "itemset", "status")

    def on_matching_started(self, e: events.MatchingStarted) -> None:
        self.board.sheets = (self.sheet,)
        self.waiting = dict.fromkeys(e.candidates)
        for candidate in e.candidates:
            self.sheet.write(candidate, self.labels.span(candidate), "")

    def on_candidate_placed(self, e: events.CandidatePlaced) -> None:
        self.sheet.write(e.candidate, self.labels.span(e.candidate), "in the tree").flash("lit")

    def on_leaf_reached(self, e: events.LeafReached) -> None:
        for candidate in () if e.again else e.candidates:
            del self.waiting[candidate]
            self.board.decide(candidate)
            self.sheet.write(candidate, self.labels.span(candidate), "compared").flash("lit")

    def on_candidate_compared(self, e: events.CandidateCompared) -> None:
        status: Phrase = Span("in the basket", "good")
        if e.missing:
            status = f"basket lacks {', '.join(self.labels.of[item] for item in e.missing)}"
        self.sheet.write(e.candidate, self.labels.span(e.candidate), status).flash("lit")
        self.board.decide(e.candidate)

    def on_matching_ended(self, e: events.MatchingEnded) -> None:
        for candidate in e.matched:
            self.sheet.write(candidate, self.labels.span(candidate), Span("in the basket", "good"))
        for candidate in self.waiting:
            self.sheet.write(candidate, self.labels.span(candidate), "never compared")
            self.board.decide(candidate)
