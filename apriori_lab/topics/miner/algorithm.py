"""The first scan of the baskets, with which every miner starts."""

from ...data.items import Item
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from .events import BasketRead
from .shortcuts import in_bulk_when_many


def count_items(db: Transactions, emit: Emit = SILENT) -> dict[Item, int]:
    """Each basket adds 1 to the count of each of its items."""
    counts = dict.fromkeys(db.items, 0)
    for tid, basket in db.rows():
        for item in basket:
            counts[item] += 1
        if emit.details: emit(BasketRead(tid, tuple((item, counts[item]) for item in basket)))
    return counts


first_scan = in_bulk_when_many(count_items)
