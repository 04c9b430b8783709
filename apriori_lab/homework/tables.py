"""Tables with named columns, as spreadsheets save them and as they open them safely."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from ..data.decoding import decoded
from ..data.formats.workbook import SUFFIXES, grids
from ..data.words import listed
from ..limits import LARGEST_TABLE
from ..runs.spreadsheet import csv_bytes

type Grid = list[list[str]]

_FORMULA = re.compile(r"'*[=+\-@\t\r]")  # a spreadsheet would run it, but for an apostrophe
_HEADER_WITHIN = 20  # rows, as a title may stand above it


class Row(NamedTuple):
    """The cells of a row, by their column's name in small letters, with no spaces or marks."""

    number: int
    cells: dict[str, str]
    beyond: bool  # has it more cells than the header?


def read_table(file: Path, *needed: str) -> list[Row]:
    """The rows under the header that has these columns, but for blank ones."""
    if file.stat().st_size > LARGEST_TABLE:
        raise ValueError(f"{file.name} is larger than {LARGEST_TABLE // 10**6} MB.")
    try:
        readings = list(_readings(file))
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{file.name}: {error}") from None
    found = [
        (top, header, grid)
        for grid in readings
        for top, header in enumerate(map(_names, grid[:_HEADER_WITHIN]), 1)
        if set(needed) <= set(header)
    ]
    if not found:
        firsts = [next(filter(any, grid), []) for grid in readings]
        seen = listed([repr(cell[:30]) for cell in max(firsts, key=len, default=[])])
        raise ValueError(
            f"{file.name} needs a header with {'a column' if len(needed) == 1 else 'the columns'} "
            f"{', '.join(needed)}. Its first row has {seen or 'nothing'}."
        )
    top, header, grid = max(found, key=lambda reading: len(reading[1]))
    for name in needed:
        if header.count(name) > 1:
            raise ValueError(f"{file.name} has two columns called {name}.")
    rows = []
    for number, cells in enumerate(grid[top:], top + 1):
        if any(map(str.strip, cells)) and _names(cells) != header:
            padded = [*map(_bare, cells), *[""] * len(header)]
            rows.append(
                Row(number, dict(zip(header, padded, strict=False)), any(padded[len(header) :]))
            )
    return rows


def to_csv(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    """No cell is a formula, and each reads back."""
    return csv_bytes(map(_as_text, row) for row in [columns, *rows])


def _readings(file: Path) -> Iterator[Grid]:
    """Each sheet of a workbook; or text, split at each mark that a spreadsheet may use."""
    if file.suffix.lower() in SUFFIXES:
        yield from grids(file.read_bytes())
        return
    text = decoded(file.read_bytes())
    for mark in ",;\t|":
        yield list(csv.reader(StringIO(text, newline=""), delimiter=mark, skipinitialspace=True))


def _names(cells: Sequence[str]) -> list[str]:
    names = (re.sub(r"[\W_]", "", cell).casefold() for cell in cells)
    return ["id" if name in ("studentid", "idnumber") else name for name in names]


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _bare(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
