"""A grid as a real table."""

from collections.abc import Sequence
from html import escape

from ...engine.canvas import Rect
from ...engine.text import Text, text
from ..grid import ABOVE, SIDE, Grid
from ..paragraph import between_breaks
from ..theme import Theme
from .colours import fill
from .markup import emu, extent, outline, paragraph, runs, sized

NO_STYLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # PowerPoint's "No Style, No Grid"


def table(grid: Grid, number: int, theme: Theme) -> str:
    """Its headings and its rows, under the room for its title."""
    panel, rows, above = grid.table, [], ""
    if grid.heading_height:
        headings = list(map(text, panel.columns))
        rows.append(_row(grid, headings, grid.heading_height, "panel", (above, "branch"), theme))
        above = "branch"
    for row, height in zip(panel.rows, grid.heights, strict=True):
        below, wash = "" if panel.is_code else "ruled", "amber-wash" if row.lit else "none"
        rows.append(_row(grid, row.cells, height, wash, (above, below), theme))
        above = below
    if not rows:
        return ""
    rect = Rect(grid.left, grid.top + grid.title_height, grid.width, grid.height - grid.title_height)
    columns = "".join(f'<a:gridCol w="{emu(width)}"/>' for width in grid.widths)
    about = escape(panel.title or ", ".join(filter(None, panel.columns)))
    return (
        "<p:graphicFrame><p:nvGraphicFramePr>"
        f'<p:cNvPr id="{number}" name="Table" descr="{about}"/>'
        '<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/>'
        f"</p:nvGraphicFramePr><p:xfrm>{extent(rect)}</p:xfrm><a:graphic>"
        '<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table"><a:tbl>'
        f'<a:tblPr firstRow="{int(grid.heading_height > 0)}">'
        f"<a:tableStyleId>{NO_STYLE}</a:tableStyleId></a:tblPr><a:tblGrid>{columns}</a:tblGrid>"
        f"{''.join(rows)}</a:tbl></a:graphicData></a:graphic></p:graphicFrame>"
    )


def _row(
    grid: Grid, cells: Sequence[Text], height: float, wash: str, rules: tuple[str, str], theme: Theme
) -> str:
    """`rules` are the styles of the lines above and below it."""
    sides = zip(("lnL", "lnR", "lnT", "lnB"), ("", "", *rules), strict=True)
    side, above = emu(SIDE * grid.size), emu(ABOVE * grid.size)
    look = (
        f'<a:tcPr marL="{side}" marR="{side}" marT="{above}" marB="{above}">'
        + "".join(outline(style, 1, theme, tag=tag) for tag, style in sides)
        + f"{fill(wash, theme)}</a:tcPr>"
    )
    line_break, written = f"<a:br><a:rPr{sized(grid.size)}/></a:br>", []
    for cell, width, numeric in zip(cells, grid.widths, grid.numeric, strict=True):
        parts = between_breaks(cell, grid.inner(width), grid.size)
        content = line_break.join(runs(part, grid.size, theme) for part in parts)
        body = paragraph(content, '<a:pPr algn="r"/>' if numeric else "", grid.size)
        written.append(f"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{body}</a:txBody>{look}</a:tc>")
    return f'<a:tr h="{emu(height)}">{"".join(written)}</a:tr>'
