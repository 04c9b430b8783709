"""The facts that the search for closed and maximal itemsets establishes."""

from ...data.items import Itemset
from ...engine.events import Counts, Decision, Phase


class CondensingStarted(Phase):
    """These frequent itemsets are to be tested."""

    true_in_a_focus = True
    frequent: Counts


class Shortlisted(Phase):
    """Of the `frequent` itemsets only some can be closed. `tested` has their number by size."""

    frequent: int
    tested: tuple[tuple[int, int], ...]


class SupersetsChecked(Decision):
    """`witness` is the frequent immediate superset with the highest count, if there is any."""

    true_in_a_focus = True
    itemset: Itemset
    count: int
    witness: Itemset | None
    witness_count: int

    @property
    def closed(self) -> bool:
        return self.witness_count < self.count

    @property
    def maximal(self) -> bool:
        return self.witness is None


class SizeChecked(Phase):
    """Of the frequent itemsets of k items, this many are closed, and this many maximal."""

    true_in_a_focus = True
    k: int
    frequent: int
    closed: int
    maximal: int


class Nested(Phase):
    """Every maximal itemset is closed, and every closed one is frequent."""

    true_in_a_focus = True
    frequent: int
    closed: int
    maximal: int


class CondensingEnded(Phase):
    """This many itemsets are kept."""

    true_in_a_focus = True
    kept: int


class RecoveryStarted(Phase):
    """Only these itemsets and counts are known."""

    true_in_a_focus = True
    known: Counts


class Recovered(Decision):
    """An itemset took the count of `source`, its immediate superset with the highest."""

    true_in_a_focus = True
    itemset: Itemset
    count: int
    source: Itemset


class SizeRecovered(Phase):
    """The frequent itemsets of k items: those that were known, and those derived."""

    true_in_a_focus = True
    k: int
    known: int
    derived: int


class RecoveryEnded(Phase):
    """Every frequent itemset is back."""

    true_in_a_focus = True
    found: int
