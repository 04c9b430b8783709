"""What an exercise asks."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..data.transactions import Transactions
from ..engine.worked import Heading
from ..render.figure import Figure
from ..runs.run import Run
from .parts import Part

type Chance = Callable[[], float]  # `Random.random`, its one method that is stable


class Task(NamedTuple):
    """`effort` is how much there is to write, or 0 if the task would teach little."""

    statement: str
    parts: list[Part]
    run: Run
    effort: int
    in_writing: str = ""  # how to write the answer, which a form need not say


class Kind(NamedTuple):
    """A kind of exercise. One that needs other data than random baskets has its own `make_up`."""

    title: str
    make: Callable[[Any], Task]  # from Apriori's run on the baskets
    efforts: Sequence[tuple[int, int]]  # the least and the most, at each difficulty
    make_up: Callable[[Chance, int], tuple[Transactions, Task]] | None = None  # 0 is the easiest
    shows_baskets: bool = True  # or else the statement has all that is given
    pictures: Callable[[Transactions], list[Figure]] | None = None  # to write on
    unasked: Heading | None = None  # the key leaves out the worked solution from here on
