"""A large run with a student's function: each level's totals, beside examples of its faults."""

from ....engine.board import Board
from ....engine.events import Started
from ....engine.text import plain_text, text
from ....shapes.examples import Example
from .. import events
from ..outline import AprioriOutline
from .audit import Audit
from .events import Fault, LevelCompared, LostInTurn, Missed, Repeated, Unpruned
from .views import marked
from .wording import Faults

MOST_EXAMPLES = 3  # that fit the pane with their reasons


class OwnOutline(AprioriOutline):
    """The first fault of each kind stands for the rest."""

    def __init__(self, board: Board, audit: Audit) -> None:
        super().__init__(board)
        self.audit, self.faults = audit, Faults(board.naming, audit)

    def on_started(self, e: Started) -> None:
        super().on_started(e)
        self.board.stage = marked(self.board.stage, self.board, self.audit)

    def on_level_compared(self, e: LevelCompared) -> None:
        firsts: dict[str, Example] = {}
        for fault in self.audit.levels[e.k].faults:
            fate, style = _kind(fault, e)
            if fate not in firsts:
                reason = plain_text(text(self.faults.tell(fault)))
                firsts[fate] = Example(fate, style, fault.candidate, reason)
        if firsts:
            self._show(e.k, list(firsts.values())[:MOST_EXAMPLES])

    def on_apriori_ended(self, e: events.AprioriEnded) -> None:
        """It ends with what was lost first."""
        if first := next((level for level in self.audit.summaries if level.lost), None):
            self.on_level_compared(first)


def _kind(fault: Fault, level: LevelCompared) -> tuple[str, str]:
    """The heading and the style of its example."""
    match fault:
        case Missed(lost=True):
            return f"lost: {level.lost:,}", "lost"
        case Missed():
            return f"missed, but infrequent: {level.lucky:,}", "missed"
        case Unpruned():
            return f"not pruned: {level.unpruned:,}", "wasted" if fault.wasted else "candidate"
        case Repeated():
            return f"repeated: {level.repeated:,}", "candidate"
        case LostInTurn():
            return f"lost in turn: {level.lost_in_turn:,}", "lost"
