"""One FP-tree with its header table: what is shown and lit in it, however it is laid out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from itertools import pairwise, starmap
from typing import ClassVar, NamedTuple

from ...data.items import Item, Itemset
from ...engine.canvas import EDGE, Canvas, Rect
from ...engine.fonts import SMALL, text_width
from ...engine.scene import Box, Stroke
from ...engine.tracks import HIDDEN, Clock, Track
from .graph import tree_graph
from .lettering import ROOT_Y, Lettering

NARROWEST, SHORTEST = 150, 240  # of a pane with a tree in it


class Tree(NamedTuple):
    """A suffix's tree when it is complete. `paths` are its nodes' counts, in the order made."""

    suffix: Itemset
    header: Mapping[Item, int]
    paths: Mapping[Itemset, int]

    @property
    def leaves(self) -> int:
        """How many nodes have no child."""
        return len(self.paths.keys() - {path[:-1] for path in self.paths})

    def towards(self, item: Item) -> "Tree":
        """Only the branches that lead to an item's nodes."""
        wanted = nodes_on(path for path in self.paths if path[-1] == item)
        return self._replace(paths={p: n for p, n in self.paths.items() if p in wanted})


def nodes_on(paths: Iterable[Itemset]) -> set[Itemset]:
    """The nodes that some paths go through, from below the root."""
    return {path[:depth] for path in paths for depth in range(1, len(path) + 1)}


