"""Baskets from a pandas DataFrame, in any layout."""

import re
from itertools import chain
from typing import Any

from .columns import READERS
from .grid import Grid
from .guess import settled
from .options import Options, Parsed


def parse_frame(frame: Any, options: Options) -> Parsed:
    """The rows' ids are the index, unless that just counts from 0."""
    index, headings = frame.index.tolist(), frame.columns.tolist()
    tids = range(1, len(index) + 1) if index == list(range(len(index))) else index
    if not index or not headings:
        return Parsed(tids, [[] for _ in index], [])
    if options.layout in (None, "one_hot") and all(kind.kind == "b" for kind in frame.dtypes):
        ticks = frame.to_numpy(dtype=bool, na_value=False)
        baskets = [[headings[c] for c in row.nonzero()[0]] for row in ticks]
        return Parsed(tids, baskets, ["One-hot: a row a basket, a column an item."])
    series = (frame.iloc[:, c] for c in range(len(headings)))
    columns = [column.astype(object).where(column.notna(), None).tolist() for column in series]
    lists = [c for c, column in enumerate(columns) if any(map(_is_basket, column[:50]))]
    if len(lists) == 1:
        baskets = [[] if basket is None else list(basket) for basket in columns[lists[0]]]
        ids = tids if lists == [0] else columns[0]
        return Parsed(ids, baskets, [f"Column {headings[lists[0]]} holds the baskets."])
    named = headings != list(range(len(headings))) if options.header is None else options.header
    grid = Grid(headings, columns, named, tids)
    if named and options.header is None:
        _refuse_lost_basket(grid)
    options = settled(grid, options)
    return READERS[str(options.layout)](grid, options)


def _is_basket(cell: object) -> bool:
    return hasattr(cell, "__iter__") and not isinstance(cell, str | bytes)


def _refuse_lost_basket(grid: Grid) -> None:
    """pandas takes a file's first line as the header, even if it is a basket."""

    def parts(cells: Any) -> set[str]:
        texts = (
            cell for cell in cells if isinstance(cell, str) and not cell.startswith("Unnamed: ")
        )
        return {part.strip() for text in texts for part in re.split("[,;]", text)}

    names = parts(grid.headings)
    if 2 * len(names & parts(chain.from_iterable(grid.values))) > len(names):
        raise ValueError(
            "The column names also occur as items, so they look like a first basket that was read "
            "as a header. Use al.read, or pandas' header=None. If it is a header, say header=True."
        )
