"""The facts that ECLAT establishes."""

from typing import NamedTuple

from ...data.items import Item, Itemset
from ...engine.events import Decision, ItemCounts, Phase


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
    held: int
    shortcuts: bool


class ClassOpened(Decision):
    """A member is the prefix of a new class, to be made with its `later` siblings."""

    prefix: Member
    later: int


class Intersected(Decision):
    """The lists of two siblings gave the list of their union."""

    true_in_a_focus = True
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
