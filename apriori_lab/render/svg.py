"""Shapes as SVG: painted, for a figure, or bare, for the player to style."""

from html import escape
from math import dist

from ..views.fonts import SMALL
from ..views.scene import Box, Edge, Entry, Point, Scene, Stroke
from ..views.tracks import Clock
from .theme import Theme, colour, resolve


def bare(shape: Box | Edge) -> str:
    """A shape's geometry in a group, with no text and no paint."""
    return f"<g>{_parts(shape, '', {})}</g>"


def painted(shape: Box | Edge, step: int, theme: Theme) -> str:
    """A shape as it looks at a step, with its colours spelled out."""
    look = shape.track.at(step)
    if not look.style:
        return ""
    style = resolve(look.style)
    stroke = colour(style["stroke"], theme)
    dash = "" if style["dash"] == "none" else f' stroke-dasharray="{style["dash"]}"'
    outline = f' stroke="{stroke}" stroke-width="{style["width"]}"{dash}'
    paint = {
        "rect": f' rx="{style["corner"]}" fill="{colour(style["fill"], theme)}"{outline}',
        "text": f' fill="{colour(style["ink"], theme)}"'
        + (' text-decoration="line-through"' if style["strike"] else ""),
        "path": f' fill="none"{outline}',
        "polygon": f' fill="{stroke}"',
    }
    return _parts(shape, look.content, paint)


def swatch(scene: Scene, entry: Entry, left: Point) -> Box | Edge:
    """Add the sample of a style that stands before its legend entry, 30 pixels wide."""
    x, y = left
    if entry.line:
        scene.edge([((x, y), (x + 30, y))], entry.style)
        return scene.layers[1][-1]
    return scene.box((x + 15, y), 30, style=entry.style, height=18, size=SMALL)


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
    size = f' font-size="{SMALL}"' if shape.size == SMALL else ""
    return (
        f'<rect x="{number(left)}" y="{number(top)}" width="{number(shape.width)}" '
        f'height="{number(shape.height)}"{paint.get("rect", "")}/>'
        f'<text x="{number(x)}" y="{number(shape.y + 0.35 * shape.size)}"{anchor}{size}'
        f"{paint.get('text', '')}>{escape(text, quote=False)}</text>"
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
