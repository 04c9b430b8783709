"""The ANDs of items' bitmaps."""

from functools import cache, reduce
from operator import and_

from ...data.items import Itemset
from ...data.transactions import Transactions

EVERY_BASKET = -1  # all its bits are set


class Bitmaps:
    """ANDs the bitmaps of one candidate after another, and counts the `ands` that it does.

    Sorted candidates often start alike. So it keeps the AND of the last one's prefix, which is
    all its items but one, and of its stem, which is all but two.
    """

    def __init__(self, db: Transactions) -> None:
        self.ands = 0
        self._bitmap = cache(db.bitmap)
        self._stem: Itemset = ()
        self._prefix: Itemset = ()
        self._of_stem = self._of_prefix = EVERY_BASKET

    def and_of(self, candidate: Itemset) -> int:
        """The bitmap of the baskets that hold all of two or more items."""
        if candidate[:-1] != self._prefix:
            self._move_to(candidate[:-1])
        self.ands += 1
        return self._of_prefix & self._bitmap(candidate[-1])

    def _move_to(self, prefix: Itemset) -> None:
        stem = prefix[:-1]
        if stem != self._stem:
            self._stem, self._of_stem = stem, reduce(and_, map(self._bitmap, stem))
            self.ands += len(stem) - 1
        self._prefix, self._of_prefix = prefix, self._of_stem & self._bitmap(prefix[-1])
        if stem:
            self.ands += 1
