"""A basket's tree of subsets as a graph: all of it, however much of it a picture has room for."""

from collections.abc import Iterable, Mapping

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.graph import Graph, Link, Node
from ...shapes.graphs import whole_names
from ...shapes.labels import Labels
from .events import BasketTaken, PrefixChosen, SubsetLookedUp


def subset_graph(
    labels: Labels, basket: Itemset, prefixes: Iterable[PrefixChosen], leaves: Mapping[Itemset, str]
) -> Graph:
    """Each prefix with the items that may follow it. `leaves` has the style of each subset."""
    paths: dict[Itemset, Node] = {(): Node("basket", whole_names(labels, basket), "cell", 0)}
    for e in prefixes:
        lines = whole_names(labels, e.prefix)
        if not labels.separator:
            lines = (f"{labels(e.prefix)} | {labels(e.rest)}",)
        paths[e.prefix] = Node(labels(e.prefix), lines, "cell", len(e.prefix))
    for subset, style in leaves.items():
        lines = whole_names(labels, subset)
        paths[subset] = Node(labels(subset), lines, style, len(subset), subset)
    return Graph(paths, [Link(path[:-1], path) for path in paths if path])


def subsets_so_far(board: Board, labels: Labels, step: int) -> Graph:
    """Of the basket that was last taken."""
    prefixes: list[PrefixChosen] = []
    leaves: dict[Itemset, str] = {}
    basket: Itemset = ()
    for e in board.events[: step + 1]:
        if isinstance(e, BasketTaken):
            basket, prefixes, leaves = e.basket, [], {}
        elif isinstance(e, PrefixChosen):
            prefixes.append(e)
        elif isinstance(e, SubsetLookedUp):
            leaves[e.subset] = "candidate matched" if e.is_candidate else "unseen"
    return subset_graph(labels, basket, prefixes, leaves)
