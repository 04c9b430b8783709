"""A basket's subsets, drawn as the tree of their prefixes."""

from collections.abc import Iterable, Sequence

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board, View
from ...engine.naming import Naming
from ...engine.recording import Recorder
from ...engine.scene import MARGIN, Entry, Scene, Stage, node_width
from ...engine.tracks import Clock
from ...shapes import blanks
from ...shapes.labels import Labels
from ...shapes.layout import tree_columns
from . import events
from .algorithm import subsets
from .events import PrefixChosen

LEGEND = (
    Entry("cell", "prefix | items to choose from"),
    Entry("candidate matched", "a candidate"),
    Entry("unseen", "not a candidate"),
)


class SubsetTree:
    """A node for each prefix, with the items that may follow it, and a leaf for each subset."""

    def __init__(
        self,
        scene: Scene,
        labels: Labels,
        root: str,
        prefixes: Iterable[events.PrefixChosen],
        leaves: Sequence[Itemset],
    ) -> None:
        texts: dict[Itemset, str] = {(): root}
        texts |= {e.prefix: f"{labels(e.prefix)} | {labels(e.rest)}" for e in prefixes}
        texts |= {subset: labels(subset) for subset in leaves}
        widths = {path: node_width([text]) for path, text in texts.items()}
        self.scene, self.nodes = scene, {}
        for path, x in tree_columns(widths, gap=7, left=MARGIN).items():
            self.nodes[path] = scene.box((x, 30 + 80 * len(path)), widths[path], texts[path])
            self.nodes[path].itemset = path if path in leaves else None
        self.edges = {
            path: scene.edge([(self.nodes[path[:-1]].bottom, node.top)])
            for path, node in self.nodes.items()
            if path
        }

    def show(self, path: Itemset, style: str) -> None:
        """Show a node, and the edge to it."""
        self.nodes[path].track.show(style)
        if path:
            self.edges[path].show("branch")


class SubsetTreeView(View):
    """One tree for each basket at each level."""

    def __init__(self, board: Board, labels: Labels) -> None:
        self.board, self.labels = board, labels

    def on_basket_taken(self, e: events.BasketTaken) -> None:
        board, labels, end = self.board, self.labels, events.BasketCounted
        root = f"basket {board.naming.tid(e.tid)}: {labels(e.basket)}"
        leaves = [leaf.subset for leaf in board.ahead(events.SubsetLookedUp, end)]
        prefixes = board.ahead(events.PrefixChosen, end)
        self.tree = SubsetTree(board.scene(), labels, root, prefixes, leaves)
        board.stage = Stage("Subsets of a basket", (self.tree.scene,), LEGEND, labels.key)
        self._show((), "cell")

    def on_prefix_chosen(self, e: events.PrefixChosen) -> None:
        self._show(e.prefix, "cell")

    def on_subset_looked_up(self, e: events.SubsetLookedUp) -> None:
        self._show(e.subset, "candidate matched" if e.is_candidate else "unseen")

    def _show(self, path: Itemset, style: str) -> None:
        self.tree.show(path, style)
        self.tree.nodes[path].track.flash("ring")
        for depth in range(1, len(path) + 1):
            self.tree.edges[path[:depth]].flash("lead")


def whole_subset_tree(naming: Naming, k: int) -> Stage:
    """The subsets of k of the items, by prefix."""
    basket, recorder = naming.db.items, Recorder(details=True)
    leaves, labels = list(subsets((), basket, k, recorder)), Labels(naming, basket)
    prefixes = [event for event in recorder.events if isinstance(event, PrefixChosen)]
    tree = SubsetTree(Scene(Clock()), labels, labels(basket), prefixes, leaves)
    for path in tree.nodes:
        tree.show(path, "frequent" if len(path) == k else "cell")
    legend = Entry("cell", "prefix | items to choose from"), Entry("frequent", f"subset of {k}")
    blank = blanks.tree(f"Subsets of {many(k, 'item')}", naming.basket(basket))
    return Stage("Subsets of a basket", (tree.scene,), legend, labels.key, blank=blank)
