"""The flow of a run with a student's function."""

from ....engine.board import Board
from ....engine.text import sub
from .. import events
from ..flow import AprioriFlow
from ..strategies import Generation
from .audit import Audit
from .events import LevelCompared, Unpruned
from .wording import incomplete


class OwnFlow(AprioriFlow):
    """Its tables have what the run had. Their sentences and the key say what that lacks."""

    def __init__(self, board: Board, scans: bool, audit: Audit) -> None:
        super().__init__(board, Generation(), scans)
        self.audit, self.compared = audit, ""

    def on_unpruned(self, e: Unpruned) -> None:
        self.candidates.rows[e.candidate].fate = "not pruned"

    def on_level_compared(self, e: LevelCompared) -> None:
        self.compared = self.board.trace[self.step].text
        self._tell(self._made(len(self.candidates.rows)))

    def on_judged(self, e: events.Judged) -> None:
        unpruned = self.candidates.rows[e.candidate].fate
        super().on_judged(e)
        if unpruned and not e.frequent:
            self.candidates.rows[e.candidate].fate = "wasted"

    def _made(self, left: int) -> str:
        return f"{super()._made(left)} {self.compared}"

    def _source(self, k: int) -> str:
        return "Your function"

    def _making(self, k: int) -> tuple[str, ...]:
        return "your function", f"of {sub('F', k - 1)}"

    def _key(self, *more: str) -> str:
        return super()._key(incomplete(self.audit), *more)
