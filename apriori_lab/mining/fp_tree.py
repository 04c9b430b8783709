"""The FP-tree (Han, Pei and Yin, 2000). A path is a tuple of items, from the root down."""

from collections.abc import Iterable, Mapping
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
    """An item, and the number of baskets whose path runs through here."""

    __slots__ = ("children", "count", "item", "parent")

    def __init__(self, item: Item, count: int, parent: "Node | None") -> None:
        self.item = item
        self.count = count
        self.parent = parent
        self.children: dict[Item, Node] = {}

    def path(self) -> Itemset:
        """The items from the root down to this node."""
        items, node = [], self
        while node.parent:
            items.append(node.item)
            node = node.parent
        return tuple(reversed(items))


class FPTree:
    """Baskets as paths that share their prefixes, with a header table of the frequent items."""

    def __init__(self, counts: Mapping[Item, int]) -> None:
        self.root = Node(None, 0, None)
        self.counts = counts  # in the tree's item order
        self.links: dict[Item, list[Node]] = {item: [] for item in counts}

    def __len__(self) -> int:
        return sum(map(len, self.links.values()))

    def insert(self, path: Iterable[Item], count: int, emit: Emit = None) -> None:
        """Follow the path from the root, adding to the nodes that exist and making the rest."""
        node = self.root
        for item in path:
            child = node.children.get(item)
            if child:
                child.count += count
                if emit: emit(NodeShared(child.path(), child.count, count))
            else:
                child = node.children[item] = Node(item, count, node)
                links = self.links[item]
                if emit: emit(NodeCreated(child.path(), count, links[-1].path() if links else None))
                links.append(child)
            node = child

    def is_single_path(self) -> bool:
        """Is there no fork anywhere?"""
        node = self.root
        while len(node.children) == 1:
            (node,) = node.children.values()
        return not node.children

    def paths(self) -> dict[Itemset, int]:
        """Each node's path, with its count, depth first."""
        found, stack = {}, list(reversed(self.root.children.values()))
        while stack:
            node = stack.pop()
            found[node.path()] = node.count
            stack += reversed(node.children.values())
        return found
