"""layout="long": one item a row. Rows with the same key make a basket."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ..asking import Answer
from ..items import Item, Tid
from ..options import ReadOptions, as_list
from ..sheet import Parsed
from ..words import agree, many
from . import hints, roles
from .basket_rows import cells_as_lists
from .column import Column
from .grid import CLEAR, LIKELY, POSSIBLE, Fit, Grid, joined
from .values import WORD, amount, is_missing


def fits(grid: Grid) -> Iterator[Fit]:
    """A key repeats, and an item varies within it. Other columns describe the one or the other."""
    items = roles.possible_items(grid)
    if not (grid.tabular or grid.options.named_layout or grid.options.basket is not None):
        return
    if grid.options.basket is not None:
        yield from _with_given_key(grid, items)
        return
    for item in items:
        if item.lists and (len(grid.body) > 1 or grid.options.named_layout):
            ids = [column for column in grid.labels if column.headed(hints.BASKET)]
            yield Fit(CLEAR if grid.regular else POSSIBLE, _options(ids[:1], item))
    varying = {key: roles.varying(items, [key]) for key in roles.possible_keys(grid)}
    keys = [key for key in varying if varying[key]]
    for key in roles.likeliest_keys(keys):
        for item in roles.likeliest_items(varying[key]):
            yield from _paired(grid, key, item)
    # The runners-up, in case the evidence misleads.
    for key in grid.columns[:2] if grid.options.named_layout and not keys else keys[:2]:
        for item in [column for column in varying.get(key) or items if column is not key][:2]:
            yield Fit(POSSIBLE, _options([key], item))
    if grid.named and not keys:
        yield from _regulars(grid, items)


def _regulars(grid: Grid, items: list[Column]) -> Iterator[Fit]:
    """Where customers buy the same few things again, a basket is one customer's on one day."""
    keys = [key for key in roles.possible_keys(grid) if roles.as_key(key) > roles.PLAIN][:2]
    others = [item for item in items if item not in keys]
    if len(keys) == 2 and others:
        for chosen in keys, keys[:1], keys[1:]:
            yield Fit(POSSIBLE, _options(chosen, others[0]))


def read(grid: Grid, chosen: ReadOptions) -> Parsed:
    """A cell may list several items. A row with no item, or a quantity not above 0, adds none."""
    keys = [grid.column(name) for name in as_list(chosen.basket)]
    if chosen.item is None or (item := grid.column(chosen.item)) in keys:
        raise ValueError("One item a row needs two columns: name them with basket= and item=.")
    grid.require_widths(1 + max(column.position for column in [item, *keys]))
    quantity = roles.quantity(grid, keys, item)
    unsold = {cell for cell in quantity.counts if _is_nothing(cell)} if quantity else set()
    listing = item.lists or all(key.unique for key in keys)
    contents = cells_as_lists(grid, item)[0] if listing else [[cell] for cell in item.cells]
    ids = _ids(keys) if keys else grid.tids(grid.labels)
    baskets: dict[Tid, list[Item]] = defaultdict(list)
    for row, (tid, cell) in enumerate(zip(ids, item.cells, strict=True)):
        if tid is not None:
            sold = cell != "" and not (quantity and quantity.cells[row] in unsold)
            baskets[tid] += contents[row] if sold else []
        elif cell != "":
            raise ValueError(f"{grid.place(row)} has the item {cell!r} but no basket id.")
    kept = {tid: items for tid, items in baskets.items() if items or item.lists}

    by = " and ".join(map(str, keys)) or "row"
    what = "Items are listed in" if item.lists else "One item a row, from"
    notes = [f"{what} column {str(item).removeprefix('column ')}, with a basket for each {by}."]
    if item.lists:
        notes += grid.left_out([c for c in grid.body if c not in (item, quantity, *keys)])
    if quantity:
        notes.append(f"Rows with no {quantity} above 0 add no item.")
    if lost := len(baskets) - len(kept):
        are = agree(lost, "is", "are")
        notes.append(f"{many(lost, 'id')} {are} left with no item, and {are} not counted.")
    return Parsed(list(kept), list(kept.values()), notes, grid.offered(grid.columns))


def _options(keys: list[Column], item: Column) -> Answer:
    names = [key.name for key in sorted(keys, key=lambda key: key.position)]
    return {"basket": names[0] if len(names) == 1 else names, "item": item.name}


def _with_given_key(grid: Grid, items: list[Column]) -> Iterator[Fit]:
    """If the key does not repeat, it may as well hold the ids of another layout."""
    wanted = grid.options.named_layout or not all(key.unique for key in grid.keys)
    likeliest = roles.likeliest_items(roles.varying(items, grid.keys) or items)
    for item in items:
        fitting = item.lists or (wanted and item in likeliest)
        yield Fit(CLEAR if fitting else POSSIBLE, {"item": item.name})


def _paired(grid: Grid, key: Column, item: Column) -> Iterator[Fit]:
    """How well this key and this item explain the grid."""
    rank, options = roles.as_key(key), _options([key], item)
    loose = roles.unexplained(grid, key, item)
    runs = key.grouped and len(key.cells) > 3
    mostly_ticks = 2 * sum(column.ticks for column in grid.columns) > len(grid.columns)
    alike = bool(key.forms.keys() & item.forms.keys() - {WORD})
    if mostly_ticks or not grid.tabular or (grid.named and grid.slots):
        yield Fit(POSSIBLE, options)
    elif alike and not grid.named:  # two columns that look alike are usually two items
        pairs = len(key.cells) > (5 if len(grid.columns) == 2 else 20)
        apart = pairs or key.counts.keys().isdisjoint(item.counts)
        full = not any(column.blanks for column in grid.columns)
        yield Fit(LIKELY if runs and apart and full and rank else POSSIBLE, options)
    elif rank == roles.PLAIN:
        sign = grid.named and (runs or item.headed(hints.ITEM)) and key.variety(item) > 0.9
        yield Fit(LIKELY if sign and (runs or not loose) else POSSIBLE, options)
    elif loose and not (key.grouped or item.recurs or item.headed(hints.ITEM)):
        yield Fit(POSSIBLE, options)
    elif loose:
        doubt = f"The rows with one {key} differ in {loose[0]}, and not only in {item}."
        yield Fit(LIKELY, options, doubt)
        for other in [column for column in loose if not column.decides(item)][:2]:
            yield Fit(LIKELY, _options([key, other], item), doubt)
    else:
        # Beside an id for each row, a few small numbers may as well be an attribute.
        few = rank != roles.NAMED and 0 < max(key.numbers, default=0) < 10
        yield Fit(LIKELY if few and any(c.unique for c in grid.labels) else CLEAR, options)


def _ids(keys: list[Column]) -> list[Tid | None]:
    """Each row's basket, or None. Digits are the same in any width."""
    columns = []
    for key in keys:
        normal = {
            cell: unicodedata.normalize("NFKC", cell) if isinstance(cell, str) else cell
            for cell in key.counts
            if not (key.coded and is_missing(cell))
        }
        columns.append([normal.get(cell) for cell in key.cells])
    return [None if None in parts else joined(parts) for parts in zip(*columns, strict=True)]


def _is_nothing(quantity: Any) -> bool:
    """Is it 0 or less? One that is not known leaves the item in."""
    value = amount(quantity)
    return value is not None and value <= 0 and not is_missing(quantity)
