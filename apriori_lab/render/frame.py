"""Laying out one view of a shot as a figure."""

from ..engine.fonts import SMALL, text_width
from ..engine.scene import MARGIN, Scene
from ..engine.tracks import Clock
from ..shapes import blanks
from . import flow, hall
from .code import function
from .drawing import Drawing, stacked, still
from .flow_options import chosen_rows
from .forms import HEAD, form
from .grid import measured
from .legend import noted
from .options import FigureOptions
from .shot import Panel, Shot
from .slide import SLIDE

TABLE_WIDTH, LINE = 620, 19
GIVEN, FORMS = (290, 420, 560), 360  # the widths of a handout's outer columns
SIDE_SCALE = 1.25  # of what it gives


def compose(shot: Shot, options: FigureOptions, strict: bool = True) -> Drawing:
    """The view that the options ask for, at the size that they ask for."""
    if options.view == "frame" and options.blank:
        drawing = _handout(shot, options, strict)
    elif options.view == "frame":
        drawing = next(hall.slides(shot, options, strict)).drawn()
    elif options.view == "tables" and options.blank:
        settings = Scene(Clock())
        settings.label((MARGIN, 14), shot.settings)
        given = (form(table, TABLE_WIDTH, LINE + 4) for table in shot.tables)
        forms = (form(table, TABLE_WIDTH) for table in shot.forms)
        drawing = stacked([still(settings), *given, *forms])
    elif options.view == "tables":
        drawing = stacked(map(_table, shot.tables))
    elif options.view == "pseudocode":
        drawing = stacked(map(_table, filter(None, [shot.code])))
    elif shot.flow:
        drawing = flow.page(chosen_rows(shot.flow, options, strict))
    elif shot.python:
        drawing = function(shot.python)
        scale = min(1, SLIDE[0] / drawing.width, SLIDE[1] / drawing.height)
        groups = tuple(drawing.moved(0, 0, scale))
        drawing = Drawing(scale * drawing.width, scale * drawing.height, groups)
    else:
        drawn, notes = noted(shot, options, strict)
        drawing = notes.under(drawn)
    return drawing.at_size(options.size)


def _table(table: Panel) -> Drawing:
    drawn = measured(table, SMALL, TABLE_WIDTH).drawn()
    return Drawing(drawn.width + 2 * MARGIN, drawn.height + MARGIN, tuple(drawn.moved(MARGIN, 4)))


def _handout(shot: Shot, options: FigureOptions, strict: bool) -> Drawing:
    """A page for paper, in three columns: what is given, the picture, and the tables to fill in."""
    (width, height), frame, top = SLIDE, Scene(Clock()), 56
    settings = frame.label((width - 30, 22), _cut(shot.settings, 620, 16), anchor="end", size=16)
    frame.label((30, 22), _cut(shot.title, width - 90 - settings.width, 18), "name", size=18)
    frame.box((width / 2, 22), width, style="band bar", height=44, layer=0)
    room, rows = height - top - 8, sum(len(table.rows) for table in shot.forms)
    line = (room - (HEAD + MARGIN) * len(shot.forms)) / max(1, rows)
    forms = stacked(form(table, FORMS, min(blanks.LINE, max(LINE, line))) for table in shot.forms)
    for left in GIVEN:  # wider, until the baskets need not wrap so much that they shrink
        given = stacked(form(table, left / SIDE_SCALE, LINE + 2) for table in shot.tables)
        if given.height <= room:
            break
    drawn, notes = noted(shot, options, strict)
    middle = notes.under(drawn)
    left, right = left if shot.tables else 0, FORMS if shot.forms else 0
    groups = list(still(frame).groups)
    for part, x, space, most in (
        (given, 16, left, SIDE_SCALE),
        (middle, 16 + left, width - 32 - left - right, 1.6),
        (forms, width - 16 - right, right, 1),
    ):
        scale = min(most, space / part.width, room / part.height)
        groups += part.moved(x + (space - scale * part.width) / 2, top, scale)
    return Drawing(width, height, tuple(groups))


def _cut(text: str, width: float, size: int) -> str:
    while text_width(text, size) > width and len(text) > 2:
        text = text[:-2] + "…"
    return text
