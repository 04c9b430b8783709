"""Narration of FP-Growth."""

from itertools import pairwise

from ...data.items import Item, Itemset
from ...data.thresholds import Threshold
from ...data.transactions import Transactions
from ...data.words import agree, listed, many
from ...engine.events import Event, ItemCounts, Started
from ...engine.narrator import Said, in_baskets, say
from ...engine.steps import Fold, Line, Listing, Place
from ...engine.text import Phrase, Role, Span, series
from ..miner.events import BasketRead
from ..miner.narration import MinerNarrator
from . import events

BUILD = Listing(
    "build-fp-tree(baskets, min count)",
    scan="scan the baskets, counting each item",
    order="put the frequent items in order",
    sort="for each basket, with its items sorted:",
    each="  for each item, from the root down:",
    share="    if it has a node here, add to it",
    create="    else make one, and link it",
    done="return the tree and its header table",
)
GROW = Listing(
    "fp-growth(tree, suffix)",
    single="if a conditional tree is one path:",
    combine="  output each choice of its nodes",
    each="else for each item i, from the last:",
    output="  output S = {i} ∪ suffix",
    base="  base ← the prefix paths of i",
    recount="  recount base; drop rare items",
    build="  T ← the tree of what is left",
    recurse="  fp-growth(T, S)",
)
LONGEST_PATHS = 60  # characters in a sentence; more are left to the picture
INSERTIONS = Fold("insertions")
SETTING_ASIDE = (
    " As a shortcut, an item that is in every basket of a suffix will be set aside, free to add, "
    "and stay out of its tree."
)


