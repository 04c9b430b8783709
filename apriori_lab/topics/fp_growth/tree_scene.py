"""One FP-tree, with its header table and node links."""

from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise

from ...data.items import Item, Itemset
from ...engine.board import Board
from ...engine.fonts import SMALL, text_width
from ...engine.scene import MARGIN, Box, node_width
from ...engine.tracks import HIDDEN, Track
from ...limits import MOST_LINKS
from ...shapes.labels import Labels
from ...shapes.layout import along, route, tree_columns

TOP, LEVEL, ROW = 62, 66, 36
BENDS = (24, -24, 50, -50, 80, -80, 120, -120)


class TreeScene:
    """`paths` are the nodes in the order made; `header` has the items that were counted."""

    def __init__(
        self,
        board: Board,
        labels: Labels,
        suffix: Itemset,
        header: Mapping[Item, int],
        paths: Mapping[Itemset, int],
    ) -> None:
        scene = self.scene = board.scene()
        self.labels = labels
        names = board.naming.basket(suffix)
        if text_width(names, SMALL) > 150:
            names = f"{{{', '.join(labels.of[item] for item in suffix)}}}"
        lines = ("Conditional tree", f"of {names}") if suffix else ("FP-tree",)
        titles = [scene.label((MARGIN, 16 + 18 * i), line, "name") for i, line in enumerate(lines)]
        self.link_style = "link" if len(paths) <= MOST_LINKS else HIDDEN
        cell = node_width([f"{labels.of[item]}  {count:,}" for item, count in header.items()], 0)
        self.heading = scene.label((MARGIN, TOP), "header", HIDDEN).track
        self.header = {
            item: scene.box(
                (MARGIN + cell / 2, TOP + 28 + ROW * i),
                cell,
                f"{labels.of[item]}  {count:,}",
                size=SMALL,
                itemset=board.db.itemset((item, *suffix)),
            )
            for i, (item, count) in enumerate(header.items())
        }
        rank = {item: position for position, item in enumerate(header)}
        ordered = sorted(paths, key=lambda path: [rank[item] for item in path])
        width = node_width([self._text(path, count) for path, count in paths.items()], 46)
        xs = tree_columns(dict.fromkeys([(), *ordered], width), gap=12, left=MARGIN + cell + 26)
        self.nodes: dict[Itemset, Box] = {
            path: scene.box(
                (xs[path], TOP + LEVEL * len(path)),
                width,
                "null",
                itemset=board.db.itemset((path[-1], *suffix)) if path else None,
            )
            for path in [(), *paths]
        }
        self.edges = {
            path: scene.edge([(self.nodes[path[:-1]].bottom, self.nodes[path].top)])
            for path in paths
        }
        self.links: dict[Itemset, Track[str]] = {}  # each node's link from the one before it
        obstacles = [*titles, *self.nodes.values(), *self.header.values()]
        for item, head in self.header.items():
            own = [path for path in paths if path[-1] == item]
            for path, ends in zip(
                own, pairwise([head, *map(self.nodes.__getitem__, own)]), strict=True
            ):
                curve = route(*ends, obstacles, BENDS)
                self.links[path] = scene.edge([curve], arrow=True, layer=0)
                scene.reach(along(curve, 0.5))

    def show_header(self, item: Item, frequent: bool = True) -> None:
        """Show an item's row of the header table."""
        self.heading.show("caption")
        self.header[item].track.show("cell" if frequent else "cell struck")

    def show_root(self) -> None:
        """Start the tree."""
        self.nodes[()].track.show("node")

    def show_counts(self, paths: Mapping[Itemset, int]) -> None:
        """Show the header and these nodes at once, without links."""
        self.show_root()
        for path, count in paths.items():
            self.show_header(path[-1])
            self.nodes[path].track.show("node", self._text(path, count))
            self.edges[path].show("branch")

    def write(self, path: Itemset, count: int, new: bool) -> None:
        """Show a node with its count, and light the way down to it."""
        self.nodes[path].track.show("node", self._text(path, count))
        self.edges[path].show("branch")
        self.links[path].show(self.link_style)
        self.flash_path(path)
        self.nodes[path].track.flash("lit")
        if new:
            self.links[path].flash("link link-lit")

    def flash_path(self, path: Itemset) -> None:
        """Light a path from the root, for this step."""
        for depth in range(1, len(path) + 1):
            self.edges[path[:depth]].flash("lead")
            self.nodes[path[:depth]].track.flash("ring")

    def focus(self, item: Item, ends: Iterable[Itemset] = (), rare: Collection[Item] = ()) -> None:
        """Dim all but an item's nodes and the prefix paths above those `ends`."""
        lit = {end[:depth] for end in ends for depth in range(1, len(end) + 1)}
        for path, edge in self.edges.items():
            above = "infrequent" if path[-1] in rare else "prefix"
            style = "suffix" if path[-1] == item else above if path in lit else "unseen"
            self.nodes[path].track.show(style)
            edge.show("trail" if path in lit else "faint")
            self.links[path].show("link link-lit" if path[-1] == item else HIDDEN)
        for other, box in self.header.items():
            box.track.mark("lit" if other == item else "")

    def unfocus(self) -> None:
        """Show the whole tree alike."""
        for path, edge in self.edges.items():
            self.nodes[path].track.show("node")
            edge.show("branch")
            self.links[path].show(self.link_style)
        for box in self.header.values():
            box.track.mark("")

    def _text(self, path: Itemset, count: int) -> str:
        return f"{self.labels.of[path[-1]]}:{count:,}"
