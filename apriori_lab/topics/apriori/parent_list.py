"""Fₖ₋₁ as a list, with a bracket over the itemsets that share a prefix."""

from collections.abc import Collection, Mapping
from itertools import groupby

from ...data.items import Itemset
from ...engine.canvas import LEADING, PADDING, Canvas, Rect, node_height
from ...engine.tracks import Track
from ...engine.wrapping import Lines
from ...shapes.folding import FOLD, air, folded
from ...shapes.names import Names

GAP, APART = 3, 5

type Stretch = range | list[Itemset]  # rows that are folded, or those under one bracket


class ParentList:
    """Each itemset is its last item and its count, in an `area`. Prefixes are to the left."""

    def __init__(
        self,
        canvas: Canvas,
        counts: Mapping[Itemset, int],
        names: Names,
        prefixes: Mapping[Itemset, Lines],
        area: Rect,
    ) -> None:
        self.canvas, self.counts, self.names, self.prefixes = canvas, counts, names, prefixes
        self.itemsets, self.area = list(counts), area
        self.places: dict[Itemset, Rect] = {}  # of those in view
        self._nodes: dict[Itemset, Track[str]] = {}
        self._brackets: dict[Itemset, Track[str]] = {}  # by each of their itemsets
        self._rows = {c: row for row, c in enumerate(counts)}
        self._heights = {c: node_height(len(names.of[c[-1]])) for c in counts}
        self.gap = GAP
        groups = (list(own) for _, own in groupby(counts, lambda c: c[:-1]))
        self.gap += air(len(counts), area.height - sum(map(self._stretch_height, groups)))
        self._pitches = [height + self.gap for height in self._heights.values()]

    def show(self, wanted: Collection[Itemset], marks: Mapping[Itemset, str]) -> None:
        """Bring some itemsets into view, the two parents first. Mark those in view."""
        wanted = [c for c in wanted if c in self.counts]
        if not self.places or not all(c in self.places for c in wanted):
            with self.canvas.redraw():
                self._lay_out([self._rows[c] for c in wanted])
        for c, mark in marks.items():
            if c in self.places:
                self._nodes[c].flash(mark)
                if c in wanted[:2] and c in self._brackets:
                    self._brackets[c].flash("lead")

    def _lay_out(self, wanted: list[int]) -> None:
        self.places, y = {}, self.area.top
        for stretch in self._in_view(wanted):
            if isinstance(stretch, range):
                at, words = (self.area.left + PADDING, y + 7), f"… {len(stretch):,} more"
                self.canvas.text(("fold", y), at, words, "caption")
            else:
                self._group(stretch, y)
            y += self._stretch_height(stretch)

    def _in_view(self, wanted: list[int]) -> list[Stretch]:
        """As many rows as fit, once each bracket has the height that its prefix needs."""
        for room in range(int(self.area.height), 0, -FOLD):
            stretches: list[Stretch] = []
            for _prefix, group in groupby(folded(self._pitches, wanted, room), self._prefix_of):
                first, *_ = parts = list(group)
                members = [self.itemsets[part] for part in parts if isinstance(part, int)]
                stretches.append(first if isinstance(first, range) else members)
            if sum(map(self._stretch_height, stretches)) <= self.area.height:
                break
        return stretches

    def _stretch_height(self, stretch: Stretch) -> float:
        if isinstance(stretch, range):
            return FOLD
        prefix = self.prefixes[stretch[0][:-1]]
        return max(self._height(stretch), LEADING * len(prefix)) + APART

    def _height(self, members: list[Itemset]) -> int:
        return sum(self._heights[c] + self.gap for c in members)

    def _group(self, members: list[Itemset], y: float) -> None:
        height = self._height(members)
        y += (self._stretch_height(members) - APART - height) / 2
        if members[0][:-1]:
            bracket = self._bracket(members[0], y, height - self.gap)
            self._brackets |= dict.fromkeys(members, bracket)
        for c in members:
            rect = self.places[c] = Rect(self.area.left, y, self.area.width, self._heights[c])
            lines, count = self.names.of[c[-1]], f"{self.counts[c]:,}"
            node = self.canvas.node(c, rect, "frequent", lines, count=count, itemset=c)
            self._nodes[c] = node.track
            y += rect.height + self.gap

    def _bracket(self, first: Itemset, top: float, height: float) -> Track[str]:
        x, bottom = self.area.left - 9, top + height
        at = x - 5, top + height / 2
        self.canvas.text(("prefix", first), at, self.prefixes[first[:-1]], anchor="end")
        strokes = ((x + 5, top), (x, top)), ((x, top), (x, bottom)), ((x, bottom), (x + 5, bottom))
        return self.canvas.edge(("bracket", first), strokes, "branch")

    def _prefix_of(self, part: int | range) -> Itemset | None:
        return None if isinstance(part, range) else self.itemsets[part][:-1]
