"""One real example of each fate under an item, picked from what the search has kept."""

from collections.abc import Iterator
from itertools import groupby

from ...data.items import Item
from ...data.words import many
from ...engine.blocks import Block, Blocks
from ...engine.board import Board
from ...engine.events import Started
from ...engine.narrator import in_baskets
from ...shapes.examples import Example
from .events import ListsMade
from .narration import parents_told


class PrefixExamples:
    """The search keeps an item's own block first, and then all the others that start with it."""

    def __init__(self, board: Board, found: Blocks) -> None:
        self.naming, self.db = board.naming, board.db
        self.needs = f"needs {next(board.ahead(Started)).min_count:,}"
        self.counts = dict(next(board.ahead(ListsMade)).order)
        self.blocks = {item: list(own) for item, own in groupby(found.blocks, lambda b: b[0][0])}

    def under(self, item: Item) -> Iterator[Example]:
        """Of the itemsets that start with an item."""
        blocks, order = self.blocks[item], list(self.counts)
        _, count, free = blocks[0]
        partners = [path[1] for path, _, _ in blocks if len(path) == 2]
        passed = {*partners, *free}
        failed = [other for other in order[order.index(item) + 1 :] if other not in passed]
        yield self._frequent(blocks)
        if free:
            reason = (
                f"{self.naming.name(free[0])} is in every basket with {self.naming.name(item)}, so "
                f"it is not searched: adding it leaves the count at {count:,}."
            )
            yield Example(
                f"set aside: {many(len(free), 'item')}", "implied", (item, free[0]), reason
            )
        if failed:
            rare = max(failed, key=self.counts.__getitem__)
            pair, others = (item, rare), [*partners, *(other for other in failed if other != rare)]
            reason = f"It is {in_baskets(self.db.count(pair), few=True)}, and {self.needs}."
            yield Example(f"infrequent: {many(len(failed), 'pair')}", "infrequent", pair, reason)
            if others:
                reason = f"Its parent {self.naming.basket(pair)} failed, so nothing is built on it."
                triple = item, *sorted([rare, others[0]], key=order.index)
                yield Example("never made", "ruled-out", triple, reason)

    def _frequent(self, blocks: list[Block]) -> Example:
        """The longest that the search came to; of those, the commonest."""
        path, count, _ = max(blocks, key=lambda block: (len(block[0]), block[1]))
        reason = f"It is {in_baskets(count)}, and {self.needs}."
        if len(path) > 1:
            a, b = parents_told(self.naming, path[:-1], path[:-2] + path[-1:])
            shared = many(count, "basket")
            reason = f"Its parents {a.text} and {b.text} share {shared}, and it {self.needs}."
        total = sum(2 ** len(free) for _, _, free in blocks)
        return Example(f"frequent: {total:,}", "frequent", path, reason)
