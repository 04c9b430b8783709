"""One real example of each fate under an item, picked from what the search has kept."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from ...data.items import Item, Itemset
from ...data.words import many
from ...engine.blocks import Block, Blocks
from ...engine.events import ItemCounts
from ...engine.naming import Naming
from ...engine.narrator import in_baskets
from ...shapes.examples import Example
from .narration import parents_told


class PrefixExamples:
    """The search keeps an item's own block first, and then all the others that start with it."""

    def __init__(
        self, naming: Naming, order: ItemCounts, min_count: int, found: Blocks, brief: bool = False
    ) -> None:
        """A `brief` reason does not name an itemset's two parents."""
        self.naming, self.db, self.brief = naming, naming.db, brief
        self.counts, self.needs = dict(order), f"needs {min_count:,}"
        self.found = found
        self.blocks = {item: list(own) for item, own in groupby(found.blocks, lambda b: b[0][0])}

    def under(self, item: Item) -> Iterator[Example]:
        """Of the itemsets that start with an item."""
        blocks = self.blocks[item]
        _, count, free = blocks[0]
        yield self._frequent(blocks)
        if free:
            reason = (
                f"Every basket with {self.naming.name(item)} has {self.naming.name(free[0])}, so "
                f"that is not searched: adding it leaves the count at {count:,}."
            )
            yield Example("set aside", "implied", (item, free[0]), reason)
        yield from self._failed(blocks)

    def _failed(self, blocks: list[Block]) -> Iterator[Example]:
        """From the first class that lacks a later sibling of its prefix: the commonest of those."""
        classes: defaultdict[Itemset, list[Item]] = defaultdict(list)
        for path, _, _ in blocks:
            classes[path[:-1]].append(path[-1])
        classes[()] = list(self.counts)
        for prefix, _, free in blocks:
            room = self.found.max_length - len(prefix)
            if not room:
                continue
            siblings, passed = classes[prefix[:-1]], {*classes[prefix], *free}
            later = siblings[siblings.index(prefix[-1]) + 1 :]
            if failed := [item for item in later if item not in passed]:
                rare = max(failed, key=self.counts.__getitem__)
                tried = *prefix, rare
                reason = f"It is {in_baskets(self.db.count(tried), few=True)}, and {self.needs}."
                yield Example("infrequent", "infrequent", tried, reason)
                others = [item for item in (*classes[prefix], *failed) if item != rare]
                if others and room > 1:
                    reason = f"Its parent {self.naming.basket(tried)} failed."
                    ending = sorted([rare, others[0]], key=later.index)
                    yield Example("never made", "ruled-out", (*prefix, *ending), reason)
                return

    def _frequent(self, blocks: list[Block]) -> Example:
        """The longest that the search came to; of those, the commonest."""
        path, count, _ = max(blocks, key=lambda block: (len(block[0]), block[1]))
        reason = f"It is {in_baskets(count)}, and {self.needs}."
        if len(path) > 1:
            a, b = parents_told(self.naming, path[:-1], path[:-2] + path[-1:])
            parents = "two parents" if self.brief else f"parents {a.text} and {b.text}"
            reason = f"Its {parents} share {many(count, 'basket')}, and it {self.needs}."
        total = sum(self.found.size_of(itemset, free) for itemset, _, free in blocks)
        return Example(f"frequent: {total:,}", "frequent", path, reason)
