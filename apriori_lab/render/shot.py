"""All that is in view at one step, with a figure's options applied to its words."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..trace.text import Span, Text
from ..views.board import Board
from ..views.scene import Stage
from .options import Options

VIEWS = "picture", "frame", "tables", "pseudocode", "tree"


class Row(NamedTuple):
    """A table's row, or a line of pseudocode as one cell."""

    cells: tuple[Text, ...]
    lit: bool = False


class Panel(NamedTuple):
    """A table, or the pseudocode, which has no column headings."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]

    def window(self, most: int) -> "Panel":
        """At most this many rows, around the lit one; a row says how many are left out."""
        if len(self.rows) <= most:
            return self
        lit = next((i for i, row in enumerate(self.rows) if row.lit), 0)
        start = max(0, min(lit - most // 2, len(self.rows) - most + 1))
        rest = ((Span(f"… {len(self.rows) - most + 1:,} more"),), *[()] * (len(self.columns) - 1))
        return self._replace(rows=(*self.rows[start : start + most - 1], Row(rest)))


@dataclass(frozen=True)
class Shot:
    """A picture with its sentence; and for a step of a run, the rest of the player's frame."""

    stage: Stage
    sentence: Text
    step: int = 0
    title: str = ""
    settings: str = ""
    code: Panel | None = None
    tables: tuple[Panel, ...] = ()
    work: str = ""


def shoot(board: Board, step: int, options: Options) -> Shot:
    """One step of a storyboard."""
    told, blank, words = board.trace[step], options.blank, options.words
    lines = [
        Row(((Span(words(line)),),), i == told.code.position and not blank)
        for i, line in enumerate(told.code.listing.lines)
    ]
    tables = []
    for sheet in board.frames[step].sheets:
        looks = [look for row in sheet.rows.values() if (look := row.at(step)).style]
        rows = [Row(tuple(map(options.text, look.content)), "lit" in look.style) for look in looks]
        if blank and not sheet.given:
            rows = [Row(((),) * len(sheet.columns))] * len(rows)
        title = words(sheet.title.partition(": the")[0] if blank else sheet.title)
        tables.append(Panel(title, sheet.columns, tuple(rows)))
    counters = (f"{label} {track.at(step).content:,}" for label, track in board.counters.items())
    return Shot(
        _stage(board, step, options.view),
        () if blank else options.text(told.sentence),
        step,
        " › ".join([board.title, *told.place.crumbs]),
        board.settings,
        Panel(words(told.code.listing.title), (), tuple(lines)),
        tuple(tables),
        "" if blank else " · ".join(counters),
    )


def _stage(board: Board, step: int, view: str) -> Stage:
    """The step's own picture; its last tree alone; or the latest picture that `view` names."""
    stage = board.frames[step].stage
    if view in VIEWS:
        return replace(stage, scenes=stage.scenes[-1:], room=(0, 0)) if view == "tree" else stage
    shown = [frame.stage for frame in board.frames[step::-1]]
    wanted = view.replace("_", " ").replace("-", " ").lower()
    for stage in shown:
        if wanted in stage.title.replace("-", " ").lower():
            return stage
    titles = ", ".join(dict.fromkeys(repr(stage.title.lower()) for stage in shown[:200]))
    raise ValueError(f"view must be one of {', '.join(map(repr, VIEWS))}, or a word from {titles}.")
