"""A node whose text is a stack of lines, and which still has one track."""

from ..data.items import Itemset
from ..engine.canvas import LEADING
from ..engine.fonts import NORMAL, text_width
from ..engine.scene import NODE_HEIGHT, Box, Point, Scene
from ..engine.tracks import HIDDEN


def stack_width(text: str, size: int = NORMAL) -> int:
    """The width of a node for some lines. Several stand closer to its sides than one."""
    lines = text.split("\n")
    return max(40, max(text_width(line, size) for line in lines) + (12 if lines[1:] else 16))


def stack_height(text: str) -> int:
    """The height of a node for some lines."""
    return NODE_HEIGHT + LEADING * text.count("\n")


def stack(
    scene: Scene,
    centre: Point,
    extent: Point,
    text: str,
    size: int = NORMAL,
    itemset: Itemset | None = None,
) -> Box:
    """Add a hidden node of some width and height. Its lines take whatever look it is given."""
    (x, y), (width, height), lines = centre, extent, text.split("\n")
    if len(lines) == 1:
        return scene.box(centre, width, text, height=height, size=size, itemset=itemset)
    node = scene.box(centre, width, height=height, size=size, itemset=itemset)
    for number, line in enumerate(lines):
        middle = x, y + LEADING * (number - (len(lines) - 1) / 2)
        length = text_width(line, size)
        box = scene.box(middle, length, line, HIDDEN, height=LEADING, size=size, itemset=itemset)
        node.track.followers += (box.track,)
    return node
