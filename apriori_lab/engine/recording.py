"""Running an algorithm again with a recorder, at each level of detail."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from .events import Emit, Event, Size
from .narrator import Narrator
from .steps import Trace

MOST_STEPS = 4_000
MOST_COMPARISONS = 100_000  # watched for the sake of the decisions between them
MOST_ITEMS = 40


class Algorithm(Protocol):
    """A mining function with all its arguments given but these."""

    def __call__(self, *, emit: Emit = None, outline: bool = False) -> object: ...


class Recording(NamedTuple):
    """A run's events, down to one step size. `notice` says what is left out."""

    events: list[Event]
    finest: Size
    notice: str

    def told_by(self, narrator: Narrator) -> Trace:
        """The events as steps."""
        return Trace(tuple(map(narrator.tell, self.events)), self.finest, self.notice)


class _TooLong(Exception):
    """Stops a run whose decisions are too many to record."""


def recordings(
    algorithm: Algorithm, narrator: Narrator, drawable: Callable[[list[Event]], bool]
) -> Iterator[Recording]:
    """The recordings that a person could follow, finest first. The last is always short."""
    events = _in_detail(algorithm) if len(narrator.db.items) <= MOST_ITEMS else []
    if events and drawable(events):
        if len(events) <= MOST_STEPS:
            yield Recording(events, Size.COMPARISON, "")
        decisions = [event for event in events if event.size <= Size.DECISION]
        notice = (
            "This run is long, so it is replayed decision by decision, "
            f"without the {len(events) - len(decisions):,} smaller steps between them."
        )
        yield Recording(decisions, Size.DECISION, notice)

    events, why = outline(algorithm), "This run is too large to draw whole, so"
    if len(events) <= MOST_STEPS:
        yield Recording(events, Size.PHASE, f"{why} it is replayed {narrator.outline}.")
    ((commonest, _),) = Counter(map(type, events)).most_common(1)
    events = [event for event in events if type(event) is not commonest]
    yield Recording(events, Size.PHASE, f"{why} only its main phases are replayed.")


def outline(algorithm: Algorithm) -> list[Event]:
    """The outcome of each phase, which costs little more than the run itself."""
    events: list[Event] = []
    algorithm(emit=events.append, outline=True)
    return events


def _in_detail(algorithm: Algorithm) -> list[Event]:
    """Every event, or none if they are too many."""
    events: list[Event] = []
    decisions = 0

    def emit(event: Event) -> None:
        nonlocal decisions
        events.append(event)
        decisions += event.size <= Size.DECISION
        if decisions > MOST_STEPS or len(events) - decisions > MOST_COMPARISONS:
            raise _TooLong

    try:
        algorithm(emit=emit)
    except _TooLong:
        return []
    return events
