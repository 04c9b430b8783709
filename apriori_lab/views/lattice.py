"""The itemset lattice: a node for each itemset, a band for each size."""

from collections.abc import Iterable, Sequence
from itertools import combinations, groupby
from math import ceil

from ..data.items import Itemset
from .board import Board
from .fonts import SMALL, text_width
from .labels import Labels
from .layout import route
from .scene import MARGIN, NODE_HEIGHT, WIDTH, Box, node_width
from .tracks import HIDDEN, Track

MOST_ITEMS_WHOLE = 6  # past this, only the itemsets that an algorithm visits are drawn
MOST_FAINT_EDGES = 500
GUTTER, GAP, LINE = 50, 9, 39


class Lattice:
    """Draws all itemsets of a few items, or else just the `visited` ones."""

    def __init__(self, board: Board, visited: Iterable[Itemset]) -> None:
        db = board.db
        self.scene = board.scene()
        self.whole = len(db.items) <= MOST_ITEMS_WHOLE
        if self.whole:
            visited = (c for k in range(len(db.items) + 1) for c in combinations(db.items, k))
        levels = [list(level) for _, level in groupby(sorted({(), *visited}, key=db.sort_key), len)]
        self.lift = 0 if len(db) < 100 else 5  # wide counts sit higher, clear of the node's text
        self.labels = Labels(board.naming, db.items, room=110)
        if any(self._lines([self.labels(c) for c in level]) > 1 for level in levels):
            self.labels = Labels(board.naming, db.items)
        texts = {itemset: self.labels(itemset) for level in levels for itemset in level}
        names: dict[Itemset, str] = {(item,): board.naming.name(item) for item in db.items}
        if self._lines(list(names.values())) == 1:
            texts |= names
        self.nodes: dict[Itemset, Box] = {}
        self.badges: dict[Itemset, Box] = {}
        self.level_y: list[float] = []
        self._level_edges: list[Track[str]] = []
        self._level_shapes: list[list[tuple[Box, str]]] = []
        self._edges: dict[tuple[Itemset, Itemset], Track[str]] = {}
        self._lay_out(levels, texts)

    def node(self, itemset: Itemset) -> Track[str]:
        """An itemset's node."""
        return self.nodes[itemset].track

    def badge(self, itemset: Itemset, count: int, style: str = "") -> None:
        """Write a count on a node's corner."""
        node = self.nodes[itemset]
        if itemset not in self.badges:
            corner = 0, node.y - NODE_HEIGHT / 2 - 2 - self.lift
            self.badges[itemset] = self.scene.box(
                corner, 18, height=17, size=SMALL, itemset=itemset
            )
        badge = self.badges[itemset]
        badge.width = max(badge.width, text_width(f"{count:,}", SMALL) + 7)
        badge.x = node.x + node.width / 2 - badge.width / 2 + 6
        badge.track.show(f"badge {style}", f"{count:,}")

    def edge(self, subset: Itemset, superset: Itemset) -> Track[str]:
        """An edge that is hidden until it is flashed, and that avoids the nodes between."""
        if (subset, superset) not in self._edges:
            a, b = self.nodes[subset], self.nodes[superset]
            between = [box for box in self.nodes.values() if a.y < box.y < b.y]
            stroke = route(a, b, between, (0, 30, -30, 60, -60)) if between else (a.bottom, b.top)
            self._edges[subset, superset] = self.scene.edge([stroke])
        return self._edges[subset, superset]

    def cone(self, itemset: Itemset) -> tuple[list[Itemset], Track[str]]:
        """The drawn supersets of an itemset, and the edges that lead down to them."""
        supersets = [other for other in self.nodes if set(itemset) < set(other)]
        return supersets, self._edges_to(supersets, {itemset, *supersets}, layer=1)

    def reveal(self, k: int) -> None:
        """Show a level's band, and its faint edges if only visited itemsets are drawn."""
        if k < len(self._level_edges):
            self._level_edges[k].show("faint")
            for box, style in self._level_shapes[k]:
                box.track.show(style)

    def _edges_to(self, itemsets: Iterable[Itemset], tops: set[Itemset], layer: int) -> Track[str]:
        pairs = [(s, c) for c in itemsets if c for s in combinations(c, len(c) - 1) if s in tops]
        strokes = [(self.nodes[s].bottom, self.nodes[c].top) for s, c in pairs]
        return self.scene.edge(strokes if len(strokes) <= MOST_FAINT_EDGES else [], layer=layer)

    def _lines(self, texts: Sequence[str]) -> int:
        """How many lines a level needs, if each has the same number of nodes."""
        widths = [node_width([text]) + GAP for text in texts]
        for lines in range(1, len(texts)):
            size = ceil(len(texts) / lines)
            if all(sum(widths[i : i + size]) <= WIDTH - GUTTER for i in range(0, len(texts), size)):
                return lines
        return max(1, len(texts))

    def _lay_out(self, levels: list[list[Itemset]], texts: dict[Itemset, str]) -> None:
        rows = []
        for level in levels:
            size = ceil(len(level) / self._lines([texts[c] for c in level]))
            rows.append([level[i : i + size] for i in range(0, len(level), size)])
        widths = {itemset: node_width([text]) for itemset, text in texts.items()}
        wrapped = any(len(lines) > 1 for lines in rows)
        for level in levels:  # one width a level looks calmer, where there is room for it
            widest = max(46, *(widths[c] for c in level))
            if not wrapped and len(level) * (widest + GAP) <= WIDTH - GUTTER:
                widths |= dict.fromkeys(level, widest)
        spans = [(sum(widths[c] for c in line), len(line)) for lines in rows for line in lines]
        gap = max(GAP, min(22, *((WIDTH - GUTTER - MARGIN - w) / n for w, n in spans)))
        inner = max(width + gap * (n - 1) for width, n in spans)
        y, pitch = MARGIN + NODE_HEIGHT / 2, LINE + 2 * self.lift
        for k, lines in enumerate(rows):
            self.level_y.append(y)
            middle = y + pitch * (len(lines) - 1) / 2
            shapes = [(self.scene.label((8, middle), f"k={k}", HIDDEN), "caption")] if k else []
            if len(lines) > 1:
                centre, height = (
                    ((GUTTER + inner + 14) / 2, middle - 3 - self.lift),
                    pitch * len(lines) + 6,
                )
                shapes.append(
                    (self.scene.box(centre, GUTTER + inner + 6, height=height, layer=0), "band")
                )
            self._level_shapes.append(shapes)
            for line in lines:
                x = GUTTER + (inner - sum(widths[c] + gap for c in line) + gap) / 2
                for c in line:
                    style = "unseen" if self.whole or not c else HIDDEN
                    centre = x + widths[c] / 2, y
                    self.nodes[c] = self.scene.box(centre, widths[c], texts[c], style, itemset=c)
                    x += widths[c] + gap
                y += pitch
            y += 15 if wrapped else 38
        self.level_y.append(y)
        self._level_edges = [self._edges_to(level, set(self.nodes), layer=0) for level in levels]
        for k in range(len(levels) if self.whole else 0):
            self.reveal(k)
