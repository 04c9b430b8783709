"""The facts that MSApriori establishes."""

from ...data.items import Item, Itemset
from ...engine.events import Decision, Phase


class ItemsSorted(Phase):
    """The items, by ascending minimum support."""

    order: Itemset


class SeedTested(Decision):
    """An item was set against the minimum of `first`: the first seed, or else the item itself."""

    item: Item
    count: int
    first: Item
    seed: bool


class SeedsChosen(Phase):
    """The list L, from which the pairs are made."""

    seeds: Itemset


class SeedSkipped(Decision):
    """A seed misses its own minimum, so it starts no pair."""

    item: Item


class PartnerTooRare(Decision):
    """The second item of a pair misses the first one's minimum."""

    pair: Itemset


class TooFarApart(Decision):
    """The supports of a candidate's last two items differ by more than is allowed."""

    true_in_a_focus = True
    candidate: Itemset


class Excused(Decision):
    """A subset that is not frequent prunes nothing, since its minimum is the higher."""

    true_in_a_focus = True
    candidate: Itemset
    subset: Itemset


class FilteredOut(Decision):
    """A frequent itemset holds a `forbidden` one, or else lacks every required item."""

    itemset: Itemset
    forbidden: Itemset | None


class FiltersApplied(Phase):
    """Of the frequent itemsets, this many pass the filters."""

    frequent: int
    kept: int
