"""FP-Growth's pictures: the FP-tree as it grows, and each suffix beside the tree it comes from."""

from collections.abc import Iterable
from typing import NamedTuple

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.events import Event
from ...engine.scene import Entry, Scene, Stage
from ...shapes.evidence import Evidence
from ...shapes.names import Names
from ...shapes.results import results_stage
from ..miner.views import ItemCountView
from . import events
from .arrangement import SLIDE_PANE, Arranger, Scenes
from .base_panes import CollectedBase
from .found_pane import FoundPane, room_wanted
from .path_pane import Insertion, PathPane
from .tree_scene import Tree, TreeScene

LEGEND = (
    Entry("suffix", "suffix item"),
    Entry("prefix", "prefix path"),
    Entry("infrequent", "too rare"),
    Entry("unseen", "not in the base"),
    Entry("link", "node link", line=True),
)
ENOUGH_BESIDE = 250  # pixels, for a pane beside a tree


class OrderView(ItemCountView):
    """The items in the tree's order."""

    def on_items_ordered(self, e: events.ItemsOrdered) -> None:
        self._items(e.order, e.dropped, "tree")


class Forest(NamedTuple):
    """What a run will make for each suffix, so that it can be laid out beforehand."""

    trees: dict[Itemset, Tree]
    bases: dict[Itemset, CollectedBase]

    @classmethod
    def of(cls, run: Iterable[Event]) -> "Forest":
        trees: dict[Itemset, Tree] = {}
        bases: dict[Itemset, CollectedBase] = {}
        nodes: dict[Itemset, int] = {}
        for e in run:
            if isinstance(e, events.NodeCreated | events.NodeShared):
                nodes[e.path] = e.count
            elif isinstance(e, events.ItemsOrdered):
                trees[()] = Tree((), dict(e.order), nodes)
            elif isinstance(e, events.BaseCollected):
                suffix, nodes = e.suffix, {}
                bases[suffix], trees[suffix] = (
                    CollectedBase(suffix, e.base, {}, {}),
                    Tree(suffix, {}, nodes),
                )
            elif isinstance(e, events.BaseRecounted):
                counts, kept = dict(e.kept + e.dropped), dict(e.kept)
                in_order = {item: counts[item] for item in trees[()].header if item in counts}
                bases[suffix] = bases[suffix]._replace(counts=in_order, kept=kept)
                trees[suffix] = trees[suffix]._replace(header=kept)
        return cls(trees, bases)


