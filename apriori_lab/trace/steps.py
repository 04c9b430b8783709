"""A trace: a run's events, each with its sentence and its line of pseudocode."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple, overload

from ..data.words import many
from ..mining.events import Event, Size
from .text import Text, plain_text


class Listing:
    """A piece of pseudocode whose lines have names. Two leading spaces are one indent."""

    def __init__(self, title: str, /, **lines: str) -> None:
        self.title = title
        self.lines = tuple(lines.values())
        self._positions = {name: position for position, name in enumerate(lines)}

    def __getitem__(self, name: str) -> "Line":
        return Line(self, self._positions[name])


class Line(NamedTuple):
    """One line of a listing."""

    listing: Listing
    position: int


class Place(NamedTuple):
    """Where in a run a step is: its breadcrumbs, and a short name for the first of them."""

    crumbs: tuple[str, ...]
    short: str


@dataclass(frozen=True, repr=False)
class Step:
    """One moment of a run."""

    event: Event
    sentence: Text
    code: Line
    place: Place

    @property
    def text(self) -> str:
        """What happened, and why."""
        return plain_text(self.sentence)

    @property
    def line(self) -> str:
        """The line of pseudocode that did it."""
        return self.code.listing.lines[self.code.position].strip()

    @property
    def size(self) -> Size:
        """The largest step size that stops here."""
        return self.event.size

    def __repr__(self) -> str:
        return f"[{' › '.join(self.place.crumbs)}] {self.text}"


@dataclass(frozen=True, repr=False)
class Trace(Sequence[Step]):
    """A run's steps. If it has fewer than every comparison, `notice` says so, and why."""

    steps: tuple[Step, ...]
    finest: Size
    notice: str

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | Sequence[Step]:
        return self.steps[index]

    def __len__(self) -> int:
        return len(self.steps)

    @cached_property
    def digest(self) -> str:
        """Changes if any step's sentence or line does, so that nbval notices."""
        told = "\n".join(f"{step!r} {step.line}" for step in self.steps)
        return sha256(told.encode()).hexdigest()[:12]

    def __repr__(self) -> str:
        return f"Trace of {many(len(self), 'step')}, digest {self.digest}. {self.notice}".strip()
