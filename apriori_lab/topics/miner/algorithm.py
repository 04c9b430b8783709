"""The first scan of the baskets, with which every miner starts."""

from ...data.items import Item
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from .events import BasketRead


def first_scan(db: Transactions, emit: Emit = SILENT) -> dict[Item, int]:
    """Count every item. Many baskets are counted in bulk, and not reported one by one."""
    if not db.watchable:
        return db.counts
    counts = dict.fromkeys(db.items, 0)
    for tid, basket in db.rows():
        for item in basket:
            counts[item] += 1
        if emit.details: emit(BasketRead(tid, tuple((item, counts[item]) for item in basket)))
    return counts
