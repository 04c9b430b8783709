"""What every run can do: be replayed, drawn, saved and written up."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ..data.table import Table
from ..data.transactions import Transactions
from ..engine.board import Board, Counters, View
from ..engine.events import SILENT, Emit, Event, Size
from ..engine.guard import Foresight, Guard, collector_paused
from ..engine.handouts import Form
from ..engine.lengths import ANY_LENGTH
from ..engine.naming import Naming
from ..engine.narrator import Narrator
from ..engine.questions import Asker
from ..engine.recording import record, recordings
from ..engine.scene import PLAYER, Room
from ..engine.steps import Step, Trace
from ..engine.worked import Heading, Illustration, Writer, solution, whole_table
from ..limits import LIMIT, MOST_REPLAY_BYTES, MOST_STEPS_UNWEIGHED
from ..player import page
from ..player.payload import Replay
from ..render import files
from ..render.deck import Deck
from ..render.document import Document, DocumentPart
from ..render.figure import Figure
from ..render.options import VIEWS, FigureOptions
from ..render.png import preview
from ..render.shot import Shot, shoot
from .excerpt import Excerpt, Moment
from .focus import qualified
from .moments import MEANINGS, find_step

if TYPE_CHECKING:
    from ..player.widget import Player


class Run(ABC):
    """An algorithm's result. As the last line of a notebook cell, it is the player."""

    title: str
    _limit = LIMIT
    _max_length = ANY_LENGTH
    _focused = False
    _unabridged = False
    _renamed: Mapping[str, str] = {}  # the names that an instructor has given to items
    _has_details = True  # or has a shortcut left it only phases to report?
    _needs_givens = True  # does a lecture start with what is given, such as the baskets?
    _outline_by_choice = False  # would it be drawn whole, but for that shortcut?

    @property
    @abstractmethod
    def settings(self) -> str:
        """The data and the options, in a line."""

    @abstractmethod
    def _algorithm(self, guard: Guard, emit: Emit) -> object: ...

    @abstractmethod
    def _new_narrator(self) -> Narrator: ...

    @abstractmethod
    def _views(self, board: Board) -> list[View]: ...

    @abstractmethod
    def _work(self, counters: Counters, detailed: bool) -> View:
        """The view that keeps the work counters."""

    @abstractmethod
    def _drawable(self, events: list[Event]) -> bool:
        """Would a person still be able to read the pictures of all these events?"""

    @abstractmethod
    def _askers(self, naming: Naming) -> list[Asker]:
        """What asks a student to predict the decisions."""

    @abstractmethod
    def _writer(self) -> Writer:
        """What turns the trace into a worked solution."""

    @abstractmethod
    def _result(self) -> str: ...

    @abstractmethod
    def _answer(self) -> Table:
        """All of the result, as a worked solution ends with it."""

    @property
    def trace(self) -> Trace:
        """The steps, each with its `.event`, sentence `.text`, pseudocode `.line` and `.python`."""
        return self._replay.trace

    @cached_property
    def work(self) -> dict[str, int]:
        """The player's work counters, as they stand at the end."""
        counters = Counters()
        view = self._work(counters, detailed=False)
        for event in record(self._mine, details=False).events:
            view.hear(event)
        return {label: track.content for label, track in counters.counters.items()}

    def step(self, **meaning: Any) -> int:
        """The number of the last step that has all of these meanings.

        level: a level, or a size of itemset.
        phase: a word of the breadcrumbs, such as "join", "prune", "count" or "build".
        transaction: a basket's id: after it is scanned, inserted, or (with level=) counted.
        suffix: FP-Growth's conditional tree. prefix: ECLAT's class.
        itemset: the step that decides it; for rules, its finished lattice.
        """
        return find_step(self._board, **meaning)

    def figure(self, step: int | None = None, **options: Any) -> Figure:
        """The picture at a step (by default the last), or at a moment as `Run.step` takes it.

        view: "picture", "frame" (a slide), "tables", "pseudocode", "python", "tree" (a conditional
            tree alone), "flow" (Apriori's tables, with arrows), or a picture's name.
        highlight, hide: lists of itemsets.
        names: "auto", "full", "short", or a dict of new names.
        notation: "tan" (Fₖ, σ) or "han" (Lₖ, sup).
        theme: "light", "dark" or "print". legend, baskets: False leaves it out.
        size: a width, or (width, height), in pixels.
        blank: True leaves out the answers, for a handout.
        """
        meaning = {name: options.pop(name) for name in MEANINGS if name in options}
        chosen = FigureOptions.of(**options)
        chosen.check_names(self._mined)
        figure = Figure(partial(self._shot, step, meaning), chosen)
        figure.source = self._mined.file
        return figure

    def worked(self, **options: Any) -> Document:
        """The solution as a student writes it. It takes a figure's names= and notation=."""
        if "view" in options:
            raise ValueError("A worked solution chooses the views of its figures: leave out view=.")
        if options.get("blank"):
            raise ValueError(
                "A worked solution is the answers. For a handout, use figure(blank=True)."
            )
        run = self._called(FigureOptions.of(**options)._renamed)
        given: list[DocumentPart] = []
        for title, columns, rows in run._board.handout({}).given:
            given += [Heading(title), whole_table(columns, rows)]
        blocks = [*given, Heading("Working"), *run._working(**options)]
        return Document(f"{run.title}: {run.settings}", blocks, self._mined.file)

    def _working(self, **options: Any) -> list[DocumentPart]:
        """A worked solution, after what is given. That has the baskets, so its figures do not."""
        chosen = FigureOptions.of(**options)
        options = {"baskets": False, **options}
        blocks: list[DocumentPart] = [
            self.figure(part.step, **options, view=part.view)
            if isinstance(part, Illustration)
            else chosen.part(part)
            for part in solution(self.trace, self._writer())
        ]
        picture, in_full = self.figure(**options), self._board.detailed
        if not (in_full and picture.shot.stage.abridged):
            blocks.append(picture)
        if in_full and (answer := self._answer()).rows:
            blocks.append(chosen.part(answer))
        if self._focused:
            blocks.insert(0, self.trace.notice)
        return blocks

    def unabridged(self) -> Self:
        """The same run with every comparison, where a long replay has only the decisions.

        That can take several seconds to show, and its steps have other numbers.
        """
        run = self._undrawn()
        run._unabridged = True
        return run

    def widget(self, step: int = 0) -> "Player":
        """The player as an ipywidget, whose `step` can be read, set and linked."""
        from ..player.widget import Player

        return Player(self._replay, step)

    def slides(
        self, *, start: Moment = 0, stop: Moment = -1, by: str = "lecture", **options: Any
    ) -> Deck:
        """The steps from `start` to `stop`, both included, to save or to put in a lecture.

        start, stop: a step, or a moment as `Run.step` takes it: {"level": 2, "phase": "prune"}.
        by: "lecture" (the baskets, the main phases and an example of each decision), or a step
            size: "phase", "story" (as the → key goes), "decision" or "comparison".
        The other options are those of `figure`, with view="frame" as the default.
        """
        excerpt = Excerpt(self, start, stop, by, options)
        return Deck(self.title, [excerpt], excerpt.options)

    def save(
        self,
        path: files.Destination,
        *,
        start: Moment = 0,
        stop: Moment = -1,
        by: str = "story",
        seconds: float = 2,
        **options: Any,
    ) -> Path:
        """Write the steps that `slides` takes, as the extension says.

        .html is the player, and works offline; .pdf, .pptx and .tex (Beamer) are 16:9 decks; .gif
        shows a step for `seconds`; .png and .svg write numbered files; .jsonl is the trace.
        """
        excerpt = Excerpt(self, start, stop, by, options)
        formats = {
            ".html": excerpt.page,
            **Deck(self.title, [excerpt], excerpt.options)._formats(seconds),
        }
        if excerpt.options.view != "frame":
            formats |= dict.fromkeys([".png", ".svg"], excerpt.figures)
        if not excerpt.options.blank:
            formats[".jsonl"] = excerpt.trace
        return files.save(path, formats, self._mined.file)

    def __repr__(self) -> str:
        lines = f"{self.title}: {self.settings}", self._mined.reading, self._result()
        return "\n".join(line for line in lines if line)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        all_in_view = self._board.detailed and not self._board.frames[-1].stage.abridged
        table = "" if all_in_view else self._browser()
        player = page.fragment(self._replay, result="" if table else self._result())
        return {
            "text/plain": f"{self!r}\n{self.trace!r}",
            "text/html": player + table,
            **preview(lambda: self.figure().thumbnail()),
        }

    def _mine(self, emit: Emit = SILENT) -> Any:
        """Run the algorithm: once for the result, and again for the trace."""
        foresight = None if emit.phases else self._foresight()  # a recorded run has passed before
        with Guard(self._limit, foresight).running() as guard:
            return self._algorithm(guard, emit)

    def _foresight(self) -> Foresight | None:
        """A quicker way than the algorithm's own to find that the result is too large."""
        return None

    def _browser(self) -> str:
        """HTML in which to search a result that the player cannot show whole."""
        return ""

    @property
    def _answers(self) -> int:
        """How many rows the whole result has."""
        return self._answer().total

    def _opening(self, board: Board) -> Sequence[Form]:
        """The tables that a lecture starts with."""
        return board.handout({}).given

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        """A lecture has the first step with each of these keys, and none whose key is None."""
        if not step.in_story:
            return None
        return number if step.size == Size.PHASE else (step.event.kind, step.code)

    def _narrator(self) -> Narrator:
        narrator = self._new_narrator()
        narrator.db = narrator.db._called(self._renamed)
        return narrator

    def _called(self, names: Mapping[str, str]) -> Self:
        """The same run, told with other names for some items."""
        if not names or names == self._renamed:
            return self
        key = frozenset(names.items())
        if key not in self._renamings:
            self._renamings[key] = self._undrawn()
            self._renamings[key]._renamed = names
        return self._renamings[key]

    def _undrawn(self) -> Self:
        """A copy that has no steps or pictures yet."""
        run = copy(self)
        for cached in "_replay", "_boards", "_renamings":
            vars(run).pop(cached, None)
        return run

    @cached_property
    def _renamings(self) -> dict[Hashable, Self]:
        return {}

    @cached_property
    def _boards(self) -> dict[Hashable, Board]:
        return {}

    @property
    def _mined(self) -> Transactions:
        """The baskets behind this run."""
        return self._narrator().db

    @property
    def _board(self) -> Board:
        return self._replay.board

    @cached_property
    @collector_paused()
    def _replay(self) -> Replay:
        """The finest replay that is light enough for a notebook."""
        drawable = self._drawable if self._has_details else None
        for recording in recordings(self._mine, self._narrator(), drawable, self._unabridged):
            if self._outline_by_choice:
                how = f"A run with shortcuts is replayed {self._narrator().outline}."
                recording = recording._replace(notice=f"{how} A focus has every step.")
            trace = recording.told_by(self._narrator())
            replay = Replay(qualified(trace) if self._focused else trace, self._draw)
            unweighed = self._unabridged or len(trace) <= MOST_STEPS_UNWEIGHED
            if unweighed or len(replay.packed) <= MOST_REPLAY_BYTES:
                break
        return replay

    def _replay_in(self, room: Room) -> Replay:
        """The same steps, with pictures that are drawn for a player of another size."""
        return (
            self._replay if room == PLAYER else Replay(self.trace, partial(self._draw, room=room))
        )

    def _shot(self, step: int | None, meaning: Mapping[str, Any], options: FigureOptions) -> Shot:
        board = self._board_with(options)
        return shoot(board, find_step(board, step, **meaning), options, meaning)

    def _board_with(self, options: FigureOptions) -> Board:
        """A picture that is asked for, by name or by its itemsets, need not fit its room."""
        run = self._called(options._renamed)
        by_name = options.view not in VIEWS or bool(options.chosen)
        how = options.names, by_name, options.room
        if how == ("auto", False, PLAYER):
            return run._board
        if how not in run._boards:
            run._boards[how] = run._draw(run.trace, *how)
        return run._boards[how]

    @collector_paused()
    def _draw(
        self, trace: Trace, names: str = "auto", every_picture: bool = False, room: Room = PLAYER
    ) -> Board:
        naming = self._narrator()
        naming.name_style = names
        board = Board(trace, naming, self.title, self.settings)
        board.askers, board.every_picture, board.room = self._askers(naming), every_picture, room
        board.focused, board.max_length = self._focused, self._max_length
        board.play(*self._views(board), self._work(board, board.detailed))
        return board
