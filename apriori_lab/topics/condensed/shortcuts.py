"""Handing the search for closed and maximal itemsets only the itemsets that bear on its answer.

The shortlist: an itemset that lacks a free item of its block has a superset with the same count.
So only the fullest itemset of each block can be closed. No other is needed as a superset either.
Of the items that extend a fullest itemset X with the highest count, take the one that the search
for X left out last. The others were gone by then, so none is free to add after it: X with that
item is the fullest of its own block.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import Emit, Event
from ...runs.itemsets import Itemsets
from .algorithm import Counts, by_size
from .events import CondensingStarted, Nested, Shortlisted, SizeChecked


def shortlist(db: Transactions, frequent: Itemsets) -> Counts:
    """The fullest itemset of each block: of the miner's own blocks, if it has any."""
    blocks = frequent._compact
    return blocks.fullest() if blocks else _fullest_in_item_order(db, frequent)


def _fullest_in_item_order(db: Transactions, frequent: Counts) -> Counts:
    """An item that keeps a prefix's count is free: the prefix goes, with all that skip the item."""
    levels, rank = by_size(frequent), db.rank
    fullest = dict(levels[1])
    for k in range(2, len(levels) + 1):
        extensions = [X for X in levels[k] if X[:-1] in fullest]
        for X in sorted(extensions, key=lambda X: rank[X[-1]]):
            prefix = X[:-1]
            if prefix in fullest:
                fullest[X] = levels[k][X]
                if fullest[X] == fullest[prefix]:
                    del fullest[prefix]
    return fullest


class ShortlistEmit(Emit):
    """Reports a search of the shortlist, with the numbers of all the itemsets that it settles."""

    def __init__(self, frequent: Counts, emit: Emit) -> None:
        super().__init__(emit.phases, emit.details)
        self.sizes, self.emit = Counter(map(len, frequent)), emit

    def __call__(self, event: Event) -> None:
        if isinstance(event, SizeChecked):
            event = replace(event, frequent=self.sizes[event.k])
        elif isinstance(event, Nested):
            event = replace(event, frequent=self.sizes.total())
        self.emit(event)
        if isinstance(event, CondensingStarted):
            levels = by_size(dict(event.frequent))
            tested = tuple((k, len(levels[k])) for k in sorted(self.sizes))
            self.emit(Shortlisted(self.sizes.total(), tested))


def one_item_larger(db: Transactions, frequent: Counts, tested: Iterable[Itemset]) -> Counts:
    """The part of a result that a few itemsets are tested against, in order."""
    grown = {db.itemset((*X, item)) for X in tested for item in db.items if item not in X}
    return {S: frequent[S] for S in sorted(filter(frequent.__contains__, grown), key=db.sort_key)}
