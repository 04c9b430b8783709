"""Keeping a level-wise run within its limit."""

from collections.abc import Iterable
from itertools import islice

from ...data.items import Itemset
from ...engine.guard import Guard


class LevelWatch:
    """Tells a guard how large the levels are."""

    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self._found = 0

    def found(self, frequent: int) -> None:
        """Take note of a level's frequent itemsets."""
        self._found += frequent
        self.guard.found(self._found)

    def will_count(self, candidates: int) -> None:
        """Counting one candidate at a time is slow, so the guard may want to look ahead first."""
        self.guard.expect(self._found + candidates)

    def will_make(self, k: int, candidates: int) -> None:
        """Refuse a level with too many candidates."""
        self.guard.size(candidates, f"candidates at level {k}")

    def collect(self, k: int, candidates: Iterable[Itemset]) -> list[Itemset]:
        """A level's candidates as a list, unless they turn out to be too many."""
        made = list(islice(candidates, self.guard.limit + 1))
        self.will_make(k, len(made))
        return made
