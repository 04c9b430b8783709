"""Running an algorithm again with a recorder, as finely as a player can bear."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from ..mining.events import Emit, Event, Size
from .narrator import Narrator
from .steps import Trace

MOST_STEPS = 4_000
MOST_COMPARISONS = 100_000  # watched for the sake of the decisions between them
MOST_ITEMS = 40


class Algorithm(Protocol):
    """A mining function with all its arguments given but these."""

    def __call__(self, *, emit: Emit = None, outline: bool = False) -> object: ...


class _TooLong(Exception):
    """Stops a run whose decisions are too many to record."""


def record(
    algorithm: Algorithm, narrator: Narrator, drawable: Callable[[list[Event]], bool]
) -> Trace:
    """The finest trace that fits: every comparison, every decision, or an outline."""
    events: list[Event] = []
    if len(narrator.db.items) <= MOST_ITEMS:
        with suppress(_TooLong):
            events = _in_detail(algorithm)
    if not events or not drawable(events):
        finest, events = Size.PHASE, []
        algorithm(emit=events.append, outline=True)
        notice = f"This run is too large to draw whole, so it is replayed {narrator.outline}."
        if len(events) > MOST_STEPS:
            ((commonest, _),) = Counter(map(type, events)).most_common(1)
            events = [event for event in events if type(event) is not commonest]
            notice = "This run is too large to draw whole, so only its main phases are replayed."
    elif len(events) > MOST_STEPS:
        total = len(events)
        finest, events = Size.DECISION, [e for e in events if e.size <= Size.DECISION]
        notice = (
            f"This run is long, so it is replayed decision by decision, "
            f"without the {total - len(events):,} smaller steps between them."
        )
    else:
        finest, notice = Size.COMPARISON, ""
    return Trace(tuple(map(narrator.tell, events)), finest, notice)


def _in_detail(algorithm: Algorithm) -> list[Event]:
    events: list[Event] = []
    decisions = 0

    def emit(event: Event) -> None:
        nonlocal decisions
        events.append(event)
        decisions += event.size <= Size.DECISION
        if decisions > MOST_STEPS or len(events) - decisions > MOST_COMPARISONS:
            raise _TooLong

    algorithm(emit=emit)
    return events
