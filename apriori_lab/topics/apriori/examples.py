"""One real example of each fate at a level, picked from what the level's events hold."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from ...data.items import Item, Itemset
from ...engine.naming import Naming
from ...engine.narrator import in_baskets
from ...engine.text import sub
from ...shapes.examples import Example
from ..candidates.algorithm import parents
from .arrays import UnionCounts

Counted = Sequence[tuple[Itemset, int]]


class LevelExamples:
    """`needs` has the count that an itemset needs, by its first item."""

    def __init__(self, naming: Naming, needs: Mapping[Item, int]) -> None:
        self.naming, self.needs = naming, needs

    def made(self, made: Sequence[Itemset], previous: Mapping[Itemset, int]) -> Iterator[Example]:
        """A candidate, with two of the subsets that it rests on, if it has them."""
        if made:
            candidate = made[0]
            a, b = parents(candidate)
            reason = f"It has {len(candidate)} items, so it is a candidate at this level."
            if a in previous and b in previous:
                reason = f"It unites {self._both(a, b)}, which are both in {sub('F', len(a))}."
            yield Example(f"generated: {len(made):,}", "candidate", candidate, reason)

    def pruned(
        self, made: Sequence[Itemset], kept: Sequence[Itemset], previous: Mapping[Itemset, int]
    ) -> Iterator[Example]:
        """The first that is pruned, with a subset that prunes it."""
        if len(kept) < len(made):
            candidate = _first_dropped(made, kept)
            subsets = combinations(candidate, len(candidate) - 1)
            missing = next(subset for subset in subsets if subset not in previous)
            reason = (
                f"Its subset {self.naming.basket(missing)} is not in {sub('F', len(missing))}, "
                "so it is never counted."
            )
            yield Example(f"pruned: {len(made) - len(kept):,}", "pruned", candidate, reason)

    def judged(self, counts: Counted, frequent: Mapping[Itemset, int]) -> Iterator[Example]:
        """The nearest miss, and the commonest of the frequent."""
        if len(frequent) < len(counts):
            itemset, count = self._nearest_miss(counts, frequent)
            reason = f"It is {in_baskets(count, few=True)}, and needs {self.needs[itemset[0]]:,}."
            fate = f"infrequent: {len(counts) - len(frequent):,}"
            yield Example(fate, "infrequent", itemset, reason)
        if frequent:
            itemset = max(frequent, key=frequent.__getitem__)
            reason = f"It is {in_baskets(frequent[itemset])}, and needs {self.needs[itemset[0]]:,}."
            yield Example(f"frequent: {len(frequent):,}", "frequent", itemset, reason)

    def _both(self, a: Itemset, b: Itemset) -> str:
        return f"{self.naming.basket(a)} and {self.naming.basket(b)}"

    def _nearest_miss(
        self, counts: Counted, frequent: Mapping[Itemset, int]
    ) -> tuple[Itemset, int]:
        if isinstance(counts, UnionCounts):  # too many to list, and with one threshold for all
            return counts.highest_below(min(self.needs.values()))
        return max((pair for pair in counts if pair[0] not in frequent), key=lambda pair: pair[1])


def _first_dropped(made: Sequence[Itemset], kept: Sequence[Itemset]) -> Itemset:
    """`kept` is `made` less some, in the same order. They agree up to one point only."""
    at = bisect_left(range(len(kept)), True, key=lambda i: made[i] != kept[i])
    return made[at]
