"""A trace as the solution that a student writes: tables, the reasons, and where figures go."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..data.table import Table
from .events import Counts, Size
from .listening import Listener
from .naming import Naming
from .steps import Step, Trace


class Heading(str):
    """A section's title."""


class Illustration(NamedTuple):
    """A view of a step."""

    step: int
    view: str = "picture"


type Passage = Heading | str | Table | Illustration


def whole_table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """A table with no caption, and no row left out."""
    return Table("", columns, rows, len(rows))


def solution(trace: Trace, writer: "Writer") -> list[Passage]:
    """The first step's sentence states the task, and the last one's the result."""
    if trace.finest == Size.PHASE:
        notice = "This run is too large to work by hand, so here is the outcome of each phase."
        middle: list[Passage] = [notice, *(step.text for step in trace[1:-1])]
    else:
        middle = [part for i, step in enumerate(trace) for part in writer.write(i, step)]
    return [trace[0].text, *middle, Heading("Result"), trace[-1].text]


class Writer(Listener[Iterable[Passage]]):
    """Collects a table's rows from events, and gives out the table when its phase ends."""

    def __init__(self, naming: Naming) -> None:
        self.naming, self.set = naming, naming.basket
        self.rows: dict[object, list[str]] = {}
        self.later: list[Passage] = []

    def write(self, index: int, step: Step) -> Iterable[Passage]:
        self.index, self.text = index, step.text
        return self.hear(step.event) or ()

    def table(self, *columns: str) -> Iterator[Passage]:
        rows, self.rows = list(self.rows.values()), {}
        used = [c for c in range(len(columns)) if any(row[c] for row in rows)]
        if rows:
            yield whole_table([columns[c] for c in used], [[r[c] for c in used] for r in rows])

    def counts(self, counts: Counts) -> str:
        return ", ".join(f"{self.set(itemset)}: {count:,}" for itemset, count in counts)
