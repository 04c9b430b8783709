"""The facts that Apriori establishes."""

from collections.abc import Sequence

from ...data.items import Itemset
from ...engine.events import AboutBasket, Comparison, Counts, Decision, Phase


class LevelStarted(Decision):
    """Level k starts from this many frequent itemsets of the level before."""

    k: int
    previous: int


class LevelGenerated(Phase):
    """These distinct candidates were generated, some of them `duplicates` more times."""

    k: int
    candidates: Sequence[Itemset]
    duplicates: int


class LevelPruned(Phase):
    """These candidates are left after pruning."""

    k: int
    candidates: Sequence[Itemset]


class CountsInferred(Phase):
    """This many candidates have the count of one of their subsets, and need no AND."""

    k: int
    inferred: int


class LevelCounted(Phase):
    """Every candidate has its count, for this many comparisons (with bitmaps, ANDs)."""

    k: int
    counts: Sequence[tuple[Itemset, int]]
    work: int
    scanned: bool


class Judged(Decision):
    """A candidate's count was set against the threshold."""

    candidate: Itemset
    count: int
    frequent: bool

    def holds_beyond_focus(self) -> bool:
        return self.frequent


class LevelEnded(Phase):
    """These are all the frequent itemsets of k items."""

    k: int
    frequent: Counts


class AprioriEnded(Phase):
    """Level k has no frequent itemset, so no later level has one; or k is `max_length`."""

    k: int
    found: int


class BasketTaken(AboutBasket):
    """A basket's turn starts."""

    basket: Itemset


class PrefixChosen(Comparison):
    """The basket's subsets that start with `prefix` will be completed from `rest`."""

    prefix: Itemset
    rest: Itemset


class SubsetLookedUp(Comparison):
    """One of the basket's subsets was looked up among the candidates."""

    subset: Itemset
    is_candidate: bool


class BasketCounted(AboutBasket):
    """A basket added 1 to each candidate that it holds; `matched` has their counts so far."""

    basket: Itemset
    matched: Counts
    comparisons: int


class BitmapCounted(Decision):
    """The AND of a candidate's items' bitmaps has `count` bits set. `ands` is the level's total."""

    true_in_a_focus = True
    candidate: Itemset
    bitmap: int
    count: int
    ands: int
