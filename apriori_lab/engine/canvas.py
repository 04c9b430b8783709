"""A scene that a view draws afresh whenever it changes, so that it can move, fold and unfold."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from ..data.items import Itemset
from .fonts import SMALL, text_width
from .scene import Box, Edge, Point, Scene, Shape, Stroke
from .tracks import HIDDEN, Clock, Track

LEADING = 15  # from one line of text to the next
PADDING = 8  # between a node's side and its text
CLOSE = 40  # a name that leaves less of its node free could run into the count
TEXT_LAYER = 3  # over every box, whichever of them was made first
EDGE = 4  # that is left free around all that is drawn

Anchor = Literal["start", "middle", "end"]


class Rect(NamedTuple):
    """A place on a canvas."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        """Of the centre."""
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        """Of the centre."""
        return self.top + self.height / 2


def node_height(lines: int) -> int:
    """The height of a node with this many lines of text."""
    return LEADING * lines + 5


class Canvas:
    """Within `redraw`, say all that is in view. What has its key from before is the same shape.

    So a shape that is drawn elsewhere moves there, and one that is not drawn again is hidden.
    Sizes are part of a shape: the same key with another size is another shape.
    """

    def __init__(self, clock: Clock, scene: Scene | None = None) -> None:
        """Parts of one `scene` that change at different steps may each have a canvas."""
        self.scene = scene or Scene(clock, margin=EDGE)
        self._boxes: dict[Hashable, Box] = {}
        self._edges: dict[Hashable, Edge] = {}
        self._places: dict[Box, Rect] = {}
        self._texts: dict[Hashable, tuple[object, list[Box]]] = {}  # as last asked for, and drawn
        self._drawn: set[Shape] = set()
        self._before: set[Shape] = set()
        self._working = False

    @contextmanager
    def redraw(self) -> Iterator[None]:
        """What is drawn in this block is the picture from this step on."""
        self._before, self._drawn = self._drawn, set()
        yield
        for shape in self._before - self._drawn:
            shape.track.show(HIDDEN)
        self._before = set()

    @contextmanager
    def working(self) -> Iterator[None]:
        """What is drawn in this block works out one step. A question's picture leaves it out."""
        self._working = True
        yield
        self._working = False

    def written(self, key: Hashable) -> list[Box]:
        """The lines of a `text`."""
        return self._texts[key][1]

    def box(
        self,
        key: Hashable,
        rect: Rect,
        style: str,
        text: str = "",
        *,
        itemset: Itemset | None = None,
        layer: int = 2,
        anchor: Anchor = "middle",
        origin: Point | None = None,
    ) -> Box:
        """A rectangle, with one line of text. If it is new, it arrives from `origin`."""
        identity = key, rect.width, rect.height, itemset, anchor
        box = self._boxes.get(identity)
        if box is None:
            box = self._boxes[identity] = self.scene.box(
                (rect.x, rect.y),
                rect.width,
                height=rect.height,
                size=SMALL,
                itemset=itemset,
                layer=layer,
            )
            box.anchor = anchor
            if origin and self.scene.clock.now:
                box.move(0, (origin[0] - box.x, origin[1] - box.y))
            self._move(box, rect)
        elif rect != self._places[box]:
            self._move(box, rect)
        self._show(box, style, text)
        return box

    def text(
        self,
        key: Hashable,
        at: Point,
        lines: str | Sequence[str],
        style: str = "name",
        *,
        anchor: Anchor = "start",
        itemset: Itemset | None = None,
        origin: Point | None = None,
    ) -> None:
        """Text that starts, ends or has its middle at a point. Lines are centred on its height."""
        if isinstance(lines, str):
            lines = [lines] if lines else []
        asked = at, tuple(lines), style, anchor, itemset
        last, boxes = self._texts.get(key, (None, []))
        if asked == last and self._before.issuperset(boxes):  # it is there already
            self._drawn.update(boxes)
            return
        top, boxes = at[1] - LEADING * len(lines) / 2, []
        self._texts[key] = asked, boxes
        for number, line in enumerate(lines):
            width = text_width(line, SMALL)
            left = at[0] - {"start": 0, "middle": width / 2, "end": width}[anchor]
            rect = Rect(left, top + LEADING * number, width, LEADING)
            box = self.box(
                (key, number),
                rect,
                style,
                line,
                itemset=itemset,
                layer=TEXT_LAYER,
                anchor=anchor,
                origin=origin,
            )
            boxes.append(box)

    def line(
        self, key: Hashable, rect: Rect, style: str, text: str, anchor: Anchor = "start"
    ) -> Box:
        """A line of text in a place of its own size, so that it stays one shape as it changes."""
        return self.box(key, rect, style, text, layer=TEXT_LAYER, anchor=anchor)

    def upwards(
        self,
        key: Hashable,
        foot: Point,
        lines: Sequence[str],
        style: str = "name",
        *,
        itemset: Itemset | None = None,
    ) -> None:
        """Text that reads upwards from a point, to head a narrow column."""
        left = foot[0] - LEADING * len(lines) / 2
        for number, line in enumerate(lines):
            length = text_width(line, SMALL)
            rect = Rect(left + LEADING * number, foot[1] - length, LEADING, length)
            box = self.box((key, number), rect, style, line, itemset=itemset, layer=TEXT_LAYER)
            box.turned = True

    def node(
        self,
        key: Hashable,
        rect: Rect,
        style: str,
        lines: Sequence[str],
        *,
        count: str = "",
        itemset: Itemset | None = None,
        origin: Point | None = None,
    ) -> Box:
        """A box with lines of text from its left side, and perhaps a count at its right.

        A rule sets the count apart from a name that ends in a digit close to it.
        """
        box = self.box(key, rect, style, itemset=itemset, origin=origin)
        self.text(
            (key, "name"), (rect.left + PADDING, rect.y), lines, f"{style} bare", origin=origin
        )
        if count:
            at = rect.right - PADDING, rect.y
            self.text((key, "count"), at, count, f"count {style} bare", anchor="end", origin=origin)
            x = at[0] - text_width(count, SMALL) - PADDING / 2
            numbers = (line for line in lines if line.rstrip(",")[-1:].isdigit())
            if any(x - rect.left - text_width(line, SMALL) < CLOSE for line in numbers):
                rule = Rect(x - 1, rect.top + 1, 1, rect.height - 2)
                self.box((key, "rule"), rule, "divider", layer=TEXT_LAYER, origin=origin)
        return box

    def edge(
        self,
        key: Hashable,
        strokes: Iterable[Stroke],
        style: str,
        *,
        arrow: bool = False,
        layer: int = 1,
    ) -> Track[str]:
        """Lines and curves. They move as a whole if they keep their form."""
        strokes = tuple(strokes)
        x, y = strokes[0][0]
        form = tuple(tuple((px - x, py - y) for px, py in stroke) for stroke in strokes)
        identity = key, form, layer
        edge = self._edges.get(identity)
        if edge is None:
            edge = Edge(strokes, arrow, track=Track(self.scene.clock, HIDDEN, ""))
            self._edges[identity] = edge
            self.scene.layers[layer].append(edge)
        start = edge.strokes[0][0]
        edge.move(self.scene.clock.now, (x - start[0], y - start[1]))
        for stroke in strokes:
            self.scene.reach(stroke[0])
            self.scene.reach(stroke[-1])
        self._show(edge, style, "")
        return edge.track

    def _move(self, box: Box, rect: Rect) -> None:
        self._places[box] = rect
        box.move(self.scene.clock.now, (rect.x - box.x, rect.y - box.y))
        self.scene.reach((rect.right, rect.bottom))

    def _show(self, shape: Shape, style: str, text: str) -> None:
        self._drawn.add(shape)
        shape.working |= self._working
        style = style.strip()
        if shape.track.style != style or shape.track.content != text:
            shape.track.show(style, text)


def bend(start: Point, end: Point) -> tuple[Stroke, Stroke]:
    """An S-shaped curve that leaves and arrives level."""
    (x0, y0), (x1, y1) = start, end
    middle, reach = ((x0 + x1) / 2, (y0 + y1) / 2), (x1 - x0) / 3
    return (start, (x0 + reach, y0), middle), (middle, (x1 - reach, y1), end)
