"""layout="baskets": a row lists one basket's items, each in a cell or all in one."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from statistics import median

from ..asking import Doubt
from ..formats.cells import SEPARATORS, split_lists
from ..options import ReadOptions
from ..sheet import Parsed, SheetRow
from .column import Column, filled
from .grid import CLEAR, LIKELY, POSSIBLE, SAMPLE, Fit, Grid
from .values import NUMBER, form, step

_PADDING = {"NA", "NaN", "nan", "None", "NULL", "null", "?"}  # as R, pandas and SQL write it


def fits(grid: Grid) -> Iterator[Fit]:
    """Items are all of a kind, do not come twice in a row, and keep to no column."""
    body = _item_columns(grid)
    if grid.regular and any(map(_measured, body)) and len(body) > 1:
        return
    if body and _repeated_ids(grid, body[0]):
        doubt = "The first column looks like ids, but some of them start more than one row."
        strength = LIKELY if _like_baskets(grid, body[1:]) else POSSIBLE
        yield Fit(strength, {"layout": "baskets", "ids": True}, doubt)
        yield Fit(strength, {"layout": "baskets", "ids": False}, doubt)
    elif len(body) == 1 and grid.regular:
        if body[0].lists or not grid.labels or any(label.unique for label in grid.labels):
            yield Fit(CLEAR if body[0].lists else LIKELY, {"layout": "baskets"})
    else:
        yield Fit(LIKELY if _like_baskets(grid, body) else POSSIBLE, {"layout": "baskets"})


def read(grid: Grid, _: ReadOptions) -> Parsed:
    """The baskets."""
    body, sheet = _item_columns(grid), grid.sheet
    _check_ids(grid)
    labels = grid.besides(body)
    rows, separator = grid.without(labels), sheet.separator
    split = sheet.ids and grid.options.separator  # as far as the user wants
    if len(body) == 1 and labels and not split and all(len(filled(row)) <= 1 for row in rows):
        rows, inner = cells_as_lists(grid, body[0])
        separator = inner or separator
    elif any(isinstance(cell, tuple) for column in body for cell in column.counts):
        rows = [[*chain(*(c if isinstance(c, tuple) else [c] for c in row))] for row in rows]
    notes = ["A row a basket."]
    if separator:
        name = {**SEPARATORS, "\n": "line breaks"}.get(separator, repr(separator))
        notes = [f"One basket a line, with items separated by {name}."]
    if padding := _padding(grid, rows):
        rows = [[cell for cell in row if cell != padding] for row in rows]
        notes.append(f"{padding} at the end of a row is padding.")
    if len(rows) > 1 and all(len(filled(row)) == 1 for row in rows):
        notes.append(
            "Every basket has just one item: if that is wrong, give separator=, or for a letter "
            "an item use Transactions.from_letters."
        )
    columns = grid.offered(body) if grid.named and not grid.slots else []
    return Parsed(grid.tids(labels), rows, notes + grid.left_out(labels), columns)


def cells_as_lists(grid: Grid, column: Column) -> tuple[Sequence[SheetRow], str | None]:
    """The items that each cell of a column lists, and the mark between them."""
    if not all(isinstance(cell, str) for cell in column.counts):
        return [cell if isinstance(cell, tuple) else [cell] for cell in column.cells], None
    return split_lists(column.cells, grid.lines, grid.options.separator, grid.sheet.separator)


def _item_columns(grid: Grid) -> list[Column]:
    """The body, from after any column that gives the number of items that follow it."""
    if grid.sheet.ids is not None or grid.options.ids is False:
        return grid.body
    for column in grid.columns[:3]:
        later = [other for other in grid.body if other.position > column.position]
        sizes = [len(filled(row[column.position + 1 :])) for row in grid.rows[:SAMPLE]]
        told = [str(cell) for cell in column.cells[:SAMPLE]] == [str(size) for size in sizes]
        beyond_chance = len(sizes) > 3 or not any(other.numbers for other in later)
        if told and later and len(set(sizes)) > 1 and beyond_chance:
            return later
    return grid.body


def _repeated_ids(grid: Grid, first: Column) -> bool:
    """Does the first column hold codes unlike any item, of which some come twice?"""
    if grid.options.ids is not None or grid.options.layout or first.position > 0:
        return False
    others = {form(cell) for row in grid.sample for cell in row[1:]}
    return first.coded and len(first.counts) > 1 and bool(others) and others.isdisjoint(first.forms)


def _like_baskets(grid: Grid, body: list[Column]) -> bool:
    if len(body) > 1 and all(column.ticks and column.numbers for column in body) and grid.regular:
        return False
    if not grid.regular:
        return not (grid.named and all(column.ticks for column in body))
    if grid.repeats and not _padding(grid, grid.sample):
        return False
    if grid.named:
        return grid.slots or grid.wanders
    numeric = [column for column in body if column.mostly(NUMBER)]
    if len(grid.rows) < 3 or not numeric:
        return True
    if len(numeric) < len(body):
        return grid.wanders
    digits = [median(len(str(cell)) for cell in column.counts) for column in numeric]
    return digits == sorted(digits) or max(digits) - min(digits) < 2


def _measured(column: Column) -> bool:
    return any(value % 1 for value in column.numbers) and not column.lists


def _check_ids(grid: Grid) -> None:
    """Refuse a label that is missing, and ask about a first column that is in doubt."""
    first = grid.columns[0]
    if grid.sheet.ids and "" in grid.column(0).cells and 0 not in grid.dropped:
        row = first.cells.index("")
        text = ", ".join(filled(grid.rows[row]))[:60]
        raise ValueError(f"{grid.place(row)} has no id before it, as the others do: {text!r}.")
    if grid.options.ids is not None or grid.keys or first.position > 0:
        return
    if grid.sheet.ids and not first.unique:
        twice = first.counts.most_common(1)[0][0]
        raise Doubt(f"The id {twice} starts more than one basket.", [{"ids": True}])
    counting = len(grid.rows) > 4 and len(grid.columns) > 1 and step(first.cells) is not None
    if grid.sheet.ids is None and counting and first not in grid.labels:
        raise Doubt(
            f"The first column counts up from {first.cells[0]}, but its values are items too.",
            [{"ids": True}, {"ids": False}],
        )


def _padding(grid: Grid, rows: Sequence[SheetRow]) -> str | None:
    """A word such as NA, if it fills out the rows of a table and stands nowhere else."""
    if not grid.regular or any(column.blanks for column in grid.body):
        return None
    for word in _PADDING.intersection(row[-1] for row in rows if row):
        runs = [[key for key, _ in groupby(row, word.__eq__)] for row in rows if word in row]
        if all(True not in run[:-1] for run in runs) and sum(row.count(word) for row in rows) > 1:
            return word
    return None
