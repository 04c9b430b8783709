"""A picture's legend and key: what they list, for a figure and for the player, and their layout."""

from collections.abc import Iterable, Sequence
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..engine.fonts import SMALL, text_width
from ..engine.scene import MARGIN, WIDTH, Box, Edge, Entry, Point, Scene, Stage
from ..engine.tracks import Clock
from ..engine.wrapping import wrapped
from .drawing import Drawing, picture, stacked, still
from .options import FigureOptions
from .shot import Shot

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
        return cls(tuple(e for e in stage.legend if e.word in names), stage.key)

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


def noted(shot: Shot, options: FigureOptions, strict: bool) -> tuple[Drawing, Notes]:
    """The picture, and the notes that go with it."""
    drawn = picture(shot.stage, shot.step, options, strict)
    notes = Notes.of(shot.stage, drawn.styles if options.legend else ())
    if options.notation == "tan":
        return drawn, notes
    like_ours = [name for name in shot.names.values() if options.words(name) != name]

    def words(text: str) -> str:
        return text if any(name in text for name in like_ours) else options.words(text)

    for group in drawn.groups:
        group.marks[:] = [mark._replace(text=words(mark.text)) for mark in group.marks]
    entries = tuple(entry._replace(label=words(entry.label)) for entry in notes.entries)
    return drawn, notes._replace(entries=entries)


def entries_in_view(scene: Scene, legend: Sequence[Entry], steps: int) -> NDArray[np.bool_]:
    """A row for each step, which says for each entry whether a shape of the scene has its style."""
    tracks = [shape.track.changes for shape in scene.shapes]
    starts = np.fromiter(chain.from_iterable(tracks), int)
    ends = np.roll(starts, -1)
    ends[ends == 0] = steps + 1  # what comes next is the first look of another shape
    styles = list(map(itemgetter(0), chain.from_iterable(map(dict.values, tracks))))
    numbers = {style: number for number, style in enumerate(set(styles))}
    worn = np.fromiter(map(numbers.__getitem__, styles), int)
    in_view = np.zeros((steps, len(legend)), bool)
    for column, entry in enumerate(legend):
        its = np.array([entry.word in style.split() for style in numbers], bool)[worn]
        arrivals = np.bincount(starts[its], minlength=steps + 2)
        departures = np.bincount(ends[its], minlength=steps + 2)
        in_view[:, column] = np.cumsum(arrivals - departures)[:steps] > 0
    return in_view


def swatch(scene: Scene, entry: Entry, left: Point) -> Box | Edge:
    """Add the sample of a style that stands before its legend entry, 30 pixels wide."""
    x, y = left
    if entry.line:
        scene.edge([((x, y), (x + 30, y))], entry.style)
        return scene.layers[1][-1]
    if "dot" in entry.style.split():
        return scene.box((x + 15, y), DOT, style=entry.style, height=DOT)
    return scene.box((x + 15, y), 30, style=entry.style, height=18, size=SMALL)
