"""Laying out a shot: one view of it, or the player's whole frame as a 16:9 slide."""

from ..engine.fonts import NORMAL, SMALL, text_width
from ..engine.scene import MARGIN, Scene
from ..engine.text import Text, plain_text
from ..engine.tracks import Clock
from ..engine.wrapping import wrapped
from ..shapes import blanks
from .code import function
from .drawing import Drawing, picture, stacked, still
from .forms import HEAD, form
from .legend import Notes
from .options import FigureOptions
from .shot import Panel, Shot

SLIDE = 1280, 720
SENTENCE = 30, 62, 1220, 88  # left, top, width, height
SIDE, SIDE_SCALE, LINE = 900, 1.25, 19
BODY = 20, 150, 1240, 560  # under the sentence, for a view that has the slide to itself
GIVEN, FORMS = (290, 420, 560), 360  # the widths of a handout's outer columns
_WASHES = {"focus": "wash", "good": "wash-good", "bad": "wash-bad"}


def compose(shot: Shot, options: FigureOptions, strict: bool = True) -> Drawing:
    """The view that the options ask for, at the size that they ask for."""
    if options.view == "frame":
        drawing = slide(shot, options, strict)
    elif options.view == "tables" and options.blank:
        settings = Scene(Clock())
        settings.label((MARGIN, 14), shot.settings)
        given = (form(table, 620, LINE + 4) for table in shot.tables)
        drawing = stacked([still(settings), *given, *(form(table, 620) for table in shot.forms)])
    elif options.view == "tables":
        drawing = stacked(panel(table, 620) for table in shot.tables)
    elif options.view == "pseudocode":
        drawing = stacked(panel(code, 620) for code in filter(None, [shot.code]))
    elif shot.python:
        drawing = function(shot.python)
        scale = min(1, SLIDE[0] / drawing.width, SLIDE[1] / drawing.height)
        groups = tuple(drawing.moved(0, 0, scale))
        drawing = Drawing(scale * drawing.width, scale * drawing.height, groups)
    else:
        drawn, notes = noted(shot, options, strict)
        drawing = notes.under(drawn)
    if options.size is None:
        return drawing
    size = options.size
    width, height = (
        size if isinstance(size, tuple | list) else (size, size * drawing.height / drawing.width)
    )
    return Drawing(width, height, tuple(drawing.fitted(0, 0, width, height, most=1000)))


def noted(shot: Shot, options: FigureOptions, strict: bool) -> tuple[Drawing, Notes]:
    """The picture, and the notes that go with it."""
    drawn = picture(shot.stage, shot.step, options, strict)
    return drawn, Notes.of(shot.stage, drawn.styles if options.legend else ())


def python_slide(shot: Shot, words: bool = True) -> Drawing:
    """The function under the sentence. It starts at one place, and shrinks only if it has to."""
    assert shot.python
    frame, drawing, (left, top, width, height) = Scene(Clock()), function(shot.python), BODY
    _heading(frame, shot, words)
    if words:
        _sentence(frame, shot.sentence)
    scale = min(1, width / drawing.width, height / drawing.height)
    return Drawing(*SLIDE, (*still(frame).groups, *drawing.moved(left, top, scale)))


def slide(shot: Shot, options: FigureOptions, strict: bool, words: bool = True) -> Drawing:
    """Each part has a fixed place, so that flipping through a run's slides animates it."""
    if options.blank:
        return _handout(shot, options, strict, words)
    (width, height), frame = SLIDE, Scene(Clock())
    _heading(frame, shot, words)
    frame.edge([((SIDE, 166), (SIDE, height - 46))], "faint")
    if words:
        _sentence(frame, shot.sentence)
    frame.label((30, height - 20), shot.work, size=15)
    drawn, notes = noted(shot, options, strict)
    legend = notes.drawn((SIDE - 30) / 1.1)
    under = 1.1 * min(1, 76 / max(1, legend.height))
    groups = [
        *still(frame).groups,
        *drawn.fitted(16, 150, SIDE - 30, 462, most=1.6),
        *legend.moved(16, 612, under),
    ]
    top, room = 152.0, (width - SIDE - 8) / SIDE_SCALE
    for part, space in [(shot.code, 236.0), *((t, 300 / len(shot.tables)) for t in shot.tables)]:
        if part:
            drawing = _shortened(part, room, space)
            scale = min(
                SIDE_SCALE, SIDE_SCALE * room / drawing.width, (space + 12) / drawing.height
            )
            groups += drawing.moved(SIDE + 2, top, scale)
            top += space
    return Drawing(width, height, tuple(groups))


def _shortened(table: Panel, width: float, space: float) -> Drawing:
    """As many of a table's rows as fit a space at a slide's side; or all of the pseudocode."""
    if table.is_code:
        return panel(table, width)
    most = max(2, int(space / SIDE_SCALE / LINE) - 2)
    drawing = panel(table.window(most), width)
    while drawing.height * SIDE_SCALE > space + 12 and most > 2:
        most -= 1
        drawing = panel(table.window(most), width)
    return drawing


