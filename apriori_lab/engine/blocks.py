"""A miner's result, held as blocks of itemsets that share one count, and listed on demand."""

from collections.abc import Callable, ItemsView, Iterator, Mapping, ValuesView
from functools import cached_property
from itertools import chain, repeat
from typing import Any

from ..data.items import Item, Itemset
from ..data.transactions import Transactions
from .guard import Guard

REPORT_EVERY = 4_096  # itemsets; telling the guard of each one would cost more than finding it


class Blocks(Mapping[Itemset, int]):
    """Maps each itemset, a tuple in item order, to its count.

    A block is an itemset, its count, and the items that are free to add without changing that.
    So it stands for 2 ** len(free) itemsets. A result that is too large is refused from their
    number alone. Iterating lists them afresh; only a look-up makes a dict of them all.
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
            self._next_report = min(self.size + REPORT_EVERY, self._guard.limit)

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Itemset]:
        rank = self._rank
        return chain.from_iterable(with_any(items, free, rank) for items, _, free in self.blocks)

    def __getitem__(self, itemset: Itemset) -> int:
        return self._listed[itemset]

    def values(self) -> ValuesView[int]:
        return _Counts(self)

    def items(self) -> ItemsView[Itemset, int]:
        return _Pairs(self)

    def __getstate__(self) -> dict[str, Any]:
        """A copy needs neither the guard, which may hold a progress bar, nor the dict."""
        return {name: vars(self)[name] for name in ("blocks", "size", "_rank")}

    @cached_property
    def _listed(self) -> dict[Itemset, int]:
        return dict(self.items())


class _Counts(ValuesView[int]):
    _mapping: Blocks

    def __iter__(self) -> Iterator[int]:
        blocks = self._mapping.blocks
        return chain.from_iterable(repeat(count, 1 << len(free)) for _, count, free in blocks)


class _Pairs(ItemsView[Itemset, int]):
    _mapping: Blocks

    def __iter__(self) -> Iterator[tuple[Itemset, int]]:
        return zip(self._mapping, self._mapping.values(), strict=True)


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
