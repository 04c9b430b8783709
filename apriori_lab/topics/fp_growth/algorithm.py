"""FP-Growth (Han, Pei and Yin, 2000), as in Tan et al., section 5.6.

A suffix is a tuple of items in the tree's order. Conditional trees keep that order.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import nlargest
from typing import TypeAlias

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...data.words import listed
from ...engine.blocks import with_any
from ...engine.events import SILENT, Emit, Started
from ...engine.guard import Guard
from ..miner.algorithm import first_scan
from .events import (
    BaseCollected,
    BaseRecounted,
    BasketSorted,
    CombinationFound,
    ConditionalTreeBuilt,
    FpGrowthEnded,
    ItemMined,
    ItemRecounted,
    ItemsOrdered,
    LinkFollowed,
    NodeCreated,
    NodeShared,
    PathFiltered,
    SinglePathFound,
    SuffixFound,
    TreeBuilt,
)

LARGEST = 8  # nodes that an outline reports

Paths: TypeAlias = list[tuple[Itemset, int]]  # each with the number of baskets that it stands for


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

    def insert(self, path: Itemset, count: int, emit: Emit = SILENT) -> None:
        """Follow the path from the root, adding to the nodes that exist and making the rest."""
        node, links = self.root, self.links
        for item in path:
            nodes = links[item]
            child = nodes.get(node)
            if child:
                child.count += count
                if emit.details: emit(NodeShared(child.path(), child.count, count))
            else:
                child = Node(path, node.depth + 1, count)
                if emit.details: emit(NodeCreated(child.path(), count, self._last_path(item)))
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


NO_TREE = FPTree({})


def fp_growth(
    db: Transactions, min_count: int, order: Sequence[Item] | None, guard: Guard,
    emit: Emit = SILENT,
) -> dict[Itemset, int]:
    """Every frequent itemset, as a tuple in item order, with its count."""
    if emit.phases: emit(Started(len(db), len(db.items), min_count))
    counts = first_scan(db, emit)
    guard.explosion(db, counts, min_count)
    tree = build_tree(db, frequent_in_order(counts, min_count, order, emit), emit)
    if emit.phases and tree.counts:
        emit(TreeBuilt(len(tree), sum(tree.counts.values()), tree.largest(LARGEST)))
    rank, found = db.rank.__getitem__, dict[Itemset, int]()
    trees, nodes, counting = 0, 0, emit.phases

    def grow(tree: FPTree, suffix: Itemset, emit: Emit) -> None:
        nonlocal trees, nodes
        if suffix and tree.is_single_path():
            guard.size(len(found) + 2 ** len(tree.counts) - 1)
            for itemsets in read_off(tree, suffix, rank, emit):
                found.update(itemsets)
            return
        for item in reversed(list(tree.counts)):
            before = len(found)
            itemset = (item, *suffix)
            found[tuple(sorted(itemset, key=rank))] = tree.counts[item]
            if emit.details: emit(SuffixFound(itemset, tree.counts[item]))
            base = pattern_base(tree, itemset, emit)
            conditional = conditional_tree(base, tree, min_count, emit) if base else NO_TREE
            if conditional.counts:
                trees, nodes = trees + 1, nodes + (len(conditional) if counting else 0)
                if emit.details: emit(ConditionalTreeBuilt(itemset, len(conditional)))
                grow(conditional, itemset, emit)
            if emit.phases and not suffix:
                new = len(found) - before
                emit(ItemMined(item, len(base), len(conditional), new, trees, nodes))
        if len(tree.counts) > 3 or not suffix:
            guard.found(len(found))

    grow(tree, (), emit)
    if emit.phases: emit(FpGrowthEnded(len(found), trees, nodes))
    return found


def frequent_in_order(
    counts: Mapping[Item, int], min_count: int, order: Sequence[Item] | None, emit: Emit = SILENT
) -> dict[Item, int]:
    """The frequent items with their counts: commonest first, unless an order is given."""
    if order is None:
        order = sorted(counts, key=counts.__getitem__, reverse=True)
    frequent = {item: counts[item] for item in order if counts[item] >= min_count}
    dropped = {item: count for item, count in counts.items() if item not in frequent}
    if forgotten := [repr(item) for item, count in dropped.items() if count >= min_count]:
        raise ValueError(f"order must list every frequent item, and it lacks {listed(forgotten)}.")
    if emit.phases: emit(ItemsOrdered(tuple(frequent.items()), tuple(dropped.items())))
    return frequent


def build_tree(db: Transactions, frequent: Mapping[Item, int], emit: Emit = SILENT) -> FPTree:
    """The second scan: insert each basket's frequent items, in order.

    If the baskets are many, those that give the same path go in together.
    """
    tree = FPTree(frequent)
    paths = list(db.encoded(frequent).rows(list(frequent))) if frequent else []
    copies = None if db.watchable else Counter(paths)
    for position, path in enumerate(paths):
        count = 1 if copies is None else copies.pop(path, 0)
        if count:
            if emit.details: emit(BasketSorted(db.tids[position], db.basket(position), path, count))
            tree.insert(path, count, emit)
    return tree


def pattern_base(tree: FPTree, suffix: Itemset, emit: Emit = SILENT) -> Paths:
    """Follow the node links of the suffix's first item, and collect the path above each node."""
    base = []
    for node in tree.links[suffix[0]].values():
        if emit.details: emit(LinkFollowed(node.path(), node.count))
        if node.depth > 1:
            base.append((node.route[:node.depth - 1], node.count))
    if emit.details: emit(BaseCollected(suffix, tuple(base)))
    return base


def conditional_tree(base: Paths, parent: FPTree, min_count: int, emit: Emit = SILENT) -> FPTree:
    """Count the items of a pattern base again, and build a tree of the frequent ones."""
    counts = dict.fromkeys(parent.counts, 0)
    for prefix, count in base:
        for item in prefix:
            counts[item] += count
    frequent = {item: count for item, count in counts.items() if count >= min_count}
    if emit.details and base:
        present = [(item, count) for item, count in counts.items() if count]
        for item, count in present: emit(ItemRecounted(item, count, item in frequent))
        emit(BaseRecounted(tuple(frequent.items()), tuple(p for p in present if p[1] < min_count)))

    tree, keeps = FPTree(frequent), frequent.__contains__
    for prefix, count in base if frequent else ():
        path = tuple(filter(keeps, prefix))
        if emit.details: emit(PathFiltered(prefix, path, count))
        tree.insert(path, count, emit)
    return tree


def read_off(
    tree: FPTree, suffix: Itemset, rank: Callable[[Item], int], emit: Emit = SILENT
) -> Iterator[dict[Itemset, int]]:
    """On a single path every choice of nodes is frequent, with its lowest node's count."""
    path = tuple(tree.counts)
    if emit.details: emit(SinglePathFound(suffix, path))
    for i, (lowest, count) in enumerate(tree.counts.items()):
        itemsets = with_any((lowest, *suffix), path[:i], rank)
        if emit.details:
            for itemset in itemsets:
                emit(CombinationFound(tuple(n for n in path if n in itemset), suffix, count))
        yield dict.fromkeys(itemsets, count)


def tree_of(
    db: Transactions, min_count: int, order: Sequence[Item] | None, suffix: Itemset
) -> tuple[Paths, FPTree]:
    """The pattern base and the tree of one frequent suffix, without mining the others."""
    base: Paths = []
    tree = build_tree(db, frequent_in_order(first_scan(db), min_count, order))
    for item in [item for item in reversed(list(tree.counts)) if item in suffix]:
        base = pattern_base(tree, (item,))
        tree = conditional_tree(base, tree, min_count)
    return base, tree
