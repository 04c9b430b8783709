"""A basket's subsets, drawn as the tree of their prefixes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from ...data.items import Item, Itemset
from ...data.words import many
from ...engine.board import Board, View
from ...engine.canvas import EDGE, PADDING, Canvas, Rect, node_height
from ...engine.graph import Graph
from ...engine.naming import Naming
from ...engine.recording import Recorder
from ...engine.scene import Entry, Room, Stage, Stroke, at_most, node_width
from ...engine.text import ordinal
from ...engine.tracks import Clock, Track
from ...shapes import blanks
from ...shapes.folding import FOLD
from ...shapes.itemset_rows import ItemsetRows
from ...shapes.labels import Labels
from ...shapes.layout import tree_columns, way
from ...shapes.names import Names, widest
from . import events
from .algorithm import subsets
from .counting_views import short_ids
from .events import PrefixChosen
from .subset_graph import subset_graph, subsets_so_far

TITLE = "Subsets of a basket"
PREFIX = Entry("cell", "prefix | items to choose from")
LOOKED_UP = Entry("candidate matched", "a candidate"), Entry("unseen", "not a candidate")
AROUND = 92  # the height of the book's tree that is not between its levels
STEM, NOTE = 20, 76  # the widths of an edge from left to right, and of a word on a subset


class WholeSubsetTree:
    """For short names: each prefix with the items that may follow it, from the top down."""

    def __init__(
        self,
        canvas: Canvas,
        labels: Labels,
        root: str,
        prefixes: Iterable[PrefixChosen],
        leaves: Sequence[Itemset],
        room: Room,
    ) -> None:
        self.canvas, self.leaves = canvas, leaves
        self.texts: dict[Itemset, str] = {(): root}
        self.texts |= {e.prefix: f"{labels(e.prefix)} | {labels(e.rest)}" for e in prefixes}
        self.texts |= {subset: labels(subset) for subset in leaves}
        widths = {path: node_width([text]) for path, text in self.texts.items()}
        level = min(80, (room.height - AROUND) // max(1, *map(len, widths)))
        self.places = {
            path: Rect(x - widths[path] / 2, 12 + level * len(path), widths[path], 26)
            for path, x in tree_columns(widths, gap=7, left=EDGE).items()
        }
        right = max(place.right for place in self.places.values())
        self.fits = not labels.separator and right <= room.width - 2 * EDGE and level > 30
        self.edges: dict[Itemset, list[Track[str]]] = {}

    def show(self, path: Itemset, style: str, mark: str = "") -> None:
        """Draw a node, and the edge to it."""
        place, itemset = self.places[path], path if path in self.leaves else None
        if path:
            above = self.places[path[:-1]]
            stroke = (above.x, above.bottom), (place.x, place.top)
            self.edges[path] = [self.canvas.edge(place, [stroke], "branch")]
        self.canvas.box(place, place, style, self.texts[path], itemset=itemset).track.flash(mark)

    def note(self, subset: Itemset, count: int) -> None:
        """Write a count under a subset."""
        place = self.places[subset]
        at = place.x, place.bottom + 12
        self.canvas.text((place, "count"), at, str(count), "good", anchor="middle")


class SidewaysTree:
    """For any names: a row for each subset, from left to right, with a shared prefix written once.

    The rows run down an area, and on in more blocks if there is room. `shown` has those that fit.
    """

    def __init__(
        self, canvas: Canvas, naming: Naming, leaves: Sequence[Itemset], area: Rect, note: int = 0
    ) -> None:
        """`note` is the room to leave beside each subset."""
        self.canvas, self.k, self.top = canvas, len(leaves[0]), area.top
        items = naming.db.itemset({item for leaf in leaves for item in leaf})
        longest = (area.width - note) // self.k - 2 * PADDING - STEM
        self.names = Names(naming, items, max(40, min(300, longest)))
        width, height = max(30, self.names.width + 2 * PADDING), node_height(self.names.lines)
        block, rows = self.k * (width + STEM) + note, max(1, int(area.height // (height + 2)))
        self.shown = leaves[: rows * max(1, int((area.width + STEM) // block))]
        pitch = min(height + 12, area.height // min(rows, len(leaves)))
        self.places: dict[Itemset, list[Rect]] = {}  # a prefix is repeated atop a block
        self.edges: dict[Itemset, list[Track[str]]] = {}
        for number, subset in enumerate(self.shown):
            column, row = divmod(number, rows)
            for depth, path in enumerate(way(subset)):
                left = area.left + block * column + (width + STEM) * depth
                if path not in self.places or row == 0:
                    place = Rect(left, area.top + pitch * row, width, height)
                    self.places.setdefault(path, []).append(place)

    def show(self, path: Itemset, style: str, mark: str = "") -> None:
        """Draw a node, and the edge to it."""
        canvas, self.edges[path] = self.canvas, []
        itemset, lines = path if len(path) == self.k else None, self.names.of[path[-1]]
        for place in self.places[path]:
            if place.top == self.top:
                at = place.left + 2, place.top - 12
                canvas.text(("column", at), at, ordinal(len(path)), "caption")
            if len(path) > 1:
                parent = [p for p in self.places[path[:-1]] if p.left < place.left][-1]
                self.edges[path].append(canvas.edge(place, _elbow(parent, place), "branch"))
            canvas.box(place, place, style, itemset=itemset, layer=1).track.flash(mark)
            ink = "caption" if style == "unseen" else "name"
            canvas.text((place, "name"), (place.left + PADDING, place.y), lines, ink)

    def note(self, subset: Itemset, count: int) -> None:
        """Write a count beside a subset."""
        (place,) = self.places[subset]
        self.canvas.text((place, "count"), (place.right + 10, place.y), f"count {count}", "good")


def _elbow(parent: Rect, child: Rect) -> list[Stroke]:
    fork = child.left - STEM / 2
    corners = (parent.right, parent.y), (fork, parent.y), (fork, child.y), (child.left, child.y)
    return [(a, b) for a, b in pairwise(corners) if a != b]


def basket_strip(
    canvas: Canvas, title: str, names: Names, room: Room
) -> tuple[Mapping[Item, Track[str]], Rect]:
    """Draw a basket's items in lines. Give each one's box, and the area beneath them."""
    canvas.text("title", (EDGE, 11), title, "heading")
    x, y, height, boxes = EDGE, 24, node_height(names.lines), {}
    for item, lines in names.of.items():
        width = widest(lines) + 2 * PADDING
        if x + width > room.width - 2 * EDGE:
            x, y = EDGE, y + height + 4
        place = Rect(x, y, width, height)
        boxes[item] = canvas.box((place, "item"), place, "node", itemset=(item,), layer=1).track
        canvas.text((place, "item"), (x + PADDING, place.y), lines)
        x += width + 4
    top = y + height + 32
    return boxes, Rect(EDGE, top, room.width - 2 * EDGE, room.height - EDGE - top)


class SubsetTreeView(View):
    """One tree for each basket at each level: the book's if it fits, or else page by page."""

    def __init__(self, board: Board) -> None:
        self.board, self.ids = board, short_ids(board)
        self.labels = Labels(board.naming, board.db.items)
        self.tree: WholeSubsetTree | SidewaysTree

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        self.canvas, self.k = Canvas(self.board.clock), e.k
        self.counts = dict.fromkeys(e.candidates, 0)
        self.canvas.scene.graph = partial(subsets_so_far, self.board, self.labels)
        legend = Entry("cell", "prefix"), *LOOKED_UP
        self.stage = Stage(TITLE, (self.canvas.scene,), legend, self.labels.key)

    def on_basket_taken(self, e: events.BasketTaken) -> None:
        board, end = self.board, events.BasketCounted
        board.stage, self.basket, self.title = self.stage, e.basket, f"Basket {self.ids[e.tid]}"
        self.leaves = [leaf.subset for leaf in board.ahead(events.SubsetLookedUp, end)]
        root, prefixes = f"{self.title}: {self.labels(e.basket)}", board.ahead(PrefixChosen, end)
        self.tree = WholeSubsetTree(
            self.canvas, self.labels, root, prefixes, self.leaves, board.room
        )
        self.strip: Mapping[Item, Track[str]] = {}
        with self.canvas.redraw():
            if self.tree.fits:
                self.tree.show((), "cell", "ring")
                if self.leaves:
                    at = EDGE, self.tree.places[self.leaves[0]].bottom + 34
                    self.canvas.text("how", at, "Under a candidate: its count so far.", "caption")
            else:
                self._turn_to(())

    def on_prefix_chosen(self, e: PrefixChosen) -> None:
        self._show(e.prefix, "cell")
        for item in self.strip.keys() - {*e.prefix, *e.rest}:
            self.strip[item].flash("quiet")

    def on_subset_looked_up(self, e: events.SubsetLookedUp) -> None:
        self._show(e.subset, "candidate matched" if e.is_candidate else "unseen")
        if e.is_candidate:
            self.tree.note(e.subset, self.counts[e.subset])

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        self.counts.update(e.matched)
        if all(candidate in self.tree.places for candidate, _ in e.matched):
            for candidate, count in e.matched:
                self.tree.note(candidate, count)
                self.tree.show(candidate, "candidate matched", "lit")
        else:
            with self.canvas.redraw():
                self._list([candidate for candidate, _ in e.matched])

    def _show(self, path: Itemset, style: str) -> None:
        if path not in self.tree.places:
            with self.canvas.redraw():
                self._turn_to(path)
        self.tree.show(path, style, "ring")
        for node in way(path):
            for edge in self.tree.edges[node]:
                edge.flash("lead")
            if self.strip:
                self.strip[node[-1]].flash("lit")

    def _head(self) -> Rect:
        """Draw the basket, and give the area beneath it."""
        names = Names(self.board.naming, self.basket, 220, 1 if len(self.basket) > 4 else 2)
        self.strip, area = basket_strip(self.canvas, self.title, names, self.board.room)
        return area

    def _turn_to(self, path: Itemset) -> None:
        """Start the page where a prefix first appears, with the nodes that lead to it."""
        area = self._head()
        if not self.leaves:
            return
        first = next(i for i, leaf in enumerate(self.leaves) if leaf[: len(path)] == path)
        area = area._replace(height=area.height - FOLD)
        self.tree = SidewaysTree(self.canvas, self.board.naming, self.leaves[first:], area, NOTE)
        for node in way(path[:-1]):
            self.tree.show(node, "cell")
        if (shown := len(self.tree.shown)) < len(self.leaves):
            words = f"Subsets {first + 1} to {first + shown} of {len(self.leaves)}"
            at = EDGE, area.bottom + FOLD - 8
            self.canvas.text("page", at, f"{words}; the rest are folded.", "caption")

    def _list(self, matched: list[Itemset]) -> None:
        """The candidates that a basket holds, where they were on several pages."""
        area = self._head()
        area = area._replace(width=area.width - NOTE)
        rows = ItemsetRows(self.canvas, self.board.naming, matched, area, len(self.board.db))
        rows.lay(matched, matched)
        rows.head_counts()
        for candidate, place in rows.places.items():
            rows.frame(candidate, "candidate matched").flash("lit")
            rows.count(candidate, self.counts[candidate])
            self.canvas.text(("rise", place), (place.right + 10, place.y), "+1", "good")


