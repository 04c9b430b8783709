"""ECLAT as the quickest way to learn that a result is too large."""

from ...data.transactions import Transactions
from ...engine.guard import Guard
from .algorithm import eclat


def foresee(db: Transactions, min_count: int, limit: int) -> None:
    """Raise `TooLargeError` if there are more frequent itemsets than the limit."""
    eclat(db, min_count, False, Guard(limit))
