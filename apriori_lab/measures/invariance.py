"""Which operations on a table leave a measure as it was: found by trying them."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

from .catalogue import Measure, comparable
from .cells import Cells

PROPERTIES: dict[str, tuple[Callable[[Cells], Cells], ...]] = {
    "symmetry": (Cells.transposed,),
    "inversion": (Cells.inverted,),
    "null_addition": (lambda t: t.with_nulls(10), lambda t: t.with_nulls(100_000)),
    "scaling": (
        lambda t: t.scaled((2, 1), (1, 1)),
        lambda t: t.scaled((1, 1), (2, 1)),
        lambda t: t.scaled((3, 7), (5, 2)),
    ),
}


class CounterExample(NamedTuple):
    """A table, the same table after an operation, and the measure's two values."""

    before: Cells
    after: Cells
    was: float
    now: float


@cache
def trial_tables() -> list[Cells]:
    """Tables with no empty cell, the smallest first."""
    return sorted((Cells(*cells) for cells in product((1, 2, 3, 5, 20, 300), repeat=4)), key=sum)


def counter_example(measure: Measure, invariance: str) -> CounterExample | None:
    """A small table on which the operation moves the measure, if any of the trials does."""
    tables = trial_tables()
    before = measure.of_all(tables)
    for operation in PROPERTIES[invariance]:
        changed = [operation(cells) for cells in tables]
        for trial in zip(tables, changed, before, measure.of_all(changed), strict=True):
            was, now = comparable(trial[2]), comparable(trial[3])
            if was != now and not abs(was - now) <= 1e-9 * max(1, min(abs(was), abs(now))):
                return CounterExample(*trial)
    return None
