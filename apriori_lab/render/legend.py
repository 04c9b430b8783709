"""A picture's legend and key: what they list, for a figure and for the player, and their layout."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.fonts import SMALL, text_width
from ..engine.scene import MARGIN, WIDTH, Box, Edge, Entry, Point, Scene, Stage
from ..engine.tracks import HIDDEN, Clock
from ..engine.wrapping import wrapped
from .drawing import Drawing, stacked, still

KEY_SEPARATOR = " · "
DOT = 12  # a little more than in a picture, as the player shrinks its samples
NARROWEST = 420  # of the notes under a small picture


class Notes(NamedTuple):
    """What stands under a picture: the legend's entries, and the key to the short names."""

    entries: tuple[Entry, ...]
    key: str

    @classmethod
    def of(cls, stage: Stage, in_view: Iterable[str]) -> "Notes":
        """The notes of a stage while its shapes have these styles."""
        names = {name for style in in_view for name in style.split()}
        return cls(tuple(e for e in stage.legend if e.style.split()[-1] in names), stage.key)

    def drawn(self, width: float) -> Drawing:
        """The legend and then the key, wrapped to a width."""
        scene, x, y = Scene(Clock()), float(MARGIN), 12.0
        for entry in self.entries:
            room = 37 + text_width(entry.label, SMALL)
            if x > MARGIN and x + room > width - MARGIN:
                x, y = MARGIN, y + 24
            swatch(scene, entry, (x, y))
            scene.label((x + 37, y), entry.label)
            x += room + 16
        if self.entries:
            y += 24
        lines = wrapped(self.key, width - 2 * MARGIN, SMALL, KEY_SEPARATOR)
        lines = [part for line in lines for part in wrapped(line, max(width, WIDTH), SMALL)]
        for i, line in enumerate(lines):
            scene.label((MARGIN, y + 19 * i), line)
        return still(scene)

    def under(self, picture: Drawing, narrowest: float = NARROWEST) -> Drawing:
        """A picture with these notes."""
        return stacked([picture, self.drawn(max(picture.width, narrowest))])


class StylesInView:
    """The styles that a scene's shapes have at any step, from one pass over their changes."""

    def __init__(self, scene: Scene) -> None:
        changes: defaultdict[int, list[tuple[str, str]]] = defaultdict(list, {0: []})
        for shape in scene.shapes:
            before = HIDDEN
            for step, look in zip(shape.track.steps, shape.track.looks, strict=True):
                changes[step].append((before, look.style))
                before = look.style
        self.steps = sorted(changes)
        self.styles: list[frozenset[str]] = []
        shapes: defaultdict[str, int] = defaultdict(int)
        for step in self.steps:
            for before, after in changes[step]:
                shapes[before] -= 1
                shapes[after] += 1
            self.styles.append(frozenset(style for style, count in shapes.items() if count > 0))

    def at(self, step: int) -> frozenset[str]:
        """Each style once."""
        return self.styles[bisect_right(self.steps, step) - 1]


def swatch(scene: Scene, entry: Entry, left: Point) -> Box | Edge:
    """Add the sample of a style that stands before its legend entry, 30 pixels wide."""
    x, y = left
    if entry.line:
        scene.edge([((x, y), (x + 30, y))], entry.style)
        return scene.layers[1][-1]
    if "dot" in entry.style.split():
        return scene.box((x + 15, y), DOT, style=entry.style, height=DOT)
    return scene.box((x + 15, y), 30, style=entry.style, height=18, size=SMALL)
