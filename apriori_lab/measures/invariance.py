"""Which operations on a table leave a measure as it was: found by trying them."""

import math
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

from .catalogue import Measure, differ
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
    values = measure.of_all(tables)
    for operation in PROPERTIES[invariance]:
        changed = [operation(cells) for cells in tables]
        trials = zip(tables, changed, values, measure.of_all(changed), strict=True)
        for before, after, was, now in trials:
            # Floats are quick, and find the suspects. The verdict is not left to them.
            if math.isclose(was, now):
                continue
            if differ(measure.precisely(before), measure.precisely(after)):
                return CounterExample(before, after, measure.of(before), measure.of(after))
    return None
