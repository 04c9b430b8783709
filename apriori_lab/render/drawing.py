"""A drawing: shapes with the looks that they have at one step. Every format is made from it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..engine.fonts import SMALL, text_width
from ..engine.scene import MARGIN, WIDTH, Box, Edge, Entry, Point, Scene, Stage
from ..engine.tracks import Clock
from .options import FigureOptions


class Mark(NamedTuple):
    """A shape that is in view."""

    shape: Box | Edge
    style: str
    text: str


class Group(NamedTuple):
    """Marks that are moved and scaled together."""

    x: float
    y: float
    scale: float
    marks: list[Mark]

    def attached(self, point: Point) -> Box | None:
        """The node on whose rim an edge ends."""
        boxes = (m.shape for m in self.marks if not {"band", "badge"} & set(m.style.split()))
        return next((b for b in boxes if isinstance(b, Box) and _on_rim(b, point)), None)


@dataclass(frozen=True)
class Drawing:
    """Groups, in the order in which they are painted."""

    width: float
    height: float
    groups: tuple[Group, ...]

    def moved(self, x: float, y: float, scale: float = 1) -> Iterator[Group]:
        """The groups, placed in a larger drawing."""
        return (
            Group(x + g.x * scale, y + g.y * scale, g.scale * scale, g.marks) for g in self.groups
        )

    def fitted(
        self, x: float, y: float, width: float, height: float, most: float
    ) -> Iterator[Group]:
        """The groups, centred in a rectangle and as large as it and `most` allow."""
        scale = min(most, width / max(1, self.width), height / max(1, self.height))
        spare = (width - scale * self.width) / 2, (height - scale * self.height) / 2
        return self.moved(x + spare[0], y + spare[1], scale)


def still(scene: Scene) -> Drawing:
    """A scene that has only one step."""
    return Drawing(scene.width, scene.height, (Group(0, 0, 1, _marks(scene, 0)),))


def stacked(drawings: Iterable[Drawing]) -> Drawing:
    """Drawings one above another."""
    width, y, groups = 1.0, 0.0, list[Group]()
    for drawing in drawings:
        groups += drawing.moved(0, y)
        width, y = max(width, drawing.width), y + drawing.height
    return Drawing(width, max(1, y), tuple(groups))


def picture(stage: Stage, step: int, options: FigureOptions, strict: bool = True) -> Drawing:
    """A stage at a step. If `strict`, an itemset to highlight or hide has to be in it."""
    groups = [Group(x, 0, 1, _marks(scene, step)) for scene, x in stage.offsets.items()]
    for chosen, hide in (options.highlight, False), (options.hide, True):
        for itemset in chosen:
            found = [_choose(group, itemset, hide) for group in groups]
            if strict and not any(found):
                raise ValueError(f"{itemset!r} is not in this picture, to highlight or to hide.")
    return Drawing(*stage.size, tuple(groups))


def notes(stage: Stage, drawn: Drawing, options: FigureOptions, width: float) -> Drawing:
    """The legend of the styles in view, then the key to the short names, wrapped to a width."""
    in_view = {
        name for group in drawn.groups for mark in group.marks for name in mark.style.split()
    }
    scene, x, y = Scene(Clock()), float(MARGIN), 12.0
    for entry in stage.legend if options.legend else ():
        if entry.style.split()[-1] in in_view:
            room = 37 + text_width(entry.label, SMALL)
            if x > MARGIN and x + room > width - MARGIN:
                x, y = MARGIN, y + 24
            swatch(scene, entry, (x, y))
            scene.label((x + 37, y), entry.label)
            x += room + 16
    y += 24 if x > MARGIN else 0
    lines = wrapped(stage.key, width - 2 * MARGIN, SMALL, " · ")
    lines = [part for line in lines for part in wrapped(line, max(width, WIDTH), SMALL)]
    for i, line in enumerate(lines):
        scene.label((MARGIN, y + 19 * i), line)
    return still(scene)


def swatch(scene: Scene, entry: Entry, left: Point) -> Box | Edge:
    """Add the sample of a style that stands before its legend entry, 30 pixels wide."""
    x, y = left
    if entry.line:
        scene.edge([((x, y), (x + 30, y))], entry.style)
        return scene.layers[1][-1]
    return scene.box((x + 15, y), 30, style=entry.style, height=18, size=SMALL)


def wrapped(text: str, width: float, size: int, separator: str = " ") -> list[str]:
    """Text broken at a separator into lines that fit a width, where they can."""
    lines: list[str] = []
    for part in text.split(separator) if text else ():
        if lines and text_width(lines[-1] + separator + part, size) <= width:
            lines[-1] += separator + part
        else:
            lines.append(part)
    return lines


def _marks(scene: Scene, step: int) -> list[Mark]:
    return [Mark(shape, *look) for shape in scene.shapes if (look := shape.track.at(step)).style]


def _choose(group: Group, itemset: Any, hide: bool) -> bool:
    """Ring an itemset's nodes, or take them out with their edges. Say whether there are any."""
    boxes = _nodes(group, itemset)
    marks = []
    for shape, style, text in group.marks:
        if isinstance(shape, Edge) and hide:
            loose = [
                s
                for s in shape.strokes
                if not any(_on_rim(b, p) for b in boxes for p in (s[0], s[-1]))
            ]
            marks += [Mark(replace(shape, strokes=tuple(loose)), style, text)] * bool(loose)
        elif shape not in boxes or not hide:
            ring = shape in boxes and "badge" not in style
            marks.append(Mark(shape, style + " ring" * ring, text))
    group.marks[:] = marks
    return bool(boxes)


def _nodes(group: Group, itemset: Any) -> list[Box]:
    """An itemset's nodes. "ab" is the item of that name before it is {a, b}, and "7" before 7."""
    boxes = [mark.shape for mark in group.marks if isinstance(mark.shape, Box)]
    held = {box: set(box.itemset) for box in boxes if box.itemset is not None}
    readings = [set(itemset)] if isinstance(itemset, Iterable) else [{itemset}]
    if isinstance(itemset, str):
        readings.insert(0, {itemset})
    for wanted in readings:
        same = [box for box, items in held.items() if items == wanted]
        alike = [box for box, items in held.items() if {*map(str, items)} == {*map(str, wanted)}]
        if alike:
            return same or alike
    return []


def _on_rim(box: Box, point: Point) -> bool:
    return box.covers(point, 2) and not box.covers(point, -2)
