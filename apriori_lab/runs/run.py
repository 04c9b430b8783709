"""What every run can do: be replayed, drawn and saved."""

from abc import ABC, abstractmethod
from functools import cached_property
from operator import index
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ..data.thresholds import Threshold
from ..data.transactions import Transactions
from ..data.words import many
from ..mining.events import Emit
from ..player import page
from ..player.payload import MOST_BYTES, Replay, payload
from ..render import files
from ..render.figure import Figure
from ..render.theme import Theme
from ..trace.narrator import Narrator
from ..trace.recording import recordings
from ..trace.steps import Trace
from ..views.board import Board
from ..views.storyboards import drawable
from .itemsets import Itemsets

if TYPE_CHECKING:
    import pandas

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
    def _draw(self, board: Board) -> None: ...

    @abstractmethod
    def _result(self) -> str: ...

    @property
    def trace(self) -> Trace:
        """The steps, each with its `.event`, its sentence `.text` and its pseudocode `.line`."""
        return self._board.trace

    def figure(self, step: int = -1, *, theme: Theme = "light") -> Figure:
        """The picture at a step: the number that the player shows, or from the end if negative."""
        last = len(self.trace) - 1
        if not -last - 1 <= index(step) <= last:
            raise ValueError(f"There is no step {step}: this run has steps 0 to {last}.")
        return Figure(self._board, step % (last + 1), theme)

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
            self._draw(board)
            replay = Replay(board, payload(board))
            if len(replay.payload.encode()) <= MOST_BYTES:
                break
        return replay


class MiningRun(Run):
    """A run that finds frequent itemsets."""

    db: Transactions
    threshold: Threshold
    itemsets: Itemsets

    @property
    def min_count(self) -> int:
        """The count that the threshold came to."""
        return self.threshold.count

    @property
    def settings(self) -> str:
        return f"{many(len(self.db), 'basket')} · {self.threshold}"

    def to_frame(self) -> "pandas.DataFrame":
        """The frequent itemsets as mlxtend gives them: `support`, and `itemsets` as frozensets."""
        import pandas

        rows = sorted(self.itemsets.items(), key=lambda row: self.db.sort_key(row[0]))
        return pandas.DataFrame(
            {
                "support": pandas.Series([count / len(self.db) for _, count in rows], dtype=float),
                "itemsets": pandas.Series([frozenset(items) for items, _ in rows], dtype=object),
            }
        )

    def _result(self) -> str:
        return repr(self.itemsets).replace("itemset", "frequent itemset", 1)
