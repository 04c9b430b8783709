"""The work counters of Apriori. They end the same however coarse the trace is."""

from ...engine.board import Counters, View
from ...engine.events import Started
from ..candidates.events import Enumerated, Joined, Pruned
from ..hash_tree.events import CandidateCompared
from . import events


class AprioriWork(View):
    """The counters. Each phase's outcome settles what its smaller steps have run up."""

    def __init__(self, board: Counters, method: str, shortcuts: bool = False) -> None:
        self.board = board
        self.unit = {"bitmaps": "ANDs", "subsets": "look-ups"}.get(method, "comparisons")
        board.tally("scans", "generated", "pruned", "counted", self.unit)
        if shortcuts:
            board.tally("inferred")
        self.running = dict.fromkeys(board.counters, 0)
        self.generated = self.compared = 0

    def on_joined(self, e: Joined | Enumerated) -> None:
        self._run_up("generated")

    def on_pruned(self, e: Pruned) -> None:
        self._run_up("pruned")

    def on_candidate_compared(self, e: CandidateCompared | events.SubsetLookedUp) -> None:
        self._run_up(self.unit)

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        self._settle(self.unit, e.comparisons)
        self.compared += e.comparisons

    def on_bitmap_counted(self, e: events.BitmapCounted) -> None:
        self._run_up("counted")
        self.board.add(self.unit, e.ands - self.compared)
        self.compared = e.ands

    def on_level_generated(self, e: events.LevelGenerated) -> None:
        self.generated = len(e.candidates)
        self._settle("generated", len(e.candidates) + e.duplicates)

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        self._settle("pruned", self.generated - len(e.candidates))

    def on_started(self, e: Started) -> None:
        self.board.add("generated", e.items)

    def on_counts_inferred(self, e: events.CountsInferred) -> None:
        self.board.add("inferred", e.inferred)

    def on_level_counted(self, e: events.LevelCounted) -> None:
        self._settle("counted", len(e.counts))
        self.board.add("scans", e.scanned)
        self.board.add(self.unit, e.work - self.compared)
        self.compared = 0

    def _run_up(self, label: str, amount: int = 1) -> None:
        self.running[label] += amount
        self.board.add(label, amount)

    def _settle(self, label: str, total: int) -> None:
        self.board.add(label, total - self.running[label])
        self.running[label] = 0
