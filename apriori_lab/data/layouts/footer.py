"""A line of totals below the data."""

import math

from ..asking import Doubt
from ..options import ReadOptions
from ..sheet import Sheet, SheetRow
from .column import filled
from .pattern import Pattern
from .values import NUMBER, WORD, amount, form, number


def lines_below(sheet: Sheet, above: int, options: ReadOptions) -> int:
    """How many rows at the bottom are no data: none, or one."""
    if options.footer is not None or sheet.layout or len(sheet.rows) - above < 3:
        return int(bool(options.footer))
    last, data = sheet.rows[-1], Pattern(sheet.rows[above:-1])
    if data.shared(last):
        return 0
    if above and data.regular and (_has_the_sums(last, data) or _is_remark(last, data)):
        return 1
    has_number = NUMBER not in data.forms and NUMBER in map(form, filled(last))
    if options.layout is None and (has_number or data.is_sentence(last)) and data.is_stranger(last):
        raise Doubt(
            f"{sheet.quote(-1)} shares nothing with the others, so it may be a total.",
            [{"footer": True}, {"footer": False}],
        )
    return 0


def _has_the_sums(row: SheetRow, data: Pattern) -> bool:
    totals = {c: value for c, cell in enumerate(row) if (value := number(cell)) is not None}
    if len(totals) < 2 or len(data.rows) < 3 or max(totals.values()) <= 1:
        return False
    labelled = any(form(cell) == WORD for cell in filled(row))
    return (labelled or len(data.rows) > 5) and all(
        math.isclose(total, sum(amount(r[c]) or 0 for r in data.rows if c < len(r)))
        for c, total in totals.items()
    )


def _is_remark(row: SheetRow, data: Pattern) -> bool:
    """Has it a word where the rows have none, and a gap where they have none, as `Total,,6` has?"""
    cells = [*row, *[""] * data.width]
    words = [column for column in data.columns if form(cells[column.position]) == WORD]
    words = [column for column in words if cells[column.position] != ""]
    gap = any(cells[column.position] == "" and not column.blanks for column in data.columns)
    return gap and bool(words) and all(map(data.verdicts(row).get, words))
