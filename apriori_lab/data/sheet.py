"""What a grammar makes of a source, and what a layout makes of that."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .items import Item, Tid
from .options import Name, ReadOptions

type SheetRow = Sequence[Any]  # a blank cell is "", and a list in a cell is a tuple


@dataclass(frozen=True)
class Sheet:
    """Rows of cells, which may differ in length. The other fields are what the format declares."""

    rows: Sequence[SheetRow]
    lines: Sequence[int]  # where each row stands in the source
    unit: str = "line"  # what those numbers count
    notes: Sequence[str] = ()
    separator: str | None = None  # at which text was split into these cells
    header: bool | None = None  # is the first row a header?
    ids: bool | None = None  # is each row's first cell its id?
    layout: str | None = None  # unless the user names another
    index: Sequence[Tid] | None = None  # ids that stand beside the rows under the header
    unmarked: int = 0  # the lines at the top that lack the others' labels or brackets
    blank_lines: Sequence[int] = ()  # those with separators and nothing else
    flags: frozenset[str] = frozenset()  # columns with one possible value: each is an item itself
    categories: frozenset[str] = frozenset()  # columns whose values are names, even if numbers

    def quote(self, row: int) -> str:
        """A row's place and its start, for a message."""
        text = ", ".join(str(cell) for cell in self.rows[row] if cell != "")
        return f"{self.unit.capitalize()} {self.lines[row]} ({text[:60]})"


class Choosable(NamedTuple):
    """A column that an option could name, to some effect."""

    name: Name  # as an option has it
    label: str
    binnable: bool


class Parsed(NamedTuple):
    """Baskets with their ids, and sentences on how they were read."""

    tids: Sequence[Tid]
    baskets: Sequence[Sequence[Item]]
    notes: list[str]
    columns: Sequence[Choosable] = ()
    chosen: ReadOptions = ReadOptions()  # the user's options, and those that the evidence set
