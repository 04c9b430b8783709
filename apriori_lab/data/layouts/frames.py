"""Baskets from a pandas DataFrame, in any layout."""

from typing import Any

from .grid import Grid, read_grid
from .options import Options, Parsed
from .text import parse


def parse_frame(frame: Any, options: Options) -> Parsed:
    """The rows' ids are the index, unless that just counts from 0."""
    index = frame.index.tolist()
    tids = range(1, len(index) + 1) if index == list(range(len(index))) else index
    headings = frame.columns.tolist()
    if not index or not headings:
        return Parsed(tids, [[] for _ in index], [])
    if options.layout in (None, "one_hot") and all(kind.kind == "b" for kind in frame.dtypes):
        ticks = frame.to_numpy(dtype=bool, na_value=False)
        baskets = [[headings[c] for c in row.nonzero()[0]] for row in ticks]
        return Parsed(tids, baskets, ["One-hot: a row a basket, a column an item."])
    columns = [
        frame.iloc[:, c].astype(object).where(frame.iloc[:, c].notna(), None).tolist()
        for c in range(len(headings))
    ]
    lists = [c for c, column in enumerate(columns) if _is_basket(column[0])]
    if len(lists) == 1:
        ids = columns[0] if lists != [0] and len(set(columns[0])) == len(index) else tids
        baskets = [[] if basket is None else list(basket) for basket in columns[lists[0]]]
        return Parsed(ids, baskets, [f"Column {headings[lists[0]]} holds the baskets."])
    named = headings != list(range(len(headings))) if options.header is None else options.header
    grid = Grid(headings, columns, named, tids)
    parsed = read_grid(grid, options) or grid.baskets(options)
    cells = [basket[0] for basket in parsed.baskets if len(basket) == 1]
    if len(cells) == len(index) and any(isinstance(cell, str) and "," in cell for cell in cells):
        text = "\n".join(cell or "{}" for cell in cells if isinstance(cell, str | None))
        split = parse(text, Options(layout="baskets", header=False, ids=False, exact=True))
        if len(split.baskets) == len(index):
            return Parsed(parsed.tids, split.baskets, ["Each cell holds a basket."])
    return parsed


def _is_basket(cell: object) -> bool:
    return hasattr(cell, "__iter__") and not isinstance(cell, str | bytes)
