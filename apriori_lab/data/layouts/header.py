"""The titles and headers above the data. Each sign of one is a function of a row and the data."""

import re
from itertools import pairwise

from ..asking import Doubt
from ..formats.cells import MOST_ABOVE
from ..options import ReadOptions
from ..sheet import Sheet, SheetRow
from . import hints
from .column import filled
from .pattern import SAMPLE, Pattern
from .values import WORD, amount, form, step


def lines_above(sheet: Sheet, options: ReadOptions) -> int:
    """How many rows at the top are no data. With no layout named, a weak sign is asked about."""
    rows, layout = sheet.rows, options.named_layout
    by_name = any(isinstance(n, str) and not n.isdecimal() for n in options.column_names)
    said = options.header if options.header is not None else by_name or None
    header = sheet.header if said is None else said
    if header is False or (header and sheet.layout == "table"):
        return int(header)
    if len(rows) == 1:
        return int(header or (len(rows[0]) > 1 and _has_known_headings(rows[0])))
    data = Pattern(rows[1:])
    if header and said is None and data.shared(rows[0]) > 1 / 3 and not _breaks(rows[0], data):
        raise Doubt(
            "The column names also occur as items, so they may be a first basket that was read as "
            "a header. pandas' header=None would keep it.",
            [{"header": False}, {"header": True}],
        )
    for count in range(min(MOST_ABOVE, len(rows) - 1), 0, -1):
        if _end_of_head(sheet, count):
            return count
    if header or (layout != "baskets" and _heads_a_table(rows[0], data)):
        return 1
    if not _owns_the_columns(rows[0], data) and not _looks_odd(rows[0], data):
        return 0
    if layout is None:
        raise Doubt(
            f"{sheet.quote(0)} may be a header or a title, or may be a basket.",
            [{"header": True}, {"header": False}],
        )
    return int(layout != "baskets")


def _end_of_head(sheet: Sheet, count: int) -> bool:
    """Is it clear that the data starts after this many rows?"""
    *earlier, last = sheet.rows[:count]
    below = sheet.rows[count:]
    others = [row for row in below[:SAMPLE] if row != last]  # joined files repeat their header
    data = Pattern(others if len(others) > 0.75 * len(below[:SAMPLE]) else below)
    if not all(_is_title(row, last, data) for row in earlier):
        return False
    if _breaks(last, data) and len(below) >= min(2, count + (not data.regular)):
        return True
    if _is_series(last, data):
        return True
    if last in below or not data.is_stranger(last):
        return False
    if count == sheet.unmarked or _is_set_apart(sheet, count) or _is_padded(last, data):
        return True
    if earlier and (_is_units(last, data) or _heads_a_table(last, data)):
        return True
    return _has_known_headings(last)


def _is_title(row: SheetRow, header: SheetRow, data: Pattern) -> bool:
    """Could this row stand above that header? It has new words, and is unlike the data."""
    if all(amount(cell) is not None for cell in row) or data.shared(row) > 1 / 3:
        return False
    if (verdicts := data.verdicts(row)) and not any(verdicts.values()):
        return False
    few = len(set(filled(row))) < max(3, len(filled(header)))
    return few or _breaks(row, data) or _is_units(header, data)


# Sure signs.


def _breaks(row: SheetRow, data: Pattern) -> bool:
    """It is at odds with most columns of numbers, dates or codes; or has no id; or names ticks."""
    verdicts, first = data.verdicts(row), data.columns[0]
    odd, fresh = sum(verdicts.values()), data.shared(row) <= 1 / 3
    if 2 * odd > len(verdicts) and (fresh or odd > 1):
        return True
    counted = len(data.rows) > 2 and first.unique and step(first.cells) is not None
    usual = sum(cell in column.counts for column, cell in zip(data.columns, row, strict=False))
    if fresh and counted and 2 * usual < len(filled(row)) and (verdicts.get(first) or row[0] == ""):
        return True
    ticks = {amount(cell) for column in data.columns[1:] for cell in ("", *column.counts)}
    names = len(set(row[1:])) == len(row[1:]) and any(amount(c) not in (0, 1) for c in row[1:])
    return ticks == {0, 1} and names and len(data.rows) > 1 and (first.unique or first.ticks)


def _is_series(row: SheetRow, data: Pattern) -> bool:
    """It is `Item 1, Item 2` or `0, 1, 2`, over cells that look otherwise."""
    cells = [cell for cell in filled(row)[-3:] if form(cell) != WORD]
    counted = len(cells) > 1 and step(cells) == 1 and len(row) >= data.width
    counted = counted and not data.shared(row) and data.uses.keys().isdisjoint(cells)
    return counted and 2 * data.forms[form(cells[0])] < len(data.uses)


def _is_units(row: SheetRow, data: Pattern) -> bool:
    """It has only marks, and words in brackets."""
    units = (isinstance(c, str) and re.fullmatch(r"[(\[].*[)\]]|\W", c) for c in filled(row))
    return data.regular and all(units)


def _is_set_apart(sheet: Sheet, count: int) -> bool:
    """It is short, and the only blank line is under it."""
    gaps = [b - a > 1 for a, b in pairwise(sheet.lines[count - 1 : count + SAMPLE])]
    return (
        len(gaps) > 1 and gaps[0] and not any(gaps[1:]) and len(filled(sheet.rows[count - 1])) < 3
    )


def _is_padded(row: SheetRow, data: Pattern) -> bool:
    """It is one word with empty cells after it, which no row of the data has."""
    return len(filled(row)) == 1 and row[-1] == "" and not any("" in r for r in data.sample)


def _heads_a_table(row: SheetRow, data: Pattern) -> bool:
    """It is new in every column, which a row of that table would hardly ever be."""
    return data.is_stranger(row) and data.chance(row) < (0.005 if data.width > 2 else 0.0001)


def _has_known_headings(row: SheetRow) -> bool:
    return any(hint.fullmatch(str(cell)) for cell in row for hint in (hints.ID, hints.ITEM))


# Weak signs.


def _owns_the_columns(row: SheetRow, data: Pattern) -> bool:
    """Each item has a column of its own, and this row has them all."""
    own = (column.counts.keys() <= {cell} for column, cell in zip(data.columns, row, strict=False))
    return all(own) and any(a == "" and b != "" for r in data.sample for a, b in pairwise(r))


def _looks_odd(row: SheetRow, data: Pattern) -> bool:
    """It shares nothing with the data, and there is something else about it."""
    first, cells = data.columns[0], filled(row)
    if not data.is_stranger(row) or (first.coded and data.verdicts(row).get(first) is False):
        return False
    lonely = [r for r in data.sample if all(data.uses[cell] == 1 for cell in filled(r))]
    return (
        data.chance(row) < 1
        or data.is_sentence(row)
        or any(column.lists for column in data.columns)
        or (len(cells) == 1 and len(row) > 1 and len(data.rows) > 2)  # padded, as the rest are
        or (len(cells) > 1 and len({str(cell).split()[0] for cell in cells}) == 1)  # Item A, Item B
        or (len(data.rows) >= 9 and not lonely)
    )
