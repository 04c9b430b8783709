"""The book's picture of ECLAT: the whole search as a tree, under each intersection."""

from functools import partial

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.canvas import EDGE
from ...engine.scene import HALL, Entry, Room, Scene, Stage, at_most
from ...engine.tracks import HIDDEN
from ...shapes.graphs import prefix_graph, whole_names
from ...shapes.labels import Labels
from . import events
from .matrix import Matrix
from .search_view import OUTLINE
from .tree_shapes import CLOSEST, FIRST_ROW, HangingTree, SpreadTree

TREE = "Tree"
LEGEND = (
    Entry("frequent", "frequent"),
    Entry("frequent freed", "frequent, and its list freed"),
    Entry("infrequent", "infrequent"),
)
TOP = 26  # the middle of the root, if no lists are above it


class TreeView(View):
    """The tree of prefix classes. With few baskets, the lists being combined stand above it.

    A slide has no room for both. So its steps are told in the outline, and the tree sums them up.
    """

    def __init__(self, board: Board, diffsets: bool) -> None:
        self.board, self.diffsets = board, diffsets
        items = next(board.ahead(events.ListsMade)).members
        self.labels = Labels(board.naming, [member.itemset[0] for member in items])
        members = [*items, *(e.union for e in board.ahead(events.Intersected))]
        self.paths = [member.itemset for member in members]
        self.strip: Matrix | None = None
        self.tree = self._for_slide(members) if board.room == HALL else self._under_lists(members)
        self.nodes, scene = self.tree.nodes, self.tree.scene
        scene.tree = True
        scene.graph = partial(prefix_graph, scene, self.nodes, partial(whole_names, self.labels))
        self.stage = Stage("Search tree of prefix classes", (scene,), LEGEND, self.labels.key)
        self.fits = _within(scene, at_most(board.room))

    def on_lists_made(self, e: events.ListsMade) -> None:
        self.nodes[()].track.show("node")
        for member in e.members:
            self.tree.add(member, frequent=True)

    def on_class_opened(self, e: events.ClassOpened) -> None:
        self._clear()
        prefix = e.prefix.itemset
        self.nodes[prefix].track.flash("lit")
        for union in self.paths:
            if union[:-1] == prefix:
                self.nodes[prefix[:-1] + union[-1:]].track.flash("ring")
        self._list((0,), e.prefix, "")
        self.board.show(TREE, self.stage)

    def on_intersected(self, e: events.Intersected) -> None:
        self.tree.add(e.union, e.frequent)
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
        if self.board.room == HALL and self.fits and e.found and not self.labels.separator:
            self.board.show(OUTLINE, self.stage)

    def _under_lists(self, members: list[events.Member]) -> SpreadTree:
        board = self.board
        if not board.db.watchable:
            return SpreadTree(board, board.scene(), self.labels, members, TOP)
        longest = max((self._name(path, "∩") for path in [(), *self.paths]), key=len)
        strip = self.strip = Matrix(board, {(0,): longest, (1,): longest}, longest, own=False)
        strip.show_all(False)
        return SpreadTree(board, strip.scene, self.labels, members, strip.scene.height + 22)

    def _for_slide(self, members: list[events.Member]) -> SpreadTree | HangingTree:
        """The book's tree for letters, if it fits at all. For names, the one in larger type."""
        board, scene = self.board, Scene(self.board.clock, margin=2 * EDGE)
        spread = SpreadTree(board, scene, self.labels, members, TOP)
        if not self.labels.separator and _within(scene, at_most(HALL)):
            return spread
        for room in HALL, at_most(HALL):
            if _within(scene, room):
                return spread
            for most_rows in 0, (room.height - FIRST_ROW - EDGE) // CLOSEST:
                hanging = HangingTree(board, members, most_rows)
                if _within(hanging.scene, room):
                    return hanging
        return hanging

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


def _within(scene: Scene, room: Room) -> bool:
    return scene.width <= room.width and scene.height <= room.height
