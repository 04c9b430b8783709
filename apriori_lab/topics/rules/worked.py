"""The worked solution of rule generation."""

from collections.abc import Iterator
from fractions import Fraction

from ...data.items import Itemset
from ...data.thresholds import rounded
from ...engine.naming import Naming
from ...engine.worked import Heading, Illustration, Passage, Writer
from . import events
from .counting import possible_rules


class RulesWriter(Writer):
    """Rules: the arithmetic of each, by the size of the itemset."""

    def __init__(self, naming: Naming, min_confidence: Fraction) -> None:
        super().__init__(naming)
        self.min_confidence = min_confidence

    def on_itemset_taken(self, e: events.ItemsetTaken) -> None:
        self.whole: Itemset = e.itemset

    def on_rule_tested(self, e: events.RuleTested) -> None:
        share = Fraction(e.count, e.antecedent_count)
        counts = f"σ{self.set(self.whole)} / σ{self.set(e.antecedent)}"
        value = f"{e.count:,}/{e.antecedent_count:,} {rounded(share, self.min_confidence)}"
        rule = self.naming.arrow(e.antecedent, e.consequent)
        verdict = "kept" if e.confident else "fails"
        self.rows[e.antecedent, e.consequent] = [rule, counts, value, verdict]

    def on_itemset_done(self, e: events.ItemsetDone) -> None:
        if e.evaluated < possible_rules(len(e.itemset)):
            first = not self.later
            self.later.append(self.text)
            if first:
                self.later.append(Illustration(self.index))

    def on_size_done(self, e: events.SizeDone) -> Iterator[Passage]:
        yield Heading(f"Rules from {e.k}-itemsets")
        yield from self.table("rule", "counts", "confidence", "verdict")
        yield from self.later
        self.later = []
