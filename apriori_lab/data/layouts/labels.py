"""Where a row is a basket: the columns that say which, whose or when, and so hold no items."""

from collections.abc import Sequence
from typing import Any

from . import hints
from .column import Column
from .values import MOMENT, amount, form, step


def is_label(column: Column, others: Sequence[Column]) -> bool:
    """Does it hold dates, count the rows under a heading, or have the heading of an id?"""
    if column.mostly(MOMENT):
        return True
    if column.headed(hints.ID) and not column.headed(hints.ITEM):
        words = {value for value in column.counts if amount(value) is None}
        shares = any(words & other.counts.keys() for other in others if other is not column)
        return not shares and (column.unique or not column.ticks)
    return column.heading != "" and len(column.cells) > 3 and step(column.cells) == 1


def holds_ids(first: Column, rest: Sequence[Any], named: bool) -> bool:
    """Has each row its own value in the first column, unlike the `rest` of the cells?"""
    rows, values = len(first.cells), set(rest)
    if (
        not first.unique
        or rows < 2
        or first.headed(hints.ITEM)
        or any(n % 1 for n in first.numbers)
    ):
        return False
    overlap = len(values & first.counts.keys())
    if step(first.cells) == 1 and (rows > 2 if named else rows >= 10 and 2 * overlap < rows):
        return True
    amounts = [amount(value) for value in values]
    if named and None not in amounts:  # among quantities, ids are words or larger numbers
        return not first.amounts or min(first.numbers, default=0) > max(
            a or 0 for a in [0, *amounts]
        )
    if overlap:
        return False
    if first.coded and first.forms.keys().isdisjoint(map(form, values)):
        return len(first.forms) <= 1 + rows // 5
    if first.numbers:
        return rows > 3 and step(first.cells) is not None
    return rows >= 10 and 2 * len(values) < len(rest)  # the rest recur, and these never do
