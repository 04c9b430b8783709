"""The shapes that every picture is made of. They have styles by name, and no colours."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ..data.items import Itemset
from .fonts import NORMAL, SMALL, text_width
from .graph import Graph
from .tracks import HIDDEN, Clock, Track

type Point = tuple[float, float]
type Stroke = tuple[Point, ...]  # two points for a line; three for a quadratic curve


class Room(NamedTuple):
    """The pixels that a picture is to fit, at every step."""

    width: int
    height: int


PLAYER = Room(936, 392)  # what a player of 960 × 536 shows at full size
HALL = Room(667, 295)  # what a slide shows under its sentence, if 13 pixels are to be 18 points
FULL_HALL = Room(854, 379)  # the same for 14 points: for a picture that has to be seen whole
WIDTH = 720  # of a picture for a page, such as a handout
MARGIN = 14
NODE_HEIGHT = 26


def at_most(room: Room) -> Room:
    """What a picture may take if it cannot fold. A slide then has smaller type."""
    return FULL_HALL if room == HALL else room


@dataclass(eq=False)
class Shape:
    """What has a look at every step, and may be moved from where it was made."""

    track: Track[str] = field(kw_only=True)
    moves: list[tuple[int, Point]] = field(default_factory=list, kw_only=True)  # step and offset
    working: bool = field(default=False, kw_only=True)  # see `Canvas.working`

    def move(self, step: int, offset: Point) -> bool:
        """Stand at an offset from this step on. Say whether that is a change."""
        if offset == (self.moves[-1][1] if self.moves else (0, 0)):
            return False
        self.moves.append((step, offset))
        return True

    def offset(self, step: int) -> Point:
        """How far it has been moved at a step."""
        made = bisect_right(self.moves, step, key=lambda move: move[0])
        return self.moves[made - 1][1] if made else (0, 0)


@dataclass(eq=False)
class Box(Shape):
    """A rectangle with its text, placed by its centre. Some styles draw the text alone."""

    x: float
    y: float
    width: float
    height: float
    size: int = NORMAL
    anchor: Literal["start", "middle", "end"] = "middle"
    itemset: Itemset | None = None
    layer: int = 2
    decided: int | None = None  # the step that a click goes to, if not the itemset's own
    turned: bool = False  # does its text, which is then centred, read upwards?

    def at(self, step: int) -> "Box":
        """The box where it stands at a step."""
        dx, dy = self.offset(step)
        return replace(self, x=self.x + dx, y=self.y + dy, moves=[]) if dx or dy else self

    @property
    def top(self) -> Point:
        return self.x, self.y - self.height / 2

    @property
    def bottom(self) -> Point:
        return self.x, self.y + self.height / 2

    def covers(self, point: Point, margin: float = 0) -> bool:
        """Is a point inside, or within a margin of it?"""
        return (
            abs(point[0] - self.x) < self.width / 2 + margin
            and abs(point[1] - self.y) < self.height / 2 + margin
        )


@dataclass(eq=False)
class Edge(Shape):
    """Lines and curves that change together; with `arrow`, the last one ends in a head."""

    strokes: tuple[Stroke, ...]
    arrow: bool = False

    def at(self, step: int) -> "Edge":
        """The edge where it stands at a step."""
        dx, dy = self.offset(step)
        if not (dx or dy):
            return self
        strokes = tuple(tuple((x + dx, y + dy) for x, y in stroke) for stroke in self.strokes)
        return replace(self, strokes=strokes, moves=[])


@dataclass(eq=False)
class Scene:
    """Everything that ever appears in one picture. Layer 0 is drawn first, and layer 3 last."""

    clock: Clock
    width: float = 0
    height: float = 0
    margin: float = MARGIN
    evidence: bool = False  # is it the baskets, which may give way where there is no room?
    tree: bool = False  # is it a tree that a figure can show alone?
    graph: Callable[[int], Graph] | None = None  # of a lattice or a tree, at a step
    layers: tuple[list[Box | Edge], ...] = field(default_factory=lambda: ([], [], [], []))
    _badges: dict[Box, Box] = field(default_factory=dict)

    @property
    def shapes(self) -> list[Box | Edge]:
        """In drawing order."""
        return [shape for layer in self.layers for shape in layer]

    def box(
        self,
        centre: Point,
        width: float,
        text: str = "",
        style: str = HIDDEN,
        *,
        height: float = NODE_HEIGHT,
        size: int = NORMAL,
        itemset: Itemset | None = None,
        layer: int = 2,
    ) -> Box:
        """Add a box, and grow to hold it."""
        box = Box(
            *centre,
            width,
            height,
            size,
            track=Track(self.clock, style, text),
            itemset=itemset,
            layer=layer,
        )
        self.layers[layer].append(box)
        self.reach((box.x + width / 2, box.y + height / 2))
        return box

    def label(
        self,
        at: Point,
        text: str,
        style: str = "caption",
        anchor: Literal["start", "end"] = "start",
        itemset: Itemset | None = None,
        size: int = SMALL,
    ) -> Box:
        """Add text that starts or ends at a point."""
        width = text_width(text, size)
        x = at[0] + (width if anchor == "start" else -width) / 2
        box = self.box((x, at[1]), width, text, style, height=size + 3, size=size, itemset=itemset)
        box.anchor = anchor
        return box

    def badge(self, node: Box, text: str, style: str = "", lift: int = 0) -> None:
        """Write on a node's top right corner."""
        if node not in self._badges:
            centre = node.x, node.y - node.height / 2 - 2 - lift
            self._badges[node] = self.box(centre, 18, height=17, size=SMALL)
        badge = self._badges[node]
        badge.width = max(badge.width, text_width(text, SMALL) + 7)
        badge.x = node.x + node.width / 2 - badge.width / 2 + 6
        badge.itemset, badge.decided = node.itemset, node.decided
        badge.track.show(f"badge {style}", text)

    def badge_on(self, node: Box, step: int) -> str:
        """What is written on a node's corner at a step, if anything."""
        style, text = self._badges[node].track.at(step) if node in self._badges else (HIDDEN, "")
        return text if style else ""

    def edge(
        self,
        strokes: Iterable[Stroke],
        style: str = HIDDEN,
        *,
        arrow: bool = False,
        layer: int = 1,
        working: bool = False,
    ) -> Track[str]:
        """Add an edge, under the boxes."""
        edge = Edge(tuple(strokes), arrow, track=Track(self.clock, style, ""), working=working)
        self.layers[layer].append(edge)
        return edge.track

    def reach(self, point: Point) -> None:
        """Grow to hold a point, with a margin."""
        self.width = max(self.width, point[0] + self.margin)
        self.height = max(self.height, point[1] + self.margin)


