"""The lines around the data: titles and headers above it, and totals below.

Such a line shares no value with the data, and breaks a pattern that the data keeps.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import Any

from ..asking import Doubt
from ..formats.text import MOST_ABOVE
from ..options import ReadOptions
from ..sheet import Row, Sheet
from . import hints
from .grid import columns_of, filled, usual_width
from .values import MOMENT, NUMBER, WORD, amount, form, is_missing, number, step

SAMPLE = 500  # rows in which patterns are looked for


class Body:
    """The rows that may be the data, as a standard for the rows beside them."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows, sample = rows, rows[:SAMPLE]
        self.width, self.regular = usual_width(sample)
        self.columns = columns_of(sample, self.width)
        self.uses = Counter(cell for row in sample for cell in filled(row))
        self.forms = Counter(map(form, self.uses))
        steady = self.columns if self.regular else self.columns[:1]
        self.patterned = [c for c in steady if c.forms and c.forms[WORD] <= len(sample) / 10]

    def shared(self, row: Row) -> float:
        """The share of a row's words that the data has too."""
        words = [cell for cell in filled(row) if amount(cell) is None]
        return sum(cell in self.uses for cell in words) / len(words) if words else 0

    def is_stranger(self, row: Row) -> bool:
        """Has this row words, and nothing that any row of the data has?"""
        cells = set(filled(row))
        unlike = any(form(cell) == WORD or form(cell) not in self.forms for cell in cells)
        return unlike and cells.isdisjoint(self.uses) and cells.isdisjoint(chain(*self.rows))

    def breaks(self, row: Row, blanks_too: bool) -> bool:
        """Is this row at odds with most of the columns that hold numbers, dates or codes?"""

        verdicts = []
        for column in self.patterned:
            cell = row[column.position] if column.position < len(row) else ""
            if cell == "":
                verdicts.append(blanks_too and not column.blanks)
            elif not is_missing(cell):
                verdicts.append(form(cell) not in column.forms and cell not in column.counts)
        odd = sum(verdicts)
        return 2 * odd > len(verdicts) and (self.shared(row) <= 1 / 3 or odd > 1)

    def chance(self) -> float:
        """How likely a row of data is to have a new value in every column (Good and Turing)."""
        once = [sum(n == 1 for n in column.counts.values()) for column in self.columns]
        return math.prod((n + 1) / (len(self.columns[0].cells) + 1) for n in once)

    @property
    def tabular(self) -> bool:
        """Does each column have a few values of its own, as in a table?"""
        values = sum(len(column.counts) for column in self.columns)
        own = values < 1.3 * len(self.uses)
        repeats = any(len(set(filled(row))) < len(filled(row)) for row in self.rows[:SAMPLE])
        return self.regular and (own or repeats) and self.chance() < 1

    def is_wordy(self, row: Row) -> bool:
        """Is this a sentence, rather than an item or two?"""
        longest = max((len(str(cell).split()) for cell in self.uses), default=0)
        return len(filled(row)) <= 2 and len(str(filled(row)[0]).split()) > longest + 1


def lines_above(sheet: Sheet, options: ReadOptions) -> int:
    """How many rows at the top are titles and headers."""
    rows, layout = sheet.rows, options.named_layout
    by_name = [n for n in options.column_names if isinstance(n, str) and not n.isdecimal()]
    header = options.header if options.header is not None else bool(by_name) or sheet.header
    if header is False or (header and sheet.layout == "table"):
        return int(header)
    if sheet.header and options.header is None and not by_name:
        _refuse_lost_basket(rows)
    for count in range(min(MOST_ABOVE, len(rows) - 1), 0, -1):
        if _are_above(sheet, count, layout):
            return count
    if header or (len(rows) == 1 and len(rows[0]) > 1 and _are_known_headings(rows[0])):
        return 1
    if len(rows) > 1 and _may_be_header(rows[0], Body(rows[1:])):
        if layout is None:
            raise Doubt(
                f"{_quoted(sheet, 0)} may be a header or a title, or may be a basket.",
                [{"header": True}, {"header": False}],
            )
        return int(layout != "baskets")
    return 0


def lines_below(sheet: Sheet, above: int, options: ReadOptions) -> int:
    """How many rows at the bottom are a total: none, or one."""
    if options.footer is not None or sheet.layout or len(sheet.rows) - above < 3:
        return int(bool(options.footer))
    last, body = sheet.rows[-1], Body(sheet.rows[above:-1])
    cells = filled(last)
    if not cells or body.shared(last):
        return 0
    if body.regular and above and (_sums(last, body) or _is_remark(last, body)):
        return 1
    odd_number = NUMBER not in body.forms and any(form(cell) == NUMBER for cell in cells)
    if options.layout is None and body.is_stranger(last) and (odd_number or body.is_wordy(last)):
        raise Doubt(
            f"{_quoted(sheet, -1)} shares nothing with the others, so it may be a total.",
            [{"footer": True}, {"footer": False}],
        )
    return 0


