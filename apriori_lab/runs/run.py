"""What every run can do: be replayed, drawn and saved."""

from abc import ABC, abstractmethod
from functools import cached_property
from operator import index
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ..mining.events import Emit
from ..player import page
from ..player.payload import MOST_BYTES, Replay, payload
from ..render import files
from ..render.figure import Figure
from ..render.theme import Theme
from ..trace.narrator import Narrator
from ..trace.recording import outline, recordings
from ..trace.steps import Trace
from ..views.board import Board, Counters
from ..views.storyboards import drawable

if TYPE_CHECKING:
    from ..player.widget import Player


class Run(ABC):
    """An algorithm's result. As the last line of a notebook cell, it is the player."""

    title: str

    @property
    @abstractmethod
    def settings(self) -> str:
        """The data and the options, in a line."""

    @abstractmethod
    def _mine(self, *, emit: Emit = None, outline: bool = False) -> object:
        """Run the algorithm: once for the result, and again for the trace."""

    @abstractmethod
    def _narrator(self) -> Narrator: ...

    @abstractmethod
    def _views(self, board: Board) -> list[object]: ...

    @abstractmethod
    def _work(self, counters: Counters, detailed: bool) -> object:
        """The view that keeps the work counters."""

    @abstractmethod
    def _result(self) -> str: ...

    @property
    def trace(self) -> Trace:
        """The steps, each with its `.event`, its sentence `.text` and its pseudocode `.line`."""
        return self._board.trace

    @cached_property
    def work(self) -> dict[str, int]:
        """The player's work counters, as they stand at the end."""
        counters = Counters()
        view = self._work(counters, detailed=False)
        for event in outline(self._mine):
            counters.hear(event, [view])
        return {label: track.content for label, track in counters.counters.items()}

    def figure(self, step: int = -1, *, theme: Theme = "light") -> Figure:
        """The picture at a step: the number that the player shows, or from the end if negative."""
        last = len(self.trace) - 1
        if not -last - 1 <= index(step) <= last:
            raise ValueError(f"There is no step {step}: this run has steps 0 to {last}.")
        step %= last + 1
        return Figure(self._board.frames[step].stage, self.trace[step].text, step, theme)

    def widget(self, step: int = 0) -> "Player":
        """The player as an ipywidget, whose `step` can be read, set and linked."""
        from ..player.widget import Player

        return Player(self._replay, step)

    def save(self, path: str | PathLike[str]) -> Path:
        """Write the whole replay as one .html file that works offline."""
        hint = " For one picture, use run.figure(step).save(...)."
        return files.save(path, {".html": lambda: page.document(self._replay).encode()}, hint)

    def __repr__(self) -> str:
        return f"{self.title}: {self.settings}\n{self._result()}"

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {
            "text/plain": f"{self!r}\n{self.trace!r}",
            "text/html": page.fragment(self._replay),
            "image/png": self.figure().preview(),
        }

    @property
    def _board(self) -> Board:
        return self._replay.board

    @cached_property
    def _replay(self) -> Replay:
        """The finest replay that is light enough for a notebook."""
        for recording in recordings(self._mine, self._narrator(), drawable):
            narrator = self._narrator()
            board = Board(recording.told_by(narrator), narrator, self.title, self.settings)
            board.play(*self._views(board), self._work(board, board.detailed))
            replay = Replay(board, payload(board))
            if len(replay.payload.encode()) <= MOST_BYTES:
                break
        return replay
