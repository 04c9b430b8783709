"""An FP-tree with a row for each item: its links are straight, and a node holds only a count."""

from collections.abc import Iterator
from itertools import pairwise

from ...data.items import Itemset
from ...engine.canvas import LEADING, Rect
from ...engine.fonts import SMALL, text_width
from ...engine.scene import Stroke
from .tree_scene import Tree, TreeScene

TIGHT, ROOMY = 14, 48  # from one column to the next
GAP = 3  # between a node and whatever is beside it
ROOT_WIDTH = 36


class RowTree(TreeScene):
    """The header table names the rows. A first child is under its parent, and the rest go right."""

    choice, manner = "Rows", "in rows"
    resting_link, dimmed_link = "link", "link quiet"

    def _lay_out(self, left: float, right: float) -> dict[Itemset, Rect]:
        pitch = max(TIGHT, min(ROOMY, (right - left) // max(1, self.tree.leaves)))
        nodes = list(packed(self.tree, pitch))
        height = min(24, max(LEADING, self.pitch - 9), *(width + 1 for *_, width in nodes))
        rects = {
            path: Rect(left + x - width / 2, self.cells[path[-1]].y - height / 2, width, height)
            for path, x, width in nodes
        }
        x = next(iter(rects.values())).x if rects else left + ROOT_WIDTH / 2
        return {(): Rect(x - ROOT_WIDTH / 2, self.root_y - height / 2, ROOT_WIDTH, height)} | rects

    def _text(self, path: Itemset, count: int) -> str:
        return f"{count:,}"

    def _branch(self, parent: Rect, child: Rect) -> list[Stroke]:
        start, end = (parent.x, parent.bottom), (child.x, child.top)
        if parent.x == child.x:
            return [(start, end)]
        y = parent.y + self.pitch / 2
        return list(pairwise([start, (parent.x, y), (child.x, y), end]))

    def _link_between(self, start: Rect, end: Rect) -> Stroke:
        return (start.right, start.y), (end.left, end.y)


def packed(tree: Tree, pitch: float = TIGHT) -> Iterator[tuple[Itemset, float, float]]:
    """Each node with its x and width.

    A column is `pitch` from the one before; or further, if two nodes in a row would touch.
    """
    rows = {item: row for row, item in enumerate(tree.header)}
    padding = max(10, min(24, pitch - 15))
    taken: list[float] = [-GAP] * len(rows)  # how far right each row is in use
    x = -pitch
    for column in _columns(tree):
        widths = {p: text_width(f"{tree.paths[p]:,}", SMALL) + padding for p in column}
        fork = column[0][:-1]
        passed = range(rows[fork[-1]] + 1 if fork else 0, rows[column[-1][-1]] + 1)
        halves = dict.fromkeys(passed, 1) | {rows[p[-1]]: -(-w // 2) for p, w in widths.items()}
        x = max(x + pitch, *(taken[row] + GAP + half for row, half in halves.items()))
        for row, half in halves.items():
            taken[row] = x + half
        yield from ((path, x, width) for path, width in widths.items())


def _columns(tree: Tree) -> list[list[Itemset]]:
    """From the left, each line of nodes that runs down to a leaf. Older children come first."""
    age = {path: number for number, path in enumerate(tree.paths)}
    columns: list[list[Itemset]] = []
    for path in sorted(age, key=lambda path: [age[path[: k + 1]] for k in range(len(path))]):
        if columns and columns[-1][-1] == path[:-1]:
            columns[-1].append(path)
        else:
            columns.append([path])
    return columns
