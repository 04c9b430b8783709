"""All that is in view at one step, with a figure's options applied to its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..data.items import Item
from ..data.table import Table
from ..engine.board import Board, Frame
from ..engine.flow import Flow
from ..engine.handouts import Asked, Form
from ..engine.scene import Stage
from ..engine.steps import Line, Listing
from ..engine.text import Span, Text, text
from .code import Function
from .drawing import has_all
from .flow_options import flow_of
from .options import GRAPH, VIEWS, FigureOptions


class PanelRow(NamedTuple):
    """A table's row, or a line of pseudocode as one cell."""

    cells: tuple[Text, ...]
    lit: bool = False


class Panel(NamedTuple):
    """A table, or the pseudocode, which has no column headings."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[PanelRow, ...]

    @classmethod
    def of(cls, table: Table, title: str = "") -> "Panel":
        """The rows of a table that shows in a notebook."""
        rows = (PanelRow(tuple(map(text, cells))) for cells in table.rows)
        return cls(title, tuple(table.columns), tuple(rows))

    @property
    def is_code(self) -> bool:
        """Is it the pseudocode?"""
        return not any(self.columns)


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
    forms: tuple[Panel, ...] = ()  # a handout's tables to fill in; its `tables` are the givens
    python: Function | None = None  # only for the view of that name
    flow: Flow | None = None  # the same
    names: Mapping[Item, str] = field(default_factory=dict)  # which no notation changes
    passing: bool = False  # is it one step of a sequence, and not a figure of its own?

    def without_baskets(self) -> "Shot":
        """The same, less the pane of baskets."""
        own = tuple(scene for scene in self.stage.scenes if not scene.evidence)
        if len(own) in (0, len(self.stage.scenes)):
            return self
        return replace(self, stage=replace(self.stage, scenes=own, room=(0, 0)))


def shoot(board: Board, step: int, options: FigureOptions, asked: Asked | None = None) -> Shot:
    """One step of a storyboard. A handout depends on the moment `asked` for, not on the step."""
    if options.view == "flow":
        flow, title = flow_of(board, step, options, asked or {}), f"{board.title} › flow"
        sentence = () if options.blank else options.text(board.trace[step].sentence)
        return Shot(Stage(title, ()), sentence, step, board.title, board.settings, flow=flow)
    if options.blank:
        return replace(_handout(board, options, asked or {}), step=step)
    told, tables = board.trace[step], []
    for sheet in board.frames[step].sheets if options.view == "tables" else ():
        looks = [look for row in sheet.rows.values() if (look := row.at(step)).style]
        rows = [
            PanelRow(tuple(map(options.text, look.content)), "lit" in look.style.split())
            for look in looks
        ]
        tables.append(Panel(options.words(sheet.title), sheet.columns, tuple(rows)))
    counters = (f"{label} {track.at(step).content:,}" for label, track in board.counters.items())
    stages = _pictures(board.frames[step::-1] if options.looks_back else [board.frames[step]])
    if options.chosen:  # of this step's pictures, the first that has them
        choices = board.frames[step].choices.values()
        stages = [*(stage for stage in choices if has_all(stage, step, options.chosen)), *stages]
    if options.view == GRAPH:
        stage = next((stage for stage in stages if stage.graph(step)), stages[0])
    else:
        stage = _stage(stages, options.view)
    shot = Shot(
        stage,
        options.text(told.sentence),
        step,
        " › ".join([board.title, *told.place.crumbs]),
        board.settings,
        _code(told.code.listing, options, told.code.position),
        tuple(tables),
        " · ".join(counters),
        python=_python(told.python, options, lit=True),
        names=board.naming.db.names,
    )
    return shot if options.baskets else shot.without_baskets()


def _handout(board: Board, options: FigureOptions, asked: Asked) -> Shot:
    def panel(form: Form) -> Panel:
        padded = ([*row, *[""] * (len(form.columns) - len(row))] for row in form.rows)
        rows = tuple(PanelRow(tuple(map(text, cells))) for cells in padded)
        return Panel(options.words(form.title), form.columns, rows)

    asked = {name: value for name, value in asked.items() if value is not None}
    handout, naming = board.handout(asked), board.naming
    crumbs = [board.title]
    for name in sorted(asked):
        if name in ("itemset", "prefix", "suffix"):
            crumbs.append(f"{name} {naming.basket(naming.db.known(asked[name]))}")
        elif name == "transaction":
            crumbs.append(f"basket {naming.tid(asked[name])}")
        elif name == "phase":
            crumbs.append(str(asked[name]).replace("_", " "))
        else:
            crumbs.append(f"{name} {asked[name]}")
    answers = [] if options.view in VIEWS else _pictures(board.frames)  # whose names are valid too
    stage = _stage([*handout.pictures, *answers], options.view)
    if options.view not in VIEWS and stage not in handout.pictures:
        stage = handout.pictures[0]  # in place of a picture that is all answer
    return Shot(
        stage,
        sentence=(),
        title=" › ".join(crumbs),
        settings=handout.settings or board.settings,
        code=_code(board.trace[0].code.listing, options),
        tables=tuple(map(panel, handout.given)),
        forms=tuple(map(panel, handout.forms)),
        python=_python(board.trace[0].python, options, lit=False),
    )


def _code(listing: Listing, options: FigureOptions, lit: int | None = None) -> Panel:
    lines = (
        PanelRow(((Span(options.words(line)),),), i == lit) for i, line in enumerate(listing.lines)
    )
    return Panel(options.words(listing.title), (), tuple(lines))


def _python(line: Line | None, options: FigureOptions, lit: bool) -> Function | None:
    if options.view != "python":
        return None
    if line is None:
        raise ValueError('The source of this step is not installed. Use view="pseudocode".')
    return Function.of(line.listing, line.position if lit else None)


def _pictures(frames: Sequence[Frame]) -> list[Stage]:
    return [stage for frame in frames for stage in frame.choices.values()]


def _stage(stages: Sequence[Stage], view: str) -> Stage:
    """The first of some pictures; the latest tree alone; or the first that `view` names."""
    stage = stages[0]
    if view == "tree":
        trees = ((s, scene) for s in stages for scene in reversed(s.scenes) if scene.tree)
        stage, scene = next(trees, (stage, stage.scenes[-1]))
        return replace(stage, scenes=(scene,), room=(0, 0))
    if view in VIEWS:
        return stage
    wanted = view.replace("_", " ").replace("-", " ").lower()
    for stage in stages:
        if wanted in stage.title.replace("-", " ").lower():
            return stage
    titles = ", ".join(dict.fromkeys(repr(stage.title.lower()) for stage in stages[:200]))
    raise ValueError(f"view must be one of {', '.join(map(repr, VIEWS))}, or a word from {titles}.")
