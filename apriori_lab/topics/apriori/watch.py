"""Keeping a level-wise run within its limit."""

from collections.abc import Iterable
from itertools import islice

from ...data.items import Itemset
from ...engine.guard import Guard

TREND_FROM = 3  # the level; the leap from items to pairs says nothing of the levels to come


class LevelWatch:
    """Tells a guard how large the levels are, and how large they look like becoming."""

    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self._sizes: list[int] = []

    def found(self, size: int) -> None:
        """Take note of a level's frequent itemsets, and expect two more to grow as it did."""
        self._sizes.append(size)
        so_far = sum(self._sizes)
        self.guard.found(so_far)
        if len(self._sizes) >= TREND_FROM:
            growth = size / self._sizes[-2]
            self.guard.expect(so_far + int(size * (growth + growth**2)))

    def will_count(self, candidates: int) -> None:
        """Counting one candidate at a time is slow, so expect them all to be frequent."""
        self.guard.expect(sum(self._sizes) + candidates)

    def will_make(self, k: int, candidates: int) -> None:
        """Refuse a level with too many candidates."""
        self.guard.size(candidates, f"candidates at level {k}")

    def collect(self, k: int, candidates: Iterable[Itemset]) -> list[Itemset]:
        """A level's candidates as a list, unless they turn out to be too many."""
        made = list(islice(candidates, self.guard.limit + 1))
        self.will_make(k, len(made))
        return made