class Entry(NamedTuple):
    """A line of a legend. It shows while something in view has the last of these styles."""

    style: str
    label: str
    line: bool = False

    @property
    def word(self) -> str:
        """The last of its styles."""
        return self.style.split()[-1]


@dataclass(frozen=True, eq=False)
class Stage:
    """What the picture shows: scenes side by side, with what is needed to read them."""

    title: str
    scenes: tuple[Scene, ...]
    legend: tuple[Entry, ...] = ()
    key: str = ""
    room: Point = (0, 0)  # kept free, so that a scene stays put while its neighbour changes
    blank: "Stage | None" = None  # what a handout has in its place, if it is no step of a run
    abridged: bool = False  # is it a picture of a result that leaves some of that out?

    @property
    def offsets(self) -> Mapping[Scene, float]:
        """Where each scene starts, from the left."""
        return {s: sum(o.width for o in self.scenes[:i]) for i, s in enumerate(self.scenes)}

    def graph(self, step: int) -> Graph | None:
        """That of the last lattice or tree which has a node at a step."""
        graphs = (scene.graph(step) for scene in reversed(self.scenes) if scene.graph)
        return next((graph for graph in graphs if graph.nodes), None)

    @property
    def size(self) -> Point:
        width = sum(scene.width for scene in self.scenes)
        height = max(scene.height for scene in self.scenes)
        return max(width, self.room[0]), max(height, self.room[1])


def node_width(texts: Iterable[str], least: int = 40) -> int:
    """The width of a node that has room for any of these texts."""
    return max([least, *(text_width(text) + 16 for text in texts)])
