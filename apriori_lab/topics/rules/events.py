"""The facts that rule generation establishes. A `Meter` fills in the totals, which start at 0."""

from fractions import Fraction

from ...data.items import Itemset
from ...engine.events import Decision, Phase


class RulesStarted(Phase):
    """This many itemsets have two items or more, and one that may stand on the right."""

    itemsets: int


class ItemsetTaken(Decision):
    """An itemset's turn starts."""

    true_in_a_focus = True
    itemset: Itemset
    count: int


class RuleTested(Decision):
    """A rule's confidence, count / antecedent_count, was set against the threshold."""

    true_in_a_focus = True
    antecedent: Itemset
    consequent: Itemset
    count: int
    antecedent_count: int
    consequent_count: int
    confident: bool


class LiftTested(Decision):
    """A confident rule's lift was set against the threshold."""

    true_in_a_focus = True
    antecedent: Itemset
    consequent: Itemset
    count: int
    antecedent_count: int
    consequent_count: int
    baskets: int
    kept: bool

    @property
    def lift(self) -> Fraction:
        """The confidence, over the consequent's support."""
        return Fraction(self.count * self.baskets, self.antecedent_count * self.consequent_count)


class ItemsetDone(Phase):
    """What became of an itemset's rules. Those with a barred item on the right are not possible."""

    true_in_a_focus = True
    itemset: Itemset
    evaluated: int = 0
    kept: int = 0
    possible: int = 0
    too_long: int = 0
    low_lift: int = 0


class SizeDone(Phase):
    """The totals for all the itemsets of k items."""

    k: int
    itemsets: int = 0
    evaluated: int = 0
    kept: int = 0
    possible: int = 0
    too_long: int = 0
    low_lift: int = 0


class RulesEnded(Phase):
    """The totals of the run, and the rules that its itemsets could have given."""

    possible: int = 0
    evaluated: int = 0
    kept: int = 0
