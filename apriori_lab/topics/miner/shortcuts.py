"""A quicker first scan, for any miner.

The bulk count: `Transactions` counts all its items at once, with NumPy, as it reads the baskets.
Taking those counts is much quicker than going through many baskets one by one.
"""

from collections.abc import Callable

from ...data.items import Item
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit

type Scan = Callable[[Transactions, Emit], dict[Item, int]]


def bulk_count(db: Transactions, emit: Emit = SILENT) -> dict[Item, int]:
    """Every item's count. No basket is read singly, so there is nothing to report."""
    return db.counts


def in_bulk_when_many(scan: Scan) -> Scan:
    """This scan for baskets that a person would follow one by one, and the bulk count for more."""
    return lambda db, emit: scan(db, emit) if db.watchable else bulk_count(db)
