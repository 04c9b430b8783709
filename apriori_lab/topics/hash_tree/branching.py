"""A hash tree's nodes without their candidates: all of them, or those beside one way down."""

from collections.abc import Collection
from typing import NamedTuple

from ...engine.canvas import EDGE, Canvas, Rect, bend
from ...engine.fonts import SMALL, text_width
from ...engine.scene import Room, Stroke
from ...engine.text import ordinal
from ...engine.tracks import HIDDEN, Track
from ...shapes.layout import tree_columns, way
from .events import Branches
from .state import TreePlan, TreeState

TOP = 28
WIDE, NARROW, NODE, TAG = 76, 34, 20, 16  # a node's widths, with words or without; heights
BRANCH = TAG + 24  # from a node to its child, in a tree that lies on its side


class NodePlace(NamedTuple):
    """Of a node, of the number of the branch that leads to it, and of that branch."""

    box: Rect
    tag: Rect | None = None
    edge: tuple[Stroke, ...] = ()


def on_its_side(plan: TreePlan, height: float, width: int) -> dict[Branches, NodePlace]:
    """From left to right, with a row for each leaf."""
    pitch = max(NODE + 2, min(38, height // (len(plan.loads) - len(plan.inner))))
    ys = tree_columns(dict.fromkeys(plan.loads, pitch), 0, TOP)
    places: dict[Branches, NodePlace] = {}
    for path in plan.loads:
        box = Rect(EDGE + (width + BRANCH) * len(path), ys[path] - NODE / 2, width, NODE)
        places[path] = NodePlace(box)
        if path:
            parent = places[path[:-1]].box
            tag = Rect(box.left - _tag_width(path) - 3, box.y - TAG / 2, _tag_width(path), TAG)
            places[path] = NodePlace(box, tag, bend((parent.right, parent.y), (tag.left, tag.y)))
    return places


def stacked(plan: TreePlan, height: float, room: float) -> dict[Branches, NodePlace]:
    """From the top down, with a row for each depth. It has room for one node's children."""
    branches = sorted({path[-1] for path in plan.loads if path})
    width = WIDE if len(branches) * (WIDE + 8) <= room else NARROW
    pitch, level = width + width // 9, max(42, min(84, (height - NODE) // max(1, plan.depth)))
    middle = max(WIDE, pitch * (len(branches) - 1) + width) / 2
    root = Rect(EDGE + middle - WIDE / 2, TOP, WIDE, NODE)
    places: dict[Branches, NodePlace] = {(): NodePlace(root)}
    for path in list(plan.loads)[1:]:
        parent, column = places[path[:-1]].box, branches.index(path[-1])
        box = Rect(EDGE + pitch * column, TOP + level * len(path), width, NODE)
        tag = Rect(box.x - _tag_width(path) / 2, box.top - TAG - 4, _tag_width(path), TAG)
        places[path] = NodePlace(box, tag, (((parent.x, parent.bottom), (tag.x, tag.top)),))
    return places


def _tag_width(path: Branches) -> int:
    return text_width(str(path[-1]), SMALL) + 8


class Branching:
    """The tree lies on its side if all of it fits. If not, all but one way down is folded."""

    def __init__(self, canvas: Canvas, plan: TreePlan, state: TreeState, room: Room) -> None:
        self.canvas, self.state, height = canvas, state, room.height - TOP - EDGE
        for width in WIDE, NARROW:
            self.places = on_its_side(plan, height, width)
            lowest = max(place.box.bottom for place in self.places.values())
            self.folds = bool(plan.inner) and (self.right > room.width or lowest > TOP + height)
            if not self.folds:
                break
        else:
            self.places = stacked(plan, height, room.width)
        self.children: dict[Branches, list[Branches]] = {path: [] for path in plan.loads}
        for path in list(plan.loads)[1:]:
            self.children[path[:-1]].append(path)
        self.open: Branches = ()
        self.shown: dict[Branches, list[Track[str]]] = {}  # the box; and the tag and the edge
        self._shapes: dict[NodePlace, list[Track[str]]] = {}
        canvas.text("title", (EDGE, 11), "Hash tree", "heading")

    @property
    def right(self) -> float:
        return max(place.box.right for place in self.places.values())

    def update(self, paths: Collection[Branches]) -> None:
        """Draw those of some nodes that are not folded away."""
        for path in paths:
            if not (self.folds and path) or path[:-1] == self.open[: len(path) - 1]:
                self._draw(path)

    def unfold(self, path: Branches) -> None:
        """Show the way to a node, and its children."""
        before, self.open = self.open, path
        if not self.folds or before == path:
            return
        shared = sum(node == before[: len(node)] for node in way(path))
        gone = [self.shown.pop(node) for node in list(self.shown) if len(node) > shared + 1]
        changed = [before[: shared + 1], path[: shared + 1]]
        changed += [child for node in way(path)[shared:] for child in self.children[node]]
        self.update([node for node in changed if node in self.state.sizes])
        in_use = {track for tracks in self.shown.values() for track in tracks}
        for tracks in gone:
            for track in tracks:
                if track not in in_use:
                    track.show(HIDDEN)

    def mark_way(self, path: Branches) -> None:
        """Light the branches from the root."""
        for node in way(path):
            if node in self.shown:
                _, tag, edge = self.shown[node]
                tag.flash("lit")
                edge.flash("lead")

    def mark_node(self, path: Branches) -> None:
        """Ring a node."""
        self.shown[path][0].flash("ring")

    def _draw(self, path: Branches) -> None:
        state, place, size = self.state, self.places[path], self.state.sizes[path]
        if path in state.leaves:
            style, words, brief = state.leaf_style(path), f"leaf of {size}", str(size)
        elif self.folds and path != self.open[: len(path)]:
            style, words, brief = "hasher quiet", f"{size} below", f"{size}…" if size < 100 else "…"
        else:
            style, brief = "hasher", ordinal(len(path) + 1)
            words = f"{brief} item"
        looks = [(style, words if place.box.width == WIDE else brief)]
        if path:
            looks += ("tag", str(path[-1])), (state.edge_style(path), "")
        self.shown[path] = self._shapes_at(place)
        for track, (style, text) in zip(self.shown[path], looks, strict=True):
            if track.style != style or track.content != text:
                track.show(style, text)

    def _shapes_at(self, place: NodePlace) -> list[Track[str]]:
        """Nodes that have the same place share their shapes."""
        if place not in self._shapes:
            self._shapes[place] = tracks = [self.canvas.box(place.box, place.box, HIDDEN).track]
            if place.tag:
                tracks.append(self.canvas.box(place.tag, place.tag, HIDDEN).track)
                tracks.append(self.canvas.edge(place.edge, place.edge, HIDDEN))
        return self._shapes[place]
