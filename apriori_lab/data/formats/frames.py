"""A pandas or polars DataFrame, or a NumPy array, as rows of cells."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..items import Tid, is_padding, plain
from ..options import ReadOptions
from ..sheet import Parsed, Sheet
from .text import column_sheet


def is_frame(data: object) -> bool:
    """Is this a DataFrame, or an array of two dimensions?"""
    return (isinstance(data, np.ndarray) and data.ndim == 2) or hasattr(type(data), "columns")


def frame_sheet(frame: Any, options: ReadOptions) -> Sheet:
    """The cells, under the column names unless those only count from 0."""
    options.refuse("a DataFrame", "encoding", "sheet")
    if isinstance(frame, np.ndarray):
        rows = list(zip(*map(_cells, frame.T.tolist()), strict=True))
        return Sheet(rows, range(1, len(rows) + 1), "row", header=False, ids=False)
    index = None
    if hasattr(frame, "iloc"):
        frame, index = _without_index(frame, options)
        columns = [frame.iloc[:, c].tolist() for c in range(frame.shape[1])]
    elif hasattr(frame, "get_columns"):
        columns = [column.to_list() for column in frame.get_columns()]
    else:
        raise TypeError(
            f"A {type(frame).__name__} is not a pandas or polars DataFrame. Collect or convert it."
        )
    headings = list(frame.columns)
    rows = list(zip(*map(_cells, columns), strict=True))
    polars_own = all(re.fullmatch(r"column_\d+", str(heading)) for heading in headings)
    if polars_own or headings == list(range(len(headings))):
        sheet = Sheet(rows, range(1, len(rows) + 1), "row", index=index)
    else:
        top = tuple(_heading(heading, headings, options) for heading in headings)
        sheet = Sheet([top, *rows], range(len(rows) + 1), "row", header=True, index=index)
    cells = [row[0] for row in sheet.rows] if len(headings) == 1 else []
    if cells and all(isinstance(cell, str) for cell in cells) and not options.column_names:
        split = column_sheet(cells, sheet.lines, options.separator)
        return replace(split, unit="row", header=sheet.header, index=index)
    return sheet


def ticks_at_once(frame: Any, options: ReadOptions) -> Parsed | None:
    """The baskets of a pandas frame of booleans, which may have too many cells to go through."""
    if not hasattr(frame, "iloc") or options.given not in ({}, {"layout": "one_hot"}):
        return None
    if frame.empty or any(kind.kind != "b" for kind in frame.dtypes):
        return None
    headings = frame.columns.tolist()
    ticks = frame.to_numpy(dtype=bool, na_value=False)
    baskets = [[headings[c] for c in row.nonzero()[0]] for row in ticks]
    tids = _ids(frame.index) or range(1, len(baskets) + 1)
    return Parsed(tids, baskets, ["One-hot: a row a basket, a column an item."])


def _without_index(frame: Any, options: ReadOptions) -> tuple[Any, Sequence[Tid] | None]:
    """An index that groups the rows is a column like the others. Any other gives their ids."""
    index = frame.index
    names = [name for name in index.names if name is not None]
    grouping = not index.is_unique and (names or index.is_monotonic_increasing)
    if grouping or any(name in options.column_names for name in names):
        return frame.reset_index(allow_duplicates=True), None
    return frame, _ids(index)


def _ids(index: Any) -> Sequence[Tid] | None:
    ids: list[Tid] = index.tolist()
    return None if ids == list(range(len(ids))) else ids


def _heading(heading: Any, headings: list[Any], options: ReadOptions) -> Any:
    """A column's name as it stood in the file, before pandas or polars made it distinct."""
    if not isinstance(heading, str) or heading in options.column_names:
        return plain(heading)
    repeated = re.fullmatch(r"(.*)(\.|_duplicated_)\d+", heading)
    if repeated and repeated[1] in [*headings, ""] and not repeated[1].isdigit():
        return repeated[1].strip()
    return re.sub(r"^Unnamed: \d+$", "", heading.strip())


def _cells(column: list[Any]) -> list[Any]:
    if set(map(type, column)) <= {int, bool}:
        return column
    cells = [_cell(value) for value in column]
    if "" in cells and all(c == "" or (isinstance(c, float) and c.is_integer()) for c in cells):
        return [cell if cell == "" else int(cell) for cell in cells]  # NaN made them floats
    return cells


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, dict):
        return str(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return tuple(map(_cell, value))
    return "" if is_padding(value) else plain(value)
