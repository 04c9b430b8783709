"""A node as one shape, with its text inside it."""

from html import escape

from ...engine.canvas import Rect
from ..diagram import Line, Node
from ..drawing import Group
from ..grid import padding
from ..theme import Theme, resolve
from .colours import fill
from .markup import ALIGN, SINGLE, emu, extent, outline, paragraph, preset, run, sized, type_size

PIXEL = 75  # in hundredths of a point
CORNER_INSET = 0.29289  # of its radius, by which a round corner narrows the room for text
SLACK = 0.5  # in sizes of the type: room for a text to be wider than it was measured


def shape(node: Node, number: int, group: Group, theme: Theme) -> str:
    """A painted box, or else a text box."""
    rect = node.rect if node.painted else _loosened(node)
    geometry = preset("rect")
    if node.painted and node.corner:
        geometry = preset("roundRect", adj=node.corner / min(rect.width, rect.height))
    words = " ".join(line.text.strip() for line in (*node.lines, node.count) if line)
    kind = "" if node.painted else ' txBox="1"'
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="{number}" name="{escape(words[:40] or node.style)}"/>'
        f"<p:cNvSpPr{kind}/><p:nvPr/></p:nvSpPr>"
        f"<p:spPr><a:xfrm>{extent(placed(rect, group))}</a:xfrm>{geometry}"
        f"{fill(resolve(node.style)['fill'], theme)}{outline(node.style, group.scale, theme)}"
        f"</p:spPr>{_body(node, rect, group.scale, theme) if node.lines else ''}</p:sp>"
    )


def placed(rect: Rect, group: Group) -> Rect:
    """A place in a group, on the slide."""
    x, y, scale, _ = group
    left, top, width, height = (scale * length for length in rect)
    return Rect(x + left, y + top, width, height)


def _loosened(text: Node) -> Rect:
    """The place of a text, widened at its free ends so that it never wraps."""
    rect = text.rect
    slack = text.box.size * (SLACK + max(padding(line.text) for line in text.lines))
    if text.box.turned:
        return rect._replace(top=rect.top - slack, height=rect.height + slack)
    if text.box.anchor == "middle":
        return rect
    left = rect.left - slack if text.box.anchor == "end" else rect.left
    return rect._replace(left=left, width=rect.width + slack)


def _body(node: Node, rect: Rect, scale: float, theme: Theme) -> str:
    """Each line is a paragraph. The count follows the middle one, at a tab."""
    first, count, anchor = node.lines[0], node.count, node.anchor
    rim = CORNER_INSET * node.corner if node.painted else 0
    left = right = 0.0
    if anchor == "start" and node.painted:
        left = max(0, first.x - rect.left - rim)
    elif anchor == "end" and node.painted:
        right = max(0, rect.right - rim - first.x)
    form = ""
    if node.pitch:
        share = scale * node.pitch / (SINGLE * type_size(scale * first.box.size) / PIXEL)
        form = f'<a:lnSpc><a:spcPct val="{1000 * round(100 * share)}"/></a:lnSpc>'
    contents = [_runs(line, scale, theme) for line in node.lines]
    if count:
        tab = min(count.x, rect.right - rim - 1) - (rect.left + rim + left)
        form += f'<a:tabLst><a:tab pos="{emu(scale * tab)}" algn="r"/></a:tabLst>'
        size = sized(scale * count.box.size)
        contents[len(contents) // 2] += run("\t", size) + _runs(count, scale, theme)
    form = f'<a:pPr algn="{ALIGN[anchor]}">{form}</a:pPr>'
    turn = ' vert="vert270"' if first.box.turned else ""
    return (
        f'<p:txBody><a:bodyPr{turn} wrap="{"none" if anchor == "middle" else "square"}" '
        f'lIns="{emu(scale * left)}" tIns="0" rIns="{emu(scale * right)}" bIns="0" anchor="ctr">'
        "<a:noAutofit/></a:bodyPr><a:lstStyle/>"
        + "".join(paragraph(content, form, scale * first.box.size) for content in contents)
        + "</p:txBody>"
    )


def _runs(line: Line, scale: float, theme: Theme) -> str:
    box, style = line.box, resolve(line.style)
    look = sized(scale * box.size) + ' noProof="1"'
    if style["strike"]:
        look += ' strike="sngStrike"'
    return run(line.text, look, fill(style["ink"], theme))
