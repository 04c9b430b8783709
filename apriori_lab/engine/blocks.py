"""A miner's result, held as blocks of itemsets that share one count, and listed on demand."""

from collections import defaultdict
from collections.abc import Callable, ItemsView, Iterator, Mapping, ValuesView
from functools import cache, cached_property
from itertools import chain, combinations, product, repeat, starmap
from operator import add, itemgetter
from typing import Any

import numpy as np

from ..data.encoded import Ints
from ..data.items import Item, Itemset
from ..data.transactions import Transactions
from ..limits import MOST_FREE_IN_ARRAYS, MOST_ONE_BY_ONE
from .guard import Guard
from .lengths import ANY_LENGTH, ways_to_choose

type Block = tuple[Itemset, int, Itemset]  # an itemset, its count and the free items
type Pairs = Iterator[tuple[Itemset, int]]
ITEMSET, COUNT, FREE = itemgetter(0), itemgetter(1), itemgetter(2)

REPORT_EVERY = 4_096  # itemsets; telling the guard of each one would cost more than finding it
BATCH = 4_096  # blocks that are listed together: enough for NumPy to pay, in little memory


class Blocks(Mapping[Itemset, int]):
    """Maps each frequent itemset, a tuple in item order, to its count.

    A block is an itemset, its count, and the items that are free to add without changing that.
    So it stands for 2 ** len(free) itemsets. A result that is too large is refused from their
    number alone. Iterating lists them afresh; only a look-up makes a dict of them all.

    The blocks come from a search that divides the itemsets by whether they hold an item, as
    ECLAT and FP-Growth do. The search for closed itemsets relies on that.
    """

    max_length = ANY_LENGTH

    def __init__(self, db: Transactions, guard: Guard) -> None:
        self.blocks: list[Block] = []
        self.size = 0  # in itemsets
        self._items, self._rank = db.items, db.rank.__getitem__
        self._guard, self._next_report = guard, 0

    def keep(self, itemset: Itemset, count: int, free: Itemset = ()) -> None:
        """Add a block. Its items may be in any order."""
        self.blocks.append((itemset, count, free))
        self.size += 1 << len(free)
        if self.size > self._next_report:
            self._report(len(itemset) + len(free))

    def size_of(self, itemset: Itemset, free: Itemset) -> int:
        """How many itemsets a block stands for."""
        return ways_to_choose(len(free), self.max_length - len(itemset))

    @property
    def compact(self) -> bool:
        """Is this a large result with free items? If not, it is listed in the order of `keep`."""
        return self.size > max(MOST_ONE_BY_ONE, len(self.blocks))

    def fullest(self) -> dict[Itemset, int]:
        """From each block, the itemset that has all of the free items."""
        rank = self._rank
        return {tuple(sorted(items + free, key=rank)): count for items, count, free in self.blocks}

    def __len__(self) -> int:
        return self.size

    def __iter__(self) -> Iterator[Itemset]:
        return map(itemgetter(0), self.items())

    def __getitem__(self, itemset: Itemset) -> int:
        return self._listed[itemset]

    def values(self) -> ValuesView[int]:
        return _Counts(self)

    def items(self) -> ItemsView[Itemset, int]:
        return _Pairs(self)

    def __getstate__(self) -> dict[str, Any]:
        """A copy needs neither the guard, which may hold a progress bar, nor the dict."""
        kept = "blocks", "size", "max_length", "_items", "_rank"
        return {name: getattr(self, name) for name in kept}

    def _report(self, length: int) -> None:
        """Tell the guard, just after a frequent itemset of this length is kept."""
        subsets = ways_to_choose(length, self.max_length) - 1  # which are frequent too
        self._guard.size(max(self.size, subsets))
        self._guard.found(self.size, steps=len(self.blocks))
        self._next_report = min(self.size + REPORT_EVERY, self._guard.limit)

    @cached_property
    def _listed(self) -> dict[Itemset, int]:
        return dict(self.items())

    def _pairs(self) -> Pairs:
        if self.compact:
            return chain.from_iterable(self._by_shape())
        if self.size == len(self.blocks):
            return ((tuple(sorted(items, key=self._rank)), n) for items, n, _ in self.blocks)
        return ((c, n) for items, n, free in self.blocks for c in with_any(items, free, self._rank))

    def _by_shape(self) -> Iterator[Pairs]:
        """Blocks with as many items, and as many free ones, are listed together."""
        shapes: dict[tuple[int, int], list[Block]] = defaultdict(list)
        for block in self.blocks:
            shapes[len(block[0]), len(block[2])].append(block)
        names = np.fromiter(self._items, object, len(self._items))
        for (fixed, free), alike in shapes.items():
            if free > MOST_FREE_IN_ARRAYS:
                yield from map(self._from_halves, alike)
                continue
            for start in range(0, len(alike), BATCH):
                batch = alike[start : start + BATCH]
                ranks = np.hstack([self._ranks(batch, ITEMSET), self._ranks(batch, FREE)])
                counts = np.fromiter(map(COUNT, batch), object)
                for columns in _choices(fixed, free):
                    rows = ranks.take(columns, axis=1).reshape(-1, columns.shape[1])
                    rows.sort(axis=1)
                    itemsets = zip(*names.take(rows.T).tolist(), strict=True)
                    yield zip(itemsets, counts.repeat(len(columns)).tolist(), strict=True)

    def _ranks(self, batch: list[Block], part: Callable[[Block], Itemset]) -> Ints:
        items = chain.from_iterable(map(part, batch))
        return np.fromiter(map(self._rank, items), np.int32).reshape(len(batch), -1)

    def _from_halves(self, block: Block) -> Pairs:
        """Each choice among the block's earlier items, joined to each among its later ones."""
        itemset, count, free = block
        rank = self._rank
        free = tuple(sorted(free, key=rank))
        half = len(free) // 2
        middle = rank(free[half])
        starts = with_any(tuple(i for i in itemset if rank(i) < middle), free[:half], rank)
        ends = with_any(tuple(i for i in itemset if rank(i) > middle), free[half:], rank)
        return zip(starmap(add, product(starts, ends)), repeat(count))


