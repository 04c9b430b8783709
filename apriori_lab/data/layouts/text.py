"""Baskets from text in any layout."""

from collections import Counter
from itertools import pairwise

from .cells import cells_of, lines_of, merge_spellings, separator_uses
from .formats import read_format
from .grid import Grid, read_grid, ticked
from .headings import ANY_ID, ITEMS, is_basket_heading
from .lines import read_lines
from .options import Options, Parsed, ambiguous


def parse(text: str, options: Options, typed: bool = False) -> Parsed:
    """Read text in the layout that the options name, or else in the only plausible one."""
    lines = lines_of(text)
    parsed = (
        read_format(lines) or _columns(lines, options, typed) or read_lines(lines, options, typed)
    )
    return parsed if options.exact else merge_spellings(parsed)


def _columns(lines: dict[int, str], options: Options, typed: bool) -> Parsed | None:
    """The baskets, if the lines are the rows of a table that is not a basket a row."""
    if options.layout == "baskets" or not lines:
        return None
    wanted = options.layout or options.item is not None or options.basket is not None
    uses = separator_uses(lines.values())
    marks = [mark for mark in "\t;|," if 2 * uses[mark] > len(lines)]
    separator = options.separator or (marks[0] if marks else " ")
    try:
        rows = {n: cells_of(n, line, separator) for n, line in lines.items()}
    except ValueError:
        if wanted:
            raise
        return None
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    notes = _drop_margins(rows, width)
    ragged = next((n for n, row in rows.items() if len(row) != width), None)
    if ragged and (wanted or (_mostly(rows, width) and _is_header(list(rows.values()), typed))):
        raise ValueError(
            f"Line {ragged} has {len(rows[ragged])} cells, where most have {width}. "
            'Mend it, or pass layout="baskets" if a line lists a basket’s items.'
        )
    if ragged or (width < 2 and not wanted):
        return None
    first, *body = table = list(rows.values())
    named = options.header
    if named is None:
        named = _is_header(table, typed and not wanted) or _names(options, first)
    if not named and not wanted:
        _refuse_items_in_own_columns(table)
    columns = list(zip(*(body if named else table), strict=True))
    if not columns:
        return None
    used = [c for c in range(width) if any(columns[c]) or (named and first[c])]
    headings = [first[c] if named else c for c in used]
    doubtful = options.header is None and len(body) < 10
    grid = Grid(
        headings, [columns[c] for c in used], named, range(1, len(columns[0]) + 1), doubtful
    )
    parsed = read_grid(grid, options)
    return parsed and parsed._replace(notes=parsed.notes + notes)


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
