"""With one item a row: which column is the basket's key, which the item, which the quantity."""

from statistics import median

from ..asking import Doubt
from . import hints
from .column import SAMPLE, Column
from .grid import Grid
from .values import MOMENT, number, step

PLAIN, SCATTERED_IDS, GROUPED_IDS, NAMED = range(4)  # how much a column looks like a key
MOST_TRIED = 12  # columns, in each role
VARIED = 0.6  # a basket may list an item twice, but most of its rows have new ones


def possible_keys(grid: Grid) -> list[Column]:
    """The columns whose values repeat, the likeliest first."""
    keys = [
        column
        for column in grid.columns
        if column.filled
        and len(column.counts) + column.blanks < len(column.cells)
        and not (grid.options.ids is False and column.position == 0)
        and not column.headed(hints.ITEM)
        and not column.headed(hints.QUANTITY)
        and (column.headed(hints.ID) or (len(column.counts) > 1 and not column.ticks))
    ]
    return sorted(keys, key=as_key, reverse=True)[:MOST_TRIED]


def as_key(column: Column) -> int:
    """Ids are made up, not measured; there are many; and a basket's rows usually stand together."""
    if column.headed(hints.BASKET):
        return NAMED
    made_up = _serial(column) if column.numbers else column.coded
    if column.headed(hints.ID) or (made_up and 100 * len(column.counts) > len(column.cells)):
        return GROUPED_IDS if column.grouped else SCATTERED_IDS
    return SCATTERED_IDS if column.mostly(MOMENT) else PLAIN


def likeliest_keys(keys: list[Column]) -> list[Column]:
    """Of those with the best look, the finest."""
    return _finest([key for key in keys if as_key(key) == as_key(keys[0])])


def possible_items(grid: Grid) -> list[Column]:
    """The columns that could name items, the likeliest first."""
    if grid.options.item is not None:
        return [grid.column(grid.options.item)]
    items = [
        column
        for column in grid.columns
        if column.filled
        and column not in grid.keys
        and (column.headed(hints.ITEM) or not _numbers_the_rows(column))
        and not column.ticks
        and not column.mostly(MOMENT)
        and not column.headed(hints.QUANTITY)
        and not column.headed(hints.BASKET)
        and all(value % 1 == 0 for value in column.numbers)
    ]
    return sorted(items, key=_as_item, reverse=True)[:MOST_TRIED]


def likeliest_items(items: list[Column]) -> list[Column]:
    """Of those with the best look, the finest, unless one has far more names than the rest."""
    best = [item for item in items if _as_item(item) == _as_item(items[0])]
    most = max((len(item.counts) for item in best), default=0)
    return _finest([item for item in best if 2 * len(item.counts) > most])


def varying(items: list[Column], keys: list[Column]) -> list[Column]:
    """Those that change from row to row of a basket."""
    return [item for item in items if all(key.variety(item) > VARIED for key in keys)]


def unexplained(grid: Grid, key: Column, item: Column) -> list[Column]:
    """The columns that describe neither the basket nor the item, and are not mere amounts."""

    def explained(column: Column) -> bool:
        if column.unique or not column.filled or key.decides(column):
            return True
        if len(item.cells) - len(item.counts) > 1 and item.decides(column):
            return True
        if as_key(column) > PLAIN and (column.recurs or column.headed(hints.ID)):
            return as_key(key) == NAMED and key.grouped
        return column.amounts or bool(column.numbers) or as_key(key) == NAMED

    return [c for c in grid.columns if c not in (key, item) and not explained(c)]


def quantity(grid: Grid, keys: list[Column], item: Column) -> Column | None:
    """The column that says how many were bought, which matters if some were not."""
    if grid.options.quantity is not None:
        return grid.column(grid.options.quantity)
    others = [column for column in grid.columns if column not in (item, *keys)]
    for column in others:
        if column.headed(hints.QUANTITY):
            return column
    for column in filter(_counts_some_none, others):
        if min(column.numbers) < 0:
            return column
        zeros = sum(n for cell, n in column.counts.items() if number(cell) == 0)
        once_a_basket = all(len(key.counts) == zeros for key in keys)  # as line numbers are
        if not (column.unique or once_a_basket or item.decides(column)):
            raise Doubt(
                f"Column {column} is 0 in some rows. If it is a quantity, they add no item.",
                [{"quantity": column.name}, {"drop": grid.dropping([column])}],
            )
    return None


def _numbers_the_rows(column: Column) -> bool:
    return column.unique and (column.headed(hints.ID) or step(column.cells) is not None)


def _serial(column: Column) -> bool:
    """Are its numbers such as a till hands out, rather than ages or quantities?"""
    numbers = column.numbers
    if any(value % 1 or value < 0 for value in numbers):
        return False
    dense = max(numbers) - min(numbers) < 2 * len(numbers)
    if column.grouped:
        return dense or len(numbers) > 20 or not 1 < min(numbers) < 100
    return min(numbers) >= 1000 or (dense and len(numbers) > 5 and not 1 < min(numbers) < 100)


def _as_item(column: Column) -> tuple[bool, ...]:
    """A heading that says so; then words, then codes, then numbers that recur as ids do."""
    few = len(column.cells) < 100  # too few rows to tell
    numbered = bool(column.numbers) and (column.headed(hints.ID) or column.recurs or few)
    named = not column.numbers
    return column.headed(hints.ITEM), named, numbered, not column.unique, not column.coded


def _finest(columns: list[Column]) -> list[Column]:
    """Those that no other decides, as an order decides its day, and a product its category."""
    finest: list[Column] = []
    for column in sorted(columns, key=lambda c: (c.mostly(MOMENT), -len(c.counts))):
        if not any(other.decides(column) for other in finest):
            finest.append(column)
    return sorted(finest, key=lambda column: column.position)


def _counts_some_none(column: Column) -> bool:
    """Does it hold small whole numbers, of which a few are not above 0?"""
    if not column.numbers or min(column.numbers) > 0 or any(n % 1 for n in column.numbers):
        return False
    values = [number(cell) or 0 for cell in column.cells[:SAMPLE]]
    rare = 0.1 if column.ticks else 1 / 3  # with more noughts, a column of 0 and 1 is a flag
    return median(values) <= 24 and sum(value <= 0 for value in values) <= rare * len(values)
