"""The facts that candidate generation establishes."""

from ...data.items import Itemset
from ...engine.events import Comparison, Decision


class Joined(Decision):
    """Two frequent itemsets made a candidate."""

    true_in_a_focus = True
    a: Itemset
    b: Itemset
    candidate: Itemset


class ScanStopped(Decision):
    """`b` has another prefix than `a`, and so has every itemset after it."""

    a: Itemset
    b: Itemset


class PairSkipped(Comparison):
    """Two frequent itemsets were compared, and make no candidate."""

    a: Itemset
    b: Itemset


class Enumerated(Decision):
    """A candidate was listed with no parents: by brute force, or by a student's function."""

    candidate: Itemset


class SubsetTested(Comparison):
    """One subset of a candidate was looked up among the frequent itemsets."""

    true_in_a_focus = True
    candidate: Itemset
    subset: Itemset
    frequent: bool


class Pruned(Decision):
    """A candidate is dropped uncounted, because its subset `missing` is not frequent."""

    true_in_a_focus = True
    candidate: Itemset
    missing: Itemset


class Kept(Decision):
    """All of a candidate's subsets are frequent, so it has to be counted."""

    true_in_a_focus = True
    candidate: Itemset
