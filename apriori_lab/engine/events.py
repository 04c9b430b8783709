"""What all events have in common."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, dataclass_transform

from ..data.items import Item, Itemset, Tid

type Counts = tuple[tuple[Itemset, int], ...]
type ItemCounts = tuple[tuple[Item, int], ...]


class Size(IntEnum):
    """How large a step an event is. Stepping at one size also stops at the larger ones."""

    PHASE = 0
    DECISION = 1
    COMPARISON = 2


@dataclass_transform(frozen_default=True)
class Event:
    """A fact that an algorithm established. Every subclass is a frozen dataclass."""

    size: ClassVar[Size]
    kind: ClassVar[str]  # the class's name in snake case
    # Is its sentence true of the whole run, even if it comes from a run on a few of the items?
    true_in_a_focus: ClassVar[bool] = False
    # Does it come after the picture that a user means by its suffix or prefix is complete?
    afterword: ClassVar[bool] = False

    def holds_beyond_focus(self) -> bool:
        """Would the other items leave its sentence true?"""
        return self.true_in_a_focus

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()
        dataclass(frozen=True)(cls)


class Phase(Event):
    """The start of a run, or the outcome of a stretch of work."""

    size = Size.PHASE


class Decision(Event):
    """Something that a student would write down."""

    size = Size.DECISION


class Comparison(Event):
    """One of the small checks behind a decision."""

    size = Size.COMPARISON


class AboutBasket(Decision):
    """A decision in one basket's turn."""

    tid: Tid


class Started(Phase):
    """A miner starts."""

    baskets: int
    items: int
    min_count: int


class Emit:
    """Where an algorithm reports its events. This one wants none; a recorder picks the detail.

    An event site is one guarded line, so an event that is not wanted is never built:
    `if emit.phases: emit(...)` for the outcome of a stretch of work, which has to be cheap, and
    `if emit.details: emit(...)` for each step within it.
    """

    def __init__(self, phases: bool = False, details: bool = False) -> None:
        self.phases, self.details = phases, details

    def __call__(self, event: Event) -> None:
        """Take note of an event."""


SILENT = Emit()
