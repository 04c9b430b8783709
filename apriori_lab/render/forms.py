"""Drawing a handout's tables: ruled, and with room to write in."""

from ..engine.fonts import NORMAL, SMALL, text_width
from ..engine.scene import MARGIN, Scene
from ..engine.text import plain_text
from ..engine.tracks import Clock
from ..engine.wrapping import wrapped
from ..shapes.blanks import LINE
from .drawing import Drawing, still
from .shot import Panel

HEAD = 48  # the height of the title and the columns' headings
LEADING, PADDING = 17, 12  # between the lines of a cell; and around its text


def form(table: Panel, width: float, line: float = LINE) -> Drawing:
    """A table of this width, whose rows are `line` high unless their text has to wrap."""
    scene, widths = Scene(Clock()), column_widths(table, width - 2 * MARGIN)
    scene.label((MARGIN, 14), table.title, "name", size=NORMAL)
    lefts = [MARGIN + sum(widths[:c]) for c in range(len(widths) + 1)]
    for x, heading in zip(lefts, table.columns, strict=False):
        scene.label((x + PADDING / 2, HEAD - 11), heading)
    ys: list[float] = [HEAD]
    for row in table.rows:
        most = 1
        for x, room, cell in zip(lefts, widths, row.cells, strict=False):
            lines = wrapped(plain_text(cell), room - PADDING, SMALL)
            for i, words in enumerate(lines):
                scene.label((x + PADDING / 2, ys[-1] + line / 2 + LEADING * i), words, "name")
            most = max(most, len(lines))
        ys.append(ys[-1] + line + LEADING * (most - 1))
    scene.edge([((lefts[0], y), (lefts[-1], y)) for y in ys], "ruled")
    scene.edge([((x, ys[0]), (x, ys[-1])) for x in lefts], "ruled")
    scene.reach((lefts[-1], ys[-1]))
    return still(scene)


def column_widths(table: Panel, width: float) -> list[float]:
    """Widths that fill `width`. The first empty column takes the most of what is spare."""
    columns = [[plain_text(row.cells[c]) for row in table.rows] for c in range(len(table.columns))]
    headed = [[heading, *texts] for heading, texts in zip(table.columns, columns, strict=True)]
    widths = [_widest(texts) for texts in headed]
    empty = [c for c, texts in enumerate(columns) if not any(texts)]
    widest = widths.index(max(widths))
    over = sum(widths) + (0.3 * width if empty else 0) - width
    if over > 0:  # so the widest column wraps
        words = [word for text in columns[widest] for word in text.split(" ")]
        widths[widest] = max(_widest([table.columns[widest], *words]), widths[widest] - over)
    growing = [empty[0], empty[0], *empty] if empty else [widest]  # a share for each mention
    spare = max(0, width - sum(widths))
    for c in growing:
        widths[c] += spare / len(growing)
    return widths


def _widest(texts: list[str]) -> float:
    return max(text_width(text, SMALL) for text in texts) + PADDING
