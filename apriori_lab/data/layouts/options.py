"""What a user says about a file's layout, and what comes of reading it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from ..items import Item, Tid

Column: TypeAlias = str | int  # a heading, or a position from 0
LAYOUTS = "baskets", "long", "one_hot", "table"


@dataclass(frozen=True)
class Options:
    """None leaves a choice to the reader. See `read`."""

    layout: str | None = None
    basket: Column | Sequence[Column] | None = None
    item: Column | None = None
    header: bool | None = None
    ids: bool | None = None
    separator: str | None = None
    exact: bool = False

    def __post_init__(self) -> None:
        if self.layout not in (None, *LAYOUTS):
            choices = ", ".join(map(repr, LAYOUTS))
            raise ValueError(f"layout must be one of {choices}, not {self.layout!r}.")
        mark: Any = self.separator
        if mark is not None and (not isinstance(mark, str) or len(mark) != 1):
            raise ValueError(f'separator must be one character, such as ";", not {mark!r}.')
        if self.item is not None and self.layout not in (None, "long"):
            raise ValueError('item= names the column of items, which only layout="long" has.')


class Parsed(NamedTuple):
    """Baskets with their ids, and sentences on how they were read."""

    tids: Sequence[Tid]
    baskets: Sequence[Sequence[Item]]
    notes: list[str]


def ambiguous(problem: str, *readings: tuple[str, str]) -> ValueError:
    """An error that gives the options for each way in which the data could be read."""
    choices = "".join(f"\n  {options}   {meaning}" for options, meaning in readings)
    return ValueError(f"{problem} Say which you mean:{choices}")
