"""A link as a connector, which follows its nodes when they are moved; or else as a freeform."""

from collections.abc import Iterable, Iterator, Mapping
from math import dist
from typing import NamedTuple

from ...engine.canvas import Rect
from ...engine.scene import Point, Scene, Stroke
from ...engine.tracks import Clock
from ..diagram import NEAR, SIDES, End, Link, Node
from ..drawing import Group
from ..theme import Theme
from .markup import emu, extent, outline, preset
from .nodes import placed

JOINT = 0.2  # pixels across: too small to be seen
THINNEST = 1  # pixel: a connector's turn is given as a share of its width, which cannot be 0


class Route(NamedTuple):
    """One of PowerPoint's connectors. Each leaves its start level, unless it is `upright`."""

    kind: str
    upright: bool = False
    turn: Point | None = None  # a point of its middle part


def jointed(parts: Iterable[Node | Link]) -> Iterator[Node | Link]:
    """The parts, with unseen joints that hold each elbow to its route.

    LibreOffice 7.4 routes elbows afresh, and turns halfway, even through other nodes.
    """
    joints: dict[Point, Node] = {}

    def joint(point: Point, towards: Point) -> End:
        box = Scene(Clock()).box(point, JOINT, height=JOINT)
        return End(joints.setdefault(point, Node(box, "divider")), _side(point, towards))

    for part in parts:
        route = None if isinstance(part, Node) else _route(part)
        if isinstance(part, Node) or not route or not route.kind.startswith("bent"):
            yield part
            continue
        stem, *rest = part.strokes
        link = part._replace(
            start=part.start or joint(*stem), end=part.end or joint(*rest[-1][::-1])
        )
        if len(rest) == 2 and abs(dist(*stem) - dist(*rest[-1])) > 2 * NEAR:
            yield link._replace(strokes=(stem,), arrow=False, end=joint(*stem[::-1]))
            link = link._replace(strokes=tuple(rest), start=joint(*rest[0]))
        yield link
    yield from joints.values()


def _side(start: Point, end: Point) -> str:
    """By which a level or upright stroke leaves its start."""
    if start[0] == end[0]:
        return "south" if end[1] > start[1] else "north"
    return "east" if end[0] > start[0] else "west"


def shape(link: Link, number: int, ids: Mapping[Node, int], group: Group, theme: Theme) -> str:
    """`ids` has the number of each node's shape."""
    route, line = _route(link), outline(link.style, group.scale, theme, link.arrow)
    name = f'<p:cNvPr id="{number}" name="{link.style}"/>'
    if route is None:
        return (
            f"<p:sp><p:nvSpPr>{name}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>"
            f"<p:spPr>{_freeform(link, group)}<a:noFill/>{line}</p:spPr></p:sp>"
        )
    ends = "".join(
        f'<a:{tag} id="{ids[end.node]}" idx="{SIDES.index(end.side)}"/>'
        for tag, end in (("stCxn", link.start), ("endCxn", link.end))
        if end
    )
    geometry = _connector(route, link.strokes[0][0], link.strokes[-1][-1], group)
    return (
        f"<p:cxnSp><p:nvCxnSpPr>{name}<p:cNvCxnSpPr>{ends}</p:cNvCxnSpPr><p:nvPr/></p:nvCxnSpPr>"
        f"<p:spPr>{geometry}{line}</p:spPr></p:cxnSp>"
    )


def _route(link: Link) -> Route | None:
    """The connector that has a link's form. None has that of an arc, which goes round nodes."""
    strokes = link.strokes
    points = [point for stroke in strokes for point in stroke]
    xs, ys = zip(*points, strict=True)
    if len(points) == 2 or len(set(xs)) == 1 or len(set(ys)) == 1:
        return Route("straightConnector1")
    if not (link.start or link.end):  # such as a bracket
        return None
    upright = xs[0] == xs[1]
    if all(len(stroke) == 2 for stroke in strokes):
        downs = [a[0] == b[0] for a, b in strokes if a[0] == b[0] or a[1] == b[1]]
        if len(strokes) == 2 and downs == [upright, not upright]:
            return Route("bentConnector2", upright)
        if len(strokes) == 3 and downs == [upright, not upright, upright]:
            return Route("bentConnector3", upright, strokes[1][0])
    if len(strokes) == 2 and len(points) == 6:  # an S
        return Route("curvedConnector3", upright, strokes[1][0])
    return None


def _connector(route: Route, start: Point, end: Point, group: Group) -> str:
    """An upright connector is a level one that is turned a quarter, about its middle."""
    (x0, y0), (x1, y1) = start, end
    along, across = (y1 - y0, x0 - x1) if route.upright else (x1 - x0, y1 - y0)
    adjustments = {}
    if route.turn:
        along = along if abs(along) > THINNEST else THINNEST
        reach = route.turn[1] - y0 if route.upright else route.turn[0] - x0
        adjustments["adj1"] = reach / along
    width, height = abs(along), abs(across)
    rect = Rect((x0 + x1 - width) / 2, (y0 + y1 - height) / 2, width, height)
    turn = ' rot="5400000"' if route.upright else ""
    flips = f'flipH="{int(along < 0)}" flipV="{int(across < 0)}"'
    return (
        f"<a:xfrm{turn} {flips}>{extent(placed(rect, group))}</a:xfrm>"
        f"{preset(route.kind, **adjustments)}"
    )


def _freeform(link: Link, group: Group) -> str:
    rect, strokes = link.rect, link.strokes

    def step(tag: str, points: Stroke) -> str:
        at = (f'<a:pt x="{emu(x - rect.left)}" y="{emu(y - rect.top)}"/>' for x, y in points)
        return f"<a:{tag}>{''.join(at)}</a:{tag}>"

    steps = (step("lnTo" if len(stroke) == 2 else "quadBezTo", stroke[1:]) for stroke in strokes)
    return (
        f"<a:xfrm>{extent(placed(rect, group))}</a:xfrm><a:custGeom><a:avLst/><a:gdLst/><a:ahLst/>"
        '<a:cxnLst/><a:rect l="l" t="t" r="r" b="b"/><a:pathLst>'
        f'<a:path w="{emu(rect.width)}" h="{emu(rect.height)}" fill="none">'
        f"{step('moveTo', strokes[0][:1])}{''.join(steps)}</a:path></a:pathLst></a:custGeom>"
    )
