"""Room on paper that suits an answer: enough for it, but no hint of its length."""

from collections.abc import Collection, Sequence
from math import ceil, comb

from ..data.items import Item, Itemset
from ..engine.naming import Naming
from ..limits import FEWEST_SLOTS, MOST_RULED_HEIGHT, MOST_TREE_HEIGHT
from ..render.paper import LINE, WIDTH, Box, Line, Piece, Ruled, printed_width
from . import lists
from .parts import Part

HANDWRITING = 1.15  # times as wide as print, whose font is a wide one
USUAL_SIZE = 4  # items of the longest itemset that there is always room for
MOST_ACROSS = 4
TREE_LEVEL, ARROW = 1.4, 1.2  # centimetres
NUMBER_WIDTHS = {"count": 1.3, "support": 1.7, "confidence": 2.2}


def room_for(part: Part, naming: Naming) -> Sequence[Piece]:
    """What a part is answered in."""
    match part:
        case lists.PatternBase():
            most = min(len(naming.db), 2 ** len(part.order))
            width = _handwritten(naming, part.order)
            return _table(["prefix path", "count"], width, len(part.answer), most)
        case lists.TreeNodes():
            return [tree_box("Draw the tree, with a count at each node.", len(part.order))]
        case lists.Leaves():
            levels = len(next(iter(part.homes))) + len(part.homes) // 10 + 2
            return [tree_box("Draw the tree, with the candidates in its leaves.", levels)]
        case lists.Rules():
            columns = ["rule", "confidence"] if part.known else ["rule", "support", "confidence"]
            size = max(map(len, part.itemsets))
            most = 2**size - 2 if part.known else 3 ** len(naming.db.items)
            width = _widest(naming, size if part.known else max(size, USUAL_SIZE)) + ARROW
            return _table(columns, width, len(part.answer), most)
        case lists.Candidates():
            return itemset_table(naming, part.answer, ["candidate"], part.size)
        case lists.CountedItemsets():
            return itemset_table(naming, part.answer, ["itemset", "count"], part.size)
        case lists.ItemsetList():
            columns = ["itemset", "count"] if isinstance(part.answer, dict) else ["itemset"]
            return itemset_table(naming, part.answer, columns)
        case lists.ItemOrder():
            return [Line()] * ceil(_handwritten(naming, naming.db.items) / WIDTH)
        case lists.Tids():
            width = HANDWRITING * printed_width(", ".join(map(naming.tid, naming.db.tids)))
            return [Line()] * ceil(width / WIDTH)
    return [Line(width=6)]


def tree_box(hint: str, levels: int) -> Box:
    """For a tree that may have so many levels beneath its root."""
    return Box(hint, min(MOST_TREE_HEIGHT, round(TREE_LEVEL * (levels + 1.5), 1)))


def itemset_table(
    naming: Naming, answer: Collection[Itemset], columns: list[str], size: int = 0
) -> list[Ruled]:
    """For itemsets of one size, or with 0 of any."""
    items = len(naming.db.items)
    most = comb(items, size) if size else 2**items - 1
    longest = size or max([USUAL_SIZE, *map(len, answer)])
    return _table(columns, _widest(naming, longest), len(answer), most)


def _table(columns: list[str], width: float, needed: int, most: int) -> list[Ruled]:
    """The columns are repeated across the page. Each repeat has a slot in each row.

    The slots are doubled until some are to spare, so their number says little of how many are
    `needed`. They stop at the `most` that the question itself allows, and a few are all given.
    """
    numbers = [NUMBER_WIDTHS[column] for column in columns[1:]]
    across = max(1, min(MOST_ACROSS, int(WIDTH // (width + sum(numbers)))))
    first = WIDTH / across - sum(numbers)
    slots = FEWEST_SLOTS if most > 2 * FEWEST_SLOTS else most
    while slots < 1.2 * needed + 1:
        slots *= 2
    rows = ceil(min(slots, most) / across)
    height = round(LINE * ceil(width / first), 1)
    on_a_page = max(1, int(MOST_RULED_HEIGHT // height))
    return [
        Ruled(columns * across, [first, *numbers] * across, min(on_a_page, rows - done), height)
        for done in range(0, rows, on_a_page)
    ]


def _widest(naming: Naming, size: int) -> float:
    """The most room that an itemset of this size could take."""
    by_length = sorted(naming.db.items, key=lambda item: printed_width(naming.name(item)))
    return _handwritten(naming, by_length[-size:])


def _handwritten(naming: Naming, items: Sequence[Item]) -> float:
    return HANDWRITING * printed_width(naming.basket(tuple(items)))
