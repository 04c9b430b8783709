"""Watching over a run: refusing one that is too large, and showing the progress of a long one."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from ..data.progress import PATIENCE, bar
from ..data.transactions import Transactions
from ..limits import LIMIT, MOST_GREEDY_ITEMS, WORK_PER_LIMIT
from .lengths import ways_to_choose

FIRST_LOOK = 20_000  # steps of a run, after which a quick count costs little beside it
FIX = "Raise min_support or min_count, set a low max_length, leave out some items"

# A quick way to raise the error that a miner would reach. It returns True if it counted to the
# end. Called with `patient=False`, it gives up when the count is slow.
type Foresight = Callable[..., object]


class TooLargeError(ValueError):
    """A run is past its limit. The message says by how much, and what to change."""

    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(problem, fix)
        self.problem, self.fix = problem, fix

    def __str__(self) -> str:
        return f"{self.problem} {self.fix}, or pass a larger limit=."


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the cycle collector, which would walk a growing result again and again in vain."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


class Guard:
    """It calls on `foresee` early in a long run, and patiently once the run is large."""

    def __init__(self, limit: int = LIMIT, foresee: Foresight | None = None) -> None:
        self.limit, self._foresee, self._looked = limit, foresee, False
        self._shows_at = monotonic() + PATIENCE
        self._bar: Any = None

    def size(self, size: int, what: str = "frequent itemsets", fix: str = FIX) -> None:
        """Refuse more itemsets, candidates or rules than the limit."""
        if size > self.limit:
            amount = f"{size:,}" if size < 10**18 else f"2^{size.bit_length() - 1}"
            raise TooLargeError(
                f"This run has at least {amount} {what}, and the limit is {self.limit:,}.", fix
            )

    def found(
        self, size: int, what: str = "frequent itemsets", fix: str = FIX, steps: int | None = None
    ) -> None:
        """Take note of how much has been found so far; in fewer `steps`, if not one by one."""
        self.size(size, what, fix)
        self.expect(size if steps is None else steps)
        if monotonic() > self._shows_at:
            self._bar = bar(what, delay=0) if self._bar is None else self._bar
            self._bar.update(size - self._bar.n)

    def expect(self, steps: int) -> None:
        """A run is about to have taken this many steps. If that is a lot, look ahead."""
        patient = steps > max(self.limit // 8, FIRST_LOOK)
        if self._foresee and (patient or (steps > FIRST_LOOK and not self._looked)):
            self._looked = True
            if self._foresee(patient=patient) or patient:
                self._foresee = None

    def work(self, comparisons: int, method: str, instead: str) -> None:
        """Refuse a slow method, meant for small examples, on data that would take it minutes."""
        if comparisons > WORK_PER_LIMIT * self.limit:
            raise TooLargeError(
                f"{method} would take {comparisons:,} comparisons at one level, and the most "
                f"allowed is {WORK_PER_LIMIT * self.limit:,}.",
                f"Use {instead}, raise min_support or min_count",
            )

    def explosion(self, db: Transactions, min_count: int, max_length: int) -> None:
        """Refuse at once if a long frequent itemset is easy to find: its subsets are frequent."""
        longest, counts = db.longest(), db.counts
        if ways_to_choose(len(longest), max_length) - 1 <= self.limit:
            return
        for pool in (longest, db.items):
            baskets, size = -1, 0
            for item in sorted(pool, key=counts.__getitem__, reverse=True)[:MOST_GREEDY_ITEMS]:
                shared = baskets & db.bitmap(item) if counts[item] >= min_count else 0
                if shared.bit_count() >= min_count:
                    baskets, size = shared, size + 1
            self.size(ways_to_choose(size, max_length) - 1)

    @contextmanager
    def running(self) -> Iterator["Guard"]:
        """Watch over a run, and take its progress bar away at the end."""
        try:
            with collector_paused():
                yield self
        finally:
            if self._bar is not None:
                self._bar.close()
