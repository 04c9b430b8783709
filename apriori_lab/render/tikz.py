"""A drawing as TikZ that a person can edit: named styles, named nodes, and edges between them."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import count
from math import dist

from ..engine.canvas import LEADING
from ..engine.fonts import SMALL
from ..engine.scene import Point, Stroke
from . import tex
from .diagram import NEAR, End, Line, Link, Node, diagram
from .drawing import Drawing, Group
from .svg import number
from .theme import BASE, STYLES, Style, resolve

# Latin Modern is smaller and narrower than the font in which text is measured: hence the 1.08.
_UNITS = r"""\newlength{\pixel}\setlength{\pixel}{0.75bp}  % the unit of every place and size
\DeclareRobustCommand{\px}[2][122]{% type of a size, with its lines so many hundredths of that apart
  \fontsize{\dimexpr#2\pixel*108/100\relax}{\dimexpr#2\pixel*#1/100\relax}\selectfont}
\newcommand{\nodestrut}{\leavevmode\vrule width 0pt height .78em depth .14em\relax}
\newcommand{\leeway}{0pt minus .7em\relax}  % by which a line may be too long, and stay one line
\tikzset{
  pixels/.style={x=\pixel, y=-\pixel},
  zoom/.code={\setlength{\pixel}{#1\pixel}\tikzset{pixels}},
  size/.style args={#1 by #2}{minimum width=#1\pixel, minimum height=#2\pixel},
  corner/.style={rounded corners=#1\pixel},
  type/.style={font={\px[115]{#1}},
    execute at begin node=\nodestrut, execute at end node=\nodestrut},
  flush left/.style={text width=#1\pixel, align=flush left,
    execute at begin node=\advance\rightskip\leeway},
  flush right/.style={text width=#1\pixel, align=flush right,
    execute at begin node=\advance\leftskip\leeway},"""
_ANCHORS = {"start": "west", "middle": "center", "end": "east"}
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


def styles() -> str:
    """The units and the style table, for a preamble."""

    def keys(style: Style) -> str:
        dash = style.get("dash", "none").split()
        parts = {
            "fill": f"fill={style.get('fill')}",
            "stroke": f"draw={style.get('stroke')}",
            "ink": f"text={style.get('ink')}",
            "width": f"line width={style.get('width', 0):g}\\pixel",
            "corner": f"corner={0.96 * style.get('corner', 0):.3g}",
            "dash": "dash pattern=on {}\\pixel off {}\\pixel".format(*dash)
            if dash[1:]
            else "solid",
        }
        return ", ".join(parts[key] for key in style if key in parts)

    table = [f"  al {name}/.style={{{keys(style)}}}," for name, style in STYLES.items()]
    every = f"  al/.style={{inner sep=0pt, outer sep=0pt, {keys(BASE)}}},"
    own = r"  apriori lab/.style={pixels, line width=1.2\pixel, every node/.style=al},"
    return "\n".join([_UNITS, every, own, *table, "}"])


def tikzpicture(drawing: Drawing) -> str:
    """A scope for each group."""
    names = (f"n{n}" for n in count(1))
    lines = [
        r"\begin{tikzpicture}[apriori lab]",
        f"\\useasboundingbox (0,0) rectangle {_point((drawing.width, drawing.height))};",
    ]
    for group in drawing.groups:
        if group.marks:
            zoom = "" if group.scale == 1 else f", zoom={group.scale:.4g}"
            lines.append(f"\\begin{{scope}}[shift={{{_point((group.x, group.y))}}}{zoom}]")
            lines += [*(f"  {line}" for line in _group(group, names)), r"\end{scope}"]
    return "\n".join([*lines, r"\end{tikzpicture}"])


def _group(group: Group, names: Iterator[str]) -> list[str]:
    """Nodes first, so that edges can name them. What was painted before them then goes behind."""
    parts, named = diagram(group.marks), dict[Node, str]()
    above = (n for n, part in enumerate(parts) if isinstance(part, Node) and part.box.layer > 1)
    first = next(above, 0)

    def command(part: Node | Link) -> str:
        if isinstance(part, Link):
            return _link(part, named)
        named[part] = next(names)
        return _node(part, named[part])

    lines = list(map(command, parts[first:]))
    if behind := [f"  {command(part)}" for part in parts[:first]]:
        lines += [r"\begin{scope}[on background layer]", *behind, r"\end{scope}"]
    return lines


def _node(node: Node, name: str) -> str:
    """A count is placed by its node's name, and so moves with it."""
    keys, rect, text = [_keys(node.style)], node.rect, ""
    at = rect.x, rect.y
    if node.painted:
        sides = (rect.height, rect.width) if node.box.turned else (rect.width, rect.height)
        keys.append("size={} by {}".format(*map(number, sides)))
        if resolve(node.style)["corner"] > node.corner:
            keys.append(f"corner={0.96 * node.corner:.3g}")
    if node.box.turned:
        keys.append("rotate=90")
    if node.lines:
        first = node.lines[0]
        keys += [f"type={first.box.size}", *_alignment(node)]
        more = round(node.pitch - LEADING * first.box.size / SMALL) if node.pitch else 0
        between = rf" \\[{more}\pixel] " if more else r" \\ "
        text = between.join(_words(line, node.style) for line in node.lines)
        if not node.painted:
            at = (rect.x, rect.bottom) if node.box.turned else (first.x, rect.y)
    command = f"\\node[{', '.join(keys)}] ({name}) at {_point(at)} {{{text}}};"
    if node.count:
        place = f"left={number(rect.right - node.count.x)}\\pixel"
        words = _words(node.count, "")
        command += f" \\node[type={node.count.box.size}, {place}] at ({name}.east) {{{words}}};"
    return command


def _alignment(node: Node) -> Iterator[str]:
    anchor, rect = node.anchor, node.rect
    if node.painted and anchor != "middle":
        yield f"flush {_ALIGNMENTS[anchor]}={number(2 * abs(node.lines[0].x - rect.x))}"
    elif node.pitch:
        yield f"align={_ALIGNMENTS[anchor]}"
    if not node.painted and anchor != "middle":
        yield f"anchor={_ANCHORS[anchor]}"


def _words(line: Line, node_style: str) -> str:
    """In its own ink, if that is not its node's."""
    words, style = tex.escape(line.text), resolve(line.style)
    if style["strike"]:
        words = f"\\struck{{{words}}}"
    if style["ink"] != resolve(node_style)["ink"]:
        words = f"\\textcolor{{{style['ink']}}}{{{words}}}"
    return words


def _link(link: Link, named: Mapping[Node, str]) -> str:
    def end(attached: End | None, point: Point) -> str:
        if attached and attached.node in named:
            side = f".{attached.side}" if dist(attached.point, point) < NEAR else ""
            return f"({named[attached.node]}{side})"
        return _point(point)

    keys = f"{_keys(link.style)}, -Stealth" if link.arrow else _keys(link.style)
    stops = [_point(stroke[-1]) for stroke in link.strokes[:-1]]
    stops.append(end(link.end, link.strokes[-1][-1]))
    path = (f"{_between(stroke)} {stop}" for stroke, stop in zip(link.strokes, stops, strict=True))
    return f"\\draw[{keys}] {end(link.start, link.strokes[0][0])} {' '.join(path)};"


@cache
def _keys(style: str) -> str:
    return ", ".join(f"al {name}" for name in STYLES if name in style.split())


def _between(stroke: Stroke) -> str:
    if len(stroke) == 2:
        return "--"
    (x0, y0), (x, y), (x1, y1) = stroke
    first, second = ((x0 + 2 * x) / 3, (y0 + 2 * y) / 3), ((x1 + 2 * x) / 3, (y1 + 2 * y) / 3)
    return f".. controls {_point(first)} and {_point(second)} .."


def _point(point: Point) -> str:
    return f"({number(point[0])},{number(point[1])})"
