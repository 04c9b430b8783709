"""Some steps of a run: as slides, as numbered figures, as a page that plays them, or as data."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..data.progress import progress
from ..engine.board import Board
from ..engine.events import Size
from ..engine.steps import Step
from ..engine.text import text
from ..engine.worked import whole_table
from ..limits import MOST_RESULTS_ON_SLIDES
from ..player import page
from ..player.payload import Replay
from ..render import hall
from ..render.deck import numbered
from ..render.figure import Figure
from ..render.options import FigureOptions
from ..render.series import Series
from ..render.shot import Panel, Shot, shoot
from ..render.slide import Slide
from .moments import find_step, numbered_step
from .options import one_of

if TYPE_CHECKING:
    from .run import Run

Moment = int | Mapping[str, Any]  # a step, or its meaning: {"level": 2}

STEP_SIZES: dict[str, Callable[[Step], bool]] = {  # and the steps at which each stops
    "phase": lambda step: step.size == Size.PHASE,
    "story": lambda step: step.in_story,
    "decision": lambda step: step.size <= Size.DECISION,
    "comparison": lambda _: True,
}
BY = "lecture", *STEP_SIZES


class Excerpt:
    """See `Run.slides`."""

    def __init__(
        self, run: "Run", start: Moment, stop: Moment, by: str, options: Mapping[str, Any]
    ) -> None:
        self.run, self.by, self.given = run, one_of("by", by, BY), set(options)
        self.options = FigureOptions.of(**{"view": "frame", **options})
        self.options.check_names(run._mined)
        self.first, self.last = self._step(start), self._step(stop)
        if self.first > self.last:
            raise ValueError("start must not come after stop.")

    @property
    def steps(self) -> list[int]:
        """The first and the last, and those between them at which `by` stops."""
        if self.options.blank:  # the number of steps would tell how much there is to find
            return [self.last]
        if flow := self.options.view == "flow" and self._last_shot(self.options).flow:
            steps = {table.step for table in flow.tables if table.step >= self.first}
            return sorted({*steps, self.last})
        trace, within = self.run.trace, range(self.first, self.last + 1)
        if self.by == "lecture":
            firsts: dict[Hashable, int] = {None: self.first}
            for step in within:
                firsts.setdefault(self.run._in_lecture(step, trace[step]), step)
            return sorted({*firsts.values(), self.last})
        stops = STEP_SIZES[self.by]
        return [step for step in within if stops(trace[step]) or step in (self.first, self.last)]

    def page(self, _: Path) -> str:
        """The player, for a browser with no network."""
        if fixed := sorted(self.given - {"theme", "names"}):
            raise ValueError(f"{fixed[0]}= is for pictures and decks, not for the player.")
        run = self.run._called(self.options._renamed)
        replay = run._replay
        if self.options.names != "auto":
            replay = Replay(run.trace, partial(run._draw, names=self.options.names))
        theme = self.options.theme if self.options._themed else None
        by = "story" if self.by == "lecture" else self.by
        return page.document(replay, self.first, self.last, by, theme)

    def trace(self, _: Path) -> str:
        """Every step from the first to the last, as JSON Lines."""
        trace = self.run._called(self.options._renamed).trace
        return trace.to_jsonl(range(self.first, self.last + 1))

    def figures(self, file: Path) -> Series:
        """A file for each step, with the view alone."""
        board, vector = self.run._board_with(self.options), file.suffix.lower() == ".svg"
        figures = (
            Figure(partial(shoot, board, step), self.options, strict=False)
            for step in progress(self.steps, "figures")
        )
        return numbered(file, (each.svg.encode() if vector else each.png(1.5) for each in figures))

    @property
    def _files(self) -> list[Path]:
        return list(filter(None, [self.run._mined.file]))

    def _slides(self, look: FigureOptions) -> Iterator[Slide]:
        options = self.options.within(look)
        if options.view == "flow" and not options.blank:
            yield from hall.flow_slides(self._last_shot(options), options, self.first)
            return
        board = self.run._board_with(options)
        whole_story = options.view == "frame" and not options.blank
        if whole_story and self.by == "lecture" and self.first == 0 and self.run._needs_givens:
            for title, columns, rows in self.run._opening(board):
                table = Panel.of(whole_table(columns, rows))
                yield from hall.table_slides(
                    f"{board.title} › {title}", table, text(board.settings)
                )
        for step in self.steps:
            yield from hall.slides(replace(shoot(board, step, options), passing=True), options)
            if whole_story and self.by == "lecture" and (whole := board.unfolded.get(step)):
                title = options.words(f"{board.title} › {whole.caption}")
                yield from hall.table_slides(title, Panel.of(whole))
        if whole_story and self.last == len(board.trace) - 1:
            yield from self._result(board, options)

    def _result(self, board: Board, options: FigureOptions) -> Iterator[Slide]:
        """All that the last picture has no room for; of a large run, only if it is little."""
        listable = board.detailed or self.run._answers <= MOST_RESULTS_ON_SLIDES
        if not (listable and board.frames[-1].stage.abridged):
            return
        answer = self.run._called(options._renamed)._answer()
        first = replace(answer, rows=answer.rows[:MOST_RESULTS_ON_SLIDES])
        title = f"{board.title} › result"
        if len(first.rows) < answer.total:
            title += f": the first {len(first.rows):,} of {answer.total:,}"
        yield from hall.table_slides(title, Panel.of(first))

    def _last_shot(self, options: FigureOptions) -> Shot:
        return shoot(self.run._board_with(options), self.last, options)

    def _step(self, moment: Moment) -> int:
        if isinstance(moment, Mapping):
            return find_step(self.run._board_with(self.options), **moment)
        return numbered_step(self.run.trace, moment)
