"""A drawing as TikZ that a person can edit: named styles, named nodes, and edges between them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from ..engine.fonts import NORMAL
from ..engine.scene import Box, Edge, Point
from . import tex
from .drawing import Drawing, Group, Mark
from .forms import column_widths
from .frame import compose
from .legend import noted
from .options import FigureOptions
from .shot import Shot
from .svg import number
from .theme import BASE, STYLES, Style, resolve


def styles() -> str:
    """The style table, for a preamble. One unit of a picture is a pixel: 0.75 pt."""

    def keys(style: Style) -> str:
        dash = style.get("dash", "none").split()
        parts = {
            "fill": f"fill={style.get('fill')}",
            "stroke": f"draw={style.get('stroke')}",
            "ink": f"text={style.get('ink')}",
            "width": f"line width={0.75 * style.get('width', 0):g}pt",
            "corner": f"rounded corners={0.72 * style.get('corner', 0):.3g}pt",
            "dash": "dash pattern=on {}pt off {}pt".format(*dash) if len(dash) == 2 else "solid",
        }
        return ", ".join(parts[key] for key in style if key in parts)

    table = [f"  al {name}/.style={{{keys(style)}}}," for name, style in STYLES.items()]
    return "\n".join(
        [
            r"\newcommand{\px}[1]{\fontsize{\dimexpr 0.75pt * #1\relax}{0pt}\selectfont}",
            r"\tikzset{",
            f"  every node/.style={{inner sep=0pt, outer sep=0pt, {keys(BASE)}}},",
            "  size/.style args={#1 by #2}{minimum width=0.75*#1pt, minimum height=0.75*#2pt},",
            *table,
            "}",
        ]
    )


def tikzpicture(drawing: Drawing) -> str:
    """A scope for each group."""
    names = (f"n{n}" for n in count(1))
    lines = [
        f"\\begin{{tikzpicture}}[x=0.75pt, y=-0.75pt, font=\\px{{{NORMAL}}}]",
        f"\\useasboundingbox (0,0) rectangle {_point((drawing.width, drawing.height))};",
    ]
    for group in drawing.groups:
        if group.marks:
            scale = "" if group.scale == 1 else f", scale={group.scale:.4g}, transform shape"
            lines.append(f"\\begin{{scope}}[shift={{{_point((group.x, group.y))}}}{scale}]")
            lines += [*(f"  {line}" for line in _group(group, names)), r"\end{scope}"]
    return "\n".join([*lines, r"\end{tikzpicture}"])


def figure(shot: Shot, options: FigureOptions, strict: bool = True) -> str:
    """The LaTeX for one view of a shot. Tables and pseudocode are `tabular`s."""
    panels = [*filter(None, [shot.code]), *shot.tables]
    forms = [tex.form(table, column_widths(table, 330)) for table in shot.forms]
    if options.view == "pseudocode":
        return tex.tabular(panels[0])
    if shot.python:
        return tex.function(shot.python)
    if shot.flow:
        return tikzpicture(compose(shot, replace(options, size=None), strict))
    if options.view == "tables":
        tables = "\n\\quad\n".join([*map(tex.tabular, shot.tables), *forms]) or "~"
        return _stack([tex.escape(shot.settings), tables]) if options.blank else tables
    drawn, notes = noted(shot, options, strict)
    if options.view != "frame":
        return tikzpicture(notes.under(drawn))
    if not options.blank:
        return tikzpicture(compose(shot, replace(options, size=None), strict))
    given = _column([tex.form(t, column_widths(t, 220)) for t in shot.tables], 0.22)
    middle = _column([tikzpicture(notes.under(drawn, 700))], 0.48)
    footer = f"{{\\tiny\\color{{muted}}{tex.escape(shot.settings)}}}"
    return "\\hfill\n".join([given, middle, _column(forms, 0.27)]) + f"\\par\n{footer}"


def standalone(shot: Shot, options: FigureOptions) -> str:
    """A file that compiles alone, or is \\input with the standalone package."""
    body = figure(shot, options)
    if options.view == "frame" and options.blank:
        title = f"{{\\large {tex.escape(shot.title)}}}\\par\\smallskip"
        body = f"\\begin{{minipage}}{{150mm}}\n{title}\n{body}\n\\end{{minipage}}"
    if options.size:
        size = options.size if isinstance(options.size, tuple | list) else (options.size, 8000)
        box = f"width={0.75 * size[0]:g}pt, max totalheight={0.75 * size[1]:g}pt"
        body = tex.boxed(body, box)
    body = f"\\pagecolor{{paper}}\\color{{ink}}%\n{body}"
    return tex.document("[border=4pt]{standalone}", body, options.theme, styles())


def _stack(parts: list[str]) -> str:
    """Parts one above another, with an empty line between them."""
    rows = " \\\\ \\\\\n".join(f"{{{part}}}" for part in parts)
    return "\n".join([r"\begin{tabular}{@{}l@{}}", rows, r"\end{tabular}"])


def _column(parts: list[str], share: float) -> str:
    """A stack, scaled to fit a share of a slide's width."""
    start = f"\\begin{{minipage}}[t][71mm]{{{share}\\linewidth}}\\vspace{{0pt}}\\centering"
    return "\n".join([start, _fit(_stack(parts), "70mm"), r"\end{minipage}"])


