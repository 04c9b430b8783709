"""The part of a drawing that has marks; and a drawing that is too large for a slide, in parts."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from ..engine.canvas import Rect
from ..engine.scene import Box, Edge, Stroke
from .drawing import Drawing, Group, Mark

Span = tuple[float, float]
RIM = 3  # left around the marks, for their outlines


def cropped(drawing: Drawing) -> Drawing:
    """A drawing without the empty space around it. Its groups must not be scaled."""
    places = [_place(mark.shape, group) for group in drawing.groups for mark in group.marks]
    if not places:
        return Drawing(0, 0, ())
    left, top, width, height = _around(places)
    return Drawing(width + 2 * RIM, height + 2 * RIM, tuple(drawing.moved(RIM - left, RIM - top)))


def tiles(drawing: Drawing, width: float, height: float) -> Iterator[Drawing]:
    """Parts of this size, in reading order. A node, with all that is on it, is whole in one."""
    nodes = _nodes(drawing)
    for top, bottom in _windows([(p.top, p.bottom) for p in nodes.values()], height):
        row = {box: p for box, p in nodes.items() if top <= p.top and p.bottom <= bottom}
        for left, right in _windows([(p.left, p.right) for p in row.values()], width):
            whole = {box for box, p in row.items() if left <= p.left and p.right <= right}
            window = Rect(left, top, right - left, bottom - top)
            groups = tuple(_within(group, window, whole) for group in drawing.groups)
            yield cropped(replace(drawing, groups=groups))


def _nodes(drawing: Drawing) -> dict[Box, Rect]:
    """For each box but the backgrounds: the place of its node, with its lines and its badge."""
    places = {
        shape: _place(shape, group)
        for group in drawing.groups
        for shape, _, text in group.marks
        if isinstance(shape, Box) and (text or shape.layer >= 2)
    }
    families: list[list[Box]] = []  # the first of each is the largest
    for box in sorted(places, key=lambda box: -box.width * box.height):
        hosts = (family for family in families if _overlap(places[family[0]], places[box]))
        if family := next(hosts, None):
            family.append(box)
        else:
            families.append([box])
    return {box: _around([places[b] for b in family]) for family in families for box in family}


def _overlap(a: Rect, b: Rect) -> bool:
    """Do they share more than their rims?"""
    across = min(a.right, b.right) - max(a.left, b.left)
    return across > 2 and min(a.bottom, b.bottom) - max(a.top, b.top) > 2


def _around(places: Sequence[Rect]) -> Rect:
    left, top = min(p.left for p in places), min(p.top for p in places)
    right, bottom = max(p.right for p in places), max(p.bottom for p in places)
    return Rect(left, top, right - left, bottom - top)


def _windows(spans: Sequence[Span], room: float) -> Iterator[Span]:
    """Each starts just before the first span that no earlier one holds."""
    while spans:
        first, last = min(spans)
        end = max(first + room - 4 * RIM, last)
        yield first - RIM, end + RIM
        spans = [span for span in spans if span[1] > end]


def _place(shape: Box | Edge, group: Group) -> Rect:
    if isinstance(shape, Box):
        left, top = shape.x - shape.width / 2, shape.y - shape.height / 2
        return Rect(group.x + left, group.y + top, shape.width, shape.height)
    xs, ys = zip(*(point for stroke in shape.strokes for point in stroke), strict=True)
    return Rect(group.x + min(xs), group.y + min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _within(group: Group, window: Rect, whole: Container[Box]) -> Group:
    """The boxes that are `whole` in a window, and the bands and lines, cut at its rim."""
    window = window._replace(left=window.left - group.x, top=window.top - group.y)
    marks = []
    for shape, style, text in group.marks:
        if isinstance(shape, Edge):
            if strokes := [part for stroke in shape.strokes if (part := _cut(stroke, window))]:
                marks.append(Mark(replace(shape, strokes=tuple(strokes)), style, text))
            continue
        own = _place(shape, Group(0, 0, 1, []))
        left, top = max(own.left, window.left), max(own.top, window.top)
        width, height = min(own.right, window.right) - left, min(own.bottom, window.bottom) - top
        if shape in whole:
            marks.append(Mark(shape, style, text))
        elif shape.layer < 2 and not text and min(width, height) > 0:
            band = replace(
                shape, x=left + width / 2, y=top + height / 2, width=width, height=height
            )
            marks.append(Mark(band, style, text))
    return group._replace(marks=marks)


def _cut(stroke: Stroke, window: Rect) -> Stroke:
    """What is in a window of a line, or of a curve's chord if the curve leaves the window."""
    if all(
        window.left <= x <= window.right and window.top <= y <= window.bottom for x, y in stroke
    ):
        return stroke
    (x0, y0), (x1, y1) = stroke[0], stroke[-1]
    enters, leaves = 0.0, 1.0  # as shares of its length
    axes = (x0, x1, window.left, window.right), (y0, y1, window.top, window.bottom)
    for start, end, low, high in axes:
        if start != end:
            first, last = sorted((rim - start) / (end - start) for rim in (low, high))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low <= start <= high:
            return ()
    if enters >= leaves:
        return ()
    return tuple((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in (enters, leaves))
