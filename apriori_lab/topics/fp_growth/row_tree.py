"""An FP-tree with a row for each item: its links are straight, and a node holds only a count."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ...data.items import Item, Itemset
from ...engine.canvas import Rect
from ...engine.fonts import SMALL, text_width
from ...engine.scene import PICTURE_WIDTH, Stroke
from .lettering import ROOT_Y
from .packing import packed
from .tree_scene import Tree, TreeScene

TIGHT, ROOMY = 13, 32  # a column's width, less that of its counts
ROOT_WIDTH = 36
NAME_WIDTHS = 60, 190  # the least and the most room for a name
AROUND_NAMES = 170  # the counts and margins of a header table, and of a pane beside the tree


def name_room(tree: Tree) -> float:
    """The room for names, if they are written on both sides of a tree at its tightest."""
    _, digits = _columns(tree)
    least, most = NAME_WIDTHS
    room = (PICTURE_WIDTH - AROUND_NAMES - sum(digits) - TIGHT * len(digits)) // 2
    return min(most, room) if room >= least else most  # no names would make that tree fit


def _columns(tree: Tree) -> tuple[dict[Itemset, int], list[int]]:
    """Each node's column, and the width of the counts in each column."""
    columns = packed(tree.paths, {item: row for row, item in enumerate(tree.header, 1)})
    digits = [0] * (max(columns.values()) + 1)
    for path, count in tree.paths.items():
        digits[columns[path]] = max(digits[columns[path]], text_width(f"{count:,}", SMALL))
    return columns, digits


class RowTree(TreeScene):
    """The header table names the rows."""

    choice, manner, resting_link = "Rows", "in rows", "link"

    def _lay_out(self, left: float, right: float) -> dict[Itemset, Rect]:
        columns, digits = _columns(self.tree)
        spare = max(TIGHT, min(ROOMY, (right - left - sum(digits)) // len(digits)))
        padding = min(22, spare - max(4, spare // 3) + 1)
        lefts = list(accumulate((width + spare for width in digits), initial=left))
        height = min(24, self.lettering.pitch - 9)
        middle = left + (digits[0] + padding) / 2
        root = Rect(middle - ROOT_WIDTH / 2, ROOT_Y - height / 2, ROOT_WIDTH, height)
        return {(): root} | {
            path: Rect(
                lefts[columns[path]],
                self.cells[path[-1]].y - height / 2,
                digits[columns[path]] + padding,
                height,
            )
            for path in self.tree.paths
        }

    def _text(self, path: Itemset, count: int) -> str:
        return f"{count:,}"

    def _branch(self, parent: Rect, child: Rect) -> list[Stroke]:
        start, end = (parent.x, parent.bottom), (child.x, child.top)
        if parent.x == child.x:
            return [(start, end)]
        y = parent.y + self.lettering.pitch / 2
        return list(pairwise([start, (parent.x, y), (child.x, y), end]))

    def _chain(self, item: Item, paths: Sequence[Itemset]) -> list[Stroke]:
        stops = [self.cells[item], *sorted(self.rects[path] for path in paths)]
        return [((a.right, a.y), (b.left, b.y)) for a, b in pairwise(stops)]
