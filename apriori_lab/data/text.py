"""Baskets from text with one basket a line, and refusal of text that is something else."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from .cells import ID, SEPARATORS, Row, lines_of, merge_spellings, split

_ID_HEADING = r"(t|tx|trans|transaction|basket|order|receipt|invoice)?[ _-]?(id|no\.?|number)"
_HEADING = re.compile(
    rf"{_ID_HEADING}|transactions?|baskets?|(list of )?(item|product)s?(\(s\))?( bought)?[ _]?\d*",
    re.IGNORECASE,
)
_TRUTH_VALUES = {"0", "1", "0.0", "1.0", "true", "false", "yes", "no"}
_ANYWAY = 'If every cell really is an item, pass layout="baskets".'


@dataclass(frozen=True)
class Parsed:
    """Baskets by id, and what a person should know about how they were read."""

    baskets: dict[str | int, list[str]]
    separator: str
    notes: list[str]


def parse(
    text: str, *, layout: str | None, separator: str | None, exact: bool, typed: bool
) -> Parsed:
    """Read one basket a line. Text that was `typed` is not suspected of a title or a header."""
    if layout not in (None, "baskets"):
        raise ValueError(f'layout={layout!r} cannot be read. Only "baskets", one a line, can.')
    if separator is not None and (not isinstance(separator, str) or len(separator) != 1):
        raise ValueError(f'separator must be one character, such as ";", not {separator!r}.')
    lines, notes = lines_of(text), []
    heading = [] if layout else _take_heading(lines)
    if heading:
        notes.append("The first line is a header.")
    rows, separator = split(lines, separator)
    if rows and not layout:
        _refuse_other_formats(rows)
        if _has_id_column(rows, heading):
            rows = [replace(row, tid=row.cells[0], cells=row.cells[1:]) for row in rows]
            notes.append("The first column holds the baskets' ids.")
        if not typed and not heading:
            _refuse_strangers(rows)
    if not exact:
        rows, merged = merge_spellings(rows)
        notes += merged
    return Parsed(_by_id(rows), SEPARATORS.get(separator, repr(separator)), notes)


def _take_heading(lines: dict[int, str]) -> list[str]:
    """Remove and return a first line such as `TID, Items` or `Item 1, Item 2`."""
    if len(lines) < 2:
        return []
    number, line = next(iter(lines.items()))
    cells = [cell.strip('" ') for cell in re.split(r"[,;|\t]| +(?=[Ii]tem|ITEM)", line)]
    names = [cell for cell in cells if cell]
    below = "\n".join(other for n, other in lines.items() if n != number) if names else ""
    if not names or not all(_HEADING.fullmatch(name) and name not in below for name in names):
        return []
    del lines[number]
    return cells


def _refuse_other_formats(rows: list[Row]) -> None:
    if re.match("@(relation|converted|item=)|%( |$)", " ".join(rows[0].cells), re.IGNORECASE):
        raise ValueError(f"This looks like an ARFF or SPMF file, not one basket a line. {_ANYWAY}")
    sample = [[cell.casefold() for cell in row.cells[1:] if cell] for row in rows[1:50]]
    ticks = [cells for cells in sample if cells and _TRUTH_VALUES.issuperset(cells)]
    repeats = any(len(set(cells)) < len(cells) for cells in ticks)
    if repeats and 2 * len(ticks) > len(sample):
        raise ValueError(
            "This looks like a one-hot table, with a column for each item. "
            f"List each basket's items on a line instead. {_ANYWAY}"
        )


def _has_id_column(rows: list[Row], heading: list[str]) -> bool:
    """Is each line's first cell the id of its basket?"""
    if any(row.tid or not row.cells for row in rows):
        return False
    if len(heading) > 1 and re.fullmatch(f"{_ID_HEADING}|transaction|basket|", heading[0], re.I):
        return True
    firsts = [row.cells[0] for row in rows]
    if len(rows) < 3 or not all(re.fullmatch(ID, first) for first in firsts):
        return False
    others = {cell for row in rows for cell in row.cells[1:] if cell}
    shapes = {re.sub(r"\d+", "0", first) for first in firsts}
    if others and len(shapes) == 1 and not shapes & {re.sub(r"\d+", "0", o) for o in others}:
        return True  # numbered alike, and like none of the items
    numbers = [int(re.sub(r"\D", "", first)) for first in firsts]
    if others and len(rows) >= 5 and numbers == list(range(numbers[0], numbers[0] + len(rows))):
        raise ValueError(
            f"The first column counts up from {firsts[0]}, so it may hold ids rather than items. "
            f"If it does, write a colon after each id, or put the header TID above it. {_ANYWAY}"
        )
    return False


def _refuse_strangers(rows: list[Row]) -> None:
    """Refuse a first or last line that shares no item with any other, where that is odd."""
    uses = Counter(cell for row in rows for cell in set(row.cells) if cell)
    lonely = [any(row.cells) and all(uses[cell] <= 1 for cell in row.cells) for row in rows]
    if all(lonely):
        return
    start, end = lonely.index(False), len(rows) - lonely[::-1].index(False)
    if start == 0 and end == len(rows):
        return
    row = rows[0] if start else rows[-1]
    widths = {sum(map(bool, row.cells)) for row in rows}
    above_columns = start == 1 and len(rows) > 3 and len(widths) == 1 and widths != {1}
    edge = start or end
    set_apart = rows[edge].number - rows[edge - 1].number > 1
    wordy = len(" ".join(row.cells).split()) > 2 * len([cell for cell in row.cells if cell])
    if above_columns or (not any(lonely[start:end]) and (len(rows) >= 10 or set_apart or wordy)):
        raise ValueError(
            f"Line {row.number} ({', '.join(filter(None, row.cells))[:60]}) shares nothing with "
            "any other line, so it looks like a title, a total or a table's header. The file must "
            f"hold one basket a line: remove that line if it is not one. {_ANYWAY}"
        )


def _by_id(rows: list[Row]) -> dict[str | int, list[str]]:
    baskets: dict[str | int, list[str]] = {}
    for position, row in enumerate(rows, 1):
        tid = position if row.tid is None else row.tid
        if tid in baskets:
            raise ValueError(
                f"Line {row.number} repeats the basket id {tid}, as if there were one item a row. "
                f"Put each basket's items on one line. {_ANYWAY}"
            )
        baskets[tid] = row.cells
    return baskets
