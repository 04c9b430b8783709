"""The worked solution of a run with a student's function."""

from collections.abc import Iterator

from ....engine.worked import Passage
from .. import events
from ..worked import LevelWriter
from .events import LevelCompared, LostInTurn, Missed, Repeated, Unpruned


class OwnWriter(LevelWriter):
    """Each level's faults come before its table."""

    lacks = 0  # frequent itemsets, at this level

    def on_missed(self, e: Missed | Unpruned | Repeated | LostInTurn) -> Iterator[Passage]:
        yield self.text

    def on_level_compared(self, e: LevelCompared) -> Iterator[Passage]:
        self.lacks = e.lost + e.lost_in_turn
        yield self.text

    def on_level_ended(self, e: events.LevelEnded) -> Iterator[Passage]:
        yield from super().on_level_ended(e)
        if self.lacks:
            yield f"That is incomplete: it lacks {self.lacks:,}."
