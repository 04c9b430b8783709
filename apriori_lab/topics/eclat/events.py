"""The facts that ECLAT establishes. A field with a default is a total that `Meter` fills in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from ...data.items import Item, Itemset
from ...engine.events import Decision, ItemCounts, Phase

type Row = tuple[Itemset, int, int]  # a `Member` as a plain tuple, which is quicker to make


class Member(NamedTuple):
    """An itemset of a prefix class, with its tid-list or its diffset."""

    itemset: Itemset
    bitmap: int
    support: int


class ListsMade(Phase):
    """The frequent items, in the search's order, have lists of `held` tids in all.

    With `shortcuts`, each item's class is made from its own baskets alone, so there are no
    `members`; and an item that is in every basket of a class is set aside, not searched.
    """

    order: ItemCounts
    members: tuple[Member, ...]
    dropped: ItemCounts
    held: int = 0
    shortcuts: bool = False

    @classmethod
    def of(cls, root: Sequence[Row], counts: Mapping[Item, int], min_count: int) -> Self:
        order = tuple((item, count) for (item,), _, count in root)
        dropped = tuple((item, count) for item, count in counts.items() if count < min_count)
        return cls(order, tuple(map(Member._make, root)), dropped)


class ClassOpened(Decision):
    """A member is the prefix of a new class, to be made with its `later` siblings.

    At `max_length` none of them is taken.
    """

    prefix: Member
    later: int

    @classmethod
    def of(cls, prefix: Row, later: Sequence[Row]) -> Self:
        return cls(Member(*prefix), len(later))


class Intersected(Decision):
    """The lists of two siblings gave the list of their union."""

    true_in_a_focus = True
    a: Member
    b: Member
    union: Member
    frequent: bool

    @classmethod
    def of(cls, a: Row, b: Row, bitmap: int, count: int, min_count: int) -> Self:
        first, second = Member(*a), Member(*b)
        union = Member(first.itemset + second.itemset[-1:], bitmap, count)
        return cls(first, second, union, count >= min_count)


class ClassClosed(Decision):
    """A class has been searched, so its members' lists, `freed` tids, are let go."""

    prefix: Itemset
    freed: int

    @classmethod
    def of(cls, prefix: Itemset, members: Sequence[Row]) -> Self:
        return cls(prefix, sum(bitmap.bit_count() for _, bitmap, _ in members))


class PrefixMined(Phase):
    """All `found` frequent itemsets that start with this item are known."""

    item: Item
    found: int = 0
    intersections: int = 0
    peak: int = 0


class EclatEnded(Phase):
    """At most `peak` tids were held at one time."""

    found: int = 0
    intersections: int = 0
    peak: int = 0
