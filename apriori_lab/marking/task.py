"""What an exercise asks."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from ..data.thresholds import Share, Threshold, percent, threshold
from ..data.transactions import Transactions
from ..render.document import DocumentPart
from ..render.figure import Figure
from ..runs.run import Run
from .parts import Part

type Chance = Callable[[], float]  # `Random.random`, its one method that is stable
# The working for the parts with some names. It is a `partial`, so that it can be pickled.
type Working = Callable[[Collection[str]], list[DocumentPart]]


class Given(NamedTuple):
    """The baskets and the threshold. A task that needs a threshold raises an error without one."""

    db: Transactions
    min_support: Share | None
    min_count: int | None
    apriori: Callable[..., Any]  # for the topics that start from frequent itemsets

    @property
    def threshold(self) -> Threshold:
        return threshold(len(self.db), self.min_support, self.min_count)

    @property
    def minimum(self) -> str:
        """The threshold as it was given. To turn a share into a count is part of the task."""
        if support := self.threshold.support:
            return f"a minimum support of {percent(support)}"
        return f"a minimum count of {self.threshold.count}"

    def mined[R](self, miner: Callable[..., R], **options: Any) -> R:
        """A miner's run on them."""
        return miner(self.db, self.min_support, min_count=self.min_count, **options)


class Task(NamedTuple):
    """`effort` is how much there is to write, or 0 if the task would teach little."""

    statement: str
    parts: list[Part]
    run: Run
    effort: int
    working: Working
    in_writing: str = ""  # how to type the answer, which neither a form nor a paper need say
    on_paper: Sequence[DocumentPart] = ()  # the statement, if it is clearer with a list or a table
    scratch: Sequence[DocumentPart] = ()  # room on paper for the work that comes before the parts

    @classmethod
    def empty(cls, run: Run) -> "Task":
        """Where too little is frequent to ask about."""
        return cls("", [], run, 0, lambda _: [])


class Kind(NamedTuple):
    """A kind of exercise. Its options are the keywords of `make`."""

    title: str
    make: Callable[..., Task]  # from what is `Given`
    # At each difficulty: the least and the most effort; and if it can vary, the number of parts.
    efforts: Sequence[tuple[int, ...]]
    # In place of baskets, some options may hold the data: this makes them up. 0 is the easiest.
    make_up: Callable[[Chance, int], dict[str, Any]] | None = None
    shows_baskets: bool = True  # or else the statement has all that is given
    pictures: Callable[[Transactions], list[Figure]] | None = None  # to write on
