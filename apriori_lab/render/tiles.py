"""The part of a drawing that has marks; and a drawing that is too large for a slide, in parts."""

from collections.abc import Iterator, Sequence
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
    left, top = min(p.left for p in places) - RIM, min(p.top for p in places) - RIM
    right, bottom = max(p.right for p in places) + RIM, max(p.bottom for p in places) + RIM
    return Drawing(right - left, bottom - top, tuple(drawing.moved(-left, -top)))


def tiles(drawing: Drawing, width: float, height: float) -> Iterator[Drawing]:
    """Parts of this size, in reading order. Each text is whole in at least one of them."""
    texts = [_place(m.shape, group) for group in drawing.groups for m in group.marks if m.text]
    for top, bottom in _windows([(p.top, p.bottom) for p in texts], height):
        row = [(p.left, p.right) for p in texts if top <= p.top and p.bottom <= bottom]
        for left, right in _windows(row, width):
            window = Rect(left, top, right - left, bottom - top)
            groups = tuple(_within(group, window) for group in drawing.groups)
            yield cropped(replace(drawing, groups=groups))


def _windows(spans: Sequence[Span], room: float) -> Iterator[Span]:
    """Each starts just before the first span that no earlier one holds."""
    lead = 10  # room for the node that a text is in
    while spans:
        first, last = min(spans)
        end = max(first - lead + room - 2 * RIM, last + lead)
        yield first - lead, end
        spans = [span for span in spans if span[1] + lead > end]


def _place(shape: Box | Edge, group: Group) -> Rect:
    if isinstance(shape, Box):
        left, top = shape.x - shape.width / 2, shape.y - shape.height / 2
        return Rect(group.x + left, group.y + top, shape.width, shape.height)
    xs, ys = zip(*(point for stroke in shape.strokes for point in stroke), strict=True)
    return Rect(group.x + min(xs), group.y + min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _within(group: Group, window: Rect) -> Group:
    """The marks in a window. Bands and straight lines are cut at its rim."""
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
        if width > own.width - 0.01 and height > own.height - 0.01:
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
