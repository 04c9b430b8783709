"""Refusing a run whose answer or work is too large."""

from collections.abc import Mapping

from ..data.items import Item
from ..data.transactions import Transactions

LIMIT = 5_000_000  # frequent itemsets in a run, and candidates in a level
WORK_PER_LIMIT = 20  # comparisons allowed in a level, as a multiple of the limit


class TooLargeError(ValueError):
    """A run is past its limit. The message says by how much, and what to change."""


def check_size(
    size: int, what: str, limit: int,
    fix: str = "Raise min_support or min_count, leave out some items"
) -> None:
    """Refuse more itemsets or candidates than the limit."""
    if size > limit:
        amount = f"{size:,}" if size < 10**18 else f"2^{size.bit_length() - 1}"
        raise TooLargeError(
            f"This run has at least {amount} {what}, and the limit is {limit:,}. "
            f"{fix}, or pass a larger limit=."
        )


def check_work(comparisons: int, method: str, instead: str, limit: int) -> None:
    """Refuse a slow method, meant for small examples, on data that would keep it for minutes."""
    if comparisons > WORK_PER_LIMIT * limit:
        raise TooLargeError(
            f"{method} would take {comparisons:,} comparisons at one level, and the most allowed "
            f"is {WORK_PER_LIMIT * limit:,}. Use {instead}, raise min_support or min_count, "
            "or pass a larger limit=."
        )


def check_explosion(
    db: Transactions, counts: Mapping[Item, int], min_count: int, limit: int
) -> None:
    """Refuse at once if a long frequent itemset is easy to find: all its subsets are frequent."""
    longest = max(db, key=len, default=())
    if 2 ** len(longest) - 1 <= limit:
        return
    for pool in (longest, db.items):
        commonest = sorted(pool, key=counts.__getitem__, reverse=True)[:200]
        baskets, size = -1, 0
        for item in commonest:
            if counts[item] >= min_count and (baskets & db.bitmap(item)).bit_count() >= min_count:
                baskets &= db.bitmap(item)
                size += 1
        check_size(2**size - 1, "frequent itemsets", limit)
