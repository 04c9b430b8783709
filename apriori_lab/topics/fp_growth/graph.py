"""An FP-tree as a graph, however its picture is laid out."""

from collections.abc import Hashable, Mapping
from itertools import pairwise

from ...data.items import Item, Itemset
from ...engine.graph import Graph, Link, Node
from ...engine.scene import Box
from ...shapes.labels import Labels
from .lettering import Lettering


def tree_graph(
    lettering: Lettering, suffix: Itemset, boxes: Mapping[Itemset, Box], note: str, step: int
) -> Graph:
    """`boxes` has the nodes in the order made, which is the order of their node links too.

    A box's text ends with its count.
    """
    labels = Labels(lettering.naming, tuple(lettering.names.of))
    nodes: dict[Hashable, Node] = {}
    links = []
    chains: dict[Item, list[Itemset]] = {}
    for path, box in boxes.items():
        style, words = box.track.at(step)
        if style and path:
            name, count = " ".join(labels.of[item] for item in path), words.rpartition(":")[-1]
            line = f"{labels.of[path[-1]]}:{count}"
            nodes[path] = Node(name, (line,), style, len(path), box.itemset)
            links.append(Link(path[:-1], path))
            chains.setdefault(path[-1], []).append(path)
        elif style:
            nodes[path] = Node("null", ("null",), style, 0)
    links += [Link(a, b, "link", aside=True) for own in chains.values() for a, b in pairwise(own)]
    title = f"Conditional tree of {lettering.naming.basket(suffix)}" if suffix else ""
    return Graph(nodes, links, ": ".join(filter(None, [title, note])))
