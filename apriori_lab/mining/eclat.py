"""ECLAT and its diffset variant (Zaki, 2000; Zaki and Gouda, 2003), as in Zaki and Meira, 8.2.2.

A list of baskets is an integer whose bit i stands for the basket at position i.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..data.items import Item, Itemset
from ..data.transactions import Transactions
from .events import Decision, Emit, ItemCounts, Phase, Started
from .limits import LIMIT, check_explosion, check_size
from .scan import first_scan


class Member(NamedTuple):
    """A frequent itemset of a prefix class, with its tid-list or its diffset."""
    itemset: Itemset
    bitmap: int
    support: int


class ListsMade(Phase):
    """The frequent items have their lists, of `held` tids in all; the rest are dropped."""
    members: tuple[Member, ...]
    dropped: ItemCounts
    held: int


class ClassOpened(Decision):
    """A member is the prefix of a new class, to be made with its `later` siblings."""
    prefix: Member
    later: int


class Intersected(Decision):
    """The lists of two siblings gave the list of their union."""
    a: Member
    b: Member
    union: Member
    frequent: bool


class ClassClosed(Decision):
    """A class has been searched, so its members' lists, `freed` tids, are let go."""
    prefix: Itemset
    freed: int


class PrefixMined(Phase):
    """All `found` frequent itemsets that start with this item are known."""
    item: Item
    found: int
    intersections: int
    peak: int


class EclatEnded(Phase):
    """At most `peak` tids were held at one time."""
    found: int
    intersections: int
    peak: int


def eclat(
    db: Transactions, min_count: int, diffsets: bool = False,
    limit: int = LIMIT, emit: Emit = None, outline: bool = False,
) -> dict[Itemset, int]:
    """Every frequent itemset, as a tuple in the order of the search, with its count."""
    detail = None if outline else emit
    if emit: emit(Started(len(db), len(db.items), min_count))
    counts = first_scan(db, detail)
    check_explosion(db, counts, min_count, limit)
    items = search_order(db, [i for i in db.items if counts[i] >= min_count], counts.__getitem__)
    absent = (1 << len(db)) - 1 if diffsets else 0
    root = [Member((item,), db.bitmap(item) ^ absent, counts[item]) for item in items]
    found: dict[Itemset, int] = {}
    intersections = 0
    peak = size(root, len(db), diffsets)
    dropped = tuple((item, count) for item, count in counts.items() if count < min_count)
    if emit: emit(ListsMade(tuple(root), dropped, peak))

    def search(members: list[Member], held: int) -> None:
        nonlocal intersections, peak
        for i, a in enumerate(members):
            before, later = len(found), members[i + 1:]
            found[a.itemset] = a.support
            if detail: detail(ClassOpened(a, len(later)))
            children = extend(a, later, min_count, diffsets, detail)
            intersections += len(later)
            if children:
                tids = size(children, a.support, diffsets)
                peak = max(peak, held + tids)
                search(children, held + tids)
                if detail: detail(ClassClosed(a.itemset, tids))
                check_size(len(found), "frequent itemsets", limit)
            if emit and members is root:
                emit(PrefixMined(a.itemset[0], len(found) - before, intersections, peak))

    search(root, peak)
    check_size(len(found), "frequent itemsets", limit)
    if emit: emit(EclatEnded(len(found), intersections, peak))
    return found


def search_order(db: Transactions, items: Iterable[Item], count: Callable[[Item], int]) -> Itemset:
    """Item order, as in the books; with many baskets rarest first, to keep the lists short."""
    return tuple(items if db.watchable else sorted(items, key=count))


def extend(
    a: Member, later: list[Member], min_count: int, diffsets: bool, emit: Emit = None
) -> list[Member]:
    """The class of a prefix: its frequent unions with its later siblings."""
    children = []
    for b in later:
        if diffsets:
            bitmap = b.bitmap & ~a.bitmap
            support = a.support - bitmap.bit_count()
        else:
            bitmap = a.bitmap & b.bitmap
            support = bitmap.bit_count()
        if support >= min_count or emit:
            union = Member(a.itemset + b.itemset[-1:], bitmap, support)
            if emit: emit(Intersected(a, b, union, support >= min_count))
            if support >= min_count:
                children.append(union)
    return children


def size(members: list[Member], prefix_support: int, diffsets: bool) -> int:
    """How many tids are in the lists of a class."""
    supports = sum(member.support for member in members)
    return len(members) * prefix_support - supports if diffsets else supports
