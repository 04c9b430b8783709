"""What Apriori is handed: the four things that it does at each level."""

from collections.abc import Sequence
from typing import Protocol

from ...data.items import Itemset

type Counted = dict[Itemset, int]


class Procedures[C: Sequence[Itemset], N](Protocol):
    """Each reports its outcome as an event. See `ByTheBook` and `Shortcuts`.

    C is how a level's candidates are held, and N is how their counts are.
    """

    def generate(self, k: int, frequent: Counted) -> C:
        """The candidates of k items, from the frequent itemsets of the level before."""

    def prune(self, k: int, candidates: C, frequent: Counted) -> C:
        """Those whose subsets are all frequent."""

    def count(self, k: int, candidates: C) -> N:
        """How many baskets hold each."""

    def eliminate(self, k: int, counts: N, min_count: int) -> Counted:
        """Those whose count reaches the threshold."""
