"""The table and counters of a hash tree on its own."""

from ..mining import counting, hash_tree, matching
from ..trace.text import Part, Span
from .board import Board, View
from .labels import Labels


class MatchingTables(View):
    """What became of each candidate."""

    def __init__(self, board: Board, labels: Labels) -> None:
        self.board, self.labels = board, labels
        self.sheet = board.sheet("Candidates", "itemset", "status")

    def on_matching_started(self, e: matching.MatchingStarted) -> None:
        self.board.sheets = (self.sheet,)
        self.waiting = dict.fromkeys(e.candidates)
        for candidate in e.candidates:
            self.sheet.write(candidate, self.labels.span(candidate), "")

    def on_candidate_placed(self, e: hash_tree.CandidatePlaced) -> None:
        self.sheet.write(e.candidate, self.labels.span(e.candidate), "in the tree").flash("lit")

    def on_leaf_reached(self, e: hash_tree.LeafReached) -> None:
        for candidate in () if e.again else e.candidates:
            del self.waiting[candidate]
            self.board.decide(candidate)
            self.sheet.write(candidate, self.labels.span(candidate), "compared").flash("lit")

    def on_candidate_compared(self, e: counting.CandidateCompared) -> None:
        status: Part = Span("in the basket", "good")
        if e.missing:
            status = f"basket lacks {', '.join(self.labels.of[item] for item in e.missing)}"
        self.sheet.write(e.candidate, self.labels.span(e.candidate), status).flash("lit")
        self.board.decide(e.candidate)

    def on_matching_ended(self, e: matching.MatchingEnded) -> None:
        for candidate in e.matched:
            self.sheet.write(candidate, self.labels.span(candidate), Span("in the basket", "good"))
        for candidate in self.waiting:
            self.sheet.write(candidate, self.labels.span(candidate), "never compared")
            self.board.decide(candidate)
