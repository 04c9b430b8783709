"""Handing the search for closed and maximal itemsets only the itemsets that bear on its answer.

The shortlist: an itemset that lacks a free item of its block has a superset with the same count.
So only the fullest itemset of each block can be closed. No other is needed as a superset either.
Of the items that extend a fullest itemset X with the highest count, take the one that the miner's
search for X left out last. The others were gone by then, so none is free to add after it: X with
that item is the fullest of its own block.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.blocks import Blocks
from ...engine.events import Emit, Event
from .algorithm import by_size
from .events import CondensingStarted, Nested, Shortlisted, SizeChecked


class ShortlistEmit(Emit):
    """Reports a search of the shortlist, with the numbers of all the itemsets that it settles."""

    def __init__(self, blocks: Blocks, emit: Emit) -> None:
        super().__init__(emit.phases, emit.details)
        self.sizes, self.emit = blocks.sizes(), emit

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


def one_item_larger(
    db: Transactions, frequent: Mapping[Itemset, int], tested: Iterable[Itemset]
) -> dict[Itemset, int]:
    """The part of a result that a few itemsets are tested against, in order."""
    grown = {db.itemset((*X, item)) for X in tested for item in db.items if item not in X}
    return {S: frequent[S] for S in sorted(filter(frequent.__contains__, grown), key=db.sort_key)}
