"""Shapes as SVG: painted, for a figure, or bare, for the player to style."""

from functools import cache
from html import escape
from math import dist

from ..engine.fonts import FAMILY, NORMAL
from ..engine.scene import Box, Edge, Entry, Scene, Stroke
from ..engine.tracks import Clock
from .drawing import Drawing, swatch
from .theme import Theme, colour, resolve


def bare(shape: Box | Edge) -> str:
    """A shape's geometry in a group, with no text and no paint."""
    return f"<g>{_parts(shape, '', {})}</g>"


@cache
def _paint(styles: str, theme: Theme) -> dict[str, str]:
    """The attributes that spell out a style, for each part of a shape."""
    style = resolve(styles)
    stroke = colour(style["stroke"], theme)
    dash = "" if style["dash"] == "none" else f' stroke-dasharray="{style["dash"]}"'
    outline = f' stroke="{stroke}" stroke-width="{style["width"]}"{dash}'
    rect = f' rx="{style["corner"]}" fill="{colour(style["fill"], theme)}"{outline}'
    return {
        "rect": "" if style["fill"] == stroke == "none" else rect,
        "text": f' fill="{colour(style["ink"], theme)}"'
        + (' text-decoration="line-through"' if style["strike"] else ""),
        "path": f' fill="none"{outline}',
        "polygon": f' fill="{stroke}"',
    }


def document(drawing: Drawing, theme: Theme, title: str, description: str = "") -> str:
    """A drawing as an SVG file."""
    w, h = number(drawing.width), number(drawing.height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" '
        f'viewBox="0 0 {w} {h}" font-family="{FAMILY}, Verdana, sans-serif" '
        f'font-size="{NORMAL}" text-anchor="middle" xml:space="preserve" role="img">',
        f"<title>{escape(title)}</title><desc>{escape(description)}</desc>",
        f'<rect width="{w}" height="{h}" fill="{colour("paper", theme)}"/>',
    ]
    for x, y, scale, marks in drawing.groups:
        lines.append(f'<g transform="translate({number(x)} {number(y)}) scale({scale:.4g})">')
        lines += [_parts(shape, text, _paint(style, theme)) for shape, style, text in marks]
        lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"])


def bare_swatch(entry: Entry) -> str:
    """A legend entry's sample, for the player."""
    return bare(swatch(Scene(Clock()), entry, (2, 11)))


def number(value: float) -> str:
    """A coordinate, to a tenth of a pixel."""
    return f"{round(value, 1) + 0:g}"


def _parts(shape: Box | Edge, text: str, paint: dict[str, str]) -> str:
    if isinstance(shape, Edge):
        path = f'<path d="{"".join(map(_path, shape.strokes))}"{paint.get("path", "")}/>'
        if shape.arrow:
            path += f'<polygon points="{_head(shape.strokes[-1])}"{paint.get("polygon", "")}/>'
        return path
    left, top = shape.x - shape.width / 2, shape.y - shape.height / 2
    x = {"start": left, "middle": shape.x, "end": left + shape.width}[shape.anchor]
    anchor = "" if shape.anchor == "middle" else f' text-anchor="{shape.anchor}"'
    size = "" if shape.size == NORMAL else f' font-size="{shape.size}"'
    rect = (
        f'<rect x="{number(left)}" y="{number(top)}" width="{number(shape.width)}" '
        f'height="{number(shape.height)}"{paint.get("rect", "")}/>'
    )
    words = (
        f'<text x="{number(x)}" y="{number(shape.y + 0.35 * shape.size)}"{anchor}{size}'
        f"{paint.get('text', '')}>{escape(text, quote=False)}</text>"
    )
    return (rect if paint.get("rect") != "" else "") + (words if text or not paint else "")


def _points(points: Stroke) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def _path(stroke: Stroke) -> str:
    return f"M{_points(stroke[:1])}{'Q' if len(stroke) == 3 else 'L'}{_points(stroke[1:])}"


def _head(stroke: Stroke) -> str:
    """The corners of an arrowhead at a stroke's end."""
    (x0, y0), (x, y) = stroke[-2:]
    length = dist((x0, y0), (x, y)) or 1
    dx, dy = (x - x0) / length, (y - y0) / length
    wings = [(x - 8 * dx + side * dy, y - 8 * dy - side * dx) for side in (3.5, -3.5)]
    return _points(((x, y), *wings))
