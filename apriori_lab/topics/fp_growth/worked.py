"""The worked solution of FP-Growth."""

from collections import defaultdict
from collections.abc import Iterator

from ...data.items import Item, Itemset
from ...engine.naming import Naming
from ...engine.worked import Heading, Illustration, Passage, Writer
from . import events

MINING = Heading("Mine the tree")


class FpWriter(Writer):
    """FP-Growth: the ordered baskets, the tree, a row for each suffix, and the itemsets."""

    def __init__(self, naming: Naming, equal_paths: bool) -> None:
        super().__init__(naming)
        self.equal_paths = equal_paths
        self.found: dict[Item, list[tuple[Itemset, int]]] = defaultdict(list)  # by last item

    def on_items_ordered(self, e: events.ItemsOrdered) -> Iterator[Passage]:
        yield Heading("Count and order the items")
        for counts, note in (e.order, ""), (e.dropped, "dropped"):
            for item, count in counts:
                self.rows[item] = [self.naming.name(item), f"{count:,}", note]
        yield from self.table("item", "count", "")
        yield self.text

    def on_basket_sorted(self, e: events.BasketSorted) -> None:
        times = f"{e.count:,}" if self.equal_paths else ""
        self.rows[e.tid] = [
            self.naming.tid(e.tid),
            self.set(e.basket),
            self.naming.path(e.path).text,
            times,
        ]

    def on_tree_built(self, e: events.TreeBuilt) -> Iterator[Passage]:
        yield Heading("Build the FP-tree")
        yield from self.table("TID", "basket", "path", "baskets with this path")
        yield from (self.text, Illustration(self.index), MINING)

    def on_suffix_found(self, e: events.SuffixFound) -> None:
        self.found[e.suffix[-1]].append((e.suffix, e.count))
        self.row = self.rows[e.suffix] = [self.set(e.suffix), f"{e.count:,}", "none", "", ""]

    def on_base_collected(self, e: events.BaseCollected) -> None:
        self.row[2] = ", ".join(f"{self.naming.path(p).text}:{n:,}" for p, n in e.base) or "none"

    def on_base_recounted(self, e: events.BaseRecounted) -> None:
        self.row[3] = ", ".join(f"{self.naming.name(i)}:{n:,}" for i, n in e.kept) or "none"

    def on_conditional_tree_built(self, e: events.ConditionalTreeBuilt) -> None:
        if len(e.suffix) == 1:
            self.later.append(Illustration(self.index, "tree"))

    def on_combination_found(self, e: events.CombinationFound) -> None:
        self.found[e.suffix[-1]].append((e.nodes + e.suffix, e.count))
        if self.row[4]:
            self.row[4] += ", "
        self.row[4] += self.counts(((e.nodes + e.suffix, e.count),))

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> Iterator[Passage]:
        yield from self.table(
            "suffix",
            "count",
            "pattern base",
            "items of its conditional tree",
            "read off a single path",
        )
        yield from self.later
        if self.found:
            yield Heading("Collect the itemsets")
        for item, found in self.found.items():
            by_size = sorted(found, key=lambda pair: len(pair[0]))
            self.rows[item] = [self.naming.name(item), self.counts(tuple(by_size))]
        yield from self.table("last item", "frequent itemsets, with their counts")