def _fit(body: str, height: str) -> str:
    return tex.boxed(body, f"max width=\\linewidth, max totalheight={height}")


def _group(group: Group, names: Iterable[str]) -> list[str]:
    """Nodes first, so that edges can name them; the edges then go behind them."""
    boxes = [mark for mark in group.marks if isinstance(mark.shape, Box)]
    named = {mark.shape: name for mark, name in zip(boxes, names, strict=False)}
    back = [mark for mark in boxes if isinstance(mark.shape, Box) and mark.shape.layer == 0]
    lines = [_node(mark, named[mark.shape]) for mark in boxes if mark not in back]
    behind = [_node(mark, named[mark.shape]) for mark in back]
    ends = {
        p: f"({named[m.shape]}.{side})"
        for m in boxes
        if m not in back and isinstance(m.shape, Box)
        for p, side in ((m.shape.top, "north"), (m.shape.bottom, "south"))
    }
    for shape, style, _ in group.marks:
        if isinstance(shape, Edge):
            keys = f"{_keys(style)}, -Stealth" if shape.arrow else _keys(style)
            for stroke in shape.strokes:
                a, b = (ends.get(p) or _point(p) for p in (stroke[0], stroke[-1]))
                behind.append(f"\\draw[{keys}] {a} {_between(stroke)} {b};")
    if behind:
        lines += [
            r"\begin{scope}[on background layer]",
            *(f"  {b}" for b in behind),
            r"\end{scope}",
        ]
    return lines


def _node(mark: Mark, name: str) -> str:
    box = mark.shape
    assert isinstance(box, Box)
    text, keys, x = tex.escape(mark.text), [_keys(mark.style)], box.x
    if resolve(mark.style)["strike"]:
        text = f"\\struck{{{text}}}"
    if box.turned:
        keys += ["rotate=90", f"size={number(box.height)} by {number(box.width)}"]
    elif box.anchor == "middle":
        keys.append(f"size={number(box.width)} by {number(box.height)}")
    else:
        keys.append(f"anchor={'west' if box.anchor == 'start' else 'east'}")
        x += box.width / 2 * (-1 if box.anchor == "start" else 1)
    if box.size != NORMAL:
        keys.append(f"font=\\px{{{box.size}}}")
    if resolve(mark.style)["corner"] > min(box.height, box.width) / 2:
        keys.append(f"rounded corners={0.36 * min(box.height, box.width):.3g}pt")
    return f"\\node[{', '.join(keys)}] ({name}) at {_point((x, box.y))} {{{text}}};"


def _keys(style: str) -> str:
    return ", ".join(f"al {name}" for name in STYLES if name in style.split())


def _between(stroke: tuple[Point, ...]) -> str:
    if len(stroke) == 2:
        return "--"
    (x0, y0), (x, y), (x1, y1) = stroke
    first, second = ((x0 + 2 * x) / 3, (y0 + 2 * y) / 3), ((x1 + 2 * x) / 3, (y1 + 2 * y) / 3)
    return f".. controls {_point(first)} and {_point(second)} .."


def _point(point: Point) -> str:
    return f"({number(point[0])},{number(point[1])})"
