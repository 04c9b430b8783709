"""A sheet of an Excel or OpenDocument workbook."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from io import BytesIO
from typing import TYPE_CHECKING

from ..asking import Doubt
from ..libraries import need
from ..options import ReadOptions
from ..sheet import Sheet
from ..words import listed
from .text import column_sheet

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

SUFFIXES = ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"


def workbook_sheet(data: bytes, suffix: str, options: ReadOptions) -> Sheet:
    """The cells of the sheet that the options name, or else of the only one with data."""
    need("Reading a workbook", "python-calamine")
    from python_calamine import SheetVisibleEnum

    options.refuse("a workbook", "encoding")
    merges = suffix != ".ods"  # which the library does not give for that format
    with _opened(data) as book:
        if options.sheet is None:
            names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        elif options.sheet in book.sheet_names:
            names = [options.sheet]
        else:
            choices = listed([repr(name) for name in book.sheet_names])
            raise ValueError(f"There is no sheet {options.sheet!r}. The sheets are {choices}.")
        sheets = [book.get_sheet_by_name(name, load_merged_cells=merges) for name in names]
        filled = [sheet for sheet in sheets if sheet.height]
    if len(filled) > 1:
        raise Doubt("Several sheets have data.", ({"sheet": sheet.name} for sheet in filled))
    return _cells(filled[0], merges, options) if filled else Sheet([], [])


def grids(data: bytes) -> list[list[list[str]]]:
    """Every cell of every sheet, from the first row."""
    with _opened(data) as book:
        sheets = (
            book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
        )
        rows = [sheet.to_python(skip_empty_area=False) for sheet in sheets]
    return [[list(map(_text, row)) for row in sheet] for sheet in rows]


@contextmanager
def _opened(data: bytes) -> Iterator["CalamineWorkbook"]:
    need("Reading a workbook", "python-calamine")
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        yield CalamineWorkbook.from_filelike(BytesIO(data))
    except CalamineError as error:
        raise ValueError(
            f"It cannot be opened as a workbook ({error}). If it is text, name it .csv."
        ) from None


def _cells(sheet: "CalamineSheet", merges: bool, options: ReadOptions) -> Sheet:
    top, left = sheet.start or (0, 0)
    grid = [[_text(value) for value in row] for row in sheet.to_python()]
    for (first, column), (last, _) in (merges and sheet.merged_cell_ranges) or ():
        if 0 <= first - top < len(grid) and 0 <= column - left < sheet.width:
            # A cell that is merged down several rows belongs to each of them.
            for row in grid[first - top + 1 : last - top + 1]:
                if any(row):
                    row[column - left] = grid[first - top][column - left]
    rows = dict(enumerate(grid, top + 1))
    filled = {n: row for n, row in rows.items() if any(row) and not row[0].startswith("# ")}
    if sheet.width == 1:
        return column_sheet([row[0] for row in filled.values()], list(filled), options.separator)
    blank = [n for n, row in rows.items() if not any(row)]
    return Sheet(list(filled.values()), list(filled), "row", blank_lines=blank)


def _text(value: object) -> str:
    """A cell as a CSV export of it would have it."""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return "\n".join(str(value).replace("\xa0", " ").strip().splitlines())