def _are_above(sheet: Sheet, count: int, layout: str | None) -> bool:
    """Is it clear that the data starts after this many rows?"""
    *earlier, last = sheet.rows[:count]
    if any(all(amount(cell) is not None for cell in row) for row in earlier):
        return False
    if any(_shares_with(row, sheet.rows[count : count + SAMPLE]) for row in earlier):
        return False
    below = sheet.rows[count:]
    others = [row for row in below if row != last]  # files joined end to end repeat their header
    body = Body(others if len(others) > 0.75 * len(below) else below)
    titled = all(
        len(set(filled(row))) < max(2, len(filled(last))) or body.breaks(row, True)
        for row in earlier
    )
    if body.breaks(last, count == 1) and (len(below) > 1 or (body.regular and count == 1)):
        return titled
    if count == 1 and _names_ticks(last, body):
        return True
    if body.shared(last) or not filled(last) or last in below:
        return False
    if earlier and all(re.fullmatch(r"[(\[].*[)\]]|\W", str(cell)) for cell in filled(last)):
        return True  # units
    gaps = [b - a > 1 for a, b in pairwise(sheet.lines[count - 1 : count + SAMPLE])]
    set_apart = gaps[0] and not any(gaps[1:]) and len(gaps) > 1 and len(filled(last)) <= 2
    unlikely = body.tabular and body.chance() < (0.005 if body.width > 2 else 0.0001)
    if body.is_stranger(last) and (count == sheet.unmarked or set_apart):
        return True
    by_chance = unlikely and layout != "baskets" and len(last) == body.width
    return titled and (
        _is_series(last, body)
        or (body.is_stranger(last) and (by_chance or _are_known_headings(last)))
    )


def _shares_with(row: Row, others: Sequence[Row]) -> bool:
    words = {cell for cell in filled(row) if amount(cell) is None}
    return 3 * len(words.intersection(chain(*others))) > len(words)


def _may_be_header(row: Row, body: Body) -> bool:
    """Is the first row odd enough to ask about?"""
    own = [column.counts.keys() <= {cell} for column, cell in zip(body.columns, row, strict=False)]
    if all(own) and any(a == "" != b for r in body.rows[:SAMPLE] for a, b in pairwise(r)):
        return True  # each item has a column of its own, and this row has them all
    first = body.columns[0]
    if not body.is_stranger(row) or (first.coded and row[0] != "" and form(row[0]) in first.forms):
        return False
    if body.tabular and len(row) == body.width:
        return True
    padded = row[-1] == "" and not any(r and r[-1] == "" for r in body.rows[:SAMPLE])
    lonely = sum(all(body.uses[cell] == 1 for cell in filled(r)) for r in body.rows[:SAMPLE])
    return padded or body.is_wordy(row) or (len(body.rows) >= 9 and not lonely)


def _refuse_lost_basket(rows: Sequence[Row]) -> None:
    """pandas takes a file's first line as the header, even if it is a basket."""
    if _shares_with(rows[0], rows[1:]) and not _names_ticks(rows[0], Body(rows[1:])):
        raise Doubt(
            "The column names also occur as items, so they may be a first basket that was read as "
            "a header. pandas' header=None would keep it.",
            [{"header": False}, {"header": True}],
        )


def _names_ticks(row: Row, body: Body) -> bool:
    """Are there only ticks and crosses under this row, the first column aside, and none in it?"""
    cells = row[1:] or row
    ticked = {amount(value) for column in body.columns[1:] for value in ("", *column.counts)}
    named = len(set(cells)) == len(cells) and any(amount(cell) not in (0, 1) for cell in cells)
    labelled = body.columns[0].unique or body.columns[0].ticks
    return body.regular and len(body.rows) > 1 and ticked == {0, 1} and named and labelled


def _is_series(row: Row, body: Body) -> bool:
    """Is this `Item 1, Item 2` or `0, 1, 2`, over cells that look otherwise?"""
    cells = [cell for cell in filled(row)[-3:] if form(cell) != WORD]
    counted = len(cells) > 1 and step(cells) == 1 and body.uses.keys().isdisjoint(cells)
    return counted and len(row) >= body.width and 2 * body.forms[form(cells[0])] < len(body.uses)


def _are_known_headings(row: Row) -> bool:
    names = [str(cell) for cell in filled(row)]
    items = sum(bool(hints.ITEM.fullmatch(name)) for name in names)
    ids = sum(bool(hints.ID.fullmatch(name)) for name in names)
    return bool(ids) or items == len(names) or (items > 0 and len(names) > 1)


def _sums(row: Row, body: Body) -> bool:
    """Is each number in this row the sum of its column?"""
    totals = {c: value for c, cell in enumerate(row) if (value := number(cell)) is not None}
    if len(totals) < 2 or len(body.rows) < 3 or max(totals.values()) <= 1:
        return False
    return all(
        math.isclose(total, sum(amount(r[c]) or 0 for r in body.rows if c < len(r)))
        for c, total in totals.items()
    )


def _is_remark(row: Row, body: Body) -> bool:
    """Has it no id where the rows have one, and gaps where they have none, as in `Total,,6`?"""
    cells: list[Any] = [*row, *[""] * body.width]
    ids = [c for c in body.patterned if not c.ticks]
    gap = any(cells[c.position] == "" and not c.blanks for c in body.columns)
    words = [
        c for c in body.columns if cells[c.position] != "" and amount(cells[c.position]) is None
    ]
    misplaced = all(c in ids and form(cells[c.position]) not in (*c.forms, MOMENT) for c in words)
    return (
        gap
        and bool(ids)
        and cells[ids[0].position] not in ids[0].counts
        and misplaced
        and (bool(words) or cells[0] == "")
    )


def _quoted(sheet: Sheet, row: int) -> str:
    text = ", ".join(map(str, filled(sheet.rows[row])))[:60]
    return f"{sheet.unit.capitalize()} {sheet.lines[row]} ({text})"
