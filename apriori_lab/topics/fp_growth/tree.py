"""The FP-tree as a data structure. `algorithm.py` fills it and mines it."""

from collections.abc import Callable, Iterator
from heapq import nlargest

from ...data.items import Item, Itemset, natural_key
from ...engine.events import Counts

type Header = dict[Item, int]  # the items of a tree from the root down, with their counts


class Node:
    """`count` baskets run through this node, which is `depth` items along the `route` that made it.

    So the path above a node is a slice, and needs no climb from parent to parent. There is no
    `__init__`, because calling one for each node would add a tenth to a run's time.
    """

    __slots__ = ("count", "depth", "route")
    route: Itemset
    depth: int
    count: int

    def path(self) -> Itemset:
        """The items from the root down to this node."""
        return self.route[: self.depth]


ROOT = Node()  # it holds nothing, so one serves for all trees
ROOT.route, ROOT.depth, ROOT.count = (), 0, 0


class FPTree:
    """Paths that share their prefixes, with a header table and node links.

    `rank` is each item's place in the order of the first tree, which its conditional trees keep.
    """

    __slots__ = ("header", "links", "rank")
    root = ROOT

    def __init__(self, header: Header, rank: Callable[[Item], int]) -> None:
        self.header, self.rank = header, rank
        # Each item's nodes, in the order made. A node's key is its parent.
        self.links: dict[Item, dict[Node, Node]] = {item: {} for item in header}

    def __len__(self) -> int:
        return sum(map(len, self.links.values()))

    def is_single_path(self) -> bool:
        """Is each item's only node a child of the node before?"""
        node = self.root
        for links in self.links.values():
            if len(links) > 1 or node not in links:
                return False
            node = links[node]
        return True

    def last_linked(self, item: Item) -> Itemset | None:
        """The path of the item's newest node, if it has any."""
        return next((node.path() for node in reversed(self.links[item].values())), None)

    def paths(self) -> dict[Itemset, int]:
        """Each node's path, with its count, depth first."""
        pairs = ((node.path(), node.count) for node in self._nodes())
        return dict(sorted(pairs, key=lambda pair: [self.rank(item) for item in pair[0]]))

    def largest(self, most: int) -> Counts:
        """The nodes with the highest counts. With each comes its parent."""
        top = nlargest(most, self._nodes(), key=lambda node: (node.count, -node.depth))
        return tuple((node.path(), node.count) for node in top)

    def _nodes(self) -> Iterator[Node]:
        return (node for links in self.links.values() for node in links.values())


def choices(path: Itemset, most: int) -> list[Itemset]:
    """Every choice of up to `most` of a path's items, each from the root down.

    >>> choices(("b", "a"), 2)
    [(), ('a',), ('b',), ('b', 'a')]
    """
    chosen: list[Itemset] = [()]
    for added in sorted(path, key=natural_key):  # so that they come as a result lists them
        chosen += [(*choice, added) for choice in chosen if len(choice) < most]
    return [tuple(item for item in path if item in choice) for choice in chosen]
