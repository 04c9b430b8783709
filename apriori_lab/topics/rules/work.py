"""The work counters of rule generation. They end the same however coarse the trace is."""

from ...engine.board import Counters, View
from . import events


class RulesWork(View):
    """The rules evaluated, and those that needed no evaluation."""

    def __init__(self, board: Counters, detailed: bool, by_lift: bool) -> None:
        self.board, self.detailed, self.by_lift = board, detailed, by_lift
        board.tally("evaluated", "saved", *(["low lift"] if by_lift else []), "kept")

    def on_rule_tested(self, e: events.RuleTested) -> None:
        self.board.add("evaluated")
        self.board.add("kept", e.confident and not self.by_lift)

    def on_lift_tested(self, e: events.LiftTested) -> None:
        self.board.add("kept" if e.kept else "low lift")

    def on_itemset_done(self, e: events.ItemsetDone) -> None:
        self.board.add("saved", e.possible - e.evaluated)

    def on_size_done(self, e: events.SizeDone) -> None:
        if not self.detailed:
            self.board.add("evaluated", e.evaluated)
            self.board.add("saved", e.possible - e.evaluated)
            self.board.add("kept", e.kept)
            if self.by_lift:
                self.board.add("low lift", e.low_lift)
