"""The graph of a picture whose nodes are boxes, with their counts on badges."""

from collections.abc import Callable, Hashable, Mapping
from itertools import combinations

from ..data.items import Itemset
from ..engine.fonts import text_width
from ..engine.graph import Graph, Link, Node
from ..engine.scene import Box, Scene
from ..engine.wrapping import rows_of
from .labels import Labels

LINE = 70  # pixels, within which names share a line

Written = Callable[[Itemset], tuple[str, ...]]


def whole_names(labels: Labels, items: Itemset) -> tuple[str, ...]:
    """Whole names, in lines that keep a node narrow. Letters stand together."""
    if not labels.separator or not items:
        return (labels(items),)
    names = *(f"{labels.of[item]}," for item in items[:-1]), labels.of[items[-1]]
    return tuple(map(" ".join, rows_of(names, text_width, LINE, gap=4)))


def in_lines(text: str) -> tuple[str, ...]:
    """A node's own text. A rule between names has a line for each side."""
    return tuple(text.replace(" → ", "\n→ ").split("\n"))


def lattice_graph(scene: Scene, boxes: Mapping[Itemset, Box], written: Written, step: int) -> Graph:
    """Each set that is in view, under its subsets."""
    nodes = _in_view(scene, boxes, written, step)
    links = [
        Link(subset, itemset)
        for itemset in boxes
        if itemset and itemset in nodes
        for subset in combinations(itemset, len(itemset) - 1)
        if subset in nodes
    ]
    return Graph(nodes, links, lattice=True)


def prefix_graph(scene: Scene, boxes: Mapping[Itemset, Box], written: Written, step: int) -> Graph:
    """Each path that is in view, under its prefix."""
    nodes = _in_view(scene, boxes, written, step)
    return Graph(nodes, [Link(path[:-1], path) for path in boxes if path and path in nodes])


def _in_view(
    scene: Scene, boxes: Mapping[Itemset, Box], written: Written, step: int
) -> dict[Hashable, Node]:
    nodes: dict[Hashable, Node] = {}
    for key, box in boxes.items():
        if style := box.track.at(step).style:
            name, count = written(key), scene.badge_on(box, step)
            lines = (*name, f"({count})") if count else name
            nodes[key] = Node(" ".join(name), lines, style, len(key), box.itemset)
    return nodes
