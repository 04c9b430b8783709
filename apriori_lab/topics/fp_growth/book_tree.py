"""An FP-tree as the books draw it: a level for each depth, and a name in each node."""

from functools import cached_property

from ...data.items import Itemset
from ...engine.canvas import EDGE, Rect
from ...engine.scene import HALL, Box, Stroke, node_width
from ...engine.tracks import HIDDEN, Clock, Track
from ...limits import MOST_LINKS
from ...shapes.layout import route, tree_columns
from .tree_scene import TreeScene

HEIGHT = 24
BENDS = (0, 20, -20, 40, -40, 60, -60, 80, -80, 110, -110)


class BookTree(TreeScene):
    """Where links would tangle, only those of the step's item are drawn."""

    choice, manner = "Tree", "as in the book"
    dimmed_link = HIDDEN

    def _lay_out(self, left: float, right: float) -> dict[Itemset, Rect]:
        self.resting_link = "link" if len(self.tree.paths) <= MOST_LINKS else HIDDEN
        paths, order = self.tree.paths, list(self.tree.header)
        ordered = sorted(paths, key=lambda path: [order.index(item) for item in path])
        width = node_width([self._text(path, count) for path, count in paths.items()], 40)
        gap = max(8, min(26, (right - left) // max(1, self.tree.leaves) - width))
        widths = dict.fromkeys([(), *ordered], width)
        if self.lettering.picture == HALL and self.tree.leaves * (width + gap) > right - left:
            widths = {(): min(width, 48)}  # each node is only as wide as its name
            widths |= {path: node_width([self._text(path, paths[path])]) for path in ordered}
        xs = tree_columns(widths, gap, left + 10 if paths else left)
        depth = max(map(len, paths), default=1)
        top, height = self.root_y, self.lettering.picture.height
        level = max(HEIGHT + 14, min(68, (height - EDGE - top - HEIGHT) // depth))
        return {
            path: Rect(
                x - widths[path] / 2, top + level * len(path) - HEIGHT / 2, widths[path], HEIGHT
            )
            for path, x in xs.items()
        }

    def _text(self, path: Itemset, count: int) -> str:
        return f"{' '.join(self.lettering.names.of[path[-1]])}:{count:,}"

    def _branch(self, parent: Rect, child: Rect) -> list[Stroke]:
        return [((parent.x, parent.bottom), (child.x, child.top))]

    def _link_between(self, start: Rect, end: Rect) -> Stroke:
        boxes = self._obstacles
        return route(boxes[start], boxes[end], list(boxes.values()), BENDS)

    @cached_property
    def _obstacles(self) -> dict[Rect, Box]:
        """Every node and cell, whether or not it is shown yet."""
        unseen = Track(Clock(), HIDDEN, "")
        rects = *self.cells.values(), *self.rects.values()
        return {r: Box(r.x, r.y, r.width, r.height, track=unseen) for r in rects}