class CappedBlocks(Blocks):
    """A block stands only for those of its itemsets that have up to `max_length` items."""

    def __init__(self, db: Transactions, guard: Guard, max_length: int) -> None:
        super().__init__(db, guard)
        self.max_length = max_length

    def keep(self, itemset: Itemset, count: int, free: Itemset = ()) -> None:
        self.blocks.append((itemset, count, free))
        self.size += self.size_of(itemset, free) if free else 1
        if self.size > self._next_report:
            self._report(len(itemset) + len(free))

    def _pairs(self) -> Pairs:
        for itemset, count, free in self.blocks:
            for size in range(min(len(free), self.max_length - len(itemset)) + 1):
                for added in combinations(free, size):
                    yield tuple(sorted(itemset + added, key=self._rank)), count


def empty_blocks(db: Transactions, guard: Guard, max_length: int) -> Blocks:
    """Where a search keeps what it finds."""
    return Blocks(db, guard) if max_length == ANY_LENGTH else CappedBlocks(db, guard, max_length)


class _Counts(ValuesView[int]):
    _mapping: Blocks

    def __iter__(self) -> Iterator[int]:
        return map(itemgetter(1), self._mapping.items())


class _Pairs(ItemsView[Itemset, int]):
    _mapping: Blocks

    def __iter__(self) -> Pairs:
        return self._mapping._pairs()


@cache
def _choices(fixed: int, free: int) -> list[Ints]:
    """For each size of itemset in a block, the positions of each itemset's items.

    >>> [columns.tolist() for columns in _choices(1, 2)]
    [[[0]], [[0, 1], [0, 2]], [[0, 1, 2]]]
    """
    optional = range(fixed, fixed + free)
    return [
        np.array([(*range(fixed), *chosen) for chosen in combinations(optional, size)])
        for size in range(free + 1)
    ]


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
