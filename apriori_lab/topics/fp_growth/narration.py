"""Narration of FP-Growth: how its tree is mined."""

from ...data.items import Itemset
from ...data.words import agree, many
from ...engine.events import Event, ItemCounts
from ...engine.lengths import ways_to_choose
from ...engine.narrator import Said, in_baskets, say
from ...engine.steps import Fold, Place
from ...engine.text import Phrase, Role, series
from . import events
from .building_narration import LONGEST_PATHS, BuildingNarrator
from .pseudocode import AT_CAP, BUILD, GROW


class FpGrowthNarrator(BuildingNarrator):
    """Tells a run of FP-Growth."""

    outline = "item by item"

    def fold(self, event: Event) -> Fold | None:
        """A path of one node needs no word before its itemset."""
        if isinstance(event, events.SinglePathFound) and len(event.path) == 1:
            return Fold()
        return super().fold(event)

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
        room = self.max_length - len(e.suffix)
        choices = ways_to_choose(len(e.path), room) - 1
        cut = room < len(e.path)
        nodes = f"up to {room} nodes" if cut else "its nodes"
        return say(
            GROW["single"],
            "This tree is the single path ",
            self.path(e.path, "focus"),
            ", so no more trees are needed. ",
            f"Each of the {choices:,} choices of {nodes}" if choices > 1 else "Its one node",
            " makes a frequent itemset with ",
            self.itemset(e.suffix),
            f"; more nodes would pass max_length={self.max_length}." if cut else ".",
        )

    def on_header_read_off(self, e: events.HeaderReadOff) -> Said:
        if e.suffix:
            self._enter(e.suffix, "header table")
        else:
            self.place = Place(("mine", "header table"), "mine")
        with_suffix: Phrase = [" with ", self.itemset(e.suffix, "focus")] if e.suffix else ""
        items = agree(len(e.found), "The one item", f"Each of the {len(e.found):,} items")
        return say(
            AT_CAP["output"],
            f"{items} in the header table makes a frequent itemset",
            with_suffix,
            f", with the count that it has there. That is {many(self.max_length, 'item')}, and "
            f"max_length={self.max_length}, so this tree is mined no further.",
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
            f"In the tree’s order, {self.sought(e.found)} {agree(e.found, 'ends', 'end')} in ",
            self.item(e.item, "focus"),
            f": the item {why}.",
        )

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> Said:
        self.place = Place(("done",), "")
        if not e.found:
            return say(BUILD["order"], self.nothing_frequent(self.highest))
        return say(
            GROW["each"],
            f"FP-Growth ends with {self.sought(e.found)}. Each has one last item in "
            "the tree’s order, and every item has had its turn, so none was missed or found twice.",
            self.cap(),
        )

    def _enter(self, suffix: Itemset, *activity: str) -> None:
        self.suffix = suffix
        crumbs = [f"suffix {self.basket(part)}" for part in dict.fromkeys([suffix[-1:], suffix])]
        self.place = Place((*crumbs, *activity), self.name(suffix[-1]), suffix=suffix)

    def _tallies(self, counts: ItemCounts, role: Role) -> Phrase:
        return series([self._node(item, count, role) for item, count in counts], most=4)
