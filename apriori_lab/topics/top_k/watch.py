"""Keeping a search for the top k within its limit."""

from collections.abc import Iterable

from ...data.transactions import Transactions
from ...engine.guard import FIRST_LOOK, Guard, TooLargeError
from ..eclat.events import Row
from ..eclat.foresight import foresee
from .algorithm import Extend

FIX = "Lower k or min_length, set max_length, leave out some items"
WHAT = "itemsets to search"


class Watch:
    """Stands between the search and its `extend`.

    Itemsets are taken commonest first, so the threshold will never pass the count of one that is
    taken. All that are frequent at that count will have to be searched, ties included.
    """

    def __init__(self, db: Transactions, max_length: int, extend: Extend, guard: Guard) -> None:
        self.db, self.max_length, self._extend, self.guard = db, max_length, extend, guard
        self.made, self.next_look = len(db.items), FIRST_LOOK

    def extend(self, member: Row, siblings: list[Row]) -> Iterable[Row]:
        """A member's unions, unless the search has grown too large."""
        unions = list(self._extend(member, siblings))
        self.made += len(unions)
        self.guard.found(self.made, WHAT, FIX)
        if self.made > self.next_look:
            self.next_look = 2 * self.made
            self._look_ahead(member[2])
        return unions

    def _look_ahead(self, count: int) -> None:
        limit = self.guard.limit
        try:
            foresee(self.db, count, limit, patient=False, max_length=self.max_length)
        except TooLargeError:
            raise TooLargeError(
                f"The top k reaches down to a count of {count:,} or less, and more than the limit "
                f"of {limit:,} itemsets are that common. {FIX}, or pass a larger limit=."
            ) from None
