"""FP-Growth's pictures: the first scan, the FP-tree, and each conditional tree by its parent."""

from collections import defaultdict

from ...data.items import Item, Itemset
from ...engine.board import Board, View
from ...engine.scene import Entry, Stage
from ...shapes.labels import Labels
from ..miner.views import ItemCountView
from . import events
from .tree_scene import TreeScene

LEGEND = (
    Entry("suffix", "suffix item"),
    Entry("prefix", "prefix path"),
    Entry("infrequent", "too rare"),
    Entry("unseen", "not in the base"),
    Entry("link", "node link", line=True),
)


class OrderView(ItemCountView):
    """The items in the tree's order."""

    def on_items_ordered(self, e: events.ItemsOrdered) -> None:
        self._items(e.order, e.dropped, "tree")


class FpTreeView(View):
    """Every tree of a run, each laid out once."""

    def __init__(self, board: Board, labels: Labels) -> None:
        self.board, self.labels = board, labels
        self.trees = self._lay_out()
        self.suffix: Itemset = ()
        self.ends: list[Itemset] = []  # the suffix's nodes whose links have been followed
        self.rare: set[Item] = set()
        self.stages = {suffix: self._stage(suffix) for suffix in self.trees}

    def on_basket_sorted(self, e: events.BasketSorted) -> None:
        self.board.stage = self.stages[()]
        self.tree.show_root()
        for item in self.tree.header:
            self.tree.show_header(item)
        for item in e.path:
            self.tree.header[item].track.flash("lit")

    def on_node_created(self, e: events.NodeCreated | events.NodeShared) -> None:
        self.tree.write(e.path, e.count, new=isinstance(e, events.NodeCreated))
        if self.suffix:
            self.parent.flash_path(self.prefix)

    def on_suffix_found(self, e: events.SuffixFound) -> None:
        self.suffix, self.ends, self.rare = e.suffix, [], set()
        self.board.stage = self.stages[e.suffix]
        self.board.decide(e.suffix)
        self._focus()

    def on_link_followed(self, e: events.LinkFollowed) -> None:
        self.ends.append(e.path)
        self._focus()
        self.parent.flash_path(e.path)

    def on_base_collected(self, e: events.BaseCollected) -> None:
        self.ends = [(*prefix, e.suffix[0]) for prefix, _ in e.base]
        self._focus()
        if not e.base:
            self.tree.show_root()

    def on_item_recounted(self, e: events.ItemRecounted) -> None:
        self._recounted(e.item, e.frequent)
        self.tree.header[e.item].track.flash("ring")
        for end in self.ends:
            if e.item in end:
                self.parent.nodes[end[: end.index(e.item) + 1]].track.flash("ring")

    def on_base_recounted(self, e: events.BaseRecounted) -> None:
        for counts, frequent in (e.kept, True), (e.dropped, False):
            for item, _ in counts:
                self._recounted(item, frequent)
        for item, _ in e.kept + e.dropped:
            self.tree.header[item].track.flash("ring")
        self.tree.show_root()

    def on_path_filtered(self, e: events.PathFiltered) -> None:
        self.prefix = e.prefix
        self.parent.flash_path(e.prefix)

    def on_conditional_tree_built(self, e: events.ConditionalTreeBuilt) -> None:
        self.tree.nodes[()].track.flash("ring")

    def on_single_path_found(self, e: events.SinglePathFound) -> None:
        self.tree.flash_path(e.path)
        self.path = e.path

    def on_combination_found(self, e: events.CombinationFound) -> None:
        self.board.decide(e.nodes + e.suffix)
        for item in e.nodes:
            self.tree.nodes[self.path[: self.path.index(item) + 1]].track.flash("lit")

    def on_item_mined(self, e: events.ItemMined) -> None:
        self.trees[e.item,].unfocus()
        self.board.stage = self.stages[e.item,]

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> None:
        if e.found:
            self.trees[()].unfocus()
            self.board.stage = self.stages[()]

    @property
    def width(self) -> float:
        """Of the widest picture."""
        return max(stage.size[0] for stage in self.stages.values())

    @property
    def tree(self) -> TreeScene:
        return self.trees[self.suffix]

    @property
    def parent(self) -> TreeScene:
        return self.trees[self.suffix[1:]]

    def _focus(self) -> None:
        self.parent.focus(self.suffix[0], self.ends, self.rare)

    def _recounted(self, item: Item, frequent: bool) -> None:
        self.tree.show_header(item, frequent)
        if not frequent:
            self.rare.add(item)
            self.board.decide((item, *self.suffix))
            self._focus()

    def _lay_out(self) -> dict[Itemset, TreeScene]:
        headers: dict[Itemset, dict[Item, int]] = {}
        paths: dict[Itemset, dict[Itemset, int]] = defaultdict(dict)
        suffix: Itemset = ()
        for e in self.board.events:
            if isinstance(e, events.ItemsOrdered):
                headers[()] = dict(e.order)
            elif isinstance(e, events.SuffixFound):
                suffix = e.suffix
                headers[suffix] = {}
            elif isinstance(e, events.BaseRecounted):
                counts = dict(e.kept + e.dropped)
                headers[suffix] = {item: counts[item] for item in headers[()] if item in counts}
            elif isinstance(e, events.NodeCreated | events.NodeShared):
                paths[suffix][e.path] = e.count
        return {
            s: TreeScene(self.board, self.labels, s, header, paths[s])
            for s, header in headers.items()
        }

    def _stage(self, suffix: Itemset) -> Stage:
        tree, key = self.trees[suffix].scene, self.labels.key
        if not suffix:
            return Stage("FP-tree", (tree,), LEGEND, key)
        parent = self.trees[suffix[1:]].scene
        siblings = [t.scene for s, t in self.trees.items() if s and s[1:] == suffix[1:]]
        room = parent.width + max(s.width for s in siblings), max(s.height for s in siblings)
        title = f"Conditional tree of {self.board.naming.basket(suffix)}, beside its parent"
        return Stage(title, (parent, tree), LEGEND, key, room)
