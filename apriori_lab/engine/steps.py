"""A trace: a run's events, each with its sentence and its line of pseudocode."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from ..data.items import Itemset, Tid
from ..data.transactions import positions
from ..data.words import many
from .events import Event, Size
from .text import Text, plain_text

if TYPE_CHECKING:
    import pandas


class Listing:
    """A piece of code whose lines have names. In pseudocode, two leading spaces are one indent."""

    def __init__(self, title: str, /, **lines: str) -> None:
        self.title = title
        self.lines = tuple(lines.values())
        self._positions = {name: position for position, name in enumerate(lines)}

    def reworded(self, **lines: str) -> "Listing":
        """The same, with other words on some of its lines."""
        return Listing(self.title, **dict(zip(self._positions, self.lines, strict=True)) | lines)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Listing) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.title, self.lines))

    def __getitem__(self, name: str) -> "Line":
        return Line(self, self._positions[name])

    def __str__(self) -> str:
        return "\n".join(self.lines)

    def __repr__(self) -> str:
        return f"Listing {self.title}, of {many(len(self.lines), 'line')}"


class Line(NamedTuple):
    """One line of a listing. It prints as its text; in a notebook it shows among the others."""

    listing: Listing
    position: int

    @property
    def text(self) -> str:
        """The line, without its indent."""
        return self.listing.lines[self.position].strip()

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        marked = (
            f"{'→' if position == self.position else ' '} {line}".rstrip()
            for position, line in enumerate(self.listing.lines)
        )
        return "\n".join(marked)


class Place(NamedTuple):
    """Where in a run a step is: its breadcrumbs, and a short name for the first of them.

    The other fields say the same as values, by which `Run.step` finds a moment.
    """

    crumbs: tuple[str, ...]
    short: str
    level: int | None = None
    tid: Tid | None = None
    prefix: Itemset = ()
    suffix: Itemset = ()
    itemset: Itemset = ()


class Fold(NamedTuple):
    """Steps that the story leaves out. With a title, such as "hash tree", they can be opened."""

    title: str = ""


@dataclass(frozen=True, repr=False)
class Step:
    """One moment of a run."""

    event: Event
    sentence: Text
    code: Line
    place: Place
    python: Line | None = None  # that ran; None if the package is installed without its source
    fold: Fold | None = None

    @property
    def in_story(self) -> bool:
        """Does the player stop here by default?"""
        return self.size <= Size.DECISION and self.fold is None

    @property
    def text(self) -> str:
        """What happened, and why."""
        return plain_text(self.sentence)

    @property
    def line(self) -> str:
        """The line of pseudocode that did it."""
        return self.code.text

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

    def to_frame(self) -> "pandas.DataFrame":
        """A row a step: its size, breadcrumbs, kind of event, sentence, line and event's fields."""
        import pandas

        return pandas.DataFrame(map(self._record, range(len(self)))).set_index("step")

    def to_jsonl(self, steps: Iterable[int] | None = None) -> str:
        """The same as JSON Lines. A bitmap is a list of the positions of its baskets, from 0."""
        records = map(self._record, range(len(self)) if steps is None else steps)
        return "".join(json.dumps(r, ensure_ascii=False, default=str) + "\n" for r in records)

    def _record(self, index: int) -> dict[str, object]:
        step = self.steps[index]
        return {
            "step": index,
            "size": step.size.name.lower(),
            "place": " › ".join(step.place.crumbs),
            "event": step.event.kind,
            "text": step.text,
            "line": step.line,
            "fields": _plain(vars(step.event)),
        }

    @cached_property
    def digest(self) -> str:
        """Changes if any step's sentence or line does, so that nbval notices."""
        told = "\n".join(f"{step!r} {step.line}" for step in self.steps)
        return sha256(told.encode()).hexdigest()[:12]

    def __repr__(self) -> str:
        return f"Trace of {many(len(self), 'step')}, digest {self.digest}. {self.notice}".strip()


def _plain(value: Any, name: str = "") -> Any:
    """An event's fields, with named tuples as dicts and bitmaps as lists."""
    if isinstance(value, dict) or hasattr(value, "_asdict"):
        fields = value if isinstance(value, dict) else value._asdict()
        return {key: _plain(field, key) for key, field in fields.items()}
    if isinstance(value, Sequence) and not isinstance(value, str | bytes | tuple | list):
        return tuple(value)  # one that is listed on demand
    if name == "bitmap":
        return list(positions(value))
    return tuple(map(_plain, value)) if name == "members" else value
