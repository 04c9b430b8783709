"""Marks as a person would edit them: nodes that hold their own text, and links between nodes.

A scene draws a node's lines and its count over its box, and an edge as loose strokes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import dist
from typing import NamedTuple

from ..engine.canvas import LEADING, Anchor, Rect
from ..engine.fonts import text_width
from ..engine.scene import Box, Edge, Point, Stroke
from .drawing import Mark
from .theme import resolve

SIDES = "north", "west", "south", "east"
NEAR = 2.5  # pixels within which things meet, or are in line
SNUG = 14  # a box with fewer pixels to spare has no room to align its text in
LONGEST_TEXT = 4  # lines. More are a list, whose entries must each stay level with their row.


class Line(NamedTuple):
    """A line of text."""

    box: Box
    style: str
    text: str

    @property
    def x(self) -> float:
        """Where it starts, ends or has its middle, by its anchor."""
        return (
            self.box.x + self.box.width * {"start": -0.5, "middle": 0, "end": 0.5}[self.box.anchor]
        )

    @property
    def width(self) -> float:
        """Of the words, whatever their box has."""
        return text_width(self.text, self.box.size)


@dataclass(eq=False)
class Node:
    """A box with its text; or if its style paints nothing, the text alone."""

    box: Box
    style: str
    lines: list[Line] = field(default_factory=list)  # evenly spaced, and aligned with each other
    count: Line | None = None  # at the right of the lines

    @property
    def painted(self) -> bool:
        style = resolve(self.style)
        return style["fill"] != "none" or style["stroke"] != "none"

    @property
    def rect(self) -> Rect:
        """Of the box, or of all the lines of a text."""
        first = self.box
        last = first if self.painted else self.lines[-1].box
        height = last.y - first.y + first.height
        if self.painted or first.turned:
            return Rect(first.x - first.width / 2, first.top[1], first.width, height)
        width = max(line.width for line in self.lines)
        share = {"start": 0, "middle": 0.5, "end": 1}[first.anchor]
        return Rect(self.lines[0].x - share * width, first.top[1], width, height)

    @property
    def anchor(self) -> Anchor:
        """Of its lines. One that just fills its box is in the middle, in whatever font."""
        first, *others = self.lines
        if self.painted and not (others or self.count) and self.box.width - first.width < SNUG:
            return "middle"
        return "start" if first.box.turned and not self.painted else first.box.anchor

    @property
    def pitch(self) -> float:
        """From one line to the next, or 0 if there is only one."""
        return self.lines[1].box.y - self.lines[0].box.y if len(self.lines) > 1 else 0

    @property
    def corner(self) -> float:
        """The radius of its corners."""
        return min(resolve(self.style)["corner"], self.box.width / 2, self.box.height / 2)


class End(NamedTuple):
    """The middle of one of a node's `SIDES`."""

    node: Node
    side: str

    @property
    def point(self) -> Point:
        r = self.node.rect
        points = (r.x, r.top), (r.left, r.y), (r.x, r.bottom), (r.right, r.y)
        return points[SIDES.index(self.side)]


