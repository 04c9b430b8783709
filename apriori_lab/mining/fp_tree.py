"""The FP-tree (Han, Pei and Yin, 2000). A path is a tuple of items, from the root down."""

from collections.abc import Mapping
from heapq import nlargest
from typing import TypeAlias

from ..data.items import Item, Itemset, Tid
from .events import Decision, Emit

Paths: TypeAlias = list[tuple[Itemset, int]]  # each with the number of baskets that it stands for


class BasketSorted(Decision):
    """A basket became a path; it stands for `count` baskets that give the same path."""
    tid: Tid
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


class Node:
    """The number of baskets whose path runs through here, and the path that made the node."""

    __slots__ = ("count", "depth", "route")

    def __init__(self, route: Itemset, depth: int, count: int) -> None:
        self.route, self.depth, self.count = route, depth, count

    def path(self) -> Itemset:
        """The items from the root down to this node."""
        return self.route[:self.depth]


class FPTree:
    """Baskets as paths that share their prefixes, with a header table of the frequent items."""

    def __init__(self, counts: Mapping[Item, int]) -> None:
        self.root = Node((), 0, 0)
        self.counts = counts  # in the tree's item order
        # The node links: each item's nodes, in the order made, and found by their parents.
        self.links: dict[Item, dict[Node, Node]] = {item: {} for item in counts}

    def __len__(self) -> int:
        return sum(map(len, self.links.values()))

    def insert(self, path: Itemset, count: int, emit: Emit = None) -> None:
        """Follow the path from the root, adding to the nodes that exist and making the rest."""
        node, links = self.root, self.links
        for item in path:
            nodes = links[item]
            child = nodes.get(node)
            if child:
                child.count += count
                if emit: emit(NodeShared(child.path(), child.count, count))
            else:
                child = Node(path, node.depth + 1, count)
                if emit: emit(NodeCreated(child.path(), count, self._last_path(item)))
                nodes[node] = child
            node = child

    def is_single_path(self) -> bool:
        """Is each item's only node a child of the node before?"""
        node = self.root
        for nodes in self.links.values():
            if len(nodes) > 1 or node not in nodes:
                return False
            node = nodes[node]
        return True

    def paths(self) -> dict[Itemset, int]:
        """Each node's path, with its count, depth first."""
        rank = {item: position for position, item in enumerate(self.counts)}
        found = {n.path(): n.count for nodes in self.links.values() for n in nodes.values()}
        return dict(sorted(found.items(), key=lambda pair: [rank[item] for item in pair[0]]))

    def largest(self, most: int) -> tuple[tuple[Itemset, int], ...]:
        """The nodes with the highest counts. With each comes its parent."""
        nodes = (node for nodes in self.links.values() for node in nodes.values())
        top = nlargest(most, nodes, key=lambda node: (node.count, -node.depth))
        return tuple((node.path(), node.count) for node in top)

    def _last_path(self, item: Item) -> Itemset | None:
        return next((node.path() for node in reversed(self.links[item].values())), None)
