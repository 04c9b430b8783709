"""FP-Growth's hand calculation: the ordered baskets, the pattern bases, and the work done."""

from ...data.items import Item, Itemset
from ...engine.board import Board, View
from ...engine.events import Started
from ...engine.text import Span, joined
from ...shapes.labels import Labels
from ...shapes.sheets import baskets_sheet
from ..miner.events import BasketRead
from . import events


class FpTables(View):
    """The baskets while the tree is built; then the pattern base, and the itemsets found."""

    def __init__(self, board: Board, labels: Labels) -> None:
        self.board, self.labels = board, labels
        self.baskets = baskets_sheet(board)
        self.paths = board.sheet("Baskets as paths", "TID", "frequent items, in order")
        self.found = board.sheet(board.sought, "itemset", "count")

    def on_started(self, e: Started) -> None:
        self.board.sheets = (self.baskets,)

    def on_basket_read(self, e: BasketRead) -> None:
        self.baskets.rows[e.tid].flash("lit")

    def on_basket_sorted(self, e: events.BasketSorted) -> None:
        self.board.sheets = (self.paths,)
        self.board.clock.release()
        tid = self.board.naming.tid(e.tid) + (f" and {e.count - 1:,} more" if e.count > 1 else "")
        self.paths.write(e.tid, tid, self.board.naming.names(e.path) or "none").hold("lit")

    def on_tree_built(self, e: events.TreeBuilt | events.ConditionalTreeBuilt) -> None:
        self.board.clock.release()

    def on_suffix_found(self, e: events.SuffixFound) -> None:
        title = f"Pattern base of {self.board.naming.basket(e.suffix)}"
        self.base = self.board.sheet(title, "prefix path", "count")
        self.board.sheets = self.base, self.found
        self._found(e.suffix, e.count)

    def on_link_followed(self, e: events.LinkFollowed) -> None:
        if len(e.path) > 1:
            self._prefix(e.path[:-1], e.count, set())
            self.base.rows[e.path[:-1]].flash("lit")

    def on_base_collected(self, e: events.BaseCollected) -> None:
        self.prefixes = e.base
        for prefix, count in e.base:
            if prefix not in self.base.rows:
                self._prefix(prefix, count, set())

    def on_item_recounted(self, e: events.ItemRecounted) -> None:
        for prefix, _ in self.prefixes:
            if e.item in prefix:
                self.base.rows[prefix].flash("lit")

    def on_base_recounted(self, e: events.BaseRecounted) -> None:
        dropped = {item for item, _ in e.dropped}
        for prefix, count in self.prefixes:
            if dropped.intersection(prefix):
                self._prefix(prefix, count, dropped)

    def on_path_filtered(self, e: events.PathFiltered) -> None:
        self.board.clock.release()
        self.base.rows[e.prefix].hold("lit")

    def on_combination_found(self, e: events.CombinationFound) -> None:
        self._found(e.nodes + e.suffix, e.count)

    def on_header_read_off(self, e: events.HeaderReadOff) -> None:
        self.board.sheets = (self.found,)
        for itemset, count in e.found:
            self._found(itemset, count)

    def on_item_mined(self, e: events.ItemMined) -> None:
        self.board.sheets = (self.found,)
        for itemset, row in self.found.rows.items():
            if isinstance(itemset, tuple) and itemset[-1] == e.item:
                row.flash("lit")

    def _found(self, itemset: Itemset, count: int) -> None:
        self.found.write(itemset, self.board.naming.itemset(itemset), f"{count:,}").flash("lit")

    def _prefix(self, prefix: Itemset, count: int, dropped: set[Item]) -> None:
        items = [Span(self.labels.of[item], "struck" if item in dropped else "") for item in prefix]
        self.base.write(prefix, joined(items, ", "), f"{count:,}")
