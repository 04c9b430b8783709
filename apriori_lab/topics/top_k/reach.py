"""Shortcuts for a large min_length, with which most common itemsets lead to nothing long enough.

A basket is left out once it holds too few of the items that could still be added (as in ExAnte:
Bonchi et al., 2003). So the count of a short itemset is only that of the baskets in which it can
grow long enough. The count of one that is long enough is exact.

That prunes little under a threshold of 1, where the threshold stays until k long itemsets are
found. So the search starts from a guess, which is lowered until k itemsets reach it.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb

import numpy as np

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...limits import STEPS_TO_RANK
from ..eclat.events import Row
from ..eclat.shortcuts import Projection
from .ranking import Ranking
from .shortcuts import Shortcuts
from .wanted import Wanted
from .watch import Effort

FINISHED = -1  # in place of the list of an itemset on which nothing is to be built


class Reach:
    """An `extend` that gives only the unions that can still grow to min_length."""

    def __init__(self, projection: Projection, wanted: Wanted, effort: Effort) -> None:
        self.projection, self.wanted, self.effort = projection, wanted, effort
        self.ceilings: dict[Item, int] = {}  # which hold for every guess

    def start(self, top: Ranking) -> None:
        """A search starts, from a new guess."""
        self.top, self._extend = top, Shortcuts(self.projection, top).extend

    def extend(self, member: Row, siblings: list[Row]) -> list[Row]:
        """Each sibling can add only one item."""
        itemset, tids, count = member
        need = self.wanted.min_length - len(itemset)
        if tids == FINISHED or len(siblings) < need:
            return []
        self.effort.reach(count)
        if len(itemset) > 1:
            self.effort.spend(len(siblings))
        elif self._ceiling(itemset[0], need) < self.top.minsup:
            return []
        unions = self._promising(list(self._extend(member, siblings)), need)
        free = sum(union_count == count for _, _, union_count in unions)
        self.effort.expect(STEPS_TO_RANK * self._ways(itemset, free))  # all of those will tie
        if free == len(unions):
            return self._read_off(itemset, [union[-1] for union, _, _ in unions], count)
        self.effort.spend(STEPS_TO_RANK * len(unions))
        return unions

    def _ceiling(self, item: Item, need: int) -> int:
        """With `need` commoner items, an item is no commoner than its `need`-th commonest pair."""
        if item not in self.ceilings:
            pairs = self.projection.baskets.pair_counts(self.projection.codes[item])
            repeated = np.sort(pairs[pairs > 1])
            self.ceilings[item] = int(repeated[-need]) if len(repeated) >= need else 1
        return self.ceilings[item]

    def _promising(self, unions: list[Row], need: int) -> list[Row]:
        """Fewer baskets leave fewer unions common, and fewer unions leave fewer baskets."""
        if need <= 1:
            return unions
        while len(unions) >= need:
            narrowed = self._narrowed(unions, need)
            if len(narrowed) == len(unions):
                return narrowed
            unions = narrowed
        return []

    def _narrowed(self, unions: list[Row], need: int) -> list[Row]:
        """Keep only the baskets with `need` of these unions, and the unions that stay common."""
        self.effort.spend(2 * len(unions))
        roomy = in_at_least(need, [tids for _, tids, _ in unions])
        narrowed = []
        for itemset, tids, _ in unions:
            left = tids & roomy
            count = left.bit_count()
            if count >= self.top.minsup:
                narrowed.append((itemset, left, count))
        return narrowed

    def _read_off(self, itemset: Itemset, items: list[Item], count: int) -> list[Row]:
        """These items are in all of an itemset's baskets, so any choice of them keeps its count."""
        self.effort.spend(STEPS_TO_RANK * self._ways(itemset, len(items)))
        return [
            (itemset + added, FINISHED, count)
            for size in self._sizes(itemset, len(items))
            for added in combinations(items, size)
        ]

    def _sizes(self, itemset: Itemset, items: int) -> range:
        """How many of so many items can be added, to give an itemset of a length that is wanted."""
        _, shortest, longest = self.wanted
        return range(max(1, shortest - len(itemset)), min(items, longest - len(itemset)) + 1)

    def _ways(self, itemset: Itemset, items: int) -> int:
        return sum(comb(items, size) for size in self._sizes(itemset, items))


def guesses(highest: int) -> Iterator[int]:
    """Thresholds to start from, each about half of the last.

    >>> list(guesses(20))
    [20, 10, 5, 3, 2, 1]
    """
    while highest > 1:
        yield highest
        highest = (highest + 1) // 2
    yield 1


def long_baskets(db: Transactions, min_length: int) -> Transactions:
    """The baskets that can hold an itemset of `min_length` items."""
    return Transactions([basket for basket in db if len(basket) >= min_length])


def in_at_least(need: int, lists: Iterable[int]) -> int:
    """The baskets that are in at least `need` of some lists.

    Each basket has a binary counter, which overflows at `need`. A bitmap holds one digit of all.

    >>> bin(in_at_least(2, [0b0111, 0b0110, 0b1100]))
    '0b110'
    """
    places = range(need.bit_length())
    start = 2 ** len(places) - need
    digits = [-1 if start >> place & 1 else 0 for place in places]  # -1 has every bit set
    enough = 0
    for carry in lists:
        for place in places:
            digit = digits[place]
            digits[place] = digit ^ carry
            carry &= digit
        enough |= carry
    return enough
