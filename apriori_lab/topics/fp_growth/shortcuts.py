"""Quicker ways to do three steps of FP-Growth. None changes the itemsets that are found.

bulk count: the first scan takes the counts that were made when the baskets were read.

equal paths: baskets that give the same path go into the tree together. The tree is the same.

free items (perfect extensions): an item that is in every basket of a suffix changes no count, so
it is set aside, and stays out of the conditional tree. It is free to add to the suffix, and to all
that is found from the suffix. On dense data, that leaves a fraction of the trees to build.
"""

from collections import Counter
from collections.abc import Collection, Iterator

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from ...limits import MOST_BASKETS_UNAIDED, MOST_ITEMS_UNAIDED
from ..miner.algorithm import count_items
from ..miner.shortcuts import bulk_count
from .algorithm import Method, Paths
from .tree import Header

SHORTCUTS = BULK_COUNT, EQUAL_PATHS, FREE_ITEMS = "bulk count", "equal paths", "free items"


def usual(db: Transactions, min_count: int) -> tuple[str, ...]:
    """The shortcuts that are taken if the user does not say.

    Setting items aside costs the replay of each step, so it is only for a run that is too large.
    """
    if db.watchable:
        return ()
    frequent = sum(count >= min_count for count in db.counts.values())
    if frequent > MOST_ITEMS_UNAIDED and len(db) > MOST_BASKETS_UNAIDED:
        return SHORTCUTS
    return BULK_COUNT, EQUAL_PATHS


def method_with(shortcuts: Collection[str]) -> Method:
    """The book's method, but for these shortcuts."""
    return Method(
        scan=bulk_count if BULK_COUNT in shortcuts else each_basket_counted,
        paths=equal_paths_together if EQUAL_PATHS in shortcuts else each_path_alone,
        set_aside=set_aside_free_items if FREE_ITEMS in shortcuts else set_aside_nothing,
    )


def each_basket_counted(db: Transactions, emit: Emit) -> dict[Item, int]:
    """The book's first scan. It is not reported if the baskets are too many to draw."""
    return count_items(db, emit if db.watchable else SILENT)


def each_path_alone(db: Transactions, header: Header) -> Paths:
    """Each basket's path, with a count of 1."""
    return ((position, path, 1) for position, path in enumerate(_paths(db, header)))


def equal_paths_together(db: Transactions, header: Header) -> Paths:
    """Each different path, at the first basket that gives it, with the number that do."""
    paths = list(_paths(db, header))
    position = 0
    for path, count in Counter(paths).items():  # in the order in which they first come
        position = paths.index(path, position)
        yield position, path, count


def set_aside_nothing(header: Header, count: int) -> Itemset:
    """In the book, every frequent item goes into the conditional tree."""
    return ()


def set_aside_free_items(header: Header, count: int) -> Itemset:
    """Take out of a suffix's header table the items that are in all `count` of its baskets."""
    if count not in header.values():
        return ()
    free = tuple([item for item in header if header[item] == count])
    for item in free:
        del header[item]
    return free


def _paths(db: Transactions, header: Header) -> Iterator[Itemset]:
    """Each basket's frequent items, in the header's order. With no such item, there is no tree."""
    return db.encoded(header).rows(list(header)) if header else iter(())
