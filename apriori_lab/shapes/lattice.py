"""A lattice of sets: a node for each, a band for each size, and edges to subsets."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import partial
from itertools import batched, combinations, groupby, pairwise, product
from math import ceil, inf
from typing import NamedTuple

from ..data.items import Itemset
from ..engine.canvas import EDGE
from ..engine.fonts import NORMAL, SMALL, text_width
from ..engine.naming import Naming
from ..engine.scene import MARGIN, NODE_HEIGHT, PLAYER, WIDTH, Box, Point, Scene, Stroke
from ..engine.tracks import HIDDEN, Track
from ..limits import MOST_FAINT_EDGES, MOST_ITEMS_WHOLE, WIDEST_LATTICE
from .graphs import in_lines, lattice_graph, whole_names
from .labels import Labels
from .layout import route
from .names import Names
from .stacks import stack, stack_height, stack_width

GUTTER, GAP, BETWEEN_LINES = 50, 9, 13
CLOSEST = 8  # that levels stand on a slide, beyond what is between lines
NOTE_WIDTH, NOTE_HEIGHT = 56, 16  # of the room for a word under a node
NARROWEST_NAME, USUAL_NAME = 80, 170  # of a line: to split no common word, and no common name
NO_EDGES = "Edges are left out: they would cross other nodes."


class _Cell(NamedTuple):
    """The stretch of its line that a node owns."""

    left: float
    right: float
    inside: bool


def lines_needed(widths: Sequence[float], room: float) -> int:
    """How many lines a level's nodes need, if each line has the same number of them."""
    for lines in range(1, len(widths)):
        size = ceil(len(widths) / lines)
        parts = batched(widths, size, strict=False)
        if all(sum(part) + GAP * len(part) <= room - GUTTER for part in parts):
            return lines
    return max(1, len(widths))


