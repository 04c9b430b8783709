"""Narration of how an FP-tree is built. A conditional tree's nodes are told in the same way."""

from itertools import pairwise

from ...data.items import Item, Itemset, names_of
from ...data.thresholds import Threshold
from ...data.transactions import Transactions
from ...data.words import agree, listed, many
from ...engine.events import Event, Started
from ...engine.narrator import Said, say
from ...engine.steps import Fold, Line, Place
from ...engine.text import Phrase, Role, Span, series
from ..miner.events import BasketRead
from ..miner.narration import MinerNarrator
from . import events
from .pseudocode import BUILD, GROW

LONGEST_PATHS = 60  # characters in a sentence; more are left to the picture
INSERTIONS = Fold("insertions")
SETTING_ASIDE = (
    " As a shortcut, an item that is in every basket of a suffix will be set aside, free to add, "
    "and stay out of its tree."
)


class BuildingNarrator(MinerNarrator):
    """Tells the two scans, and each node that is made or shared."""

    scan_line = BUILD["scan"]

    def __init__(
        self,
        db: Transactions,
        threshold: Threshold,
        own_order: bool,
        sets_aside: bool,
        max_length: int,
    ) -> None:
        super().__init__(db, threshold, max_length)
        self.own_order, self.sets_aside = own_order, sets_aside
        self.suffix: Itemset = ()  # of the tree that is being built or mined
        self.highest = 0  # count of a dropped item
        self.inserting: Itemset = ()  # a basket's path
        self.times = 1  # that it goes in
        self.shared: list[tuple[Item, int]] = []  # its nodes so far, with their counts
        self.made: list[tuple[Item, int]] = []

    def fold(self, event: Event) -> Fold | None:
        """The story has each basket sorted and then in the tree, and a conditional tree whole."""
        if isinstance(event, BasketRead):
            return Fold("first scan")
        if isinstance(event, events.PathFiltered):
            return INSERTIONS
        if isinstance(event, events.NodeCreated | events.NodeShared):
            return None if self._ends_basket(event.path) else INSERTIONS
        return None

    def on_started(self, e: Started) -> Said:
        self.place = Place(("count",), "count")
        return say(
            BUILD["scan"],
            self.goal(),
            " FP-Growth counts the items first, because only frequent ones belong in its tree.",
        )

    def on_items_ordered(self, e: events.ItemsOrdered) -> Said:
        self.highest = max((count for _, count in e.dropped), default=0)
        dropped = self.dropped(e.dropped)
        if not e.order:
            return say(BUILD["order"], "There is no item to build a tree from.", dropped)
        if self.own_order:
            why = "as you gave it; the order shapes the tree, but not the result"
        else:
            tied = any(a[1] == b[1] for a, b in pairwise(e.order))
            name = "name" if self.db.names == names_of(self.db.items) else "their original names"
            ties = f" (ties sorted by {name})" if tied else ""
            why = f"commonest first{ties}, so that paths tend to start alike"
        names = listed([self.name(item) for item, _ in e.order], most=6)
        order = Span(f"⟨{names}⟩", "good")
        return say(BUILD["order"], "The item order is ", order, f": {why}.", dropped)

    def on_basket_sorted(self, e: events.BasketSorted) -> Said:
        basket = f"Basket {self.tid(e.tid)}"
        self.place = Place(("build", f"basket {self.tid(e.tid)}"), "build", tid=e.tid)
        self.inserting, self.times, self.shared, self.made = e.path, e.count, [], []
        if not e.path:
            others = f" In all, {e.count:,} baskets have none." if e.count > 1 else ""
            return say(
                BUILD["sort"],
                f"{basket} has no frequent item, so it adds nothing to the tree.{others}",
            )
        lost = [self.item(item, "bad") for item in e.basket if item not in e.path]
        return say(
            BUILD["sort"],
            f"{basket} ",
            ["loses the infrequent ", series(lost, most=3), " and "] if lost else "",
            "is put in the tree’s order, as the path ",
            self.path(e.path, "focus"),
            f". In all, {e.count:,} baskets give this path, so it goes in once, for all of them."
            if e.count > 1
            else ". Paths that start alike can then share nodes.",
        )

    def on_node_created(self, e: events.NodeCreated) -> Said:
        self.made.append((e.path[-1], e.count))
        if self._ends_basket(e.path) and len(e.path) > 1:
            return say(BUILD["create"], self._whole_path())
        name = self.name(e.path[-1])
        link = (
            "A node link from the header table leads to it"
            if e.previous is None
            else "Node links join it to the item’s other nodes"
        )
        return say(
            self._insertion("create"),
            f"{self._parent(e.path)} has no child {name}, so the new node ",
            self._node(e.path[-1], e.count),
            f" is made. {link}, so that it can be found again.",
        )

    def on_node_shared(self, e: events.NodeShared) -> Said:
        self.shared.append((e.path[-1], e.count))
        if self._ends_basket(e.path) and len(e.path) > 1:
            return say(BUILD["share"], self._whole_path())
        return say(
            self._insertion("share"),
            f"{self._parent(e.path)} already has a child {self.name(e.path[-1])}, so the path "
            f"shares it: its count rises by {e.added:,}, to make ",
            self._node(e.path[-1], e.count),
            ".",
        )

    def on_tree_built(self, e: events.TreeBuilt) -> Said:
        self.place = Place(("build",), "build")
        why = (
            "because paths that start alike share nodes"
            if e.nodes < e.occurrences
            else "as no two paths start alike"
        )
        return say(
            BUILD["done"],
            f"The FP-tree holds {many(e.occurrences, 'occurrence')} of frequent items in "
            f"{many(e.nodes, 'node')}, {why}. It has every count that is needed, so the baskets "
            "are not read again.",
            SETTING_ASIDE if self.sets_aside else "",
        )

    def _ends_basket(self, path: Itemset) -> bool:
        return not self.suffix and path == self.inserting

    def _whole_path(self) -> Phrase:
        """What all of a basket's path did, as the story folds the steps above its last node."""
        shared, made = self.shared, self.made
        rose = f"whose {agree(len(shared), 'count', 'counts')} rose by {self.times:,}"
        sharing: Phrase = [
            f"In all, the path shared {many(len(shared), 'node')}, {rose} (now ",
            self._stretch(shared),
            "). ",
        ]
        if not made:
            return [sharing, "It needed no new node, because an earlier path began the same way."]
        parent = agree(len(shared), "That node", "The last") if shared else "The root"
        return [
            sharing if shared else "In all, the path shared no node. ",
            f"{parent} had no child {self.name(made[0][0])}, so the path made "
            f"{many(len(made), 'new node')} (",
            self._stretch(made),
            f"), with {agree(len(made), 'a node link', 'node links')}.",
        ]

    def _stretch(self, counts: list[tuple[Item, int]]) -> Phrase:
        """Successive nodes of the basket's path; of a long path, only the first and the last."""
        last = self.inserting[-1]
        nodes = [self._node(item, n, "focus" if item == last else "good") for item, n in counts]
        if len(nodes) > 2 and len(self.names(self.inserting)) > LONGEST_PATHS:
            return [nodes[0], ", …, ", nodes[-1]]
        return series(nodes, most=len(nodes))

    def _insertion(self, line: str) -> Line:
        return GROW["build"] if self.suffix else BUILD[line]

    def _parent(self, path: Itemset) -> str:
        if len(self.names(path[:-1])) > LONGEST_PATHS // 2:
            return f"The path’s {self.name(path[-2])} node"
        return f"The node at {self.path(path[:-1]).text}" if len(path) > 1 else "The root"

    def _node(self, item: Item, count: int, role: Role = "focus") -> Span:
        return Span(f"{self.name(item)}:{count:,}", role, self.db.itemset((item, *self.suffix)))
