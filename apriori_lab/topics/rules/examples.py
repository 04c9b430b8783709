"""For a large run: a real rule of each fate, read from the rules that it kept."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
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
        self.db, self.lift = narrator.db, narrator.lift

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
        """A rule of each fate that this size has."""
        start, stop = (bisect_left(self.found, k, key=_size) for k in (e.k, e.k + 1))
        kept, itemsets = self.found[start:stop], [c for c in self.itemsets if len(c) == e.k]
        totals = self.totals(e)
        if kept:
            tested = self._by_confidence if self.goal.min_lift is None else self._by_lift
            yield tested(f"kept: {e.kept:,}", "frequent", max(kept, key=itemgetter(2)), "reaches")
        if e.low_lift:
            low = next(filter(self._confident, self._not_kept(itemsets, kept)))
            yield self._by_lift(f"low lift: {e.low_lift:,}", "lost", low, "is below")
        if totals["fails"]:
            failures = (r for r in self._not_kept(itemsets, kept) if not self._confident(r))
            if totals["pruned"]:
                failures = (rule for rule in failures if self.goal.possible(rule[0]))
            failed = next(failures)  # every rule above it passed, so it was evaluated
            yield self._by_confidence(
                f"fails: {totals['fails']:,}", "infrequent", failed, "is below"
            )
        if totals["pruned"]:
            yield self._beneath(f"pruned: {totals['pruned']:,}", failed)
        if e.too_long:
            yield self._too_long(f"too long: {e.too_long:,}", itemsets)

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

    def _by_confidence(self, fate: str, style: str, rule: Found, against: str) -> Example:
        x, h, count, base = rule
        value = f"{count:,}/{base:,} {self.value(count, base)}"
        reason = (
            f"Its confidence, {value}, {against} {self.need}. "
            f"The antecedent is {in_baskets(base)}, and both sides are in {count:,}."
        )
        return Example(fate, style, x, reason, h, f"confidence {value} {against} {self.need}")

    def _by_lift(self, fate: str, style: str, rule: Found, against: str) -> Example:
        x, h, count, base = rule
        lift, least = " ".join(self.lift(rule, self.support)), self.goal.least_lift
        reason = (
            f"Its lift, {lift}, {against} {least}. Its confidence, {count:,}/{base:,} "
            f"{self.value(count, base)}, reaches {self.need}."
        )
        return Example(fate, style, x, reason, h, f"lift {lift} {against} {least}")

    def _beneath(self, fate: str, failed: Found) -> Example:
        x, h, _, _ = failed
        x, h = split(self.db.itemset(x + h), self.db.itemset((*h, self.goal.movable(x)[-1])))
        reason = (
            "Never evaluated. It moves one more item of the failed rule to the right, and "
            "a smaller antecedent is in at least as many baskets."
        )
        return Example(fate, "pruned", x, reason, h, "no more confident than the failed rule")

    def _too_long(self, fate: str, itemsets: Sequence[Itemset]) -> Example:
        largest = self.goal.largest
        assert largest is not None
        itemset = next(filter(self.goal.too_long, itemsets))
        x, h = split(itemset, self.goal.movable(itemset)[: largest + 1])
        reason = (
            f"Never evaluated. It has {len(h)} items on its right, and max_consequent={largest}."
        )
        return Example(fate, "unseen", x, reason, h, f"never evaluated: max_consequent={largest}")


def _size(rule: Found) -> int:
    return len(rule[0]) + len(rule[1])