def whole_subset_tree(naming: Naming, k: int, room: Room) -> Stage:
    """The subsets of k of the items, by prefix."""
    basket, recorder = naming.db.items, Recorder(details=True)
    leaves, labels = list(subsets((), basket, k, recorder)), Labels(naming, basket)
    prefixes = [event for event in recorder.events if isinstance(event, PrefixChosen)]
    for size in room, at_most(room):
        canvas = Canvas(Clock())
        book = WholeSubsetTree(canvas, labels, labels(basket), prefixes, leaves, size)
        tree = book if book.fits else _sideways(canvas, naming, leaves, size)
        if book.fits or (labels.separator and all(leaf in tree.places for leaf in leaves)):
            break
    for path in tree.places:
        tree.show(path, "frequent" if len(path) == k else "cell")
    styles = dict.fromkeys(leaves, "frequent")
    canvas.scene.graph = partial(_at_any_step, subset_graph(labels, basket, prefixes, styles))
    legend = PREFIX if book.fits else Entry("cell", "prefix"), Entry("frequent", f"subset of {k}")
    blank = blanks.tree(f"Subsets of {many(k, 'item')}", naming.basket(basket))
    return Stage(TITLE, (canvas.scene,), legend, labels.key, blank=blank)


def _at_any_step(graph: Graph, step: int) -> Graph:
    return graph


def _sideways(canvas: Canvas, naming: Naming, leaves: list[Itemset], room: Room) -> SidewaysTree:
    """As many of the subsets as a picture has room for."""
    _, area = basket_strip(canvas, "Basket", Names(naming, naming.db.items, 220, 1), room)
    tree = SidewaysTree(canvas, naming, leaves, area._replace(height=area.height - FOLD))
    if more := len(leaves) - len(tree.shown):
        canvas.text(
            "more", (EDGE, area.bottom - 8), f"… and {many(more, 'more subset')}", "caption"
        )
    return tree
