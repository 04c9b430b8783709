"""For a large run: a real rule of each fate, read from the rules that it kept."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, islice
from operator import itemgetter

from ...data.items import Itemset
from ...engine.narrator import in_baskets
from ...shapes.examples import Example
from . import events
from .algorithm import Found
from .narration import RulesNarrator
from .splits import split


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
        self.need, self.value, self.goal = narrator.need, narrator.value, narrator.goal
        self.db = narrator.db

    def totals(self, e: events.SizeDone) -> dict[str, int]:
        """How many rules of a size met each fate."""
        return {
            "too long": e.too_long,
            "pruned": e.possible - e.evaluated - e.too_long,
            "fails": e.evaluated - e.kept - e.low_lift,
            "low lift": e.low_lift,
            "kept": e.kept,
        }

    def of_size(self, e: events.SizeDone) -> Iterator[Example]:
        """A rule of each fate that this size has. There is room for three."""
        return islice(self._of_each_fate(e), 3)

    def _of_each_fate(self, e: events.SizeDone) -> Iterator[Example]:
        start, stop = (bisect_left(self.found, k, key=_size) for k in (e.k, e.k + 1))
        kept, itemsets = self.found[start:stop], [c for c in self.itemsets if len(c) == e.k]
        totals = self.totals(e)
        if kept:
            x, h, count, base = best = max(kept, key=itemgetter(2))
            reason = self._reason(count, base, "reaches")
            if self.goal.min_lift is not None:
                reason = self._lift_reason(best, "reaches")
            yield Example(f"kept: {e.kept:,}", "frequent", x, reason, h)
        if e.low_lift:
            low = next(filter(self._confident, self._not_kept(itemsets, kept)))
            reason = self._lift_reason(low, "is below")
            yield Example(f"low lift: {e.low_lift:,}", "lost", low[0], reason, low[1])
        if totals["fails"]:
            failures = (r for r in self._not_kept(itemsets, kept) if not self._confident(r))
            if totals["pruned"]:
                failures = (rule for rule in failures if self.goal.possible(rule[0]))
            x, h, count, base = next(failures)  # every rule above it passed, so it was evaluated
            reason = self._reason(count, base, "is below")
            yield Example(f"fails: {totals['fails']:,}", "infrequent", x, reason, h)
        if totals["pruned"]:
            reason = (
                "Never evaluated. It moves one more item of the failed rule to the right, and "
                "a smaller antecedent is in at least as many baskets."
            )
            itemset = self.db.itemset(x + h)
            x, h = split(itemset, self.db.itemset((*h, self.goal.movable(x)[-1])))
            yield Example(f"pruned: {totals['pruned']:,}", "pruned", x, reason, h)

    def _not_kept(self, itemsets: Sequence[Itemset], kept: Sequence[Found]) -> Iterator[Found]:
        """The other rules of some itemsets of one size, the smallest consequents first."""
        for m in range(1, len(itemsets[0])):
            passed = (rule[:2] for rule in kept if len(rule[1]) == m)
            coming = next(passed, None)
            for itemset in itemsets:
                for h in combinations(self.goal.movable(itemset), m):
                    if (rule := split(itemset, h)) == coming:
                        coming = next(passed, None)
                    else:
                        yield *rule, self.support[itemset], self.support[rule.antecedent]

    def _confident(self, rule: Found) -> bool:
        _, _, count, base = rule
        return Fraction(count, base) >= self.goal.min_confidence

    def _reason(self, count: int, base: int, against: str) -> str:
        return (
            f"Its confidence, {count:,}/{base:,} {self.value(count, base)}, {against} {self.need}. "
            f"The antecedent is {in_baskets(base)}, and both sides are in {count:,}."
        )

    def _lift_reason(self, rule: Found, against: str) -> str:
        _, h, count, base = rule
        share, n = self.support[h], len(self.db)
        lift = self.goal.lift(Fraction(count, base) / Fraction(share, n))
        return (
            f"Its lift, {count:,}/{base:,} ÷ {share:,}/{n:,} {lift}, {against} "
            f"{self.goal.least_lift}. Its confidence, {count:,}/{base:,} "
            f"{self.value(count, base)}, reaches {self.need}."
        )


def _size(rule: Found) -> int:
    return len(rule[0]) + len(rule[1])
