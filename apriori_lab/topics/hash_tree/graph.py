"""A hash tree as a graph, at every step."""

from collections.abc import Hashable, Iterable
from functools import cached_property

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.graph import Graph, Link, Node
from ...engine.text import ordinal
from ...engine.tracks import HIDDEN, Track
from ...shapes.labels import Labels
from .events import Branches
from .nodes import Hashing
from .state import TreeState


class TreeGraph:
    """A leaf is one node, with a line for each candidate. A branch names the items that take it."""

    def __init__(self, board: Board, state: TreeState, hashing: Hashing) -> None:
        self.board, self.state, self.hashing = board, state, hashing
        self.nodes: dict[Branches, Track[tuple[str, ...]]] = {}
        self.branches: dict[Branches, Track[str]] = {}

    @cached_property
    def labels(self) -> Labels:
        return Labels(self.board.naming, self.board.naming.db.items)

    def update(self, paths: Iterable[Branches]) -> None:
        """These nodes may have changed."""
        clock, state = self.board.clock, self.state
        for path in paths:
            node = self.nodes.setdefault(path, Track(clock, HIDDEN, ()))
            if path not in state.leaves:
                node.show("hasher", (f"{ordinal(len(path) + 1)} item",))
            elif state.leaves[path]:
                node.show(state.leaf_style(path), tuple(map(self._line, state.leaves[path])))
            else:
                node.show("unseen", ("empty",))
            self.branches.setdefault(path, Track(clock, HIDDEN, "")).show(state.edge_style(path))

    def at(self, step: int) -> Graph:
        """The tree as it stands at a step."""
        nodes: dict[Hashable, Node] = {}
        links = []
        for path in sorted(self.nodes):
            style, lines = self.nodes[path].at(step)
            if style:
                nodes[path] = Node(" ".join(["root", *map(str, path)]), lines, style, len(path))
            if style and path:
                way = self.branches[path].at(step).style
                links.append(Link(path[:-1], path, way, self._taking(path[-1])))
        return Graph(nodes, links)

    def _line(self, candidate: Itemset) -> str:
        counts, held = self.state.counts, self.state.held.get(candidate)
        count = f": {counts[candidate]:,}" if counts else ""
        return f"{self.labels(candidate)}{count}{' ✓' if held else ''}"

    def _taking(self, branch: int) -> tuple[str, ...]:
        names = [self.labels.of[i] for i, taken in self.hashing.branch.items() if taken == branch]
        if self.labels.separator:
            return f"branch {branch}:", *names
        return (f"{branch}: {'/'.join(names)}",)
