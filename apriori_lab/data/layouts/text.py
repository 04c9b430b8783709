"""Baskets from text in any layout."""

import re
from collections import Counter
from itertools import islice, pairwise

from ..words import many
from .cells import cells_of, lines_of, merge_spellings, separator_uses
from .columns import READERS
from .formats import read_format
from .grid import Grid, ticked
from .guess import settled
from .headings import ANY_ID, ITEMS, TOTAL, is_basket_heading
from .lines import read_lines
from .options import Options, Parsed, ambiguous


def parse(text: str, options: Options, typed: bool = False) -> Parsed:
    """Read text in the layout that the options name, or else in the only plausible one."""
    lines = lines_of(text)
    parsed = read_format(lines)
    if not parsed and options.layout != "baskets" and lines:
        parsed = _columns(text, lines, options, typed)
    parsed = parsed or read_lines(lines, options, typed)
    return parsed if options.exact else merge_spellings(parsed)


def _columns(text: str, lines: dict[int, str], options: Options, typed: bool) -> Parsed | None:
    """The baskets, if the lines are the rows of a table that is not a basket a row."""
    wanted = bool(options.layout) or options.item is not None or options.basket is not None
    rows, notes = _rectangle(lines, options.separator, wanted, typed)
    if not rows:
        return None
    first, *body = table = list(rows.values())
    named = options.header
    if named is None:
        named = _is_header(table, typed and not wanted) or _names(options, first)
    if not named and not wanted:
        _refuse_items_in_own_columns(table)
    if named and len(body) > 1 and TOTAL.fullmatch(body[-1][0]):
        notes.append(f"The last line, “{body.pop()[0]}”, is not a basket.")
    cells = list(zip(*(body if named else table), strict=True))
    if not cells:
        return None
    doubtful = options.header is None and len(body) < 10
    headings = first if named else list(range(len(first)))
    grid = Grid(headings, cells, named, range(1, len(cells[0]) + 1), doubtful)
    options = settled(grid, options)
    if options.layout == "baskets":
        return None
    tids, baskets, how = READERS[str(options.layout)](grid, options)
    if options.layout == "one_hot" and not grid.ids and any("" in v for v in grid.values):
        # Where a blank cell means no, a row of them is an empty basket.
        inside = re.split(r"\r\n|\r|\n", text)[min(rows) : max(rows)]
        written = iter(baskets)
        blank = [
            not line.strip(",;\t")
            for n, line in enumerate(inside, min(rows) + 1)
            if line and (n in rows or not line.strip(",;\t"))
        ]
        baskets = [[] if empty else next(written) for empty in blank]
        tids = range(1, len(baskets) + 1)
    return Parsed(tids, baskets, how + notes)


def _rectangle(
    lines: dict[int, str], separator: str | None, wanted: bool, typed: bool
) -> tuple[dict[int, list[str]], list[str]]:
    """The lines as rows of equal length, without titles and empty columns; or else no rows."""
    sample = dict(islice(lines.items(), 300))
    uses = separator_uses(sample.values())
    separator = separator or next((m for m in "\t;|," if 2 * uses[m] > len(sample)), " ")
    try:
        widths = Counter(len(cells_of(n, line, separator)) for n, line in sample.items())
        ((width, usual),) = widths.most_common(1)
        if not wanted and (width < 2 or 2 * usual < len(sample) - 5):
            return {}, []
        rows = {n: cells_of(n, line, separator) for n, line in lines.items()}
    except ValueError:
        if wanted:
            raise
        return {}, []
    notes = _drop_margins(rows, width)
    ragged = next((n for n, row in rows.items() if len(row) != width), None)
    if ragged and (wanted or (_mostly(rows, width) and _is_header(list(rows.values()), typed))):
        raise ValueError(
            f"Line {ragged} has {many(len(rows[ragged]), 'cell')}, where most have {width}. "
            'Mend it, or pass layout="baskets" if a line lists a basket’s items.'
        )
    if ragged:
        return {}, []
    used = [c for c in range(width) if any(row[c] for row in rows.values())]
    if len(used) < 2 and not wanted:
        return {}, notes
    return {n: [row[c] for c in used] for n, row in rows.items()}, notes


def _drop_margins(rows: dict[int, list[str]], width: int) -> list[str]:
    """Take off title lines, which have one cell, above a table. Return a note if there are any."""
    titles: list[int] = []
    for number, row in rows.items():
        if len([cell for cell in row if cell]) > 1 or len(titles) == 5:
            break
        titles.append(number)
    if not titles or width < 2 or len(titles) + 2 > len(rows):
        return []
    below = [row for number, row in rows.items() if number not in titles]
    if not _is_header(below, typed=False):
        return []
    for number in titles:
        del rows[number]
    return [f"The text above line {next(iter(rows))} is a title."]


def _mostly(rows: dict[int, list[str]], width: int) -> bool:
    return len(rows) > 5 and 10 * sum(len(row) != width for row in rows.values()) <= len(rows) + 4


def _names(options: Options, first: list[str]) -> bool:
    """Do the options show that the first row is a header?"""
    given = options.basket if isinstance(options.basket, list | tuple) else [options.basket]
    words = any(ticked(cell) is None for cell in first)
    return any(isinstance(name, str) for name in (*given, options.item)) or (
        options.layout in ("one_hot", "table") and words
    )


def _is_header(table: list[list[str]], typed: bool) -> bool:
    """Is the first row unlike all the others? A few typed lines need clearer signs."""
    first, *body = table
    names = [cell for cell in first if cell]
    values = {cell for row in body for cell in row}
    if not body or len(names) < max(1, len(first) - 1) or len(set(names)) < len(names):
        return False
    ticks = {ticked(cell) for cell in {cell for row in body for cell in row[1:]}}
    if ticks == {True, False} and any(ticked(name) is None for name in first[1:]):
        return values.isdisjoint(first[1:]) or all(len(name) == 1 for name in first[1:])
    if not values.isdisjoint(names):
        return False
    if is_basket_heading(first) or any(ANY_ID.fullmatch(n) or ITEMS.fullmatch(n) for n in names):
        return True
    uses = Counter(cell for row in body for cell in set(row) if cell)
    shared = sum(any(uses[cell] > 1 for cell in row) for row in body)
    wordy = not all(name.isdigit() for name in names)
    return wordy and len(body) >= (6 if typed else 3) and 10 * shared >= 9 * len(body)


def _refuse_items_in_own_columns(table: list[list[str]]) -> None:
    first, *body = table
    own = all(cell in ("", name) for row in body for cell, name in zip(row, first, strict=True))
    gaps = any(not a and b for row in body for a, b in pairwise(row))
    if own and gaps and all(first):
        raise ambiguous(
            "Each item has its own column, and the first line has them all.",
            ('layout="baskets", header=True', "it is a header"),
            ('layout="baskets"', "it is a basket"),
        )
