"""The work counters of a run with a student's function."""

from ....engine.board import Counters
from ..events import AprioriEnded
from ..work import AprioriWork
from .events import LevelCompared


class OwnWork(AprioriWork):
    """Also what the faults cost. In all, so many itemsets are `lost`."""

    def __init__(self, board: Counters, method: str, lost: int) -> None:
        super().__init__(board, method)
        board.tally("wasted", "lost")
        self.lost = lost

    def on_level_compared(self, e: LevelCompared) -> None:
        self.board.add("wasted", e.wasted)
        self.board.add("lost", e.lost + e.lost_in_turn)

    def on_apriori_ended(self, e: AprioriEnded) -> None:
        self.board.put("lost", self.lost)
