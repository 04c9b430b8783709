"""Fₖ₋₁ as a list, with a bracket over the itemsets that share a prefix."""

from collections.abc import Collection, Mapping
from itertools import groupby

from ...data.items import Itemset
from ...engine.canvas import LEADING, PADDING, Canvas, Rect, node_height
from ...engine.tracks import Track
from ...engine.wrapping import Lines
from ...shapes.folding import FOLD, folded
from ...shapes.names import Names

GAP, APART = 3, 5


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
        # A prefix may be higher than its rows. Its first row then stands for the difference.
        self._heights: list[float] = []
        for prefix, group in groupby(self.itemsets, lambda c: c[:-1]):
            own = [self._height(c) for c in group]
            own[0] += APART + max(0, LEADING * len(prefixes[prefix]) - sum(own))
            self._heights += own
        self._room = area.height
        if sum(self._heights) > area.height:  # a fold may part a prefix from some of its rows
            highest = LEADING * max(map(len, prefixes.values()))
            self._room -= 2 * (max(0, highest - node_height(1)) + APART)

    def show(self, wanted: Collection[Itemset], marks: Mapping[Itemset, str]) -> None:
        """Bring some itemsets into view, and mark those in view for this step."""
        wanted = [c for c in wanted if c in self.counts]
        if not self.places or not all(c in self.places for c in wanted):
            with self.canvas.redraw():
                self._lay_out([self.itemsets.index(c) for c in wanted])
        for c, mark in marks.items():
            if c in self.places:
                self._nodes[c].flash(mark)
                if c in wanted and c in self._brackets:
                    self._brackets[c].flash("lead")

    def _lay_out(self, wanted: list[int]) -> None:
        self.places, y = {}, self.area.top
        for prefix, parts in groupby(folded(self._heights, wanted, self._room), self._prefix_of):
            first, *_ = rows = list(parts)
            if isinstance(first, range):
                at, words = (self.area.left + PADDING, y + 7), f"… {len(first):,} more"
                self.canvas.text(("fold", y), at, words, "caption")
                y += FOLD
            elif prefix is not None:
                y = self._group(prefix, [self.itemsets[r] for r in rows if isinstance(r, int)], y)

    def _group(self, prefix: Itemset, members: list[Itemset], y: float) -> float:
        height = sum(map(self._height, members))
        extra = max(0, LEADING * len(self.prefixes[prefix]) - height) / 2
        y += extra
        if prefix:
            self._brackets |= dict.fromkeys(members, self._bracket(members[0], y, height - GAP))
        for c in members:
            rect = self.places[c] = Rect(self.area.left, y, self.area.width, self._height(c) - GAP)
            lines, count = self.names.of[c[-1]], f"{self.counts[c]:,}"
            self._nodes[c] = self.canvas.node(
                c, rect, "frequent", lines, count=count, itemset=c
            ).track
            y += self._height(c)
        return y + extra + APART

    def _bracket(self, first: Itemset, top: float, height: float) -> Track[str]:
        x, bottom = self.area.left - 9, top + height
        at = x - 5, top + height / 2
        self.canvas.text(("prefix", first), at, self.prefixes[first[:-1]], anchor="end")
        strokes = ((x + 5, top), (x, top)), ((x, top), (x, bottom)), ((x, bottom), (x + 5, bottom))
        return self.canvas.edge(("bracket", first), strokes, "branch")

    def _prefix_of(self, part: int | range) -> Itemset | None:
        return None if isinstance(part, range) else self.itemsets[part][:-1]

    def _height(self, itemset: Itemset) -> int:
        return node_height(len(self.names.of[itemset[-1]])) + GAP
