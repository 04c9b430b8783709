"""FP-Growth (Han, Pei and Yin, 2000), as in Tan et al., section 5.6.

A suffix is a tuple of items in the tree's order. Conditional trees keep that order.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from ..data.items import Item, Itemset
from ..data.transactions import Transactions
from ..data.words import listed
from .choices import with_any
from .events import Comparison, Counts, Decision, Emit, ItemCounts, Phase, Started
from .fp_tree import BasketSorted, FPTree, PathFiltered, Paths
from .limits import Guard
from .scan import first_scan

NO_TREE = FPTree({})
LARGEST = 8  # nodes that an outline reports


class ItemsOrdered(Phase):
    """The frequent items, in the order of every path, and the items that are dropped."""
    order: ItemCounts
    dropped: ItemCounts


class TreeBuilt(Phase):
    """The FP-tree holds `occurrences` of frequent items in this many nodes."""
    nodes: int
    occurrences: int
    largest: Counts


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


class ItemMined(Phase):
    """All `found` frequent itemsets that end in this item of the FP-tree are known."""
    afterword = True
    item: Item
    paths: int
    nodes: int
    found: int
    all_trees: int  # conditional trees so far, at every depth
    all_nodes: int


class FpGrowthEnded(Phase):
    """Every item of the header table has been mined, through this many conditional trees."""
    found: int
    trees: int
    nodes: int


def fp_growth(
    db: Transactions, min_count: int, order: Sequence[Item] | None, guard: Guard,
    emit: Emit = None, outline: bool = False,
) -> dict[Itemset, int]:
    """Every frequent itemset, as a tuple in item order, with its count."""
    detail = None if outline else emit
    if emit: emit(Started(len(db), len(db.items), min_count))
    counts = first_scan(db, detail)
    guard.explosion(db, counts, min_count)
    tree = build_tree(db, frequent_in_order(counts, min_count, order, emit), detail)
    if emit and tree.counts:
        emit(TreeBuilt(len(tree), sum(tree.counts.values()), tree.largest(LARGEST)))
    rank, found = db.rank.__getitem__, dict[Itemset, int]()
    trees, nodes, counting = 0, 0, emit is not None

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
            if detail: detail(SuffixFound(itemset, tree.counts[item]))
            base = pattern_base(tree, itemset, detail)
            conditional = conditional_tree(base, tree, min_count, detail) if base else NO_TREE
            if conditional.counts:
                trees, nodes = trees + 1, nodes + (len(conditional) if counting else 0)
                if detail: detail(ConditionalTreeBuilt(itemset, len(conditional)))
                grow(conditional, itemset, detail)
            if emit and not suffix:
                new = len(found) - before
                emit(ItemMined(item, len(base), len(conditional), new, trees, nodes))
        if len(tree.counts) > 3 or not suffix:
            guard.found(len(found))

    grow(tree, (), emit)
    if emit: emit(FpGrowthEnded(len(found), trees, nodes))
    return found


def frequent_in_order(
    counts: Mapping[Item, int], min_count: int, order: Sequence[Item] | None, emit: Emit = None
) -> dict[Item, int]:
    """The frequent items with their counts: commonest first, unless an order is given."""
    if order is None:
        order = sorted(counts, key=counts.__getitem__, reverse=True)
    frequent = {item: counts[item] for item in order if counts[item] >= min_count}
    dropped = {item: count for item, count in counts.items() if item not in frequent}
    if forgotten := [repr(item) for item, count in dropped.items() if count >= min_count]:
        raise ValueError(f"order must list every frequent item, and it lacks {listed(forgotten)}.")
    if emit: emit(ItemsOrdered(tuple(frequent.items()), tuple(dropped.items())))
    return frequent


def build_tree(db: Transactions, frequent: Mapping[Item, int], emit: Emit = None) -> FPTree:
    """The second scan: insert each basket's frequent items, in order.

    If the baskets are many, those that give the same path go in together.
    """
    tree = FPTree(frequent)
    paths = list(db.encoded(frequent).rows(list(frequent))) if frequent else []
    copies = None if db.watchable else Counter(paths)
    for position, path in enumerate(paths):
        count = 1 if copies is None else copies.pop(path, 0)
        if count:
            if emit: emit(BasketSorted(db.tids[position], db.basket(position), path, count))
            tree.insert(path, count, emit)
    return tree


def pattern_base(tree: FPTree, suffix: Itemset, emit: Emit = None) -> Paths:
    """Follow the node links of the suffix's first item, and collect the path above each node."""
    base = []
    for node in tree.links[suffix[0]].values():
        if emit: emit(LinkFollowed(node.path(), node.count))
        if node.depth > 1:
            base.append((node.route[:node.depth - 1], node.count))
    if emit: emit(BaseCollected(suffix, tuple(base)))
    return base


def conditional_tree(base: Paths, parent: FPTree, min_count: int, emit: Emit = None) -> FPTree:
    """Count the items of a pattern base again, and build a tree of the frequent ones."""
    counts = dict.fromkeys(parent.counts, 0)
    for prefix, count in base:
        for item in prefix:
            counts[item] += count
    frequent = {item: count for item, count in counts.items() if count >= min_count}
    if emit and base:
        present = [(item, count) for item, count in counts.items() if count]
        for item, count in present: emit(ItemRecounted(item, count, item in frequent))
        emit(BaseRecounted(tuple(frequent.items()), tuple(p for p in present if p[1] < min_count)))

    tree, keeps = FPTree(frequent), frequent.__contains__
    for prefix, count in base if frequent else ():
        path = tuple(filter(keeps, prefix))
        if emit: emit(PathFiltered(prefix, path, count))
        tree.insert(path, count, emit)
    return tree


def read_off(
    tree: FPTree, suffix: Itemset, rank: Callable[[Item], int], emit: Emit = None
) -> Iterator[dict[Itemset, int]]:
    """On a single path every choice of nodes is frequent, with its lowest node's count."""
    path = tuple(tree.counts)
    if emit: emit(SinglePathFound(suffix, path))
    for i, (lowest, count) in enumerate(tree.counts.items()):
        itemsets = with_any((lowest, *suffix), path[:i], rank)
        if emit:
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