class TreeScene(ABC):
    """The places are settled at once, and a shape is made when it is first shown.

    The tree is as roomy as `room` allows, but may need more. `note` says what it leaves out.
    """

    choice: ClassVar[str]  # its name on the player's switch
    manner: ClassVar[str]  # in a picture's title
    resting_link: str  # the style of the node links that a step is not about
    dimmed_link: ClassVar[str]  # the same, while an item is being mined

    def __init__(
        self, clock: Clock, lettering: Lettering, tree: Tree, room: float, note: str = ""
    ) -> None:
        self.lettering, self.tree, self.note = lettering, tree, note
        self.canvas = Canvas(clock)
        self.scene = self.canvas.scene
        self.scene.tree = True
        cell = max((lettering.cell_width(*pair) for pair in tree.header.items()), default=0)
        cell = max(cell, text_width("header", SMALL)) if tree.header else 0
        self.pitch = lettering.pitch(len(tree.header))
        self.root_y = lettering.root_y(len(tree.header))
        self.cells = lettering.table(list(tree.header), EDGE, cell)
        self.rects = self._lay_out(EDGE + cell + (18 if cell else 0), room - 2 * EDGE)
        for rect in *self.cells.values(), *self.rects.values():
            self.scene.reach((rect.right + 2 * EDGE, rect.bottom))
        beside_root = self.rects[()].right + 12 + text_width(note, SMALL) if note else 0
        self.what = "Conditional tree" if tree.suffix else "FP-tree"
        title = lettering.title_width(tree.suffix) + 2 * EDGE
        if self.root_y < ROOT_Y:  # the title has only one line
            title += text_width(f"{self.what} ", SMALL)
        self.width = self.scene.width = max(self.scene.width, NARROWEST, title, beside_root + EDGE)
        self.bottom = max(SHORTEST, self.scene.height - EDGE)  # where the rule beside it ends
        self.header: dict[Item, Box] = {}
        self.nodes: dict[Itemset, Box] = {}
        self.scene.graph = partial(tree_graph, lettering, tree.suffix, self.nodes, note)
        self.branches: dict[Itemset, Track[str]] = {}
        self.trails: dict[Itemset, Track[str]] = {}  # over the branches, which may run together
        self.links: dict[Item, Track[str]] = {}

    @abstractmethod
    def _lay_out(self, left: float, right: float) -> dict[Itemset, Rect]:
        """The place of each node, and of the root."""

    @abstractmethod
    def _text(self, path: Itemset, count: int) -> str:
        """What a node says."""

    @abstractmethod
    def _branch(self, parent: Rect, child: Rect) -> list[Stroke]:
        """The way from a node to a child."""

    @abstractmethod
    def _link_between(self, start: Rect, end: Rect) -> Stroke:
        """A node link, from a cell of the header table or from a node."""

    def start(self) -> None:
        """Show the title, the header table and the root."""
        canvas, suffix, root = self.canvas, self.tree.suffix, self.rects[()]
        if self.nodes:
            return
        self.lettering.title(canvas, EDGE, self.what, suffix, self.width - 2 * EDGE)
        if self.cells:
            canvas.text("header", (EDGE, root.y), "header", "caption")
        canvas.text("note", (root.right + 12, root.y), self.note, "caption")
        self.nodes[()] = canvas.box("root", root, "node", "null")
        for item, count in self.tree.header.items():
            cell = self.lettering.cell(canvas, self.cells[item], (item, *suffix), f"{count:,}")
            self.header[item] = cell

    def show_all(self) -> None:
        """Show every node at once."""
        self.start()
        for path, count in self.tree.paths.items():
            self._node(path, count)
        for item in dict.fromkeys(path[-1] for path in self.tree.paths):
            self._link(item)

    def write(self, path: Itemset, count: int) -> None:
        """Show a node with its new count, and light the way down to it."""
        new = path not in self.nodes
        self._node(path, count, grows=True)
        if new:
            self._link(path[-1])
            self.links[path[-1]].flash("link link-lit")
        self.flash_path(path, end="lit")
        self.flash_header(path[-1:])

    def flash_header(self, items: Itemset) -> None:
        """Light some rows of the header table, for this step."""
        for item in items:
            self.header[item].track.flash("lit")

    def flash_path(self, path: Itemset, end: str = "ring") -> None:
        """Light a path from the root, for this step. Its last node gets the style `end`."""
        for depth in range(1, len(path) + 1):
            self._trail(path[:depth]).flash("lead")
        for depth in range(1, len(path)):
            self.nodes[path[:depth]].track.flash("ring")
        self.nodes[path].track.flash(end)

    def focus(self, item: Item | None) -> None:
        """Dim all but an item's nodes and links. With None, show the whole tree alike."""
        for path, branch in self.branches.items():
            own = "suffix" if path[-1] == item else "unseen"
            _restyle(self.nodes[path].track, "node" if item is None else own)
            _restyle(branch, "branch" if item is None else "ruled")
        for trail in self.trails.values():
            _restyle(trail, HIDDEN)
        for other, link in self.links.items():
            resting = self.resting_link if item is None else self.dimmed_link
            _restyle(link, "link link-lit" if other == item else resting)
        for other, cell in self.header.items():
            _restyle(cell.track, "cell lit" if other == item else "cell")

    def step_back(self) -> None:
        """The item that is being mined stays marked, but the steps are about another tree."""
        for node in self.nodes.values():
            if node.track.style == "suffix":
                node.track.show("node chosen")
        for cell in self.header.values():
            if cell.track.style == "cell lit":
                cell.track.show("cell chosen")

    def show_prefix(self, end: Itemset) -> None:
        """Bring out the prefix path above a node."""
        for depth in range(1, len(end) + 1):
            _restyle(self._trail(end[:depth]), "trail")
        for depth in range(1, len(end)):
            _restyle(self.nodes[end[:depth]].track, "prefix")

    def show_rare(self, items: Collection[Item]) -> None:
        """Mark these items' nodes on the prefix paths as dropped."""
        for path in self.branches:
            if path[-1] in items and self.nodes[path].track.style == "prefix":
                self.nodes[path].track.show("infrequent")

    def _node(self, path: Itemset, count: int, grows: bool = False) -> None:
        parent, rect = self.rects[path[:-1]], self.rects[path]
        if path not in self.nodes:
            self.branches[path] = self.scene.edge(self._branch(parent, rect), layer=0)
            self.branches[path].show("branch")
        self.nodes[path] = self.canvas.box(
            ("node", path),
            rect,
            "node",
            self._text(path, count),
            itemset=self.lettering.naming.db.itemset((path[-1], *self.tree.suffix)),
            origin=(parent.x, parent.y) if grows else None,
        )

    def _link(self, item: Item) -> None:
        """Draw an item's links anew, from left to right through the nodes that it has now."""
        if item in self.links:
            self.links[item].show(HIDDEN)
        own = sorted(self.rects[path] for path in self.branches if path[-1] == item)
        strokes = starmap(self._link_between, pairwise([self.cells[item], *own]))
        self.links[item] = self.scene.edge(strokes, layer=0)
        self.links[item].show(self.resting_link)

    def _trail(self, path: Itemset) -> Track[str]:
        if path not in self.trails:
            strokes = self._branch(self.rects[path[:-1]], self.rects[path])
            self.trails[path] = self.scene.edge(strokes)
        return self.trails[path]


def _restyle(track: Track[str], style: str) -> None:
    if track.style != style:
        track.show(style)
