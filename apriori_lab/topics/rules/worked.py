"""The worked solution of rule generation."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from ...data.items import Itemset
from ...data.table import Table
from ...data.thresholds import rounded
from ...engine.naming import Naming
from ...engine.worked import Heading, Illustration, Passage, Writer, whole_table
from . import events
from .algorithm import Found
from .goal import Goal
from .narration import RulesNarrator
from .result import by_confidence

LONGEST_ROW = 64  # characters of a rule and its counts by name; more would not fit a line


class RulesWriter(Writer):
    """Rules: the arithmetic of each, by the size of the itemset.

    Where long names would make a row wrap, its counts are not named again.
    """

    def __init__(self, naming: Naming, goal: Goal) -> None:
        super().__init__(naming)
        self.goal = goal

    def on_itemset_taken(self, e: events.ItemsetTaken) -> None:
        self.whole: Itemset = e.itemset

    def on_rule_tested(self, e: events.RuleTested) -> None:
        counts = f"σ{self.set(self.whole)} / σ{self.set(e.antecedent)}"
        value = _confidence(e.count, e.antecedent_count, self.goal.min_confidence)
        rule = self.naming.arrow(e.antecedent, e.consequent)
        verdict = "kept" if e.confident else "fails"
        self.rows[e.antecedent, e.consequent] = [rule, counts, value, "", verdict]

    def on_lift_tested(self, e: events.LiftTested) -> None:
        confidence, support = (
            f"{e.count:,}/{e.antecedent_count:,}",
            f"{e.consequent_count:,}/{e.baskets:,}",
        )
        lift = f"{confidence} ÷ {support} {self.goal.lift(e.lift)}"
        self.rows[e.antecedent, e.consequent][-2:] = lift, "kept" if e.kept else "low lift"

    def on_itemset_done(self, e: events.ItemsetDone) -> None:
        if skipped := e.possible - e.evaluated:
            self.rows[e.itemset] = [f"{skipped:,} more of the same items", "", "", "", "skipped"]
            self.later = self.later or [self.text, Illustration(self.index)]

    def on_size_done(self, e: events.SizeDone) -> Iterator[Passage]:
        yield Heading(f"Rules from {e.k}-itemsets")
        if any(len(rule + counts) > LONGEST_ROW for rule, counts, *_ in self.rows.values()):
            rule, counts, value, *_ = next(iter(self.rows.values()))
            yield f"Each confidence is worked out like that of {rule}: {counts} = {value}."
            for row in self.rows.values():
                row[1] = ""
        if any(row[3] for row in self.rows.values()):
            yield "A confident rule’s lift is its confidence over the support of its right side."
        yield from self.table("rule", "counts", "confidence", "lift", "verdict")
        yield from (self.text, *self.later)
        self.later = []


def kept_table(
    narrator: RulesNarrator, found: Iterable[Found], support: Mapping[Itemset, int]
) -> Table:
    """Every rule that is kept, the most confident first."""
    rows = []
    for rule in sorted(found, key=by_confidence):
        antecedent, consequent, count, base = rule
        row = [
            narrator.arrow(antecedent, consequent),
            _confidence(count, base, narrator.min_confidence),
        ]
        if narrator.by_lift:
            row.append(" ".join(narrator.lift(rule, support)))
        rows.append(row)
    return whole_table(["rule kept", "confidence", *(["lift"] if narrator.by_lift else [])], rows)


def _confidence(count: int, base: int, min_confidence: Fraction) -> str:
    return f"{count:,}/{base:,} {rounded(Fraction(count, base), min_confidence)}"
