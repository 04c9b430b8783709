"""The book's picture of ECLAT: the whole search as a tree, under each intersection."""

from itertools import pairwise

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.scene import (
    MARGIN,
    NODE_HEIGHT,
    PICTURE_HEIGHT,
    PICTURE_WIDTH,
    Entry,
    Stage,
    node_width,
)
from ...engine.tracks import HIDDEN
from ...shapes.labels import Labels
from ...shapes.layout import tree_columns
from . import events
from .matrix import Matrix

TREE = "Tree"
LEGEND = (
    Entry("frequent", "frequent"),
    Entry("frequent freed", "frequent, and its list freed"),
    Entry("infrequent", "infrequent"),
)
LOWEST, HIGHEST = 46, 64  # from one level to the next
DROP = 5  # from the root to the line that its children hang from


class TreeView(View):
    """The tree of prefix classes. With few baskets, the lists being combined stand above it."""

    def __init__(self, board: Board, diffsets: bool) -> None:
        self.board, self.diffsets = board, diffsets
        made = next(board.ahead(events.ListsMade))
        paths = [member.itemset for member in made.members]
        self.labels = Labels(board.naming, [path[0] for path in paths])
        paths += [e.union.itemset for e in board.ahead(events.Intersected)]
        widths = {path: node_width([self.labels(path)]) for path in [(), *paths]}
        self.strip, top = None, 26.0
        if board.db.watchable:
            longest = max((self._name(path, "∩") for path in widths), key=len)
            self.strip = Matrix(board, {(0,): longest, (1,): longest}, longest, own=False)
            self.strip.show_all(False)
            top = self.strip.scene.height + 22
        scene = self.scene = self.strip.scene if self.strip else board.scene()
        self.lift = 0 if len(board.db) < 100 else 5
        columns = tree_columns(widths, gap=10 + 2 * self.lift, left=MARGIN)
        shift = max(0.0, (scene.width - max(columns.values()) - 40) / 2)
        depth = max([1, *map(len, widths)])
        level = max(LOWEST, min(HIGHEST, (PICTURE_HEIGHT - top - NODE_HEIGHT - 2) // depth))
        self.nodes = {
            path: scene.box(
                (x + shift, top + level * len(path)), widths[path], self.labels(path), itemset=path
            )
            for path, x in columns.items()
        }
        self.stage = Stage("Search tree of prefix classes", (scene,), LEGEND, self.labels.key)
        self.fits = scene.width <= PICTURE_WIDTH and scene.height <= PICTURE_HEIGHT

    def on_lists_made(self, e: events.ListsMade) -> None:
        self.nodes[()].track.show("node")
        for member in e.members:
            self._add(member, frequent=True)

    def on_class_opened(self, e: events.ClassOpened) -> None:
        self._clear()
        prefix = e.prefix.itemset
        self.nodes[prefix].track.flash("lit")
        for union in self.nodes:
            if union[:-1] == prefix:
                self.nodes[prefix[:-1] + union[-1:]].track.flash("ring")
        self._list((0,), e.prefix, "")
        self.board.show(TREE, self.stage)

    def on_intersected(self, e: events.Intersected) -> None:
        self._add(e.union, e.frequent)
        self.nodes[e.union.itemset].track.flash("ring")
        for member in e.a, e.b:
            self.nodes[member.itemset].track.flash("lit")
        first, second = (e.b, e.a) if self.diffsets else (e.a, e.b)
        self._list((0,), first, "", e.union.bitmap)
        self._list((1,), second, "−" if self.diffsets else "∩", e.union.bitmap)
        self._list((), e.union, "=", e.union.bitmap)

    def on_class_closed(self, e: events.ClassClosed) -> None:
        self._clear()
        self.nodes[e.prefix].track.flash("lit")
        for path, node in self.nodes.items():
            if path[:-1] == e.prefix and node.track.style == "frequent":
                node.track.mark("freed")

    def on_prefix_mined(self, e: events.PrefixMined) -> None:
        self._clear()
        self.nodes[e.item,].track.flash("ring")

    def on_eclat_ended(self, e: events.EclatEnded) -> None:
        for node in self.nodes.values():
            node.track.mark("")

    def _add(self, member: events.Member, frequent: bool) -> None:
        path, count = member.itemset, f"{member.support:,}"
        node = self.nodes[path]
        node.track.show("frequent" if frequent else "infrequent")
        start = self.nodes[path[:-1]].bottom
        # The root's children are far apart: a straight line to one would cross its neighbour.
        corners = [(x, start[1] + DROP) for x in (start[0], node.x)] if len(path) == 1 else []
        self.scene.edge(pairwise([start, *corners, node.top])).show("branch")
        self.scene.badge(node, count, "badge-good" if frequent else "badge-bad", self.lift)

    def _list(self, row: Itemset, member: events.Member, sign: str, matched: int = 0) -> None:
        """Write a list above the tree, with the baskets that are `matched` brought out."""
        if self.strip is None:
            return
        self.strip.show_all(True)
        self.strip.names[row].show("name", self._name(member.itemset, sign))
        self.strip.total(row, member.support)
        for position, tid in enumerate(self.board.db.tids):
            style, words = HIDDEN, self.board.naming.tid(tid)
            if member.bitmap >> position & 1:
                style = "cell matched" if matched >> position & 1 else "cell"
            elif position == member.bitmap == 0:
                style, words = "caption", "∅"
            self.strip.cell(row, tid).show(style, words)

    def _clear(self) -> None:
        if self.strip:
            self.strip.show_all(False)

    def _name(self, itemset: Itemset, sign: str) -> str:
        letter = "d" if self.diffsets else "t"
        return f"{sign} {letter}({self.labels(itemset)})".strip()
