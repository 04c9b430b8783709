"""The facts that FP-Growth establishes."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Self

from ...data.items import Item, Itemset
from ...engine.events import AboutBasket, Comparison, Counts, Decision, ItemCounts, Phase
from ...limits import MOST_OUTLINE_NODES
from .tree import FPTree, Header


class ItemsOrdered(Phase):
    """The frequent items, in the order of every path, and the items that are dropped."""

    order: ItemCounts
    dropped: ItemCounts

    @classmethod
    def of(cls, header: Header, counts: Mapping[Item, int]) -> Self:
        dropped = tuple((item, count) for item, count in counts.items() if item not in header)
        return cls(tuple(header.items()), dropped)


class TreeBuilt(Phase):
    """The FP-tree holds `occurrences` of frequent items in this many nodes."""

    nodes: int
    occurrences: int
    largest: Counts

    @classmethod
    def of(cls, tree: FPTree) -> Self:
        return cls(len(tree), sum(tree.header.values()), tree.largest(MOST_OUTLINE_NODES))


class SuffixFound(Decision):
    """An item of the header table, put before the current suffix, is a frequent itemset."""

    suffix: Itemset
    count: int


class LinkFollowed(Comparison):
    """A node link led to the node that ends `path`; the items above it are a prefix path."""

    path: Itemset
    count: int


class BaseCollected(Decision):
    """The conditional pattern base of a suffix: its prefix paths, with their counts."""

    suffix: Itemset
    base: Counts


class ItemRecounted(Comparison):
    """An item occurs `count` times in the pattern base."""

    item: Item
    count: int
    frequent: bool


class BaseRecounted(Decision):
    """The items that are frequent together with the suffix, and those that are not."""

    kept: ItemCounts
    dropped: ItemCounts

    @classmethod
    def of(cls, header: Header, counts: Mapping[Item, int], parent: FPTree) -> Self:
        rare = [item for item in parent.header if item in counts and item not in header]
        return cls(tuple(header.items()), tuple((item, counts[item]) for item in rare))


class ConditionalTreeBuilt(Phase):
    """The conditional tree of a suffix is complete."""

    suffix: Itemset
    nodes: int


class SinglePathFound(Decision):
    """The tree of this suffix has no fork, so its itemsets can be read off."""

    afterword = True
    suffix: Itemset
    path: Itemset


class CombinationFound(Decision):
    """Some nodes of a single path, with the suffix, are a frequent itemset."""

    afterword = True
    nodes: Itemset
    suffix: Itemset
    count: int


class HeaderReadOff(Decision):
    """Each item of a header table makes, with the suffix, an itemset of `max_length` items."""

    afterword = True
    suffix: Itemset
    found: Counts

    @classmethod
    def of(cls, suffix: Itemset, header: Header) -> Self:
        return cls(suffix, tuple(((item, *suffix), count) for item, count in header.items()))


class ItemMined(Phase):
    """All `found` frequent itemsets that end in this item of the FP-tree are known.

    Of the items in its pattern base, some are `kept` for its tree and some set `aside`; `dropped`
    has the first that is too rare, if any is. A `Meter` fills in the numbers that follow.
    """

    afterword = True
    item: Item
    paths: int
    kept: ItemCounts
    aside: Itemset
    dropped: ItemCounts
    nodes: int = 0  # of the item's conditional tree
    found: int = 0
    all_trees: int = 0  # conditional trees so far, at every depth
    all_nodes: int = 0

    @classmethod
    def of(
        cls, item: Item, base: Sequence[tuple[Itemset, int]], header: Header, aside: Itemset
    ) -> Self:
        stay = {*header, *aside}
        rare = islice((other for path, _ in base for other in path if other not in stay), 1)
        dropped = tuple((other, sum(n for path, n in base if other in path)) for other in rare)
        return cls(item, len(base), tuple(header.items()), aside, dropped)


class FpGrowthEnded(Phase):
    """Every item of the header table has been mined. A `Meter` fills in the totals."""

    found: int = 0
    trees: int = 0  # conditional ones
    nodes: int = 0


class BasketSorted(AboutBasket):
    """A basket became a path; it stands for `count` baskets that give the same path."""

    basket: Itemset
    path: Itemset
    count: int


class PathFiltered(Decision):
    """A prefix path lost its infrequent items, before entering a conditional tree."""

    prefix: Itemset
    path: Itemset
    count: int


class NodeCreated(Decision):
    """A new node ends `path`. It is linked from the item's `previous` node, or the header."""

    path: Itemset
    count: int
    previous: Itemset | None


class NodeShared(Decision):
    """The node that ends `path` was there already; `added` brought it to `count`."""

    path: Itemset
    count: int
    added: int
