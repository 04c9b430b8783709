"""The work counters. They end the same however coarse the trace is."""

from ...engine.board import Counters, View
from . import events


class CondensedWork(View):
    """The itemsets tested or recovered."""

    def __init__(self, board: Counters, detailed: bool, recovering: bool) -> None:
        self.board, self.detailed = board, detailed
        self.shortlisted: dict[int, int] = {}
        board.tally(*(("known", "derived") if recovering else ("tested", "closed", "maximal")))

    def on_shortlisted(self, e: events.Shortlisted) -> None:
        self.shortlisted = dict(e.tested)

    def on_supersets_checked(self, e: events.SupersetsChecked) -> None:
        self._add(1, e.closed, e.maximal)

    def on_size_checked(self, e: events.SizeChecked) -> None:
        if not self.detailed:
            self._add(self.shortlisted.get(e.k, e.frequent), e.closed, e.maximal)

    def on_recovery_started(self, e: events.RecoveryStarted) -> None:
        self._add(len(e.known), 0)

    def on_recovered(self, e: events.Recovered) -> None:
        self._add(0, 1)

    def on_size_recovered(self, e: events.SizeRecovered) -> None:
        self._add(0, 0 if self.detailed else e.derived)

    def _add(self, *amounts: int) -> None:
        for label, amount in zip(self.board.counters, amounts, strict=True):
            self.board.add(label, amount)
