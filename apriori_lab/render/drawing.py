"""A drawing: shapes with the looks that they have at one step. Every format is made from it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..data.items import Itemset
from ..engine.scene import Box, Edge, Point, Scene, Stage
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

    @property
    def styles(self) -> set[str]:
        """Those of the marks."""
        return {mark.style for group in self.groups for mark in group.marks}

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

    def at_size(self, size: float | tuple[float, float] | None) -> "Drawing":
        """Scaled to a width, or centred in a width and a height."""
        if size is None:
            return self
        width, height = (
            size if isinstance(size, tuple | list) else (size, size * self.height / self.width)
        )
        return Drawing(width, height, tuple(self.fitted(0, 0, width, height, most=1000)))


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
    own = [group for group, scene in zip(groups, stage.scenes, strict=True) if not scene.evidence]
    for chosen, hide in (options.highlight, False), (options.hide, True):
        for itemset in chosen:
            found = [_choose(group, itemset, hide) for group in own]
            if strict and not any(found):
                raise ValueError(f"{itemset!r} is not in this picture, to highlight or to hide.")
    return Drawing(*stage.size, tuple(groups))


def has_all(stage: Stage, step: int, itemsets: Iterable[Any]) -> bool:
    """Is each of these in a picture, to highlight or to hide?"""
    groups = [Group(0, 0, 1, _marks(scene, step)) for scene in stage.scenes if not scene.evidence]
    return all(any(_nodes(group, itemset) for group in groups) for itemset in itemsets)


def _marks(scene: Scene, step: int) -> list[Mark]:
    shapes = (shape for shape in scene.shapes if isinstance(shape, Box) or shape.strokes)
    looks = ((shape, shape.track.at(step)) for shape in shapes)
    return [Mark(shape.at(step), *look) for shape, look in looks if look.style]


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
            if loose:
                marks.append(Mark(replace(shape, strokes=tuple(loose)), style, text))
        elif shape not in boxes or not hide:
            ring = shape in boxes and "badge" not in style
            marks.append(Mark(shape, f"{style} ring" if ring else style, text))
    group.marks[:] = marks
    return bool(boxes)


def _nodes(group: Group, itemset: Any) -> list[Box]:
    boxes = [mark.shape for mark in group.marks if isinstance(mark.shape, Box)]
    return meant_by(itemset, {box: box.itemset for box in boxes})


def meant_by[T](itemset: Any, about: Mapping[T, Itemset | None]) -> list[T]:
    """What is about an itemset. "ab" is the item of that name before {a, b}, and "7" before 7."""
    held = {box: set(items) for box, items in about.items() if items is not None}
    readings = [set(itemset)] if isinstance(itemset, Iterable) else [{itemset}]
    if isinstance(itemset, str):
        readings = [
            {itemset},
            {name.strip() for name in itemset.strip("{ }").split(",")},
            *readings,
        ]
    for wanted in readings:
        same = [box for box, items in held.items() if items == wanted]
        alike = [box for box, items in held.items() if {*map(str, items)} == {*map(str, wanted)}]
        if alike:
            return same or alike
    return []


def _on_rim(box: Box, point: Point) -> bool:
    return box.covers(point, 2) and not box.covers(point, -2)
