"""A flow, drawn: all on one page, on as few slides as hold it, or built up a table at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..engine.canvas import Rect
from ..engine.flow import Flow
from ..engine.fonts import NORMAL, text_width
from ..engine.scene import MARGIN, Point, Scene
from ..engine.text import plain_text
from ..engine.tracks import Clock
from .drawing import Drawing, still
from .flow_layout import BETWEEN_LINES, SHAFT, Layout, Piece
from .legend import Notes
from .paragraph import LEADING
from .slide import BODY, FOOT, LARGE, SLIDE, WHOLE_BODY, Slide
from .tiles import cropped

BLOCK_HEIGHTS = 400, 520, 700, 1000, 1400, 2000, 3000  # that are tried for a page's long tables
PAPER = 2**0.5  # its long side, over its short one
ENDLESS = Rect(MARGIN, MARGIN / 2, 10**6, 10**6)
THIN = 12  # the size of type at which an arrow has the usual width
KEY_SCALE = 1.44  # 13 pixels come to 14 points


def page(flow: Flow) -> Drawing:
    """A line for each level, with long tables in the columns that suit a sheet of paper best."""
    pieces = min((_by_level(flow, height) for height in BLOCK_HEIGHTS), key=_paper_needed)
    parts = [_arrows(pieces), *(grid.drawn() for piece in pieces for grid in piece.grids)]
    width, height = _extent(pieces)
    groups = tuple(group for part in parts for group in part.groups)
    drawing = Drawing(width + MARGIN, height + MARGIN, groups)
    return Notes((), flow.key).under(drawing) if flow.key else drawing


def whole_slides(flow: Flow, head: Slide) -> list[Slide]:
    """Every row, on as few slides as hold them. A level stays together if that costs no slide."""
    key, area = _key(flow, WHOLE_BODY)
    together, packed = (Layout(flow.tables, area, LARGE) for _ in range(2))
    for level in _levels(flow):
        together.add_together(level)
        for number in level:
            packed.add(number, repeat=False)
    pages = min(together.filled, packed.filled, key=len)
    return [_slide(head, pieces, pieces, key) for pieces in pages]


def built_up(flow: Flow, head: Slide, first: int) -> Iterator[list[Slide]]:
    """For each table from a step on, its slides: one, unless the table runs on."""
    key, area = _key(flow, BODY)
    layout = Layout(flow.tables, area, LARGE)
    for number in range(len(flow.tables)):
        layout.add(number, repeat=True)
    slides: dict[int, list[Slide]] = {}
    for pieces in layout.filled:
        for shown, piece in enumerate(pieces, 1):
            if not piece.repeated:
                table = flow.tables[piece.number]
                told = replace(
                    head,
                    title=f"{head.title} › {table.title}",
                    sentence=table.sentence,
                    notes=plain_text(table.sentence),
                )
                slide = _slide(told, pieces[:shown], pieces, key, newest=piece)
                slides.setdefault(piece.number, []).append(slide)
    for number, table in enumerate(flow.tables):
        if table.step >= first or table is flow.tables[-1]:
            yield slides[number]


def _levels(flow: Flow) -> list[list[int]]:
    """The numbers of each level's tables. The baskets go with the first, the end with the last."""
    levels: dict[int, list[int]] = {}
    for number, table in enumerate(flow.tables):
        level = max(levels, default=1) if table.end else max(1, table.level)
        levels.setdefault(level, []).append(number)
    return list(levels.values())


def _by_level(flow: Flow, height: float) -> list[Piece]:
    layout = Layout(flow.tables, ENDLESS, NORMAL)
    for level in _levels(flow):
        for number in level:
            layout.add_in_line(number, number == level[0], height)
    return layout.pages[0]


def _extent(pieces: Sequence[Piece]) -> Point:
    return max(piece.right for piece in pieces), max(piece.bottom for piece in pieces)


def _paper_needed(pieces: Sequence[Piece]) -> float:
    """The short side of the least sheet that would hold them."""
    short, long = sorted(_extent(pieces))
    return max(short, long / PAPER)


def _key(flow: Flow, area: Rect) -> tuple[Drawing, Rect]:
    """The key to any short names, and what it leaves of an area."""
    key = cropped(Notes((), flow.key).drawn(area.width / KEY_SCALE))
    bottom = min(area.bottom, FOOT - KEY_SCALE * key.height)
    return key, area._replace(height=bottom - area.top)


def _slide(
    head: Slide,
    shown: Sequence[Piece],
    every: Sequence[Piece],
    key: Drawing,
    newest: Piece | None = None,
) -> Slide:
    """Some of a slide's pieces, where they stand when `every` one is there, in the middle."""
    shift = (BODY.right - _extent(every)[0]) / 2
    grids = (replace(grid, left=grid.left + shift) for piece in shown for grid in piece.grids)
    under = key.moved(BODY.left, FOOT - KEY_SCALE * key.height, KEY_SCALE)
    picture = Drawing(*SLIDE, (*_arrows(shown, newest).moved(shift, 0), *under))
    return replace(head, picture=picture, grids=tuple(grids), alt="Arrows from table to table")


def _arrows(pieces: Sequence[Piece], newest: Piece | None = None) -> Drawing:
    """The arrows, whose lines and heads grow with the type, and their words."""
    lines, words, size = Scene(Clock()), Scene(Clock()), pieces[0].grids[0].size
    scale = size / THIN
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if piece.arrow is None:
            continue
        *way, shaft = pairwise((x / scale, y / scale) for x, y in _corners(before, piece))
        style = "branch chosen" if piece is newest else "branch"
        lines.edge(way, style)
        lines.edge([shaft], style, arrow=True)
        above, below = piece.arrow
        for row, line in enumerate([*above, *below], -len(above)):
            y = piece.top + size * (SHAFT + LEADING * (row + (0.3 if row < 0 else 0.72)))
            centre = (piece.left + piece.grids[0].left) / 2, y
            words.box(centre, text_width(line, size), line, "good", height=size, size=size)
    return Drawing(*_extent(pieces), (*still(lines).moved(0, 0, scale), *still(words).groups))


def _corners(before: Piece | None, piece: Piece) -> list[Point]:
    """Of an arrow. One that starts a line comes round from the end of the line before."""
    size = piece.grids[0].size
    y, gap = piece.top + SHAFT * size, size / 3
    head = piece.grids[0].left - gap, y
    if before is None or before.top == piece.top:
        return [(piece.left + gap, y), head]
    last, between = before.grids[-1], piece.top - BETWEEN_LINES * size / 2
    x, side = last.left + last.width / 2, piece.left
    return [(x, last.top + last.height), (x, between), (side, between), (side, y), head]
