"""Which steps of ECLAT a lecture has: the lists made, and the search on its way down and back."""

from collections.abc import Hashable

from ...engine.events import Event
from ..miner.events import BasketRead
from . import events


def example_of(e: Event, detailed: bool, max_length: int) -> Hashable:
    """What a step is an example of, or None. A lecture has the first of each."""
    match e:
        case BasketRead() if e.counts:
            return e.kind
        case events.ListsMade():
            return e.kind
        case events.ClassClosed() if e.freed:
            return e.kind
        case events.ClassOpened() if len(e.prefix.itemset) == max_length:
            return "at the cap"
        case events.ClassOpened() if e.later and len(e.prefix.itemset) <= 2:
            return e.kind, len(e.prefix.itemset)
        case events.Intersected() if len(e.union.itemset) <= 3:
            return e.kind, len(e.union.itemset), e.frequent
        case events.PrefixMined() if not detailed:
            return e.kind, e.found > 1, len(str(e.found))
        case events.PrefixMined() if e.found > 1:
            return e.kind
    return None
