"""For a large run: a real rule of each fate, read from the rules that it kept."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from operator import itemgetter

from ...data.items import Itemset
from ...engine.narrator import in_baskets
from ...shapes.examples import Example
from . import events
from .algorithm import Found
from .counting import too_long
from .narration import RulesNarrator
from .splits import Split, split


class RuleExamples:
    """`found` has the rules in the order of their `itemsets`, which are sorted by size."""

    def __init__(
        self,
        narrator: RulesNarrator,
        found: Sequence[Found],
        itemsets: Sequence[Itemset],
        support: Mapping[Itemset, int],
    ) -> None:
        self.found, self.itemsets, self.support = found, itemsets, support
        self.need, self.value, self.largest = narrator.need, narrator.value, narrator.largest

    def totals(self, e: events.SizeDone) -> dict[str, int]:
        """How many rules of a size met each fate."""
        long = e.itemsets * too_long(e.k, self.largest)
        pruned, fails = e.possible - e.evaluated - long, e.evaluated - e.kept
        return {"too long": long, "pruned": pruned, "fails": fails, "kept": e.kept}

    def of_size(self, e: events.SizeDone) -> Iterator[Example]:
        """A rule that is kept, one that fails and one that is pruned, if this size has such."""
        start, stop = (bisect_left(self.found, k, key=_size) for k in (e.k, e.k + 1))
        kept, itemsets = self.found[start:stop], [c for c in self.itemsets if len(c) == e.k]
        totals = self.totals(e)
        if kept:
            x, h, count, base = max(kept, key=itemgetter(2))
            reason = self._reason(count, base, "reaches")
            yield Example(f"kept: {e.kept:,}", "frequent", x, reason, h)
        if totals["fails"]:
            itemset, (x, h) = _first_failure(itemsets, kept)
            reason = self._reason(self.support[itemset], self.support[x], "is below")
            yield Example(f"fails: {totals['fails']:,}", "infrequent", x, reason, h)
        if totals["pruned"]:
            reason = (
                "Never evaluated. It moves one more item of the failed rule to the right, and "
                "a smaller antecedent is in at least as many baskets."
            )
            x, h = split(itemset, tuple(item for item in itemset if item in (*h, x[-1])))
            yield Example(f"pruned: {totals['pruned']:,}", "pruned", x, reason, h)

    def _reason(self, count: int, base: int, against: str) -> str:
        return (
            f"Its confidence, {count:,}/{base:,} {self.value(count, base)}, {against} {self.need}. "
            f"The antecedent is {in_baskets(base)}, and both sides are in {count:,}."
        )


def _first_failure(itemsets: Sequence[Itemset], kept: Sequence[Found]) -> tuple[Itemset, Split]:
    """Of the rules that are not kept, the first with the smallest consequent.

    Every rule above it is kept, so it was evaluated.
    """
    sizes = range(1, len(itemsets[0]))
    passed = (rule[:2] for m in sizes for rule in kept if len(rule[1]) == m)
    rules = ((c, split(c, h)) for m in sizes for c in itemsets for h in combinations(c, m))
    return next((itemset, rule) for itemset, rule in rules if rule != next(passed, None))


def _size(rule: Found) -> int:
    return len(rule[0]) + len(rule[1])
