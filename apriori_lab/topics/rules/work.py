"""The work counters of rule generation. They end the same however coarse the trace is."""

from ...engine.board import Counters, View
from . import events
from .counting import possible_rules


class RulesWork(View):
    """The rules evaluated, and those that needed no evaluation."""

    def __init__(self, board: Counters, detailed: bool) -> None:
        self.board, self.detailed = board, detailed
        board.tally("evaluated", "saved", "kept")

    def on_rule_tested(self, e: events.RuleTested) -> None:
        self.board.add("evaluated")
        self.board.add("kept", e.confident)

    def on_itemset_done(self, e: events.ItemsetDone) -> None:
        self.board.add("saved", possible_rules(len(e.itemset)) - e.evaluated)

    def on_size_done(self, e: events.SizeDone) -> None:
        if not self.detailed:
            self.board.add("evaluated", e.evaluated)
            self.board.add("saved", e.possible - e.evaluated)
            self.board.add("kept", e.kept)
