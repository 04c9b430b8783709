"""One real example of each fate for a size of itemset, picked from a large run's results."""

from collections.abc import Iterator
from itertools import combinations

from ...data.items import Item, Itemset
from ...data.words import many
from ...engine.naming import Naming
from ...runs.itemsets import Itemsets
from ...shapes.examples import Example
from .algorithm import by_size
from .events import SizeChecked, SizeRecovered
from .results import CondensedResults, Recovery
from .supersets import known_style
from .verdicts import CLOSED, MAXIMAL, NEITHER, Standing


class SizeExamples:
    """For the search for closed and maximal itemsets."""

    def __init__(
        self, naming: Naming, results: CondensedResults, closed: Itemsets, maximal: Itemsets
    ) -> None:
        self.naming, self.results = naming, results
        self.closed, self.maximal = by_size(closed.in_order()), by_size(maximal.in_order())

    def itemsets(self, e: SizeChecked) -> dict[Standing, Itemset]:
        """The commonest that is maximal, the commonest that is only closed, and one that is not."""
        closed, maximal, chosen = self.closed[e.k], self.maximal[e.k], {}
        if e.maximal:
            chosen[MAXIMAL] = max(maximal, key=maximal.__getitem__)
        if e.closed > e.maximal:
            chosen[CLOSED] = max((c for c in closed if c not in maximal), key=closed.__getitem__)
        if e.frequent > e.closed:  # every frequent itemset is a subset of a closed one
            larger = (c for k in sorted(self.closed) if k > e.k for c in self.closed[k])
            subsets = (subset for c in larger for subset in combinations(c, e.k))
            chosen[NEITHER] = next(subset for subset in subsets if subset not in closed)
        return chosen

    def example(self, e: SizeChecked, fate: Standing, itemset: Itemset) -> Example:
        """With the commonest of its supersets, which settles it."""
        count, need = self.results.frequent[itemset], self.results.min_count
        extensions = self.results.extensions(itemset)
        if fate == NEITHER:
            name = self.naming.name(_highest(extensions)[0])
            reason = f"Its count is {count:,}, and is still {count:,} with {name} added."
        elif not extensions:
            reason = f"Its count is {count:,}, and no item can be added and leave {need:,}."
        else:
            item, highest = _highest(extensions)
            outcome = "not frequent" if fate == MAXIMAL else "lower, but still frequent"
            reason = (
                f"Its count is {count:,}. The best item to add, {self.naming.name(item)}, "
                f"leaves {highest:,}: {outcome}."
            )
        totals = {MAXIMAL: e.maximal, CLOSED: e.closed - e.maximal, NEITHER: e.frequent - e.closed}
        return Example(f"{fate.words}: {totals[fate]:,}", fate.style, itemset, reason)


class RecoveryExamples:
    """For the way back."""

    def __init__(self, naming: Naming, recovery: Recovery) -> None:
        self.naming, self.recovery = naming, recovery
        self.known = by_size(recovery.known.in_order())
        self.derived = by_size(dict(recovery.derived.items()))

    def examples(self, e: SizeRecovered) -> Iterator[Example]:
        """The commonest that is known, and the commonest that is recovered."""
        known, derived = self.known[e.k], self.derived[e.k]
        if e.known:
            itemset = max(known, key=known.__getitem__)
            reason = f"It is {self.recovery.kind}, so its count of {known[itemset]:,} was kept."
            yield Example(f"known: {e.known:,}", known_style(self.recovery), itemset, reason)
        if e.derived:
            itemset = max((c for c in derived if c not in known), key=derived.__getitem__)
            yield Example(f"recovered: {e.derived:,}", "implied", itemset, self._reason(itemset))

    def _reason(self, itemset: Itemset) -> str:
        extensions = self.recovery.extensions(itemset)
        item, count = _highest(extensions)
        name = self.naming.name(item)
        if self.recovery.exact:
            return (
                f"It has {many(len(extensions), 'frequent superset')} with one more item. "
                f"The highest count is {count:,}, with {name} added, so its own is {count:,}."
            )
        return (
            f"Its superset with {name} has a count of at least {count:,}, so it has too. "
            f"Its true count, {self.recovery.truth.frequent[itemset]:,}, cannot be known from here."
        )


def _highest(extensions: dict[Item, int]) -> tuple[Item, int]:
    return max(extensions.items(), key=lambda pair: pair[1])
