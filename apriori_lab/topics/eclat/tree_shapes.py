"""Two ways to draw the whole search tree: spread out as in the book, or hanging in columns."""

from collections.abc import Sequence
from itertools import chain, groupby, pairwise

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, PADDING, Canvas, Rect, node_height
from ...engine.scene import HALL, MARGIN, NODE_HEIGHT, Box, Scene, node_width
from ...engine.wrapping import rows_of
from ...shapes.labels import Labels
from ...shapes.layout import tree_columns, way
from ...shapes.names import Names, widest
from .events import Member

LOWEST, HIGHEST = 46, 64  # from one level to the next
DROP = 5  # from the root to the line that its children hang from
INDENT, APART, FIRST_ROW = 12, 6, 38  # of a tree in columns
LONGEST_NAME = 210  # in a node of it
CLOSEST, FURTHEST = 21, 30  # its rows


class SpreadTree:
    """A level for each size, and the whole itemset in each node. It starts at the height `top`."""

    def __init__(
        self, board: Board, scene: Scene, labels: Labels, members: Sequence[Member], top: float
    ) -> None:
        self.scene, self.lift = scene, 0 if len(board.db) < 100 else 5
        least, gap = (30, 7) if board.room == HALL else (40, 10)
        paths = [(), *(member.itemset for member in members)]
        widths = {path: node_width([labels(path)], least) for path in paths}
        columns = tree_columns(widths, gap + 2 * self.lift, left=MARGIN)
        shift = max(0.0, (scene.width - max(columns.values()) - 40) / 2)
        depth = max([1, *map(len, widths)])
        level = max(LOWEST, min(HIGHEST, (board.room.height - top - NODE_HEIGHT - 2) // depth))
        self.nodes = {
            path: scene.box(
                (x + shift, top + level * len(path)), widths[path], labels(path), itemset=path
            )
            for path, x in columns.items()
        }

    def add(self, member: Member, frequent: bool) -> None:
        """Show an itemset, with its count and its branch."""
        path, count = member.itemset, f"{member.support:,}"
        node = self.nodes[path]
        node.track.show("frequent" if frequent else "infrequent")
        start = self.nodes[path[:-1]].bottom
        # The root's children are far apart: a straight line to one would cross its neighbour.
        corners = [(x, start[1] + DROP) for x in (start[0], node.x)] if len(path) == 1 else []
        self.scene.edge(pairwise([start, *corners, node.top])).show("branch")
        self.scene.badge(node, count, "badge-good" if frequent else "badge-bad", self.lift)


class HangingTree:
    """Each first item's branch hangs down. A node has only its last item: a path is an itemset.

    Branches share a column, if together they have up to `most_rows`.
    """

    def __init__(self, board: Board, members: Sequence[Member], most_rows: int) -> None:
        self.canvas = Canvas(board.clock)
        items = [member.itemset[0] for member in members if len(member.itemset) == 1]
        self.names = Names(board.naming, items, LONGEST_NAME, 1).of
        self.scene = self.canvas.scene
        age = {member.itemset: number for number, member in enumerate(members)}
        paths = sorted(age, key=lambda path: [age[part] for part in way(path)])
        branches = (list(branch) for _, branch in groupby(paths, lambda path: path[0]))
        columns = [list(chain(*column)) for column in rows_of(branches, len, most_rows, 0)]
        rows = max(map(len, columns), default=1)
        pitch = max(CLOSEST, min(FURTHEST, (board.room.height - FIRST_ROW - EDGE) // rows))
        beside = widest(f"{member.support:,}" for member in members) + 2 * PADDING + 8
        self.places: dict[Itemset, Rect] = {}
        self.trunks = most_rows > 0  # do the first items hang from the side, as the others do?
        left: float = EDGE
        for column in columns:
            width = max(widest(self.names[path[-1]]) for path in column) + beside
            left += INDENT if self.trunks else 0
            for row, path in enumerate(column):
                x, y = left + INDENT * (len(path) - 1), FIRST_ROW + pitch * row
                self.places[path] = Rect(x, y, width, node_height(1) - 1)
            left = max(self.places[path].right for path in column) + APART
        self.scene.reach((left - APART, FIRST_ROW + pitch * rows))
        self.root = Rect(left / 2 - 20, EDGE, 40, node_height(1))
        self.nodes: dict[Itemset, Box] = {(): self.canvas.box((), self.root, "", "∅")}
        caption = "A path is an itemset"
        if widest([caption]) + 2 * APART < self.root.left:
            self.canvas.text("how", (EDGE, self.root.y), caption, "caption")

    def add(self, member: Member, frequent: bool) -> None:
        """Show an itemset, with its count and its branch."""
        path, style = member.itemset, "frequent" if frequent else "infrequent"
        rect, name, count = self.places[path], self.names[path[-1]], f"{member.support:,}"
        self.nodes[path] = self.canvas.node(path, rect, style, name, count=count, itemset=path)
        x, root = rect.left - INDENT / 2, self.root
        end = [(x, rect.y), (rect.left, rect.y)]
        if len(path) > 1:
            start = [(x, self.places[path[:-1]].bottom)]
        else:
            if not self.trunks:
                x, end = rect.x, [(rect.x, rect.top)]
            start = [(root.x, root.bottom), (root.x, root.bottom + DROP), (x, root.bottom + DROP)]
        self.canvas.edge(path, pairwise(start + end), "branch")
