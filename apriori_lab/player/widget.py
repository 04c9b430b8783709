"""The player as an ipywidget."""

from typing import Any

import anywidget
import traitlets

from .assets import PLAYER, script, style_sheet
from .payload import Replay


class Player(anywidget.AnyWidget):
    """A run's player. `step` indexes `run.trace`, and links to other widgets both ways."""

    _esm = script(*PLAYER, "widget")
    _css = style_sheet()
    _payload = traitlets.Unicode().tag(sync=True)
    _reading = traitlets.Unicode().tag(sync=True)
    step = traitlets.Int(0).tag(sync=True)
    last = traitlets.Int(read_only=True, help="The highest value of `step`.")

    def __init__(self, replay: Replay, step: int = 0) -> None:
        board = replay.board
        self._summary = f"{board.title} player: {board.settings}. {board.trace!r}"
        super().__init__(_payload=replay.packed, _reading=board.naming.db.reading)
        self.set_trait("last", len(board.trace) - 1)
        self.step = step

    @traitlets.validate("step")
    def _within_trace(self, proposal: Any) -> int:
        """Like a slider, stop at the end; like a list, count negative steps from it."""
        step: int = proposal["value"]
        return min(step, self.last) if step >= 0 else max(0, self.last + 1 + step)

    def __repr__(self) -> str:
        return self._summary

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/plain": self._summary}, metadata
