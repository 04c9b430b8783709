"""The book's picture of a hash tree: all of it, with each leaf a stack of candidates."""

from collections.abc import Collection, Sequence

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, Canvas, Rect
from ...engine.fonts import SMALL, text_width
from ...engine.scene import Entry, Room
from ...engine.text import ordinal
from ...engine.tracks import HIDDEN, Track
from ...shapes.labels import Labels
from ...shapes.layout import tree_columns, way
from ...shapes.names import widest
from .events import Branches
from .item_pane import ItemPane
from .nodes import Hashing
from .state import Shortlist, TreePlan, TreeState

LEGEND = (Entry("hasher", "hashes that item"), Entry("slot", "candidate"))
TOP, SLOT, TAG, HASHER, GAP = 30, 23, 18, 70, 8
LEVELS = range(88, 51, -4)  # from one depth to the next, the roomiest first
LONGEST_TAG = 72
PLAIN, COUNTING = "Hash tree", "Hash tree, with each candidate’s count so far"


class WholeTree:
    """A `TreePicture` with every candidate in view. See whether it `fits`.

    It leaves room for counts up to `most`. Its title stands in for a pane that is `unseen`.
    """

    def __init__(
        self,
        board: Board,
        plan: TreePlan,
        state: TreeState,
        hashing: Hashing,
        room: Room,
        most: int,
        unseen: ItemPane | None = None,
    ) -> None:
        self.canvas, self.state, self.unseen = Canvas(board.clock), state, unseen
        self.scene, self.labels = self.canvas.scene, Labels(board.naming, board.naming.db.items)
        self.width = max(46, widest(map(self.labels, plan.candidates)) + 14)
        self.beside = text_width(str(most), SMALL) + 10 if most else 0
        self.tags = self._tags(hashing)
        column = max(self.width + self.beside, widest(self.tags.values()) + 6)
        self.inner = inner = plan.inner
        widths = {path: max(column, HASHER) if path in inner else column for path in plan.loads}
        xs = tree_columns(widths, GAP, left=EDGE)
        right = max(xs[path] + widths[path] / 2 for path in xs) + self.beside / 2
        for level in LEVELS:
            bottom = max(TOP + level * len(path) + SLOT * n for path, n in plan.loads.items())
            if bottom + EDGE <= room.height:
                break
        self.fits = right + EDGE <= room.width and bottom + EDGE <= room.height
        self.tops = {path: (x, TOP + level * len(path)) for path, x in xs.items()}
        self.nodes: dict[Branches, Track[str]] = {}
        self.ways: dict[Branches, tuple[Track[str], Track[str]]] = {}
        self.fits &= unseen is None or self.names_items
        self.title = self.scene.label(
            (EDGE, 11), COUNTING if most or unseen else PLAIN, HIDDEN
        ).track

    def update(self, paths: Collection[Branches]) -> None:
        for path in paths:
            if path not in self.nodes:
                self._add(path)
            if path:
                self.ways[path][0].show(self.state.edge_style(path))
            leaf = self.state.leaves.get(path)
            if leaf is None:
                self.nodes[path].show("hasher", f"{ordinal(len(path) + 1)} item")
            else:
                self.nodes[path].show(HIDDEN if leaf else "unseen", "empty")
                for candidate in leaf:
                    self._candidate(candidate)

    def show(self, node: Branches, shortlist: Shortlist | None, wanted: Sequence[Itemset]) -> None:
        """It is all in view already."""
        if self.unseen and self.unseen.words:
            self.title.show("heading", self.unseen.words)
        elif shortlist:
            self.title.show("heading", COUNTING if self.state.counts else PLAIN)

    def holds(self, candidates: Sequence[Itemset]) -> bool:
        return True

    def mark_way(self, path: Branches) -> None:
        for node in way(path):
            if node in self.ways:
                edge, tag = self.ways[node]
                edge.flash("lead")
                tag.flash("lit")

    def mark_node(self, path: Branches) -> None:
        """A leaf has its candidates marked instead."""
        if not self.state.leaves.get(path):
            self.nodes[path].flash("ring")

    def mark_candidate(self, candidate: Itemset, mark: str) -> None:
        self._candidate(candidate).flash(mark)

    def _tags(self, hashing: Hashing) -> dict[int, str]:
        """Each branch's number; with its items, if they are short enough."""
        taken: dict[int, list[str]] = {}
        for item, branch in hashing.branch.items():
            taken.setdefault(branch, []).append(self.labels.of[item])
        tags = {branch: f"{branch}: {'/'.join(items)}" for branch, items in taken.items()}
        self.names_items = widest(tags.values()) <= LONGEST_TAG
        if self.names_items:
            return tags
        word = "branch " if self.width >= LONGEST_TAG else ""
        return {branch: f"{word}{branch}" for branch in taken}

    def _add(self, path: Branches) -> None:
        x, y = self.tops[path]
        width = HASHER if path in self.inner else self.width
        rect = Rect(x - width / 2, y, width, SLOT)
        self.nodes[path] = self.canvas.box(("node", path), rect, HIDDEN).track
        if path:
            text, (above, top) = self.tags[path[-1]], self.tops[path[:-1]]
            width = text_width(text, SMALL) + 8
            rect = Rect(x - width / 2, y - TAG - 3, width, TAG)
            tag = self.canvas.box(("tag", path), rect, "tag", text)
            edge = self.canvas.edge(path, [((above, top + SLOT), (x, rect.top))], "branch")
            self.ways[path] = edge, tag.track

    def _candidate(self, candidate: Itemset) -> Track[str]:
        state = self.state
        path = state.homes[candidate]
        x, y = self.tops[path]
        rect = Rect(
            x - self.width / 2, y + SLOT * state.leaves[path].index(candidate), self.width, SLOT
        )
        if state.counts:
            risen = state.finished and state.held.get(candidate)
            place = Rect(rect.right + 5, rect.top, self.beside - 10, SLOT)
            style, count = "good" if risen else "caption", str(state.counts[candidate])
            self.canvas.box(("count", candidate), place, style, count, anchor="start")
        text = self.labels(candidate)
        return self.canvas.box(
            candidate, rect, state.style(candidate), text, itemset=candidate
        ).track
