"""A function's candidates, set against those of the right apriori-gen for the same input."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from ....data.items import Itemset
from ....data.transactions import Transactions
from ...candidates.algorithm import join, parents, prune
from ..procedures import Counted
from .calling import sorted_for_python
from .events import Fault, LevelCompared, LostInTurn, Missed, Repeated, Unpruned


class Answer(NamedTuple):
    """What the function gave at one level, sorted, with its faults: the costliest first."""

    given: list[Itemset]
    faults: list[Fault]
    summary: LevelCompared


class Audit:
    """Has each level's answer, so that the function need not be called again.

    `lost` has the frequent itemsets that have not been a candidate so far, with their counts.
    """

    def __init__(self, db: Transactions, min_count: int, truth: Mapping[Itemset, int]) -> None:
        self.db, self.min_count = db, min_count
        self.levels: dict[int, Answer] = {}
        self.lost = {itemset: count for itemset, count in truth.items() if len(itemset) > 1}

    def add(self, k: int, frequent: Counted, given: list[Itemset]) -> None:
        """Take note of what the function has `given` for the `frequent` itemsets."""
        given = sorted(given, key=self.db.sort_key)
        times = Counter(given)
        right = dict.fromkeys(prune(join(list(frequent)), frequent))
        for candidate in times:
            self.lost.pop(candidate, None)
        missed = [self._missed(c) for c in right if c not in times]
        lost, lucky = [e for e in missed if e.lost], [e for e in missed if not e.lost]
        unpruned = [self._unpruned(c, frequent) for c in times if c not in right]
        repeated = [Repeated(c, n) for c, n in times.items() if n > 1]
        in_turn = [
            LostInTurn(c, next(_absent_subsets(c, frequent)), count)
            for c, count in self.lost_at(k).items()
            if c not in right
        ]
        wasted = sum(e.wasted for e in unpruned)
        summary = LevelCompared(
            k, len(lost), len(lucky), len(unpruned), wasted, len(repeated), len(in_turn)
        )
        self.levels[k] = Answer(given, [*lost, *lucky, *unpruned, *repeated, *in_turn], summary)

    @property
    def summaries(self) -> list[LevelCompared]:
        """Of each level, from the second."""
        return [answer.summary for answer in self.levels.values()]

    @property
    def parts_at(self) -> int | None:
        """The first level at which the function differs from apriori-gen, if there is one."""
        return next((level.k for level in self.summaries if not level.agrees), None)

    def lost_at(self, k: int) -> Counted:
        """The lost itemsets of k items."""
        return {itemset: count for itemset, count in self.lost.items() if len(itemset) == k}

    def _missed(self, candidate: Itemset) -> Missed:
        """Its parents are those of the order in which the function had its input."""
        (as_seen,) = sorted_for_python([candidate])
        a, b = map(self.db.itemset, parents(as_seen))
        return Missed(candidate, a, b, self.db.count(candidate), candidate in self.lost)

    def _unpruned(self, candidate: Itemset, frequent: Counted) -> Unpruned:
        missing = min(_absent_subsets(candidate, frequent), key=self.db.count)
        count = self.db.count(missing)
        return Unpruned(candidate, missing, count, count < self.min_count)


def _absent_subsets(itemset: Itemset, frequent: Counted) -> Iterator[Itemset]:
    return (s for s in combinations(itemset, len(itemset) - 1) if s not in frequent)