def _sentence(frame: Scene, sentence: Text) -> None:
    (left, top, width, _), size = SENTENCE, sentence_size(sentence)
    _paragraph(frame, sentence, (left, top + size / 2), width, size)


def _heading(frame: Scene, shot: Shot, words: bool) -> None:
    width = SLIDE[0]
    frame.box((width / 2, 22), width, style="band bar", height=44, layer=0)
    settings = frame.label((width - 30, 22), _cut(shot.settings, 620, 16), anchor="end", size=16)
    if words:
        frame.label((30, 22), _cut(shot.title, width - 90 - settings.width, 18), "name", size=18)


def _handout(shot: Shot, options: FigureOptions, strict: bool, words: bool) -> Drawing:
    """Three columns: all that is given, the picture, and the tables to fill in."""
    (width, height), frame, top = SLIDE, Scene(Clock()), 56
    _heading(frame, shot, words)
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


def sentence_size(sentence: Text) -> int:
    """The largest type in which a sentence fits its place on a slide."""
    words, (_left, _top, width, height) = plain_text(sentence), SENTENCE
    fits = (s for s in range(22, 8, -1) if 1.32 * s * len(wrapped(words, width, s)) <= height)
    return next(fits, 8)


def panel(table: Panel, width: float) -> Drawing:
    """A table, or the pseudocode. Its widest columns wrap, if that makes it fit a width."""
    scene, code = Scene(Clock()), table.is_code
    scene.label((MARGIN, 14), table.title, "name", size=NORMAL)
    widths = _column_widths(table, width)
    left, y = MARGIN + 18 if code else MARGIN, 26.0
    lefts = [left + sum(widths[:c]) for c in range(len(widths))]
    right = max(left + sum(widths), min(width - MARGIN, 300))
    for x, heading in zip(lefts, table.columns, strict=False):
        scene.label((x, y + LINE / 2), heading)
    y += 0 if code else LINE
    for number, row in enumerate(table.rows, 1):
        places = zip(row.cells, lefts, widths, strict=True)
        lines = max(
            1, *(_paragraph(scene, cell, (x, y + LINE / 2), w - 14, SMALL) for cell, x, w in places)
        )
        height = LINE + (lines - 1) * 1.32 * SMALL
        if code:
            scene.label((MARGIN, y + LINE / 2), str(number))
        else:
            scene.edge([((MARGIN - 4, y + height), (right, y + height))], "faint")
        if row.lit:
            centre = (MARGIN - 4 + right) / 2, y + height / 2
            scene.box(centre, right - MARGIN + 4, style="wash", height=height, layer=0)
        y += height
    scene.width, scene.height = max(scene.width - MARGIN, right) + 6, y + 8
    return still(scene)


def _column_widths(table: Panel, width: float) -> list[int]:
    """A column with nothing in it has room to write in. Pseudocode never wraps."""
    rows = [[plain_text(cell) for cell in row.cells] for row in table.rows]
    if table.is_code:
        return [max(text_width(line, SMALL) for (line,) in rows) + 14]
    widths, least = [], []
    for heading, *cells in zip(table.columns, *rows, strict=True):
        widest = max(text_width(words, SMALL) for words in (heading, *cells))
        widths.append((widest if any(cells) else max(widest, 60)) + 14)
        words = " ".join([heading, *cells]).split(" ")
        least.append(max(text_width(word, SMALL) for word in words) + 14)
    for _ in range(3):  # a column gives up less than half at a time, so that they share the loss
        for c in sorted(range(len(widths)), key=widths.__getitem__, reverse=True):
            over = sum(widths) + 2 * MARGIN - width
            if over > 0:
                widths[c] = int(max(least[c], widths[c] - over, 0.55 * widths[c]))
    return widths


def _paragraph(
    scene: Scene, text: Text, start: tuple[float, float], width: float, size: int
) -> int:
    """Write wrapped text, each line in one piece over its spans' washes. Return the lines used."""
    words = plain_text(text)
    lines = [words] if text_width(words, size) <= width else wrapped(words, width, size)
    begin = 0
    for number, line in enumerate(lines):
        y, at = start[1] + 1.32 * size * number, -begin
        scene.label((start[0], y), line, "name", size=size)
        for span in text:
            a, b = max(0, at), min(len(line), at + len(span.text))
            at += len(span.text)
            if span.role and a < b:
                x0, x1 = (start[0] + text_width(line[:end], size) for end in (a, b))
                if span.role == "struck":
                    scene.edge([((x0, y), (x1, y))], "strike", layer=2)
                else:
                    wash, centre = _WASHES[span.role], ((x0 + x1) / 2, y)
                    scene.box(centre, x1 - x0 + 4, style=wash, height=1.25 * size, layer=1)
        begin += len(line) + 1
    return len(lines)


def _cut(text: str, width: float, size: int) -> str:
    while text_width(text, size) > width and len(text) > 2:
        text = text[:-2] + "…"
    return text
