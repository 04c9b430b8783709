"""A run's itemsets with their counts, by size: the last picture of a miner."""

from collections.abc import Iterable, Mapping
from heapq import nlargest
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from ..data.items import Itemset
from ..data.words import many
from ..engine.board import Board
from ..engine.canvas import EDGE, LEADING, PADDING, Canvas, Rect, node_height
from ..engine.fonts import SMALL, text_width
from ..engine.scene import Stage
from ..engine.wrapping import Lines, rows_of
from ..limits import MOST_ITEMSETS_DRAWN
from .folding import air
from .names import Names, widest

TOP, LEFT, GAP, APART = 28, 76, 4, 6
MORE = 96  # room for "… 1,234 more"
COUNT = itemgetter(1)


class _Pill(NamedTuple):
    itemset: Itemset
    lines: Lines
    number: str
    width: float


def results_stage(
    board: Board,
    title: str,
    counts: Iterable[tuple[Itemset, int]],
    style: str = "frequent",
    lit: Itemset = (),
    own_styles: Mapping[Itemset, str] = {},
) -> Stage:
    """Every itemset if they fit; or else the commonest of each size, and how many more it has.

    The `lit` one is the first of its size to be shown. Some may have `own_styles`.
    """
    lit = board.naming.db.itemset(lit)
    db, canvas = board.naming.db, Canvas(board.clock)
    by_size = sorted(counts, key=lambda row: len(row[0]))
    sizes = {k: list(rows) for k, rows in groupby(by_size, lambda row: len(row[0]))}
    most = MOST_ITEMSETS_DRAWN // max(1, len(sizes))

    def priority(row: tuple[Itemset, int]) -> tuple[bool, int]:
        return set(row[0]) == set(lit), row[1]

    top = {k: nlargest(most, rows, key=priority if lit else COUNT) for k, rows in sizes.items()}
    items = db.itemset({item for rows in top.values() for itemset, _ in rows for item in itemset})
    names = Names(board.naming, items, 380, 1)
    room, height = board.room.width - LEFT - EDGE - MORE, board.room.height - EDGE

    def pill(itemset: Itemset, count: int) -> _Pill:
        beside = text_width(f"{count:,}", SMALL) + 2 * PADDING + 10
        lines = names.itemset(db.itemset(itemset), room - beside)
        return _Pill(db.itemset(itemset), lines, f"{count:,}", widest(lines) + beside)

    pills = {k: [pill(*row) for row in rows] for k, rows in top.items()}
    rows = {
        k: _flow(sorted(own, key=lambda p: db.sort_key(p.itemset)), room + MORE)
        for k, own in pills.items()
    }
    heading = f"{title}: {len(by_size):,}"
    if _height(rows) > height or any(len(own) > most for own in sizes.values()):
        rows = _cut({k: _flow(own, room) for k, own in pills.items()}, height)
        heading += ", with the commonest of each size first"
    spare = height - LEADING - _height(rows)
    more = air(1 + sum(1 + len(own) for own in rows.values()), spare)
    right = LEFT + max(
        (sum(p.width + GAP for p in row) for own in rows.values() for row in own), default=0
    )
    with canvas.redraw():
        canvas.text("title", (EDGE, 11), heading, "heading")
        y = float(TOP + more)
        for k, own in rows.items():
            rule = y - (GAP + APART) / 2 - more
            canvas.edge((k, "rule"), [((EDGE, rule), (right - GAP, rule))], "ruled", layer=0)
            canvas.text(k, (EDGE, y + node_height(1) / 2), many(k, "item"), "caption")
            for row in own:
                x, middle = float(LEFT), y + node_height(1) / 2
                for itemset, lines, count, width in row:
                    rect = Rect(x, y, width, node_height(len(lines)))
                    look = f"{style} lit" if itemset == lit else own_styles.get(itemset, style)
                    canvas.node(itemset, rect, look, lines, count=count, itemset=itemset)
                    x += width + GAP
                y += _row_height(row) + more
            if left_out := len(sizes[k]) - sum(map(len, own)):
                canvas.text((k, "more"), (x + 2, middle), f"… {left_out:,} more", "caption")
            y += APART + more
        if larger := sum(len(own) for k, own in sizes.items() if k not in rows):
            words = f"… and {many(larger, 'larger itemset')}, of up to {max(sizes)} items"
            canvas.text("larger", (EDGE, y + LEADING / 2), words, "caption")
    shown = sum(len(row) for own in rows.values() for row in own)
    return Stage(title, (canvas.scene,), key=names.key, abridged=shown < len(by_size))


def _flow(pills: list[_Pill], room: float) -> list[list[_Pill]]:
    return list(rows_of(pills, lambda pill: pill.width, room, GAP))


def _cut(rows: dict[int, list[list[_Pill]]], height: int) -> dict[int, list[list[_Pill]]]:
    """Take rows from the size that has most, and then whole sizes, until the rest fit."""
    while _height(rows) > height - LEADING and sum(map(len, rows.values())) > 1:
        longest = max(rows.values(), key=len)
        if len(longest) > 1:
            longest.pop()
        else:
            rows.popitem()
    return rows


def _row_height(row: list[_Pill]) -> int:
    return node_height(max(len(pill.lines) for pill in row)) + GAP


def _height(rows: dict[int, list[list[_Pill]]]) -> int:
    return TOP + sum(APART + sum(map(_row_height, own)) for own in rows.values())