class FpGrowthNarrator(MinerNarrator):
    """Tells a run of FP-Growth."""

    outline = "item by item"
    scan_line = BUILD["scan"]

    def __init__(
        self, db: Transactions, threshold: Threshold, own_order: bool, sets_aside: bool
    ) -> None:
        super().__init__(db, threshold)
        self.own_order, self.sets_aside = own_order, sets_aside
        self.suffix: Itemset = ()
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
        if isinstance(event, events.SinglePathFound) and len(event.path) == 1:
            return Fold()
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
            ties = " (ties sorted by name)" if tied else ""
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

    def on_suffix_found(self, e: events.SuffixFound) -> Said:
        self._enter(e.suffix)
        item, *rest = e.suffix
        tree: Phrase = ["the conditional tree of ", self.itemset(rest)] if rest else "the FP-tree"
        return say(
            GROW["output"],
            self.itemset(e.suffix, "good"),
            f" is frequent: the counts of {self.name(item)} in ",
            tree,
            f" add up to {e.count:,}, and {self.need} {agree(self.threshold.count, 'is', 'are')} "
            "needed. It is the suffix to grow next.",
        )

    def on_link_followed(self, e: events.LinkFollowed) -> Said:
        self._enter(self.suffix, "pattern base")
        node = self._node(e.path[-1], e.count)
        if len(e.path) == 1:
            end = ", which hangs from the root. With no item above it, it adds no prefix path."
            return say(GROW["base"], "A node link leads to ", node, end)
        return say(
            GROW["base"],
            "A node link leads to ",
            node,
            ", under the prefix path ",
            self.path(e.path[:-1], "good"),
            f". The path counts {e.count:,}, as that node does, because only "
            f"{agree(e.count, 'that basket goes', 'those baskets go')} on to "
            f"{self.name(e.path[-1])} from there.",
        )

    def on_base_collected(self, e: events.BaseCollected) -> Said:
        self._enter(e.suffix, "pattern base")
        name, suffix = self.name(e.suffix[0]), self.itemset(e.suffix, "focus")
        if not e.base:
            return say(
                GROW["base"],
                "The pattern base of ",
                suffix,
                f" is empty, because {name} hangs only from the root. No item is above it.",
            )
        each: list[Phrase] = [[self.path(path, "good"), f":{n:,}"] for path, n in e.base]
        paths: Phrase = series(each, most=3)
        if sum(len(self.names(path)) for path, _ in e.base[:3]) > LONGEST_PATHS:
            paths = many(len(e.base), "prefix path")
        return say(
            GROW["base"],
            "The pattern base of ",
            suffix,
            " is ",
            paths,
            f": what stands above each {name} node, with that node’s count. Only these items can "
            "be put before the suffix.",
        )

    def on_item_recounted(self, e: events.ItemRecounted) -> Said:
        self._enter(self.suffix, "recount")
        return say(
            GROW["recount"],
            "The prefix paths that hold ",
            self.itemset([e.item]),
            f" have a total count of {e.count:,}, so ",
            self.itemset((e.item, *self.suffix), "good" if e.frequent else "bad"),
            f" is {in_baskets(e.count, few=not e.frequent)}. That ",
            f"reaches {self.need}, so {self.name(e.item)} stays."
            if e.frequent
            else f"is below {self.need}, so {self.name(e.item)} is dropped.",
        )

    def on_base_recounted(self, e: events.BaseRecounted) -> Said:
        self._enter(self.suffix, "recount")
        stay: Phrase = [
            self._tallies(e.kept, "good"),
            f" {agree(len(e.kept), 'reaches', 'reach')} {self.need} and "
            f"{agree(len(e.kept), 'stays', 'stay')}",
        ]
        drop: Phrase = [
            self._tallies(e.dropped, "bad"),
            f" {agree(len(e.dropped), 'is', 'are')} below {self.need} and dropped",
        ]
        return say(
            GROW["recount"],
            "Counted again, only in the baskets with ",
            self.itemset(self.suffix),
            ", ",
            [stay, "; ", drop] if e.kept and e.dropped else stay if e.kept else drop,
            "." if e.kept else ". No item is left, so this suffix cannot grow.",
        )

    def on_path_filtered(self, e: events.PathFiltered) -> Said:
        self._enter(self.suffix, "conditional tree")
        lost = [self.item(item, "bad") for item in e.prefix if item not in e.path]
        enters = f"enters the conditional tree with its count of {e.count:,}"
        how: Phrase = f" has only items that stay, so it {enters}."
        if lost:
            then: Phrase = (
                [self.path(e.path, "focus"), f" {enters}."] if e.path else "nothing is left."
            )
            how = [
                " loses ",
                series(lost),
                ", too rare with ",
                self.itemset(self.suffix),
                ", so ",
                then,
            ]
        return say(
            GROW["build"], "The prefix path ", self.path(e.prefix, "" if lost else "focus"), how
        )

    def on_conditional_tree_built(self, e: events.ConditionalTreeBuilt) -> Said:
        self._enter(e.suffix, "conditional tree")
        return say(
            GROW["recurse"],
            "The conditional tree of ",
            self.itemset(e.suffix, "focus"),
            f" has {many(e.nodes, 'node')}. It stands for just the baskets that hold the suffix, "
            "so whatever is frequent in it is frequent together with the suffix.",
        )

    def on_single_path_found(self, e: events.SinglePathFound) -> Said:
        self._enter(e.suffix, "single path")
        choices = 2 ** len(e.path) - 1
        return say(
            GROW["single"],
            "This tree is the single path ",
            self.path(e.path, "focus"),
            ", so no more trees are needed. ",
            f"Each of the {choices:,} choices of its nodes" if choices > 1 else "Its one node",
            " makes a frequent itemset with ",
            self.itemset(e.suffix),
            ".",
        )

    def on_combination_found(self, e: events.CombinationFound) -> Said:
        lowest = self._node(e.nodes[-1], e.count)
        why: Phrase = (
            ["that is the count of the node ", lowest, "."]
            if len(e.nodes) == 1
            else [
                "every basket in the lowest chosen node, ",
                lowest,
                ", also holds the items above.",
            ]
        )
        return say(
            GROW["combine"],
            self.itemset(e.nodes + e.suffix, "good"),
            f" is frequent, {in_baskets(e.count)}: ",
            why,
        )

    def on_item_mined(self, e: events.ItemMined) -> Said:
        if self.suffix:
            self._enter((e.item,))
        else:  # an outline, with one step for each item
            crumbs = "mine", f"suffix {self.basket((e.item,))}"
            self.place = Place(crumbs, "mine", suffix=(e.item,))
        if e.nodes:
            aside = "any items set aside and " if self.sets_aside else ""
            why = (
                f"itself, and {e.found - 1:,} from {aside}its conditional tree of "
                f"{many(e.nodes, 'node')}, built from {many(e.paths, 'prefix path')}"
            )
        elif e.found > 1:
            why = (
                f"itself, and {e.found - 1:,} from what is in all of its baskets, and is set "
                "aside. That leaves no item to build a tree from"
            )
        elif e.paths:
            why = f"itself, as no item reaches {self.need} in its {many(e.paths, 'prefix path')}"
        else:
            why = "itself, as it has no prefix path"
        return say(
            GROW["each"],
            f"In the tree’s order, {many(e.found, 'frequent itemset')} "
            f"{agree(e.found, 'ends', 'end')} in ",
            self.item(e.item, "focus"),
            f": the item {why}.",
        )

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> Said:
        self.place = Place(("done",), "")
        if not e.found:
            return say(BUILD["order"], self.nothing_frequent(self.highest))
        return say(
            GROW["each"],
            f"FP-Growth ends with {many(e.found, 'frequent itemset')}. Each has one last item in "
            "the tree’s order, and every item has had its turn, so none was missed or found twice.",
        )

    def _enter(self, suffix: Itemset, *activity: str) -> None:
        self.suffix = suffix
        crumbs = [f"suffix {self.basket(part)}" for part in dict.fromkeys([suffix[-1:], suffix])]
        self.place = Place((*crumbs, *activity), self.name(suffix[-1]), suffix=suffix)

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

    def _tallies(self, counts: ItemCounts, role: Role) -> Phrase:
        return series([self._node(item, count, role) for item, count in counts], most=4)
