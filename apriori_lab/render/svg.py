"""Shapes as SVG: painted, for a figure, or bare, for the player to style."""

from base64 import b64encode
from functools import cache, lru_cache
from html import escape
from math import dist

from ..engine.fonts import FAMILY, NORMAL
from ..engine.scene import Box, Edge, Stroke
from .code import MONO, CodeBox
from .drawing import Drawing
from .theme import INKS, Theme, colour, resolve


def bare(shape: Box | Edge) -> str:
    """A shape's geometry, with no text and no paint."""
    return _parts(shape, "", {})


def as_image(document: str, alt: str, style: str) -> str:
    """An SVG document as an element of HTML."""
    source = f"data:image/svg+xml;base64,{b64encode(document.encode()).decode()}"
    return f'<img src="{source}" alt="{escape(alt)}" style="{style}">'


def paint(styles: str, theme: Theme) -> dict[str, dict[str, object]]:
    """The attributes that spell out a style, for each part of a shape that it draws."""
    style = resolve(styles)
    fill, stroke = colour(style["fill"], theme), colour(style["stroke"], theme)
    outline: dict[str, object] = {"stroke": stroke, "stroke-width": style["width"]}
    if style["dash"] != "none":
        outline["stroke-dasharray"] = style["dash"]
    parts: dict[str, dict[str, object]] = {
        "text": {"fill": colour(style["ink"], theme)},
        "path": {"fill": "none", **outline},
        "polygon": {"fill": stroke},
    }
    if style["strike"]:
        parts["text"]["text-decoration"] = "line-through"
    if fill != "none" or stroke != "none":
        parts["rect"] = {"rx": style["corner"], "fill": fill, **outline}
    return parts


@cache
def _attributes(styles: str, theme: Theme) -> dict[str, str]:
    return {
        part: "".join(f' {name}="{value}"' for name, value in attributes.items())
        for part, attributes in paint(styles, theme).items()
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
        for shape, style, text in marks:
            if isinstance(shape, CodeBox):
                lines.append(_code(shape, theme))
            else:
                lines.append(_parts(shape, text, _attributes(style, theme)))
        lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"])


@lru_cache(maxsize=20_000)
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
    turn = f' transform="rotate(-90 {number(x)} {number(shape.y)})"' if shape.turned else ""
    words = (
        f'<text x="{number(x)}" y="{number(shape.y + 0.35 * shape.size)}"{anchor}{size}{turn}'
        f"{paint.get('text', '')}>{escape(text, quote=False)}</text>"
    )
    if not paint:  # the player may need either part
        return rect + words
    return (rect if "rect" in paint else "") + (words if text else "")


def _code(line: CodeBox, theme: Theme) -> str:
    spans = "".join(
        f'<tspan fill="{colour(INKS[kind], theme)}">{escape(text, quote=False)}</tspan>'
        for text, kind in line.tokens
    )
    weight = ' font-weight="bold"' if line.bold else ""
    return (
        f'<text x="{number(line.x - line.width / 2)}" y="{number(line.y + 0.35 * line.size)}" '
        f'text-anchor="start" font-family="{MONO}, Menlo, Consolas, monospace" '
        f'font-size="{line.size}" xml:space="preserve"{weight}>{spans}</text>'
    )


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