class Lattice:
    """`texts` has the nodes, by size; a text may have several lines.

    Unless the lattice is `whole`, they start hidden. With `notes`, each has room for a word.
    If `tight`, as for a slide, its margins are narrow and its levels may stand close.
    """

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
        size: int = NORMAL,
        notes: bool = False,
        tight: bool = False,
    ) -> None:
        self.scene, self.whole, self.lift, self._tight = scene, whole, lift, tight
        scene.margin = EDGE + 2 if tight else scene.margin
        self._size, self._below = size, NOTE_HEIGHT if notes else 0
        self.nodes: dict[Itemset, Box] = {}
        self.lines: list[list[Itemset]] = []
        self.level_y: list[float] = []
        self._level_shapes: list[list[tuple[Track[str], str]]] = []
        self._edges: dict[tuple[Itemset, Itemset], Track[str]] = {}
        labels = {itemset: in_lines(text) for itemset, text in texts.items()}
        scene.graph = partial(lattice_graph, scene, self.nodes, labels.__getitem__)
        levels = [list(level) for _, level in groupby(texts, len)]
        self._lay_out(levels, texts, letter, width, height)
        # Tall nodes in several lines would hide the edges to those behind them.
        stacked = any("\n" in text for text in texts.values())
        self.wrapped = len(self.lines) > len(levels)  # has a level several lines?
        self.tangled = stacked and self.wrapped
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

    def note(self, itemset: Itemset, word: str) -> None:
        """Write a word under a node."""
        x, y = self.nodes[itemset].bottom
        width = text_width(word, SMALL) + 2
        box = self.scene.box((x, y + 9), width, word, height=14, size=SMALL, itemset=itemset)
        box.track.show("value good")

    def edge(self, subset: Itemset, superset: Itemset) -> Track[str]:
        """An edge that is hidden until it is flashed, and that avoids the nodes between."""
        if (subset, superset) not in self._edges:
            a, b = self.nodes[subset], self.nodes[superset]
            between = [box for box in self.nodes.values() if a.y < box.y < b.y]
            stroke = route(a, b, between, (0, 30, -30, 60, -60)) if between else (a.bottom, b.top)
            self._edges[subset, superset] = self.scene.edge([stroke], working=True)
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
        cuts = [0.0]
        for first, second in pairwise(self.nodes[line[0]] for line in self.lines):
            above, below = first.bottom[1] + self._below, second.top[1]
            close = below - above < NODE_HEIGHT  # then the line has to clear the badges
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
        clear = len(strokes) <= MOST_FAINT_EDGES and not self.tangled
        return self.scene.edge(strokes if clear else [], layer=layer)

    def _lay_out(
        self,
        levels: list[list[Itemset]],
        texts: Mapping[Itemset, str],
        letter: str,
        width: float,
        height: float,
    ) -> None:
        least = NOTE_WIDTH if self._below else 0
        widths = {c: max(least, stack_width(text, self._size)) for c, text in texts.items()}
        rows = []
        for level in levels:
            size = ceil(len(level) / lines_needed([widths[c] for c in level], width))
            rows.append([level[i : i + size] for i in range(0, len(level), size)])
        wrapped = any(len(lines) > 1 for lines in rows)
        for level in levels:  # one width a level looks calmer, where there is room for it
            widest = max(46, *(widths[c] for c in level))
            if not wrapped and len(level) * (widest + GAP) <= width - GUTTER:
                widths |= dict.fromkeys(level, widest)
        self.lines = [line for lines in rows for line in lines]
        spans = [(sum(widths[c] for c in line), len(line)) for line in self.lines]
        gap = max(GAP, min(22, *((width - GUTTER - MARGIN - w) / n for w, n in spans)))
        inner = max(w + gap * (n - 1) for w, n in spans)
        heights = [max(stack_height(texts[c]) for c in level) for level in levels]
        margin = self.scene.margin
        between = BETWEEN_LINES + 2 * self.lift + self._below
        packed = sum(
            (tall + between) * len(lines) for tall, lines in zip(heights, rows, strict=True)
        )
        spare = (height - 2 * margin - self._below - packed + between) / max(1, len(rows) - 1)
        apart: float = 15 if wrapped else 38
        if self._tight:
            apart = max(
                (CLOSEST / 2 if wrapped else CLOSEST) - self._below / 2, min(apart, spare // 1)
            )
        elif spare >= 15 - self._below / 2:  # it can be made to fit
            apart = min(apart, spare)
        top = float(margin)
        for k, (tall, lines) in enumerate(zip(heights, rows, strict=True)):
            self.level_y.append(top + tall / 2)
            depth = (tall + between) * len(lines)
            middle = top + (depth - between) / 2
            shapes = [(self.scene.label((8, middle), f"{letter}={k}", HIDDEN).track, "caption")]
            if len(lines) > 1:
                centre = (GUTTER + inner + 14) / 2, middle - 3 - self.lift + self._below / 2
                band = self.scene.box(centre, GUTTER + inner + 6, height=depth + 6, layer=0)
                shapes.append((band.track, "band"))
            self._level_shapes.append(shapes if k else [])
            for line in lines:
                x = GUTTER + (inner - sum(widths[c] + gap for c in line) + gap) / 2
                for c in line:
                    centre, extent = (x + widths[c] / 2, top + tall / 2), (widths[c], tall)
                    self.nodes[c] = stack(self.scene, centre, extent, texts[c], self._size, c)
                    self.node(c).show("name" if not c else "unseen" if self.whole else HIDDEN)
                    x += widths[c] + gap
                top += tall + between
            top += apart
        self.level_y.append(top + NODE_HEIGHT / 2)
        self.scene.reach((0, top - apart - between + self._below))


class ItemsetLattice(Lattice):
    """All the itemsets of a few items, or else just the `visited` ones."""

    def __init__(
        self,
        scene: Scene,
        naming: Naming,
        visited: Iterable[Itemset],
        order: Itemset | None = None,
        first: Container[Itemset] | None = None,
        room: Point | None = None,
        notes: bool = False,
        widest: float = WIDEST_LATTICE,
        tight: bool = False,
    ) -> None:
        """With `first`, a lattice too large for one line a level has those itemsets first.

        Names that the `room` cannot take may spread to the `widest`, unless it is `tight`.
        """
        items, (width, height) = order or naming.db.items, room or (WIDTH, inf)
        whole = len(items) <= (MOST_ITEMS_WHOLE if first is None else MOST_ITEMS_WHOLE - 1)
        early = () if whole or first is None else first
        if whole:
            visited = (c for k in range(len(items) + 1) for c in combinations(items, k))
        nodes = sorted(
            {(), *visited},
            key=lambda c: (len(c), c not in early, [items.index(item) for item in c]),
        )
        self.labels = Labels(naming, items)
        texts, size = {itemset: self.labels(itemset) for itemset in nodes}, NORMAL
        self.legible = True  # is every name whole?
        if self.labels.separator and tight and whole and len(items) < MOST_ITEMS_WHOLE:
            gaps = (BETWEEN_LINES + CLOSEST) * len(items) + 2 * (EDGE + 2)
            gaps += NOTE_HEIGHT * (len(items) + 2) // 2 if notes else 0
            size, (texts, self.legible) = (
                SMALL,
                _by_level(naming, items, nodes, width, height - gaps),
            )
        elif self.labels.separator:
            size, width = SMALL, width if room else min(PLAYER.width, widest)
            if not tight and not _has_room(naming, items, nodes, width):
                width, height = widest, inf
            texts = _stacked(naming, items, nodes, width)
        # Wide counts sit higher, clear of the node's text.
        lift = 0 if len(naming.db) < 100 else 5
        super().__init__(
            scene,
            texts,
            whole=whole,
            width=width,
            height=height,
            lift=lift,
            size=size,
            notes=notes,
            tight=tight,
        )
        scene.graph = partial(lattice_graph, scene, self.nodes, partial(whole_names, self.labels))
        root = self.nodes[()]
        if self.tangled and text_width(NO_EDGES, SMALL) + GUTTER < root.x:
            scene.label((8, root.y), NO_EDGES)


def _share(nodes: Iterable[Itemset], width: float) -> float:
    """How wide a line of text may be, if the longest level is to stand side by side."""
    return (width - GUTTER - MARGIN) // max(Counter(map(len, nodes)).values()) - GAP - 16


def _names(naming: Naming, items: Itemset, share: float, most_lines: int) -> Names:
    """Wrapped to their share. If that is too narrow to wrap in, it is the level that wraps."""
    if share > NARROWEST_NAME:
        return Names(naming, items, share - 5, most_lines)
    return Names(naming, items, USUAL_NAME, most_lines // 2)


def _has_room(naming: Naming, items: Itemset, nodes: Sequence[Itemset], width: float) -> bool:
    share = _share(nodes, width)
    names = _names(naming, items, share, 2)
    return names.whole_words and names.width + 5 <= share


def _by_level(
    naming: Naming, items: Itemset, nodes: Sequence[Itemset], width: float, height: float
) -> tuple[dict[Itemset, str], bool]:
    """Each level in one line of nodes, which share a height. And whether all the names are whole.

    To save height, the largest sets are told by what they lack, and then names are shortened.
    """
    levels = [list(level) for _, level in groupby(nodes, len)]
    for most_lines, by_lack in (2, False), (2, True), (1, False), (1, True):
        texts, whole, used = dict[Itemset, str](), True, 0
        for level in levels:
            share, k = _share(level, width), len(level[0])
            names = Names(naming, items, share - 1, 2 * most_lines if k == 1 else most_lines)
            if k > 1 and not names.whole_words:
                names = Names(naming, items, share - 1, 1).in_one_line()
            for c in level:
                lines = names.itemset(c, share)
                if by_lack and k > 2 and k >= len(items) - 1:
                    lacks = [item for item in items if item not in c]
                    lines = ("all but", *names.itemset(lacks, share)) if lacks else (f"all {k}",)
                texts[c] = "\n".join(lines)
            whole &= names.whole_words and not by_lack
            used += max(stack_height(texts[c]) for c in level)
        if used <= height:
            break
    return texts, whole


def _stacked(
    naming: Naming, items: Itemset, nodes: Sequence[Itemset], width: float
) -> dict[Itemset, str]:
    """Each node's names, in lines. The single items have more room, to give long names whole."""
    texts: dict[Itemset, str] = {}
    for part, most_lines in (nodes, 2), ([c for c in nodes if len(c) <= 1], 4):
        share = _share(part, width)
        names = _names(naming, items, share, most_lines)
        texts |= {c: "\n".join(names.itemset(c, max(share, names.width + 5))) for c in part}
    return texts
