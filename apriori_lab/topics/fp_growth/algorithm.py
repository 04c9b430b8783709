"""FP-Growth (Han, Pei and Yin, 2000), as in Tan et al., section 5.6.

A suffix is a tuple of items in the tree's order. Conditional trees keep that order.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit, Started
from ..miner.shortcuts import Scan
from .events import (
    BaseCollected,
    BaseRecounted,
    BasketSorted,
    CombinationFound,
    ConditionalTreeBuilt,
    FpGrowthEnded,
    HeaderReadOff,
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
from .tree import FPTree, Header, Node, choices

type Base = list[tuple[Itemset, int]]  # prefix paths, each with its count
type Paths = Iterable[tuple[int, Itemset, int]]  # a basket's position, its path, its count
type Keep = Callable[[Itemset, int, Itemset], None]  # an itemset, its count, free items


class Method(NamedTuple):
    """The three steps that may be done the book's way, or by a shortcut."""

    scan: Scan
    paths: Callable[[Transactions, Header], Paths]
    set_aside: Callable[[Header, int], Itemset]  # the book sets no item aside


def fp_growth(
    db: Transactions, min_count: int, max_length: int, order: Sequence[Item] | None,
    method: Method, keep: Keep, emit: Emit = SILENT,
) -> None:
    """Scan the baskets twice, to make the FP-tree. Then mine the tree alone."""
    if emit.phases: emit(Started(len(db), len(db.items), min_count))
    counts = method.scan(db, emit)
    header = frequent_in_order(counts, min_count, order, emit)
    tree = build_tree(db, method.paths(db, header), header, emit)
    if emit.phases and header: emit(TreeBuilt.of(tree))
    grow(tree, (), (), min_count, max_length, method, keep, emit)
    if emit.phases: emit(FpGrowthEnded())


def frequent_in_order(
    counts: Mapping[Item, int], min_count: int, order: Sequence[Item] | None, emit: Emit = SILENT
) -> Header:
    """The frequent items with their counts: commonest first, unless an order is given."""
    if order is None:
        order = sorted(counts, key=lambda item: -counts[item])
    header = {item: counts[item] for item in order if counts[item] >= min_count}
    if emit.phases: emit(ItemsOrdered.of(header, counts))
    return header


def build_tree(db: Transactions, paths: Paths, header: Header, emit: Emit = SILENT) -> FPTree:
    """The second scan: each basket's frequent items, in order, go into the tree as a path."""
    tree = FPTree(header, rank={item: i for i, item in enumerate(header)}.__getitem__)
    for basket, path, count in paths:
        if emit.details: emit(BasketSorted(db.tids[basket], db.basket(basket), path, count))
        insert(tree, path, count, emit)
    return tree


def insert(tree: FPTree, path: Itemset, count: int, emit: Emit = SILENT) -> None:
    """Follow a path from the root. Add to the nodes that are there, and make the rest."""
    node = tree.root
    for item in path:
        links = tree.links[item]  # the item's nodes, each found by its parent
        if node in links:
            child = links[node]
            child.count += count
            if emit.details: emit(NodeShared(child.path(), child.count, count))
        else:
            child = Node()
            child.route, child.depth, child.count = path, node.depth + 1, count
            if emit.details: emit(NodeCreated(child.path(), count, tree.last_linked(item)))
            links[node] = child
        node = child


def grow(
    tree: FPTree, suffix: Itemset, free: Itemset, min_count: int, max_length: int, method: Method,
    keep: Keep, emit: Emit,
) -> None:
    """Find the frequent itemsets that end in the suffix. Only a shortcut makes items `free`."""
    if len(suffix) + 1 == max_length:
        return read_header(tree, suffix, keep, emit)
    if suffix and tree.is_single_path():
        return read_off(tree, suffix, free, max_length, keep, emit)
    for item, count in reversed(tree.header.items()):
        itemset = (item, *suffix)
        if emit.details: emit(SuffixFound(itemset, count))
        base = pattern_base(tree, itemset, emit)
        header = recount(base, tree, min_count, emit) if base else {}
        aside = free + method.set_aside(header, count) if header else free
        keep(itemset, count, aside)
        if header:
            conditional = conditional_tree(base, header, tree, emit)
            if emit.phases: emit(ConditionalTreeBuilt(itemset, len(conditional)))
            grow(conditional, itemset, aside, min_count, max_length, method, keep, emit)
        if emit.phases and not suffix: emit(ItemMined.of(item, base, header, aside))


def pattern_base(tree: FPTree, suffix: Itemset, emit: Emit = SILENT) -> Base:
    """Follow the node links of the suffix's first item, and collect the path above each node."""
    base = []
    for node in tree.links[suffix[0]].values():
        if emit.details: emit(LinkFollowed(node.path(), node.count))
        prefix = node.route[:node.depth - 1]
        if prefix:
            base.append((prefix, node.count))
    if emit.details: emit(BaseCollected(suffix, tuple(base)))
    return base


def recount(base: Base, tree: FPTree, min_count: int, emit: Emit = SILENT) -> Header:
    """Count the items of a tree's pattern base. The frequent ones make the next header table."""
    counts: dict[Item, int] = {}
    for prefix, count in base:
        for item in prefix:
            counts[item] = counts.get(item, 0) + count
    frequent = [item for item, count in counts.items() if count >= min_count]
    header = {item: counts[item] for item in sorted(frequent, key=tree.rank)}
    if emit.details:
        for item in sorted(counts, key=tree.rank):
            emit(ItemRecounted(item, counts[item], item in header))
        emit(BaseRecounted.of(header, counts, tree))
    return header


def conditional_tree(base: Base, header: Header, parent: FPTree, emit: Emit = SILENT) -> FPTree:
    """Build a tree of the prefix paths, with only the items of its header table."""
    tree = FPTree(header, parent.rank)
    is_frequent = header.__contains__
    for prefix, count in base:
        path = (*filter(is_frequent, prefix),)
        if emit.details: emit(PathFiltered(prefix, path, count))
        insert(tree, path, count, emit)
    return tree


def read_off(
    tree: FPTree, suffix: Itemset, free: Itemset, max_length: int, keep: Keep, emit: Emit
) -> None:
    """On a single path, every choice of nodes is frequent, with its lowest node's count."""
    if emit.details: emit(SinglePathFound(suffix, tuple(tree.header)))
    above: Itemset = ()
    for lowest, count in tree.header.items():
        keep((lowest, *suffix), count, free + above)  # with any choice of the nodes above
        if emit.details:
            for nodes in choices(above, max_length - len(suffix) - 1):
                emit(CombinationFound((*nodes, lowest), suffix, count))
        above += (lowest,)


def read_header(tree: FPTree, suffix: Itemset, keep: Keep, emit: Emit) -> None:
    """With room for just one more item, the header table has every count that is wanted."""
    for item, count in tree.header.items():
        keep((item, *suffix), count, ())
    if emit.details and tree.header: emit(HeaderReadOff.of(suffix, tree.header))
