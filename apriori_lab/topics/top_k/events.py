"""The facts of a search for the top k. A field with a default is one that `Meter` fills in."""

from ...data.items import Itemset
from ...engine.events import Counts, Decision, Phase


class TopStarted(Phase):
    """The items have been counted, and the threshold is as low as it will ever be."""

    min_count: int


class Ranked(Decision):
    """An itemset's count was set against the threshold of the moment."""

    true_in_a_focus = True
    itemset: Itemset
    count: int
    min_count: int
    joins: bool


class ThresholdRaised(Phase):
    """With this itemset in the top, the k-th highest count is `min_count`."""

    itemset: Itemset
    count: int
    before: int
    min_count: int
    dropped: Counts
    top: Counts = ()
    intersections: int = 0


class Taken(Decision):
    """The commonest waiting itemset is to be combined with the `siblings` taken before it."""

    itemset: Itemset
    count: int
    siblings: tuple[Itemset, ...]


class TopEnded(Phase):
    """No itemset that is still waiting reaches the threshold."""

    found: int
    min_count: int
    intersections: int = 0
