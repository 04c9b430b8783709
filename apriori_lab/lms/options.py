"""What a student may tick, and the chance that picks it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..marking.task import Chance


class Option(NamedTuple):
    """Plain text, and whether to tick it."""

    text: str
    right: bool


def shuffled[T](things: Iterable[T], chance: Chance) -> list[T]:
    """In any order."""
    return sorted(things, key=lambda _: chance())


def pick[T](things: Sequence[T], chance: Chance) -> T:
    """Any one."""
    return things[int(chance() * len(things))]
