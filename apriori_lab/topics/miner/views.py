"""The pictures that miners share: the item counts, and a large run item by item."""

from collections.abc import Collection, Iterable, Mapping
from heapq import nlargest

from ...data.items import Item, Itemset
from ...engine.board import Board, View
from ...engine.events import ItemCounts, Started
from ...engine.scene import Entry, Stage
from ...limits import MOST_ITEMS_WITH_EXAMPLES
from ...shapes.evidence import Evidence
from ...shapes.examples import Example, Examples, examples_width
from ...shapes.item_bars import ItemBars, ItemRow, rows_in_view
from ...shapes.results import results_stage
from ...shapes.sheets import baskets_sheet, itemsets_sheet
from .events import BasketRead

DROPPED = "dropped"
LEGEND = (
    Entry("frequent", "frequent"),
    Entry("infrequent", DROPPED),
    Entry("blame", "the count that an item needs", line=True),
)


class ItemCountView(View):
    """Beside the baskets: the first scan, then the items in their order, against the threshold."""

    def __init__(self, board: Board) -> None:
        self.board, self.evidence = board, Evidence(board)
        self.counts: dict[Item, int] = {}

    def on_started(self, e: Started) -> None:
        db = self.board.db
        most = max(db.counts.values(), default=0)
        needs, room = dict.fromkeys(db.items, e.min_count), self.evidence.room
        self.bars = ItemBars(self.board, db.items, room, most, needs, {"": [DROPPED]})
        self._scan(lit=())
        self._enter("Items against baskets")

    def on_basket_read(self, e: BasketRead) -> None:
        self.counts.update(e.counts)
        self.evidence.light_basket(e.tid)
        self._scan(lit=dict(e.counts))

    def _scan(self, lit: Collection[Item]) -> None:
        rows = [
            ItemRow(item, self.counts.get(item), mark="lit" if item in lit else "")
            for item in self.board.db.items
        ]
        wanted = [i for i, row in enumerate(rows) if row.mark]
        self.bars.draw("The first scan counts each item", "count", rows, wanted)

    def _items(self, order: ItemCounts, dropped: ItemCounts, whose: str) -> None:
        """Sort the rows. Of very many, those on either side of the threshold are in view."""
        marks = {itemset[0]: "about" for itemset in self.board.named}
        rows = [ItemRow(item, count, "frequent", marks.get(item, "")) for item, count in order]
        for item, count in sorted(dropped, key=lambda pair: -pair[1]):
            rows.append(ItemRow(item, count, "infrequent", marks.get(item, ""), [(DROPPED, "bad")]))
        ends = 0, len(order) - 1, len(order)
        wanted = [i for i, row in enumerate(rows) if row.mark or i in ends]
        title = f"Item counts, in the {whose}’s order"
        self.bars.draw(title, "count", rows, wanted)
        self._enter(title)
        for row in rows:
            self.board.decide((row.item,))

    def _enter(self, title: str) -> None:
        scenes = *self.evidence.scenes, self.bars.scene
        self.board.stage = Stage(title, scenes, LEGEND, self.bars.names.key)


class ItemOutline(View):
    """A depth-first miner: how many itemsets each item yields, as their `end`: first or last."""

    def __init__(
        self, board: Board, result: Mapping[Itemset, int], mined: list[tuple[Item, int]], end: str
    ) -> None:
        self.board, self.result, self.mined, self.end = board, result, mined, end
        self.richest = dict(nlargest(MOST_ITEMS_WITH_EXAMPLES, mined, key=lambda pair: pair[1]))
        self.done, self.page = 0, rows_in_view(board)

    def on_started(self, e: Started) -> None:
        self.board.sheets = (baskets_sheet(self.board),)

    def _next(self, item: Item, examples: Iterable[Example] = ()) -> None:
        """Add an item's total, beside an example of each fate under it.

        Give a generator: of very many items, only those that yield most have theirs read.
        """
        if self.done % self.page == 0:
            self._turn_page()
        self.done += 1
        self.rows[item] = ItemRow(item, self.totals[item], "frequent")
        rows = self.rows | {item: self.rows[item]._replace(mark="ring")}
        self.bars.draw(self.heading, "itemsets", list(rows.values()))
        self.board.decide((item,))
        if item in self.richest:
            shown = list(examples)
            self.pane.show(f"For example, with {self.board.naming.name(item)} {self.end}", shown)
            for example in shown:
                self.board.decide(example.itemset)
        else:
            self.pane.show(f"Only the {len(self.richest)} items that yield most have examples")

    def _turn_page(self) -> None:
        self.totals = dict(self.mined[self.done : self.done + self.page])
        self.rows = {item: ItemRow(item, style="unseen") for item in self.totals}
        most, whole = max(self.richest.values()), self.board.room.width
        width = whole - examples_width(self.board)
        self.bars = ItemBars(self.board, list(self.totals), width, most)
        self.bars.scene.width = width
        self.pane = Examples(self.board)
        self.heading = title = f"{self.board.sought} by their {self.end} item"
        if len(self.mined) > self.page:
            span = f"{self.done + 1:,} to {self.done + len(self.totals):,} of {len(self.mined):,}"
            self.heading = f"{title}: {span}"
        scenes = self.bars.scene, self.pane.scene
        self.board.stage = Stage(title, scenes, key=self.bars.names.key, room=(whole, 0))

    def _finish(self) -> None:
        found = list(self.result.items())
        if found:
            self.board.stage = results_stage(self.board, self.board.sought, found)
        self.board.sheets = (itemsets_sheet(self.board, self.board.sought, found),)
