"""A hash tree for long names: its nodes, beside the candidates of one leaf."""

from collections.abc import Collection, Sequence

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.scene import Entry, Room
from ...engine.tracks import Track
from ...shapes.itemset_rows import ItemsetRows
from ...shapes.names import widest
from .branching import Branching
from .events import Branches
from .state import Shortlist, TreePlan, TreeState

LEGEND = (
    Entry("hasher", "hashes that item"),
    Entry("hasher quiet", "folded"),
    Entry("slot", "leaf, or candidate"),
)
TOP, GAP = 44, 26
NARROWEST_LIST, NOTE = 380, 86  # the list's width includes that of its notes


class LeafByLeaf:
    """A `TreePicture` that lists the candidates that a step is about."""

    def __init__(
        self, board: Board, plan: TreePlan, state: TreeState, room: Room, most: int
    ) -> None:
        self.state, self.canvas, tree = state, Canvas(board.clock), Canvas(board.clock)
        self.scene = tree.scene = self.canvas.scene  # so that only the list is ever redrawn
        for_list = min(NARROWEST_LIST, room.width * 3 // 5)
        self.tree = Branching(tree, plan, state, room._replace(width=room.width - for_list - GAP))
        left = self.tree.right + GAP
        self.note = max(NOTE, widest(map(leaf_name, plan.loads)))
        width = max(150, room.width - left - self.note - 8 - EDGE)
        area = Rect(left, TOP, width, room.height - EDGE - TOP)
        self.rows = ItemsetRows(self.canvas, board.naming, plan.candidates, area, most)
        self.listed = Shortlist("", ())

    def update(self, paths: Collection[Branches]) -> None:
        self.tree.update(paths)

    def show(self, node: Branches, shortlist: Shortlist | None, wanted: Sequence[Itemset]) -> None:
        self.tree.unfold(node)
        if shortlist is None:
            return
        if shortlist == self.listed and self.holds(wanted):
            return
        self.listed, rows = shortlist, self.rows
        with self.canvas.redraw():
            self.canvas.text("list", (rows.area.left, 11), shortlist.title, "heading")
            rows.lay(shortlist.candidates, wanted)
            if self.state.counts and rows.places:
                rows.head_counts()
            for candidate in rows.places:
                self._row(candidate)
                if self.state.counts:
                    rows.count(candidate, self.state.counts[candidate])

    def holds(self, candidates: Sequence[Itemset]) -> bool:
        return all(candidate in self.rows.places for candidate in candidates)

    def mark_way(self, path: Branches) -> None:
        self.tree.mark_way(path)

    def mark_node(self, path: Branches) -> None:
        self.tree.mark_node(path)

    def mark_candidate(self, candidate: Itemset, mark: str) -> None:
        if candidate in self.rows.places:
            self._row(candidate).flash(mark)

    def _row(self, candidate: Itemset) -> Track[str]:
        note, style = self.listed.notes.get(candidate, ""), "caption"
        if not note and candidate in self.state.held:
            note, style = ("✓ matches", "good") if self.state.held[candidate] else ("✗ no", "bad")
        if note:
            row = self.rows.places[candidate]
            place = Rect(row.right + 8, row.y - LEADING / 2, self.note, LEADING)
            self.canvas.box(("note", row.y), place, style, note, anchor="start")
        return self.rows.frame(candidate, self.state.style(candidate))


def leaf_name(path: Branches) -> str:
    """A leaf, by its branches.

    >>> leaf_name((0, 2)), leaf_name(())
    ('leaf 0·2', 'the root')
    """
    return f"leaf {'·'.join(map(str, path))}" if path else "the root"
