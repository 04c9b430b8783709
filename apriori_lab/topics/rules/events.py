"""The facts that rule generation establishes."""

from ...data.items import Itemset
from ...engine.events import Decision, Phase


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
    evaluated: int
    kept: int


class SizeDone(Phase):
    """The totals for all the itemsets of k items."""

    k: int
    itemsets: int
    evaluated: int
    kept: int


class RulesEnded(Phase):
    """The totals of the run, and the rules that its itemsets could have given."""

    possible: int
    evaluated: int
    kept: int
