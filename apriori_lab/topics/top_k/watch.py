"""Keeping a search for the top k within its limit."""

from collections.abc import Iterable

from ...data.transactions import Transactions
from ...engine.guard import FIRST_LOOK, Guard, TooLargeError
from ..eclat.events import Row
from ..eclat.foresight import foresee
from .algorithm import Extend
from .wanted import Wanted

FIX = "Lower k or min_length, set max_length, leave out some items"
LONG_FIX = "Lower k or min_length, leave out some items"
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
                f"of {limit:,} itemsets are that common.",
                FIX,
            ) from None


class Effort:
    """The steps of a search that prunes short branches, over all of its guesses.

    A step is one operation on a list of baskets. Such a search may take many, and keep little.
    """

    def __init__(self, wanted: Wanted, guard: Guard, highest: int) -> None:
        self.wanted, self.guard, self.steps = wanted, guard, 0
        self.depth = highest  # a count that the threshold will never pass

    def reach(self, count: int) -> None:
        """An itemset with this count was taken."""
        self.depth = min(self.depth, count)

    def spend(self, steps: int) -> None:
        """Take note of some steps."""
        self.expect(steps)
        self.steps += steps
        self.guard.found(self.steps, "steps")

    def expect(self, steps: int) -> None:
        """Refuse the search, if so many more steps would take it past the limit."""
        if self.steps + steps > self.guard.limit:
            count = "1" if self.depth == 1 else f"{self.depth:,} or less"
            raise TooLargeError(
                f"The top {self.wanted.k:,}{self.wanted.lengths} reaches down to a count of "
                f"{count}, and ties are kept. Searching all the itemsets down to there takes "
                f"more than the limit of {self.guard.limit:,} steps.",
                LONG_FIX,
            )
