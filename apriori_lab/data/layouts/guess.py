"""Which layout rectangular data has. Where several are plausible, the user is asked."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ..items import is_padding
from ..words import listed
from .grid import Grid, amount
from .headings import BASKET_ID, SERIES, TOTAL
from .options import Options, ambiguous

Reading = tuple[str, str]  # options, and what they mean
TABLE = 'layout="table"', "a column is an attribute, and items are column=value"
ONE_HOT = 'layout="one_hot"', "a column is an item, and a number above 0 puts it in the basket"


def settled(grid: Grid, options: Options) -> Options:
    """The options with the layout, and for one item a row the columns, filled in."""
    keyed = options.item is not None or options.basket is not None
    layout = options.layout or ("long" if keyed else _layout(grid))
    if layout != "long":
        return replace(options, layout=layout)
    item = grid.item if options.item is None else grid.find(options.item)
    if item is None:
        others = [name for c, name in enumerate(grid.headings) if c not in grid.ids]
        raise ambiguous(
            "No one column holds the items.", *((f"item={name!r}", "") for name in others)
        )
    basket = (
        options.basket
        if options.basket is not None
        else [grid.headings[c] for c in _keys(grid, item)]
    )
    return replace(options, layout=layout, basket=basket, item=grid.headings[item])


def _layout(grid: Grid) -> str:
    body = [c for c in range(len(grid.columns)) if c not in (*grid.ids, *grid.called(TOTAL))]
    if not body or grid.called(SERIES) == body:
        return "baskets"
    if grid.item is not None and grid.named and (grid.keys or grid.lists(grid.item)):
        return "long"
    rows = grid.filled_rows(body)
    repeats = sum(len(set(row)) < len(row) for row in rows)
    if not grid.named:
        return _unnamed(grid, 2 * repeats > len(rows) > 2)
    if _is_one_hot(grid, body):
        return "one_hot"
    if len(body) == 1 and not grid.keys:
        return "baskets"
    others = [grid.headings[c] for c in body if not grid.binary(c)]
    words = [c for c in body if any(amount(value) is None for value in grid.values[c])]
    ticks = [c for c in body if grid.binary(c) and "1" in {str(v)[:1] for v in grid.values[c]}]
    places = Counter(v for c in body for v in grid.values[c] if not is_padding(v))
    wander = 2 * sum(n > 1 for n in places.values()) > len(places)
    grouped = any(not grid.unique(c) for c in grid.ids)
    mostly_ticks = len(ticks) > len(others) and len(others) <= 2
    unsure = (wander or (grid.doubtful and not grid.ids)) and not repeats
    if words and not (grouped or mostly_ticks or unsure):
        return "table"
    readings = [TABLE, *_long_readings(grid)]
    if mostly_ticks and words:
        readings.append((f'layout="one_hot", basket={others!r}', "the other columns are items"))
    readings += [ONE_HOT] * (not words) + [
        ('layout="baskets", header=True', "a row lists a basket’s items")
    ]
    readings += [('layout="baskets"', "the first line is a basket too")] * grid.doubtful
    names = listed([str(grid.headings[c]) for c in body], 4)
    raise ambiguous(f"The columns {names} could be read in several ways.", *readings)


def _unnamed(grid: Grid, repeats: bool) -> str:
    if grid.item == 1 and grid.keys and len(grid.columns) == 2:
        return "long"
    as_baskets = 'layout="baskets"', "a row lists a basket’s items"
    if repeats:
        problem = "Values repeat within the rows, as in a table with no header."
        raise ambiguous(problem, TABLE, ONE_HOT, as_baskets)
    first = grid.columns[0]
    runs = sum(a != b for a, b in pairwise(first)) + 1
    numbers = all(str(value).isdigit() for value in grid.values[0])
    grouped = len(grid.columns) == 2 and numbers and 1 < runs == len(grid.values[0]) < len(first)
    if grouped and len(first) > 3 and grid.values[0].isdisjoint(grid.values[1]):
        problem = "Each row has two numbers, and the first runs in groups."
        raise ambiguous(problem, ("basket=0, item=1", "one item a row"), as_baskets)
    return "baskets"


def _is_one_hot(grid: Grid, body: list[int]) -> bool:
    """Ticks; or quantities, if every column has gaps and so do many of the cells."""
    amounts = [{amount(value) for value in grid.values[c]} for c in body]
    if all(column <= {0, 1} for column in amounts):
        return set().union(*amounts) == {0, 1} or len(body) > 1
    if not all(None not in column and (0 in column or column == {1}) for column in amounts):
        return False
    cells = [amount(value) for c in body for value in grid.columns[c][:200]]
    return 3 * cells.count(0) >= len(cells)


def _long_readings(grid: Grid) -> Iterator[Reading]:
    for key in [c for c in grid.ids or [0] if not grid.unique(c)][:2]:
        for item in [c for c in range(len(grid.columns)) if c != key][:2]:
            options = f"basket={grid.headings[key]!r}, item={grid.headings[item]!r}"
            yield options, f"one item a row, in {len(grid.values[key]):,} baskets"


def _keys(grid: Grid, item: int) -> list[int]:
    """The columns that say what a basket is; none if each row is one."""
    keys = [c for c in grid.keys if c != item]
    unique = [c for c in grid.ids if grid.unique(c)]
    named = [c for c in keys if c in grid.called(BASKET_ID)]
    if grid.lists(item) and len(named) != 1 and (unique or len(keys) != 1 or not grid.ids):
        return unique[:1]
    if len(named) == 1 or (len(keys) == 1 and not unique):
        return named or keys
    if not keys:
        return unique[:1] or [0 if item else 1]
    readings = []
    for choice in [[c] for c in keys] + [keys] * (len(keys) > 1):
        names = [grid.headings[c] for c in choice]
        count = len(set(zip(*(grid.columns[c] for c in choice), strict=True)))
        readings.append(
            (
                f"basket={names if names[1:] else names[0]!r}",
                f"one item a row, in {count:,} baskets",
            )
        )
    raise ambiguous("No one column says what a basket is.", *readings, TABLE)
