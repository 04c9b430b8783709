"""The k commonest itemsets so far, and the threshold that they set."""

from heapq import heappop, heappush

from ...data.items import Itemset
from ...engine.events import Counts


class Ranking:
    """Itemsets that tie with the k-th are kept. `minsup` is the count that it takes to join."""

    def __init__(self, k: int, min_length: int, minsup: int) -> None:
        self.k, self.min_length, self.minsup = k, min_length, minsup
        self.start, self.size = minsup, 0
        self._tied: dict[int, list[Itemset]] = {}  # by their counts
        self._counts: list[int] = []  # a heap of those

    def add(self, itemset: Itemset, count: int) -> None:
        if count not in self._tied:
            self._tied[count] = []
            heappush(self._counts, count)
        self._tied[count].append(itemset)
        self.size += 1

    def tighten(self) -> Counts:
        """Raise the threshold to the k-th highest count. Return the itemsets that fall below it."""
        if self.size < self.k:
            return ()
        lowest, dropped = self._counts[0], []
        if self.size - len(self._tied[lowest]) >= self.k:
            dropped = self._tied.pop(heappop(self._counts))
            self.size -= len(dropped)
        self.minsup = self._counts[0]
        return tuple((itemset, lowest) for itemset in dropped)

    def commonest_first(self) -> Counts:
        counts = sorted(self._tied, reverse=True)
        return tuple((itemset, count) for count in counts for itemset in self._tied[count])
