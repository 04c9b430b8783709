"""Running an algorithm again with a recorder, at each level of detail."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ..limits import (
    MOST_COMPARISONS,
    MOST_DECISIONS,
    MOST_HOMEWORK_DECISIONS,
    MOST_ITEMS_DRAWN,
    MOST_STEPS,
)
from .events import Emit, Event, Size
from .narrator import Narrator
from .source import running_line
from .steps import Line, Trace

type Algorithm = Callable[[Emit], object]  # with all its other arguments given


class Recorder(Emit):
    """Keeps each event, with the line of Python behind it. Without `details`, only the phases."""

    def __init__(self, details: bool) -> None:
        super().__init__(phases=True, details=details)
        self.events: list[Event] = []
        self.lines: list[Line | None] = []

    def __call__(self, event: Event) -> None:
        self.events.append(event)
        self.lines.append(running_line())

    def only(self, wanted: Callable[[Event], bool], finest: Size, notice: str) -> "Recording":
        """Some of the events, as a recording."""
        pairs = zip(self.events, self.lines, strict=True)
        return Recording([pair for pair in pairs if wanted(pair[0])], finest, notice)


class Recording(NamedTuple):
    """A run's events with their lines, down to one step size. `notice` says what is left out."""

    events: list[tuple[Event, Line | None]]
    finest: Size
    notice: str

    def told_by(self, narrator: Narrator) -> Trace:
        """The events as steps."""
        steps = tuple(narrator.tell(event, line) for event, line in self.events)
        if self.finest == Size.PHASE:  # an outline is short already
            steps = tuple(replace(step, fold=None) for step in steps)
        return Trace(steps, self.finest, self.notice)


class _TooLong(Exception):
    """Stops a run whose decisions are too many to record."""


class _ShortRecorder(Recorder):
    """Records in detail, and gives up on a run that nobody would step through."""

    def __init__(self, most_decisions: int) -> None:
        super().__init__(details=True)
        self.decisions, self.most_decisions = 0, most_decisions

    def __call__(self, event: Event) -> None:
        super().__call__(event)
        self.decisions += event.size <= Size.DECISION
        comparisons = len(self.events) - self.decisions
        if self.decisions > self.most_decisions or comparisons > MOST_COMPARISONS:
            raise _TooLong


def recordings(
    algorithm: Algorithm,
    narrator: Narrator,
    drawable: Callable[[list[Event]], bool] | None,
    unabridged: bool = False,
) -> Iterator[Recording]:
    """The recordings that a person could follow, finest first. The last is always short.

    `drawable` says whether all the events could be drawn. Without it, no detail is tried for.
    If `unabridged`, the comparisons are kept however long they make the replay.
    """
    db, whole = narrator.db, None
    if drawable and len(db.items) <= MOST_ITEMS_DRAWN:
        whole = _in_detail(algorithm, MOST_HOMEWORK_DECISIONS if db.watchable else MOST_DECISIONS)
    if whole and drawable and drawable(whole.events):
        if unabridged or len(whole.events) <= MOST_STEPS:
            yield whole.only(lambda _: True, Size.COMPARISON, "")
        notice = (
            "This run is long, so it is replayed decision by decision, "
            f"without the {len(whole.events) - whole.decisions:,} smaller steps between them. "
            "run.unabridged() has them all."
        )
        yield whole.only(lambda event: event.size <= Size.DECISION, Size.DECISION, notice)

    phases, why = record(algorithm, details=False), "This run is too large to draw whole, so"
    if len(phases.events) <= MOST_STEPS:
        yield phases.only(lambda _: True, Size.PHASE, f"{why} it is replayed {narrator.outline}.")
    ((commonest, _),) = Counter(map(type, phases.events)).most_common(1)
    notice = f"{why} only its main phases are replayed."
    yield phases.only(lambda event: type(event) is not commonest, Size.PHASE, notice)


def record(algorithm: Algorithm, details: bool) -> Recorder:
    """Run an algorithm with a recorder. The phases alone cost little more than the run itself."""
    recorder = Recorder(details)
    algorithm(recorder)
    return recorder


def _in_detail(algorithm: Algorithm, most_decisions: int) -> _ShortRecorder | None:
    """Every event, unless they are too many."""
    recorder = _ShortRecorder(most_decisions)
    try:
        algorithm(recorder)
    except _TooLong:
        return None
    return recorder
