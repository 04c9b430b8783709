"""Quicker ways to make a class, for the same search.

Projection: an item's class is made from that item's own baskets alone, numbered afresh. So the
lists are short, and one count of what is in those baskets takes the place of the intersections.

Setting aside (perfect extensions): an item that is in every basket of a prefix changes no count,
so it is not searched. It is free to add to the prefix, and to all that starts with the prefix.

If the rarest items go first, each class is also sorted afresh, by its own counts.
"""

from operator import itemgetter

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...engine.blocks import Blocks
from ...engine.events import Emit
from ...engine.guard import Guard
from .algorithm import Class, intersect, subtract
from .events import Row

COUNT = itemgetter(2)


class Projection:
    """The baskets of the frequent `items`, from which to make each one's class."""

    def __init__(self, db: Transactions, items: Itemset, diffsets: bool) -> None:
        self.items, self.diffsets, self.baskets = items, diffsets, db.encoded(items)
        self.codes = {item: code for code, item in enumerate(items)}

    def class_of(self, item: Item, count: int, min_count: int) -> Class:
        """The frequent pairs of an item, which is in `count` baskets, with the later items."""
        flip = (1 << count) - 1 if self.diffsets else 0
        return [
            ((item, self.items[code]), bitmap ^ flip, together)
            for code, bitmap, together in self.baskets.project(self.codes[item], min_count)
        ]


class Shortcuts:
    """An `extend` that projects and sets aside, and the `keep` that goes with it."""

    def __init__(self, projection: Projection, sorting: bool, found: Blocks, guard: Guard) -> None:
        self.projection, self.sorting, self.found, self.guard = projection, sorting, found, guard
        self.combine = subtract if projection.diffsets else intersect
        self.free: list[Itemset] = [(), ()]  # for each prefix on the way down, by its length

    def extend(self, member: Row, later: Class, min_count: int, emit: Emit) -> Class:
        """A member's class, without the items that are set aside."""
        prefix, _, count = member
        length = len(prefix)
        free = self.free[length - 1]
        children = []
        if later:
            if length == 1:
                made = self.projection.class_of(prefix[0], count, min_count)
            else:
                made = self.combine(member, later, min_count, emit)
            for child in made:
                if child[2] == count:
                    free += child[0][-1:]
                else:
                    children.append(child)
            if self.sorting and len(children) > 1:
                children.sort(key=COUNT)
            if length + 1 == len(self.free):  # the longest prefix yet
                self.guard.size(2**length - 1)  # its subsets are frequent
                self.free.append(())
        self.free[length] = free
        return children

    def keep(self, itemset: Itemset, count: int) -> None:
        """Keep the itemset that was extended last, with all that is free to add to it."""
        self.found.keep(itemset, count, self.free[len(itemset)])
