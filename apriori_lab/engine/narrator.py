"""What the narrators of all algorithms share."""

from typing import NamedTuple

from ..data.words import many
from .events import Event
from .listening import Listener
from .naming import Naming
from .steps import Fold, Line, Place, Step
from .text import Phrase, Text, text


class Said(NamedTuple):
    """An event's line of pseudocode, and its sentence."""

    code: Line
    sentence: Text


def say(code: Line, *parts: Phrase) -> Said:
    """A sentence about a line of pseudocode."""
    return Said(code, text(*parts))


def in_baskets(count: int, few: bool = False) -> str:
    """How many baskets something is in.

    >>> in_baskets(3), in_baskets(1, few=True), in_baskets(0, few=True)
    ('in 3 baskets', 'in only 1 basket', 'in no basket')
    """
    return f"in {'only ' * few}{many(count, 'basket')}" if count else "in no basket"


class Narrator(Naming, Listener[Said]):
    """Reads a run's events in order, and tells each. It needs a handler for all of them."""

    outline: str  # how a large run is replayed, such as "level by level"
    place: Place

    def tell(self, event: Event, python: Line | None = None) -> Step:
        """The next step."""
        said = self.hear(event)
        if said is None:
            raise TypeError(f"{type(self).__name__} has no handler of {type(event).__name__}.")
        return Step(event, said.sentence, said.code, self.place, python, self.fold(event))

    def fold(self, event: Event) -> Fold | None:
        """The fold that keeps an event, which has just been told, out of the story."""
        return None

    def within(self, crumb: str) -> None:
        """Move on to another part of the same phase."""
        self.place = self.place._replace(crumbs=(self.place.crumbs[0], crumb))
