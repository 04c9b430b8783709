"""A miner's result, held as blocks of itemsets that share one count, and listed on demand."""

from collections.abc import Callable, Iterator

from ..data.items import Item, Itemset
from ..data.transactions import Transactions
from .guard import Guard


class Blocks:
    """A block is an itemset, its count, and the items that are free to add without changing that.

    So it stands for 2 ** len(free) itemsets. A result that is too large is refused from their
    number alone, before any is listed.
    """

    def __init__(self, db: Transactions, guard: Guard) -> None:
        self.blocks: list[tuple[Itemset, int, Itemset]] = []
        self.size = 0  # in itemsets
        self._rank, self._guard, self._next_report = db.rank.__getitem__, guard, 0

    def keep(self, itemset: Itemset, count: int, free: Itemset = ()) -> None:
        """Add a block. Its items may be in any order."""
        self.blocks.append((itemset, count, free))
        self.size += 1 << len(free)
        if self.size > self._next_report:
            self._guard.found(self.size)
            self._next_report = min(self.size + 4096, self._guard.limit)

    def __iter__(self) -> Iterator[tuple[Itemset, int]]:
        """Every itemset, in item order, with its count."""
        for itemset, count, free in self.blocks:
            for choice in with_any(itemset, free, self._rank):
                yield choice, count


def with_any(itemset: Itemset, free: Itemset, rank: Callable[[Item], int]) -> list[Itemset]:
    """An itemset with each choice of the free items added, in item order.

    >>> with_any((2,), (3, 1), int)
    [(2,), (1, 2), (2, 3), (1, 2, 3)]
    """
    if not free:
        return [tuple(sorted(itemset, key=rank))]
    choices: list[Itemset] = [()]
    run: Itemset = ()  # of items that every choice has
    for item in sorted(itemset + free, key=rank):
        if item in free:
            choices = [choice + end for end in (run, (*run, item)) for choice in choices]
            run = ()
        else:
            run += (item,)
    return [choice + run for choice in choices] if run else choices