class Link(NamedTuple):
    """Strokes that follow on from each other, with the nodes that they join."""

    strokes: tuple[Stroke, ...]
    style: str
    arrow: bool
    start: End | None
    end: End | None

    @property
    def rect(self) -> Rect:
        """Around all of its points."""
        xs, ys = zip(*(point for stroke in self.strokes for point in stroke), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


Rims = Sequence[tuple[Rect, Node]]  # of the nodes that links may end on


def diagram(marks: Sequence[Mark]) -> list[Node | Link]:
    """The marks of a group, in the order in which they are painted."""
    nodes = {}
    for number, (box, style, text) in enumerate(marks):
        if isinstance(box, Box):
            lines = [Line(box, style, text)] if text else []
            node = Node(box, style, lines)
            if node.painted or lines:
                nodes[number] = node
    taken = _fill(list(nodes.values()))
    taken |= _stack([node for node in nodes.values() if node not in taken and not node.painted])
    nodes = {number: node for number, node in nodes.items() if node not in taken}
    rims = [(node.rect, node) for node in nodes.values() if _takes_links(node)]
    parts: list[Node | Link] = []
    for number, (shape, style, _) in enumerate(marks):
        if isinstance(shape, Edge):
            parts += _links(shape, style, rims)
        elif number in nodes:
            parts.append(nodes[number])
    return parts


def _fill(nodes: Sequence[Node]) -> set[Node]:
    """Give each empty box the text that is written over it. Return what was so taken in."""
    taken: set[Node] = set()
    for number, node in reversed(list(enumerate(nodes))):
        if node.lines or node.box.height < node.box.size:
            continue
        left, top, width, height = node.rect
        over = [
            other
            for other in nodes[number + 1 :]
            if top < other.box.y < top + height and left < other.box.x < left + width
        ]
        rules = [other for other in over if "divider" in other.style.split()]
        texts = [other for other in over if other not in rules]
        if not texts or any(text.painted or text.box.turned or text in taken for text in texts):
            continue
        lines = sorted((text.lines[0] for text in texts), key=lambda line: line.box.y)
        counts = [line for line in lines if line.box.anchor == "end"]
        count = counts[0] if len(counts) == 1 < len(lines) else None
        lines = [line for line in lines if line is not count]
        if _is_block(lines, node.rect) and (not count or _is_count(count, lines, node.rect)):
            if count and rules:  # as a character, the rule before it would look like a 1
                count = count._replace(text=f"({count.text})")
            node.lines, node.count = lines, count
            taken.update(over if count else texts)
    return taken


def _is_block(lines: Sequence[Line], rect: Rect) -> bool:
    """Are they aligned, evenly spaced, and halfway down a place that holds them?"""
    first, last = lines[0], lines[-1]
    gaps = [b.box.y - a.box.y for a, b in pairwise(lines)]
    return (
        all(line.box.anchor == first.box.anchor and abs(line.x - first.x) < 1 for line in lines)
        and all(gap >= first.box.size and abs(gap - gaps[0]) < 1 for gap in gaps)
        and all(line.width <= rect.width for line in lines)
        and abs((first.box.y + last.box.y) / 2 - rect.y) < NEAR
        and (first.box.anchor != "middle" or abs(first.x - rect.x) < NEAR)
        and rect.left <= first.x <= rect.right
    )


def _is_count(count: Line, lines: Sequence[Line], rect: Rect) -> bool:
    return lines[0].box.anchor == "start" and _is_block([count], rect)


def _stack(texts: Sequence[Node]) -> set[Node]:
    """Join the lines of each wrapped text. Return those that were added to a first line."""
    stacks: list[list[Node]] = []
    latest: dict[object, list[Node]] = {}
    for text in texts:
        (line,), box = text.lines, text.box
        column = box.anchor, box.size, round(line.x)
        if box.turned:
            continue
        if column in latest and abs(box.y - latest[column][-1].box.y - LEADING) < 0.1:
            latest[column].append(text)
        else:
            latest[column] = [text]
            stacks.append(latest[column])
    taken: set[Node] = set()
    for first, *others in stacks:
        if len(others) < LONGEST_TEXT:
            first.lines += [other.lines[0] for other in others]
            taken.update(others)
    return taken


def _takes_links(node: Node) -> bool:
    """Is it a thing in its own right, and no caption, background or ornament?"""
    if not node.painted:
        return node.anchor == "middle"
    return not any(w.startswith(("band", "wash", "badge", "bar")) for w in node.style.split())


def _links(edge: Edge, style: str, rims: Rims) -> Iterator[Link]:
    chains: list[list[Stroke]] = []
    for stroke in map(_straightened, edge.strokes):
        if stroke[0] == stroke[-1]:
            continue
        if chains and chains[-1][-1][-1] == stroke[0] and not _end_at(stroke[0], rims):
            chains[-1].append(stroke)
        else:
            chains.append([stroke])
    for chain in chains:
        start, end = _ends(chain[0][0], chain[-1][-1], rims)
        yield Link(tuple(chain), style, edge.arrow and chain is chains[-1], start, end)


def _straightened(stroke: Stroke) -> Stroke:
    """A curve that hardly bends is a line."""
    detour = sum(dist(a, b) for a, b in pairwise(stroke)) - dist(stroke[0], stroke[-1])
    return (stroke[0], stroke[-1]) if detour < 0.001 else stroke


def _ends(first: Point, last: Point, rims: Rims) -> tuple[End | None, End | None]:
    """A link holds on to a node at the middle of a side.

    One that touches two nodes elsewhere holds on too, unless that pulls it across a third.
    """

    def held(at: End | None, point: Point) -> End | None:
        return at if at and at.node.painted and dist(at.point, point) < NEAR else None

    start, end = _end_at(first, rims), _end_at(last, rims)
    firm = held(start, first), held(end, last)
    if all(firm) or not (start and end and (start.node.painted or end.node.painted)):
        return firm
    (x0, y0), (x1, y1) = start.point, end.point
    way = [(x0 + (x1 - x0) * n / 20, y0 + (y1 - y0) * n / 20) for n in range(21)]
    others = (node.box for _, node in rims if node not in (start.node, end.node))
    if start.node is end.node or any(box.covers(point) for box in others for point in way):
        return firm
    return start, end


def _end_at(point: Point, rims: Rims) -> End | None:
    """Of the nodes on whose rims a point is, the side whose middle is nearest."""
    x, y = point
    ends = (
        End(node, side)
        for (left, top, width, height), node in rims
        if -NEAR < x - left < width + NEAR and -NEAR < y - top < height + NEAR
        if min(x - left, y - top, left + width - x, top + height - y) < NEAR
        for side in SIDES
    )
    return min(ends, key=lambda end: dist(end.point, point), default=None)