class FpTreeView(View):
    """Every tree of a run, in one manner of drawing."""

    def __init__(self, board: Board, forest: Forest, manner: type[TreeScene]) -> None:
        self.board, self.bases, self.manner = board, forest.bases, manner
        self.arranger = Arranger(board, tuple(forest.trees[()].header), manner)
        self.names = self.arranger.lettering.names
        self.trees = {
            suffix: self.arranger.scene(tree, "" if tree.header else "empty")
            for suffix, tree in forest.trees.items()
        }
        self.suffix: Itemset = ()
        self.found: dict[Itemset, int] = {}
        self.entering: PathPane | None = None  # for a tree that has no pattern base beside it
        self.sources: list[TreeScene] = []  # of the suffix, and before that of each shorter one
        self.evidence = self._evidence_if_room()
        self.context: Scenes = (
            self.evidence.scenes if self.evidence else ()
        )  # left of the step's own
        self.stages: dict[Scenes, Stage] = {}

    @property
    def fits(self) -> bool:
        """Is there room for every tree, with a pane beside it?"""
        width, height = self.board.room
        beside = SLIDE_PANE if self.arranger.on_slide else ENOUGH_BESIDE
        return all(
            tree.width + beside <= width and tree.scene.height <= height
            for tree in self.trees.values()
        )

    @property
    def tree(self) -> TreeScene:
        return self.trees[self.suffix]

    @property
    def base(self) -> CollectedBase:
        return self.bases[self.suffix]

    def on_basket_sorted(self, e: events.BasketSorted) -> None:
        title = f"Basket {self.board.naming.tid(e.tid)}"
        if e.count > 1:
            title += f" and {e.count - 1:,} more"
        self.tree.start()
        self.basket = e
        self._light_basket()
        self._enter(Insertion(title, e.basket, "In the tree’s order", e.path, e.count))
        self.tree.flash_header(e.path)

    def on_node_created(self, e: events.NodeCreated | events.NodeShared) -> None:
        self.tree.write(e.path, e.count)
        self._light_basket()
        if self.entering:
            self.entering.insert(e.path[-1], new=isinstance(e, events.NodeCreated))
        elif self.suffix:
            self.turn.pane.light(self.inserted - 1)

    def on_tree_built(self, e: events.TreeBuilt) -> None:
        self.evidence, self.context = None, ()
        self._show(self.tree.scene)

    def on_suffix_found(self, e: events.SuffixFound) -> None:
        self.suffix, self.inserted, self.entering = e.suffix, 0, None
        self._find(e.suffix, e.count)
        whole = self.trees[e.suffix[1:]]
        self.turn = turn = self.arranger.arranged(whole, self.base, self.tree)
        if turn.source is not whole:
            turn.source.show_all()
        if len(e.suffix) == 1:
            self.top_source = turn.source if self.base.paths else whole
        earlier = self.sources[: len(e.suffix) - 1]
        self.sources = [*earlier, turn.source]
        if earlier:
            earlier[-1].step_back()
        turn.source.focus(e.suffix[0])
        if turn.pane.scene not in turn.following:  # this is the last that is seen of the source
            self._show_prefixes(turn.source, self.base)
        turn.pane.start(turn.source.bottom)
        together = turn.following == turn.building
        self.context = self.arranger.lineage(
            earlier, self.arranger.room_beside(turn.following) if together else 0
        )
        self._show(*turn.following)

    def on_link_followed(self, e: events.LinkFollowed) -> None:
        source, pane = self.turn.source, self.turn.pane
        source.show_prefix(e.path)
        source.flash_path(e.path)
        if len(e.path) > 1:
            pane.collect(len(pane.bands) + 1)
            pane.light(len(pane.bands) - 1)

    def on_base_collected(self, e: events.BaseCollected) -> None:
        self._show_prefixes(self.turn.source, self.base)
        self.turn.pane.collect(len(e.base))
        self.turn.pane.point_at()
        if not e.base:
            self._start_tree()
        self._show(*self.turn.collected)

    def on_item_recounted(self, e: events.ItemRecounted) -> None:
        self._recount((e.item,))
        for number, (prefix, _) in enumerate(self.base.paths):
            if e.item in prefix:
                self.turn.pane.light(number)
                self.turn.source.nodes[prefix[: prefix.index(e.item) + 1]].track.flash("ring")

    def on_base_recounted(self, e: events.BaseRecounted) -> None:
        self._recount(tuple(self.base.counts))
        self._start_tree()

    def on_path_filtered(self, e: events.PathFiltered) -> None:
        self.inserted += 1
        self.tree.flash_header(e.path)
        if self.turn.building:
            self.turn.pane.light(self.inserted - 1)
            self._show(*self.turn.building)
        else:
            title = f"Path {self.inserted} of {len(self.base.paths)}"
            self._enter(Insertion(title, e.prefix, "What stays", e.path, e.count))

    def on_conditional_tree_built(self, e: events.ConditionalTreeBuilt) -> None:
        self.tree.nodes[()].track.flash("ring")
        if not self.turn.building:
            self._show(self.tree.scene, *self.arranger.tab("pattern base"))
        else:
            self._show(*self.turn.building)

    def on_single_path_found(self, e: events.SinglePathFound) -> None:
        coming = self.board.ahead(events.CombinationFound, (events.SuffixFound, events.ItemMined))
        found = [(choice.nodes + e.suffix, choice.count) for choice in coming]
        self.path, self.read = e.path, 0
        self.context = self._kept_beside_path(room_wanted(self.names, found))
        self.sources[-1].step_back()
        self.choices = self._beside(self.tree, "Read off the path", found)
        self.choices.show(0)
        self.tree.flash_path(e.path)

    def on_combination_found(self, e: events.CombinationFound) -> None:
        self._find(e.nodes + e.suffix, e.count)
        self.read += 1
        self.choices.show(self.read, lit=self.read - 1)
        for item in e.nodes:
            self.tree.nodes[self.path[: self.path.index(item) + 1]].track.flash("lit")
        self.tree.flash_header(e.nodes)

    def on_header_read_off(self, e: events.HeaderReadOff) -> None:
        found = list(e.found)
        for itemset, count in found:
            self._find(itemset, count)
        if e.suffix:
            self.context = self._kept_beside_path(room_wanted(self.names, found))
            self.sources[-1].step_back()
        self._beside(self.tree, "Read off the header", found).show(len(found))
        self.tree.flash_header(tuple(itemset[0] for itemset, _ in found))

    def on_item_mined(self, e: events.ItemMined) -> None:
        self.suffix, self.context = (), ()
        self.top_source.focus(e.item)
        self._show_prefixes(self.top_source, self.bases[e.item,])
        own = [pair for pair in self.found.items() if pair[0][-1] == e.item]
        own.sort(key=lambda pair: len(pair[0]))
        self._beside(self.top_source, f"Itemsets found: {len(own):,}", own).show(len(own))

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> None:
        if e.found:
            self.tree.focus(None)
            stage = results_stage(self.board, self.board.sought, self.found.items())
            stage.scenes[-1].graph = self.tree.scene.graph
            self.board.show(self.manner.choice, stage)

    def _evidence_if_room(self) -> Evidence | None:
        """The baskets stay in view while a tree is built, if it is narrow enough."""
        whole_names = Names(self.board.naming, self.board.db.items, self.board.room.width)
        room = self.tree.width + max(ENOUGH_BESIDE, whole_names.width + 80)
        evidence = Evidence(self.board) if self.board.db.watchable else None
        return evidence if evidence and room <= evidence.room else None

    def _light_basket(self) -> None:
        if self.evidence:
            self.evidence.light_basket(self.basket.tid, self.basket.path)

    def _kept_beside_path(self, wanted: float) -> Scenes:
        """All that is in view, if that leaves the `wanted` room; or else the trees, or the base."""
        room, building = self.board.room.width - self.tree.width - wanted, self.turn.building or ()
        unmoved = (*self.context, *building[:-1]) if building else ()
        for scenes in unmoved, self.arranger.lineage(self.sources, room), building[-2:-1]:
            if scenes and sum(scene.width for scene in scenes) <= room:
                return scenes
        return ()

    def _find(self, itemset: Itemset, count: int) -> None:
        self.found[itemset] = count
        self.board.decide(itemset)

    def _show_prefixes(self, source: TreeScene, base: CollectedBase) -> None:
        for prefix, _ in base.paths:
            source.show_prefix((*prefix, base.suffix[0]))

    def _enter(self, insertion: Insertion) -> None:
        if self.arranger.crowds(self.tree):
            self._show(self.tree.scene)
            return
        if self.entering is None:
            _, room = self.arranger.beside(*self.context, self.tree.scene)
            self.entering = PathPane(self.board, room, self.tree.bottom)
        self.entering.take(insertion)
        self._show(self.tree.scene, self.entering.scene)

    def _recount(self, items: Itemset) -> None:
        rare = set(items) - self.base.kept.keys()
        self.turn.pane.recount(items)
        self.turn.source.show_rare(rare)
        for item in rare:
            self.board.decide((item, *self.suffix))
        self._show(*self.turn.recounting)

    def _start_tree(self) -> None:
        if self.turn.building:
            self.turn.pane.close()
        self.tree.start()

    def _beside(self, tree: TreeScene, title: str, found: list[tuple[Itemset, int]]) -> FoundPane:
        own = () if self.arranger.crowds(tree) else (tree.scene,)
        lettering, room = self.arranger.beside(*self.context, *own)
        pane = FoundPane(self.board.clock, lettering, title, found, room, tree.bottom)
        self._show(*own, pane.scene)
        return pane

    def _show(self, *scenes: Scene) -> None:
        scenes = *self.context, *scenes
        if scenes not in self.stages:
            name = self.board.naming.basket(self.suffix)
            what = f"Conditional tree of {name}" if self.suffix else "FP-tree"
            title = f"{what}, {self.manner.manner}"
            room = self.board.room if self.arranger.on_slide else (0, 0)
            self.stages[scenes] = Stage(title, scenes, LEGEND, self.names.key, room)
        self.board.show(self.manner.choice, self.stages[scenes])
