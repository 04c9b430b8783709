"""ECLAT and its diffset variant (Zaki, 2000; Zaki and Gouda, 2003), as in Zaki and Meira, 8.2.2.

A list of baskets is a bitmap: an integer whose bit i stands for the basket at position i.
"""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import TypeAlias

from ...data.encoded import Encoded
from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...engine.blocks import with_any
from ...engine.events import SILENT, Emit, Started
from ...engine.guard import Guard
from ..miner.algorithm import first_scan
from .events import (
    ClassClosed,
    ClassOpened,
    EclatEnded,
    Intersected,
    ListsMade,
    Member,
    PrefixMined,
)

Members: TypeAlias = list[tuple[Item, int, int]]  # of a class: last item, bitmap and count
COUNT = itemgetter(2)

MANY_ITEMS = 17  # frequent ones; with more, the search takes two shortcuts


def eclat(
    db: Transactions, min_count: int, diffsets: bool, guard: Guard,
    emit: Emit = SILENT,
) -> dict[Itemset, int]:
    """Every frequent itemset, as a tuple in item order, with its count."""
    if emit.phases: emit(Started(len(db), len(db.items), min_count))
    counts = first_scan(db, emit)
    guard.explosion(db, counts, min_count)
    items = search_order(db, [i for i in db.items if counts[i] >= min_count], counts.__getitem__)
    shortcuts = len(items) > MANY_ITEMS
    projected = db.encoded(items) if shortcuts else None
    absent = (1 << len(db)) - 1 if diffsets else 0
    root = [(item, 0 if shortcuts else db.bitmap(item) ^ absent, counts[item]) for item in items]
    rank, found = db.rank.__getitem__, dict[Itemset, int]()
    intersections, peak = 0, size(root, len(db), diffsets)
    if emit.phases: emit(_lists_made(root, counts, min_count, peak, shortcuts))

    def search(prefix: Itemset, members: Members, free: Itemset, held: int) -> None:
        """`free` items are in every basket of the prefix, so any of them can be added."""
        nonlocal intersections, peak
        for i, (item, bitmap, count) in enumerate(members):
            before, itemset, later = len(found), (*prefix, item), len(members) - i - 1
            if emit.details: emit(ClassOpened(Member(itemset, bitmap, count), later))
            if projected and not prefix:
                children = project(projected, items, i, count, min_count, diffsets)
            else:
                children = extend(prefix, members, i, min_count, diffsets, emit) if later else []
            intersections += later
            aside = free
            if shortcuts and children:
                children.sort(key=COUNT)
                while children and children[-1][2] == count:
                    aside += (children.pop()[0],)
            if aside:
                guard.size(len(found) + 2 ** len(aside))
                found.update(dict.fromkeys(with_any(itemset, aside, rank), count))
            else:
                found[tuple(sorted(itemset, key=rank))] = count
            if children:
                tids = size(children, count, diffsets) if emit.phases else 0
                peak = max(peak, held + tids)
                search(itemset, children, aside, held + tids)
                if emit.details: emit(ClassClosed(itemset, tids))
            if emit.phases and not prefix:
                emit(PrefixMined(item, len(found) - before, intersections, peak))
        if len(members) > 3 or not prefix:
            guard.found(len(found))

    search((), root, (), peak)
    if emit.phases: emit(EclatEnded(len(found), intersections, peak))
    return found


def extend(
    prefix: Itemset, members: Members, i: int, min_count: int, diffsets: bool, emit: Emit = SILENT
) -> Members:
    """The class of the i-th member: its frequent unions with its later siblings."""
    a, a_list, a_count = members[i]
    children = []
    for b, b_list, b_count in members[i + 1:]:
        if diffsets:
            union = b_list & ~a_list
            count = a_count - union.bit_count()
        else:
            union = a_list & b_list
            count = union.bit_count()
        if emit.details:
            siblings = Member((*prefix, a), a_list, a_count), Member((*prefix, b), b_list, b_count)
            emit(Intersected(*siblings, Member((*prefix, a, b), union, count), count >= min_count))
        if count >= min_count:
            children.append((b, union, count))
    return children


def project(
    baskets: Encoded, items: Itemset, i: int, count: int, min_count: int, diffsets: bool
) -> Members:
    """The class of the i-th item, from its own baskets, numbered afresh."""
    absent = (1 << count) - 1 if diffsets else 0
    return [(items[j], bitmap ^ absent, n) for j, bitmap, n in baskets.project(i, min_count)]


def search_order(db: Transactions, items: Iterable[Item], count: Callable[[Item], int]) -> Itemset:
    """Item order, as in the books; with many baskets rarest first, to keep the lists short."""
    return tuple(items if db.watchable else sorted(items, key=count))


def size(members: Members, prefix_count: int, diffsets: bool) -> int:
    """How many tids are in the lists of a class."""
    counts = sum([count for _, _, count in members])
    return len(members) * prefix_count - counts if diffsets else counts


def _lists_made(
    root: Members, counts: dict[Item, int], min_count: int, held: int, shortcuts: bool
) -> ListsMade:
    members = () if shortcuts else tuple(Member((item,), bitmap, n) for item, bitmap, n in root)
    dropped = tuple((item, count) for item, count in counts.items() if count < min_count)
    return ListsMade(tuple((item, n) for item, _, n in root), members, dropped, held, shortcuts)
