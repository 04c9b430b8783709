"""A lattice of sets: a node for each, a band for each size, and edges to subsets."""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import combinations, groupby, pairwise, product
from math import ceil, inf
from typing import NamedTuple

from ..data.items import Itemset
from ..engine.naming import Naming
from ..engine.scene import MARGIN, NODE_HEIGHT, WIDTH, Box, Point, Scene, Stroke, node_width
from ..engine.tracks import HIDDEN, Track
from ..limits import MOST_FAINT_EDGES, MOST_ITEMS_WHOLE
from .labels import Labels
from .layout import route

GUTTER, GAP, LINE = 50, 9, 39


class _Cell(NamedTuple):
    """The stretch of its line that a node owns."""

    left: float
    right: float
    inside: bool


def lines_needed(texts: Sequence[str], width: float = WIDTH) -> int:
    """How many lines a level needs, if each has the same number of nodes."""
    widths = [node_width([text]) + GAP for text in texts]
    for lines in range(1, len(texts)):
        size = ceil(len(texts) / lines)
        if all(sum(widths[i : i + size]) <= width - GUTTER for i in range(0, len(texts), size)):
            return lines
    return max(1, len(texts))


class Lattice:
    """`texts` has the nodes, by size. Unless the lattice is `whole`, they start hidden."""

    def __init__(
        self,
        scene: Scene,
        texts: Mapping[Itemset, str],
        *,
        whole: bool = True,
        letter: str = "k",
        width: float = WIDTH,
        height: float = inf,
        lift: int = 0,
    ) -> None:
        self.scene, self.whole, self.lift = scene, whole, lift
        self.nodes: dict[Itemset, Box] = {}
        self.lines: list[list[Itemset]] = []
        self.level_y: list[float] = []
        self._level_shapes: list[list[tuple[Track[str], str]]] = []
        self._edges: dict[tuple[Itemset, Itemset], Track[str]] = {}
        levels = [list(level) for _, level in groupby(texts, len)]
        self._lay_out(levels, texts, letter, width, height)
        for k, level in enumerate(levels):
            self._level_shapes[k].append((self._edges_to(level, self.nodes, layer=0), "faint"))
            if whole:
                self.reveal(k)

    def node(self, itemset: Itemset) -> Track[str]:
        """A set's node."""
        return self.nodes[itemset].track

    def badge(self, itemset: Itemset, count: int | str, style: str = "") -> None:
        """Write a count on a node's corner."""
        text = count if isinstance(count, str) else f"{count:,}"
        self.scene.badge(self.nodes[itemset], text, style, self.lift)

    def edge(self, subset: Itemset, superset: Itemset) -> Track[str]:
        """An edge that is hidden until it is flashed, and that avoids the nodes between."""
        if (subset, superset) not in self._edges:
            a, b = self.nodes[subset], self.nodes[superset]
            between = [box for box in self.nodes.values() if a.y < box.y < b.y]
            stroke = route(a, b, between, (0, 30, -30, 60, -60)) if between else (a.bottom, b.top)
            self._edges[subset, superset] = self.scene.edge([stroke])
        return self._edges[subset, superset]

    def point(self, subset: Itemset, superset: Itemset, style: str, other: Itemset) -> None:
        """Flash the edge between two nodes, and thicken the `other` of them, if both are drawn."""
        if subset in self.nodes and superset in self.nodes:
            self.node(other).flash("thick")
            self.edge(subset, superset).flash(style)

    def above(self, itemset: Itemset) -> list[Itemset]:
        """The drawn supersets of a set."""
        return [other for other in self.nodes if set(itemset) < set(other)]

    def rule_out(self, itemset: Itemset) -> list[Itemset]:
        """Strike out a set's supersets. Return those that were still standing."""
        supersets = self.above(itemset)
        self._edges_to(supersets, {itemset, *supersets}, layer=1).flash("fallout")
        standing = [other for other in supersets if self.node(other).style != "ruled-out"]
        for superset in supersets:
            self.node(superset).show("ruled-out")
            self.node(superset).flash("struck")
        return standing

    def reveal(self, k: int) -> None:
        """Show a level's caption, band and faint edges, and so every node that those lead to."""
        for itemset, node in self.nodes.items():
            if len(itemset) == k and not node.track.style:
                node.track.show("unseen")
        for track, style in self._level_shapes[k] if k < len(self._level_shapes) else ():
            track.show(style)

    def border(self, inside: Container[Itemset]) -> list[Stroke]:
        """A line that parts some nodes from the rest. Each node owns a cell of its line."""
        left, right = GUTTER - 8, self.scene.width - 4
        cells = []
        for line in self.lines:
            boxes = [self.nodes[itemset] for itemset in line]
            cuts = [(a.x + a.width / 2 + b.x - b.width / 2) / 2 + 2 for a, b in pairwise(boxes)]
            spans = zip(pairwise([left, *cuts, right]), line, strict=True)
            cells.append([_Cell(x0, x1, itemset in inside) for (x0, x1), itemset in spans])
        ys = [self.nodes[line[0]].y for line in self.lines]
        cuts = [0.0]
        for above, below in pairwise(ys):
            close = below - above < 2 * NODE_HEIGHT  # then the line has to clear the badges
            cuts.append((above + below) / 2 - (3 if close else 0))
        strokes: list[Stroke] = []
        for row, (top, bottom) in zip(cells, pairwise([*cuts, self.scene.height]), strict=True):
            xs = [a.right for a, b in pairwise(row) if a.inside != b.inside]
            strokes += [((x, top), (x, bottom)) for x in xs]
        for (upper, lower), y in zip(pairwise(cells), cuts[1:], strict=True):
            for a, b in product(upper, lower):
                x0, x1 = max(a.left, b.left), min(a.right, b.right)
                if a.inside != b.inside and x0 < x1:
                    strokes.append(((x0, y), (x1, y)))
        return strokes

    def _edges_to(
        self, sets: Iterable[Itemset], tops: Container[Itemset], layer: int
    ) -> Track[str]:
        pairs = [(s, c) for c in sets if c for s in combinations(c, len(c) - 1) if s in tops]
        strokes = [(self.nodes[s].bottom, self.nodes[c].top) for s, c in pairs]
        return self.scene.edge(strokes if len(strokes) <= MOST_FAINT_EDGES else [], layer=layer)

    def _lay_out(
        self,
        levels: list[list[Itemset]],
        texts: Mapping[Itemset, str],
        letter: str,
        width: float,
        height: float,
    ) -> None:
        rows = []
        for level in levels:
            size = ceil(len(level) / lines_needed([texts[c] for c in level], width))
            rows.append([level[i : i + size] for i in range(0, len(level), size)])
        widths = {itemset: node_width([text]) for itemset, text in texts.items()}
        wrapped = any(len(lines) > 1 for lines in rows)
        for level in levels:  # one width a level looks calmer, where there is room for it
            widest = max(46, *(widths[c] for c in level))
            if not wrapped and len(level) * (widest + GAP) <= width - GUTTER:
                widths |= dict.fromkeys(level, widest)
        self.lines = [line for lines in rows for line in lines]
        spans = [(sum(widths[c] for c in line), len(line)) for line in self.lines]
        gap = max(GAP, min(22, *((width - GUTTER - MARGIN - w) / n for w, n in spans)))
        inner = max(w + gap * (n - 1) for w, n in spans)
        y, pitch = MARGIN + NODE_HEIGHT / 2, LINE + 2 * self.lift
        spare = (height - 2 * MARGIN - NODE_HEIGHT - pitch * (len(self.lines) - 1)) / max(
            1, len(rows) - 1
        )
        apart = max(15, min(15 if wrapped else 38, spare))
        for k, lines in enumerate(rows):
            self.level_y.append(y)
            middle = y + pitch * (len(lines) - 1) / 2
            shapes = [(self.scene.label((8, middle), f"{letter}={k}", HIDDEN).track, "caption")]
            if len(lines) > 1:
                centre = (GUTTER + inner + 14) / 2, middle - 3 - self.lift
                height = pitch * len(lines) + 6
                band = self.scene.box(centre, GUTTER + inner + 6, height=height, layer=0)
                shapes.append((band.track, "band"))
            self._level_shapes.append(shapes if k else [])
            for line in lines:
                x = GUTTER + (inner - sum(widths[c] + gap for c in line) + gap) / 2
                for c in line:
                    style = "name" if not c else "unseen" if self.whole else HIDDEN
                    centre = x + widths[c] / 2, y
                    self.nodes[c] = self.scene.box(centre, widths[c], texts[c], style, itemset=c)
                    x += widths[c] + gap
                y += pitch
            y += apart
        self.level_y.append(y)


class ItemsetLattice(Lattice):
    """All the itemsets of a few items, or else just the `visited` ones."""

    def __init__(
        self,
        scene: Scene,
        naming: Naming,
        visited: Iterable[Itemset],
        order: Itemset | None = None,
        first: Container[Itemset] | None = None,
        room: Point = (WIDTH, inf),
    ) -> None:
        """With `first`, a lattice too large for one line a level has those itemsets first."""
        items, (width, height) = order or naming.db.items, room
        whole = len(items) <= (MOST_ITEMS_WHOLE if first is None else MOST_ITEMS_WHOLE - 1)
        early = () if whole or first is None else first
        if whole:
            visited = (c for k in range(len(items) + 1) for c in combinations(items, k))
        nodes = sorted(
            {(), *visited},
            key=lambda c: (len(c), c not in early, [items.index(item) for item in c]),
        )
        self.labels = Labels(naming, items)
        texts = {itemset: self.labels(itemset) for itemset in nodes}
        # Wide counts sit higher, clear of the node's text.
        lift = 0 if len(naming.db) < 100 else 5
        super().__init__(scene, texts, whole=whole, width=width, height=height, lift=lift)
