"""A grid, or a function's Python, as a real table."""

from collections.abc import Sequence
from html import escape

from ...engine.canvas import Rect
from ...engine.text import Text, text
from ..code import SIZE, CodeRow, Function
from ..grid import ABOVE, CHINESE, SIDE, Grid
from ..paragraph import between_breaks
from ..theme import INKS, Theme
from .colours import fill
from .markup import MONO, SINGLE, emu, extent, outline, paragraph, run, runs, sized, type_size

NO_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # PowerPoint's "No Style, No Grid"
RIGHT = '<a:pPr algn="r"/>'
NUMBERS = 1.8 * SIZE  # the width of the column of lines' numbers


def table(grid: Grid, number: int, theme: Theme) -> str:
    """Its headings and its rows, under the room for its title."""
    panel, rows, above = grid.table, [], ""
    if grid.heading_height:
        headings = _cells(grid, list(map(text, panel.columns)), "panel", "", "branch", theme)
        rows.append(_row(headings, grid.heading_height))
        above = "branch"
    for row, height in zip(panel.rows, grid.heights, strict=True):
        below, wash = "" if panel.is_code else "ruled", "amber-wash" if row.lit else "none"
        rows.append(_row(_cells(grid, row.cells, wash, above, below, theme), height))
        above = below
    rect = Rect(
        grid.left, grid.top + grid.title_height, grid.width, grid.height - grid.title_height
    )
    about = panel.title or ", ".join(filter(None, panel.columns))
    return _frame(number, about, rect, grid.widths, rows, headed=grid.heading_height > 0)


def python(function: Function, rect: Rect, scale: float, number: int, theme: Theme) -> str:
    """A row for each line, so that the wash stays behind the running one in any font."""
    size, height, rows = scale * SIZE, rect.height / len(function.rows), []
    for line, row in enumerate(function.rows, function.first):
        wash, bar = row.wash or "none", "lead" if row.wash else ""
        label = paragraph(run(str(line), sized(size), fill("muted", theme)), RIGHT, size)
        cells = (
            _cell(label, _look((0, 0), wash, (bar, "", "", ""), theme)),
            _cell(_tokens(row, size, theme), _look((size / 2, 0), wash, ("",) * 4, theme)),
        )
        rows.append(_row(cells, height))
    widths = scale * NUMBERS, rect.width - scale * NUMBERS
    return _frame(number, function.title, rect, widths, rows, headed=False)


def _tokens(row: CodeRow, size: float, theme: Theme) -> str:
    look, font = (
        f'{sized(size)} b="{int(row.reported)}" noProof="1"',
        f'<a:latin typeface="{MONO}"/>',
    )
    words = (run(words, look, fill(INKS[kind], theme) + font) for words, kind in row.tokens)
    return paragraph("".join(words), size=size)


def _cells(
    grid: Grid, cells: Sequence[Text], wash: str, above: str, below: str, theme: Theme
) -> list[str]:
    """`above` and `below` are the styles of their rules."""
    look = _look((SIDE * grid.size, ABOVE * grid.size), wash, ("", "", above, below), theme)
    line_break, written = f"<a:br><a:rPr{sized(grid.size)}/></a:br>", []
    for cell, width, numeric in zip(cells, grid.widths, grid.numeric, strict=True):
        parts = between_breaks(cell, grid.inner(width), grid.size)
        content = line_break.join(runs(part, grid.size, theme) for part in parts)
        form = RIGHT if numeric else ""
        if CHINESE.search(content):  # whose fonts have higher lines than the row was made for
            pitch = type_size(SINGLE * grid.size)
            form = f'<a:pPr><a:lnSpc><a:spcPts val="{pitch}"/></a:lnSpc></a:pPr>'
        written.append(_cell(paragraph(content, form, grid.size), look))
    return written


def _look(margins: tuple[float, float], wash: str, rules: Sequence[str], theme: Theme) -> str:
    """A cell's margins beside and above its text, its fill, and the styles of its four sides."""
    side, above = map(emu, margins)
    sides = zip(("lnL", "lnR", "lnT", "lnB"), rules, strict=True)
    return (
        f'<a:tcPr marL="{side}" marR="{side}" marT="{above}" marB="{above}">'
        + "".join(outline(style, 1, theme, tag=tag) for tag, style in sides)
        + f"{fill(wash, theme)}</a:tcPr>"
    )


def _cell(words: str, look: str) -> str:
    return f"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{words}</a:txBody>{look}</a:tc>"


def _row(cells: Sequence[str], height: float) -> str:
    return f'<a:tr h="{emu(height)}">{"".join(cells)}</a:tr>'


def _frame(
    number: int, about: str, rect: Rect, widths: Sequence[float], rows: list[str], headed: bool
) -> str:
    if not rows:
        return ""
    columns = "".join(f'<a:gridCol w="{emu(width)}"/>' for width in widths)
    return (
        "<p:graphicFrame><p:nvGraphicFramePr>"
        f'<p:cNvPr id="{number}" name="Table" descr="{escape(about)}"/>'
        '<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/>'
        f"</p:nvGraphicFramePr><p:xfrm>{extent(rect)}</p:xfrm><a:graphic>"
        '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl>'
        f'<a:tblPr firstRow="{int(headed)}"><a:tableStyleId>{NO_STYLE}</a:tableStyleId></a:tblPr>'
        f"<a:tblGrid>{columns}</a:tblGrid>{''.join(rows)}</a:tbl></a:graphicData></a:graphic>"
        "</p:graphicFrame>"
    )
