"""A shot or a table as slides that the back row can read.

Text is 18 points where that fits, and never under 14. What does not fit goes on to another slide.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from ..engine.canvas import Rect
from ..engine.fonts import SMALL
from ..engine.text import Text, plain_text
from . import code, flow
from .drawing import Drawing, Group
from .flow_options import chosen_rows
from .grid import Grid, column_ranges
from .legend import noted
from .options import FigureOptions
from .paging import paged
from .paragraph import in_parts
from .shot import Panel, Shot
from .slide import BODY, FOOT, LARGE, LEAST, SENTENCE, SLIDE, WHOLE_BODY, Slide
from .squeezing import squeezed
from .theme import FOCUS
from .tiles import RIM, cropped, tiles

POINTS = 22, 20, 18, 17, 16, 15, 14  # that a picture's text may have
ENOUGH = 18
SENTENCE_LINES = 4  # in the least type
LARGER = 32, 28  # sizes for a small table


def slides(shot: Shot, options: FigureOptions, strict: bool = False) -> Iterator[Slide]:
    """One view of a shot. If `strict`, an itemset to highlight or hide has to be in it."""
    sentence = () if options.view == "picture" else shot.sentence
    head = Slide(shot.title, sentence, settings=shot.settings, notes=_notes(shot))
    if options.view == "pseudocode" and shot.code:
        pages = _tables(head, [shot.code])
    elif options.view == "tables":
        pages = _tables(head, [*shot.tables, *shot.forms])
    elif shot.flow:
        whole = chosen_rows(shot.flow, options, strict)
        pages = flow.whole_slides(whole, replace(head, title=shot.stage.title, sentence=()))
    elif shot.python:
        pages = _python(head, shot.python)
    elif options.view == "frame" and options.blank:
        pictures = _pictures(head, shot, options, strict)
        pages = [*_tables(head, shot.tables), *pictures, *_tables(head, shot.forms)]
    else:
        pages = _pictures(head, shot, options, strict)
    return told(pages or [head])


def flow_slides(shot: Shot, options: FigureOptions, first: int) -> Iterator[Slide]:
    """A shot's flow, built up a table at a time from a step on."""
    assert shot.flow
    head = Slide(shot.title, settings=shot.settings)
    for pages in flow.built_up(chosen_rows(shot.flow, options, strict=False), head, first):
        yield from told(pages)


def table_slides(title: str, table: Panel, sentence: Text = ()) -> Iterator[Slide]:
    """Every row of a table."""
    head = Slide(title, sentence, notes=plain_text(sentence))
    return told([replace(head, grids=grids) for grids in _pages(table, body(head))])


def told(pages: Sequence[Slide]) -> Iterator[Slide]:
    """Slides of one idea, numbered if they are several. A long sentence takes several too."""
    parts = [
        replace(page, sentence=part)
        for page in pages
        for part in in_parts(page.sentence, SENTENCE.width, LEAST, SENTENCE_LINES)
    ]
    for number, part in enumerate(parts, 1):
        yield (
            part
            if len(parts) == 1
            else replace(part, title=f"{part.title} ({number}/{len(parts)})")
        )


def body(head: Slide) -> Rect:
    """The room under a slide's words."""
    return BODY if head.sentence else WHOLE_BODY


def scale_for(points: int, size: int = SMALL) -> float:
    """What makes text of a size in pixels so many points high, and no less."""
    return ceil(1000 * points / (0.75 * size)) / 1000


def _notes(shot: Shot) -> str:
    rows = shot.code.rows if shot.code else ()
    lines = [f"Pseudocode: {plain_text(row.cells[0]).strip()}" for row in rows if row.lit]
    work = f"Work so far: {shot.work}" if shot.work else ""
    return "\n".join(filter(None, [plain_text(shot.sentence), *lines, work]))


def _tables(head: Slide, tables: Sequence[Panel]) -> list[Slide]:
    pages = (grids for table in tables for grids in _pages(table, body(head)))
    return [replace(head, grids=grids) for grids in pages]


def _pages(table: Panel, area: Rect) -> Iterable[tuple[Grid, ...]]:
    """A table that can stand in one piece in larger type does so."""
    for size in LARGER if len(table.rows) * LARGE < area.height else ():
        if sum(column_ranges(table, size)[1]) + 2 * size <= area.width:
            first, *others = paged(table, area, size)
            if len(first) == 1 and not others:
                return [first]
    return paged(table, area, LARGE)


def _python(head: Slide, function: code.Function) -> list[Slide]:
    """The function; or if it is long, the lines around the one that is running."""
    area, least = body(head), scale_for(POINTS[-1], code.SIZE)
    shown = function.around_lit(int(area.height / least / code.PITCH) - 2)
    drawn = cropped(code.function(shown))
    scale = scale_for(_points(drawn, area, code.SIZE) or POINTS[-1], code.SIZE)
    groups = tuple(drawn.moved(area.left, area.top, min(scale, area.width / drawn.width)))
    return [replace(head, picture=Drawing(*SLIDE, groups), alt=function.title, python=shown)]


def _pictures(head: Slide, shot: Shot, options: FigureOptions, strict: bool) -> list[Slide]:
    """The picture; or without its baskets; or closed up; or in parts. A step has its own part."""
    drawn, notes = noted(shot, options, strict)
    least = scale_for(POINTS[-1])
    legend = cropped(notes.drawn(BODY.width / least + 20))
    legend_top = FOOT - least * legend.height
    area = body(head)
    area = area._replace(height=min(area.bottom, legend_top + least * RIM) - area.top)
    if (
        _points(drawn, area) < ENOUGH
    ):  # it keeps its place from step to step only if it can afford to
        drawn = cropped(drawn)
    if not _points(drawn, area) and options.baskets and shot.without_baskets() != shot:
        return _pictures(head, shot.without_baskets(), options, strict)
    if not _points(drawn, area):
        drawn = squeezed(drawn, area.height / least)
    parts = [drawn]
    if not _points(drawn, area):
        parts = list(tiles(drawn, area.width / least, area.height / least))
    pages = []
    for number, part in enumerate(parts, 1):
        groups = (*_placed(part, area), *legend.moved(BODY.left, legend_top, least))
        page = replace(head, picture=Drawing(*SLIDE, groups), alt=shot.stage.title)
        if len(parts) > 1:
            page = replace(page, settings=f"part {number} of {len(parts)} of the picture")
        pages.append(page)
    about = [page for page, part in zip(pages, parts, strict=True) if _has_subject(part)]
    return about if about and shot.passing else pages


def _points(drawing: Drawing, area: Rect, size: int = SMALL) -> int:
    """The largest type in which a drawing fits, or else 0."""
    most = min(area.width / max(1, drawing.width), area.height / max(1, drawing.height))
    return next((points for points in POINTS if scale_for(points, size) <= most), 0)


def _placed(drawing: Drawing, area: Rect) -> Iterator[Group]:
    """In the middle from side to side, and a little above it from top to bottom."""
    scale = scale_for(_points(drawing, area) or POINTS[-1])
    scale = min(scale, area.width / max(1, drawing.width))  # one line of text may be too long
    spare = area.height - scale * drawing.height
    return drawing.moved(area.x - scale * drawing.width / 2, area.top + spare / 3, scale)


def _has_subject(drawing: Drawing) -> bool:
    return any(word in FOCUS for style in drawing.styles for word in style.split())
