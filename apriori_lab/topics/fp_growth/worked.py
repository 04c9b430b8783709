"""The worked solution of FP-Growth."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...data.items import Item, Itemset
from ...engine.naming import Naming
from ...engine.worked import Heading, Illustration, Passage, Writer, whole_table
from ...limits import LONGEST_BASE_IN_A_CELL
from . import events

MINING = Heading("Mine the tree")


@dataclass
class _Mined:
    """What is written down for one suffix."""

    suffix: Itemset
    count: int
    base: list[tuple[str, str]] = field(default_factory=list)  # each path, and its count
    kept: str = ""
    trees: list[Illustration] = field(default_factory=list)
    read_off: list[tuple[Itemset, int]] = field(default_factory=list)
    in_header: list[tuple[Itemset, int]] = field(default_factory=list)  # of the max length

    @property
    def base_in_a_line(self) -> str:
        return ", ".join(map(":".join, self.base))


class FpWriter(Writer):
    """FP-Growth: the ordered baskets, the tree, the base of each suffix, and the itemsets."""

    def __init__(self, naming: Naming, equal_paths: bool) -> None:
        super().__init__(naming)
        self.equal_paths = equal_paths
        self.found: dict[Item, list[tuple[Itemset, int]]] = defaultdict(list)  # by last item
        self.mined: list[_Mined] = []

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
        self.mined.append(_Mined(e.suffix, e.count))

    def on_base_collected(self, e: events.BaseCollected) -> None:
        self.mined[-1].base = [(self.naming.path(path).text, f"{n:,}") for path, n in e.base]

    def on_base_recounted(self, e: events.BaseRecounted) -> None:
        kept = ", ".join(f"{self.naming.name(item)}:{n:,}" for item, n in e.kept)
        self.mined[-1].kept = kept or "none"

    def on_conditional_tree_built(self, e: events.ConditionalTreeBuilt) -> None:
        if len(e.suffix) == 1:
            self.mined[-1].trees.append(Illustration(self.index, "tree"))

    def on_combination_found(self, e: events.CombinationFound) -> None:
        found = e.nodes + e.suffix, e.count
        self.found[e.suffix[-1]].append(found)
        self.mined[-1].read_off.append(found)

    def on_header_read_off(self, e: events.HeaderReadOff) -> list[Passage]:
        for itemset, count in e.found:
            self.found[itemset[-1]].append((itemset, count))
        if not e.suffix:
            return [self.text]
        self.mined[-1].in_header += e.found
        return []

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> Iterator[Passage]:
        if all(len(mined.base_in_a_line) <= LONGEST_BASE_IN_A_CELL for mined in self.mined):
            yield from self._in_one_table()
        else:
            for mined in self.mined:
                yield from self._on_its_own(mined)
        if self.found:
            yield Heading("Collect the itemsets")
        for item, found in self.found.items():
            by_size = sorted(found, key=lambda pair: len(pair[0]))
            self.rows[item] = [self.naming.name(item), self.counts(tuple(by_size))]
        yield from self.table("last item", "frequent itemsets, with their counts")

    def _in_one_table(self) -> Iterator[Passage]:
        """As the books have it: a row for each suffix."""
        for mined in self.mined:
            self.rows[mined.suffix] = [
                self.set(mined.suffix),
                f"{mined.count:,}",
                mined.base_in_a_line or "none",
                mined.kept,
                self.counts(tuple(mined.read_off)),
                self.counts(tuple(mined.in_header)),
            ]
        yield from self.table(
            "suffix",
            "count",
            "pattern base",
            "items of its conditional tree",
            "read off a single path",
            "read off the header, at max length",
        )
        for mined in self.mined:
            yield from mined.trees

    def _on_its_own(self, mined: _Mined) -> Iterator[Passage]:
        """One suffix, with the width of the page for each path of its base."""
        if len(mined.suffix) == 1:
            yield Heading(f"Itemsets that end in {self.naming.names(mined.suffix)}")
        opening = f"Suffix {self.set(mined.suffix)} has count {mined.count:,}"
        if not mined.base:
            yield f"{opening}, and no prefix path."
            return
        yield f"{opening}. Its pattern base:"
        yield whole_table(["prefix path", "count"], mined.base)
        if mined.kept:
            yield f"Items of its conditional tree: {mined.kept}."
        yield from mined.trees
        if mined.read_off:
            yield f"Read off a single path: {self.counts(tuple(mined.read_off))}."
        if mined.in_header:
            yield f"Read off the header, at max length: {self.counts(tuple(mined.in_header))}."
