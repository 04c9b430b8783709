"""A basket's subsets, drawn as the tree of their prefixes."""

from ..data.items import Itemset
from ..mining import apriori, counting
from .board import Board
from .labels import Labels
from .layout import tree_columns
from .scene import MARGIN, Entry, Stage, node_width

LEGEND = (
    Entry("cell", "prefix | items to choose from"),
    Entry("candidate matched", "a candidate"),
    Entry("unseen", "not a candidate"),
)


class SubsetTreeView:
    """One tree for each basket at each level."""

    def __init__(self, board: Board, labels: Labels) -> None:
        self.board, self.labels = board, labels

    def on_basket_taken(self, e: counting.BasketTaken) -> None:
        board, labels = self.board, self.labels
        texts: dict[Itemset, str] = {(): f"basket {board.naming.tid(e.tid)}: {labels(e.basket)}"}
        for chosen in board.ahead(counting.PrefixChosen, until=counting.BasketCounted):
            texts[chosen.prefix] = f"{labels(chosen.prefix)} | {labels(chosen.rest)}"
        ends = (counting.BasketCounted, apriori.LevelCounted)
        leaves = [leaf.subset for leaf in board.ahead(counting.SubsetLookedUp, until=ends)]
        texts |= {subset: labels(subset) for subset in leaves}
        widths = {path: node_width([text]) for path, text in texts.items()}
        scene = board.scene()
        self.nodes = {
            path: scene.box(
                (x, 30 + 80 * len(path)),
                widths[path],
                texts[path],
                itemset=path if path in leaves else None,
            )
            for path, x in tree_columns(widths, gap=7, left=MARGIN).items()
        }
        self.edges = {
            path: scene.edge([(self.nodes[path[:-1]].bottom, node.top)])
            for path, node in self.nodes.items()
            if path
        }
        board.stage = Stage("Subsets of a basket", (scene,), LEGEND, labels.key)
        self._show((), "cell")

    def on_prefix_chosen(self, e: counting.PrefixChosen) -> None:
        self._show(e.prefix, "cell")

    def on_subset_looked_up(self, e: counting.SubsetLookedUp) -> None:
        self._show(e.subset, "candidate matched" if e.is_candidate else "unseen")

    def _show(self, path: Itemset, style: str) -> None:
        self.nodes[path].track.show(style)
        self.nodes[path].track.flash("ring")
        for depth in range(1, len(path) + 1):
            self.edges[path[:depth]].show("branch")
            self.edges[path[:depth]].flash("lead")
