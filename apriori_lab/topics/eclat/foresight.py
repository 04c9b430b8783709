"""Counting the frequent itemsets without finding each: the quickest way to refuse a run."""

from ...data.transactions import Transactions
from ...engine.events import SILENT
from ...engine.guard import Guard
from ...engine.lengths import ANY_LENGTH, ways_to_choose
from .algorithm import Class, intersect
from .shortcuts import COUNT, Projection

TRIAL = 5_000  # classes that an impatient count looks into before it may give up
GOOD_PACE = 10  # itemsets counted for each class; any slower, and counting costs as mining does


def foresee(
    db: Transactions, min_count: int, limit: int, patient: bool = True, max_length: int = ANY_LENGTH
) -> bool:
    """Raise `TooLargeError` if there are more frequent itemsets than the limit.

    Unless it is `patient`, it gives up when the count goes slowly, and then returns False.
    """
    counts = db.counts
    items = tuple(sorted((i for i in db.items if counts[i] >= min_count), key=counts.__getitem__))
    projection = Projection(db, items, diffsets=False)
    census = Census(min_count, max_length, Guard(limit))
    for item in items:
        census.add(projection.class_of(item, counts[item], min_count), counts[item])
        if not patient and census.classes > TRIAL + census.itemsets // GOOD_PACE:
            return False
    return True


class Census:
    """The number of frequent itemsets so far. None is counted twice, so it is a lower bound."""

    def __init__(self, min_count: int, max_length: int, guard: Guard) -> None:
        self.min_count, self.max_length, self.guard = min_count, max_length, guard
        self.itemsets = self.classes = 0

    def add(self, members: Class, count: int, length: int = 1, free: int = 0) -> None:
        """Count a prefix of this `length` and `count`, and all that starts with it.

        Each `free` item doubles that number, and so does each member of the class's frequent tail.
        """
        room = self.max_length - length
        if room <= 1:  # there is no class below this one
            self.classes += 1
            self.itemsets += ways_to_choose(free + len(members), room)
            self.guard.size(self.itemsets)
            return
        members.sort(key=COUNT)
        while members and COUNT(members[-1]) == count:
            members.pop()
            free += 1
        tail = self._frequent_tail(members)
        self.classes += 1
        self.itemsets += ways_to_choose(free + tail, room)
        self.guard.size(max(self.itemsets, 2**length - 1))  # the prefix's subsets are frequent
        for a in range(len(members) - tail):
            children = intersect(members[a], members[a + 1 :], self.min_count, SILENT)
            self.add(children, COUNT(members[a]), length + 1, free)

    def _frequent_tail(self, members: Class) -> int:
        """How many of the last members are frequent all together, and so in every choice."""
        shared = -1
        for taken, (_, tids, _) in enumerate(reversed(members)):
            shared &= tids
            if shared.bit_count() < self.min_count:
                return taken
        return len(members)
