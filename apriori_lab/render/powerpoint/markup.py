"""The small pieces of DrawingML: lengths, outlines, runs of text and paragraphs."""

import re
from functools import cache
from html import escape
from math import floor

from ...engine.canvas import Rect
from ...engine.text import Text
from ..grid import CHINESE
from ..hall import POINTS
from ..paragraph import WASHES
from ..theme import Theme, resolve
from .colours import fill, reference

# Both come with PowerPoint, and are narrower than the fonts in which the text was measured.
# Tahoma, unlike Arial, tells the item I1 from l1.
FONT, MONO = "Tahoma", "Consolas"
NAMESPACES = (
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" '
    'xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"'
)
SINGLE = 1.2  # PowerPoint's spacing of lines, in sizes of the type
ALIGN = {"start": "l", "middle": "ctr", "end": "r"}
NO_INSETS = 'lIns="0" tIns="0" rIns="0" bIns="0"'
_CHINESE_LIST = re.compile(rf"\W*{CHINESE.pattern}((, | → )\w+)+\W*")


def emu(pixels: float) -> int:
    """A length in PowerPoint's own unit."""
    return round(9525 * pixels)


def type_size(pixels: float) -> int:
    """In hundredths of a point, rounded down to a half point."""
    return max(100 * POINTS[-1], 50 * floor(1.5 * pixels + 0.001))


def extent(rect: Rect) -> str:
    """The inside of a transform."""
    left, top, width, height = map(emu, rect)
    return f'<a:off x="{left}" y="{top}"/><a:ext cx="{width}" cy="{height}"/>'


def preset(name: str, **adjustments: float) -> str:
    """A built-in geometry. Its adjustments are given as shares."""
    guides = "".join(
        f'<a:gd name="{guide}" fmla="val {round(100_000 * share)}"/>'
        for guide, share in adjustments.items()
    )
    return f'<a:prstGeom prst="{name}"><a:avLst>{guides}</a:avLst></a:prstGeom>'


@cache
def outline(styles: str, scale: float, theme: Theme, arrow: bool = False, tag: str = "ln") -> str:
    """The line of a shape, of a connector or of a cell's side."""
    style = resolve(styles)
    inside = fill(style["stroke"], theme)
    if style["dash"] != "none":
        on, off = (round(100_000 * float(part) / style["width"]) for part in style["dash"].split())
        inside += f'<a:custDash><a:ds d="{on}" sp="{off}"/></a:custDash>'
    if arrow:
        inside += '<a:tailEnd type="triangle" w="lg" len="lg"/>'
    return f'<a:{tag} w="{emu(scale * style["width"])}">{inside}</a:{tag}>'


def run(words: str, attributes: str = "", properties: str = "") -> str:
    """Words in one look. LibreOffice pads each Chinese name in a list, so those are set closer."""
    if not words.isascii() and _CHINESE_LIST.fullmatch(words):
        attributes += ' spc="-90"'
    look = f'<a:rPr lang="en-GB"{attributes}>{properties}</a:rPr>'
    return f"<a:r>{look}<a:t>{escape(words, quote=False)}</a:t></a:r>"


def sized(pixels: float | None) -> str:
    """The attribute for a size of type; or none, for text that takes its layout's."""
    return f' sz="{type_size(pixels)}"' if pixels else ""


def runs(text: Text, size: int | None, theme: Theme) -> str:
    """A sentence or a cell, with its washes as highlights."""
    written = []
    for words, role, _ in text:
        if role == "struck":
            written.append(run(words, sized(size) + ' strike="sngStrike"'))
        elif role:
            wash = reference(resolve(WASHES[role])["fill"], theme)
            written.append(run(words, sized(size), f"<a:highlight>{wash}</a:highlight>"))
        else:
            written.append(run(words, sized(size)))
    return "".join(written)


def paragraph(content: str, properties: str = "", size: float | None = None) -> str:
    """Runs in a paragraph. With a `size`, it is no higher than that when it is empty."""
    return f'<a:p>{properties}{content}<a:endParaRPr lang="en-GB"{sized(size)}/></a:p>'


def placeholder(number: int, name: str, which: str, paragraphs: str | None) -> str:
    """A shape that takes its place and its look from a layout."""
    body = f"<p:txBody><a:bodyPr/><a:lstStyle/>{paragraphs}</p:txBody>" if paragraphs else ""
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="{number}" name="{name}"/>'
        f'<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {which}/></p:nvPr>'
        f"</p:nvSpPr><p:spPr/>{body}</p:sp>"
    )
