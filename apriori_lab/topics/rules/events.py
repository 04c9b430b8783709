"""The facts that rule generation establishes. A `Meter` fills in the totals, which start at 0."""

from ...data.items import Itemset
from ...engine.events import Decision, Phase
from .counting import possible_rules


class RulesStarted(Phase):
    """This many itemsets have two items or more."""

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


class ItemsetDone(Phase):
    """Of an itemset's rules, this many were evaluated and this many kept."""

    true_in_a_focus = True
    itemset: Itemset
    evaluated: int = 0
    kept: int = 0


class SizeDone(Phase):
    """The totals for all the itemsets of k items."""

    k: int
    itemsets: int = 0
    evaluated: int = 0
    kept: int = 0

    @property
    def possible(self) -> int:
        """The rules that these itemsets can be split into."""
        return self.itemsets * possible_rules(self.k)


class RulesEnded(Phase):
    """The totals of the run, and the rules that its itemsets could have given."""

    possible: int = 0
    evaluated: int = 0
    kept: int = 0
