"""The pictures that miners share: the item counts, and a large run item by item."""

from collections.abc import Mapping, Sequence

from ...data.items import Item, Itemset
from ...engine.board import Board, View
from ...engine.events import ItemCounts, Started
from ...engine.scene import Entry, Stage
from ...limits import MOST_BARS, MOST_ITEM_BARS
from ...shapes.bars import Bar, Bars
from ...shapes.matrix import Matrix
from ...shapes.sheets import baskets_sheet, itemsets_sheet
from .events import BasketRead


class ItemCountView(View):
    """The first scan, then the items in their order, against the threshold."""

    def __init__(self, board: Board) -> None:
        self.board = board
        read = sum(1 for _ in board.ahead(BasketRead))
        self.scanned = board.detailed and read == len(board.db)

    def on_started(self, e: Started) -> None:
        self.min_count, naming = e.min_count, self.board.naming
        if self.scanned:
            self.matrix = Matrix(self.board, {(i,): naming.name(i) for i in self.board.db.items})
            self.board.stage = Stage("Items against baskets", (self.matrix.scene,))
            for item in self.board.db.items:
                self.matrix.total((item,), 0)
        else:
            bars = [
                Bar(0, "baskets", e.baskets, "node"),
                Bar(1, "min count", e.min_count, "frequent"),
            ]
            self._chart("The threshold", bars)

    def on_basket_read(self, e: BasketRead) -> None:
        self.matrix.heads[e.tid].flash("lit")
        for item in self.board.db.items:
            self.matrix.cell((item,), e.tid).show("cell")
        for item, count in e.counts:
            self.matrix.cell((item,), e.tid).show("cell", "✓")
            self.matrix.cell((item,), e.tid).flash("lit")
            self.matrix.total((item,), count).flash("lit")

    def _items(self, order: ItemCounts, dropped: ItemCounts, whose: str) -> None:
        counts = [*order, *sorted(dropped, key=lambda pair: -pair[1])]
        name, kept = self.board.naming.name, len(order)
        bars = [
            Bar(item, name(item), count, "frequent" if i < kept else "pruned", itemset=(item,))
            for i, (item, count) in enumerate(counts[:MOST_ITEM_BARS])
        ]
        cut = (
            f": the first {MOST_ITEM_BARS} of {len(counts):,}"
            if len(counts) > MOST_ITEM_BARS
            else ""
        )
        legend = Entry("bar frequent", "frequent"), Entry("bar pruned", "dropped")
        self._chart(f"Item counts, in the {whose}’s order{cut}", bars, self.min_count, legend)
        for item, _ in counts:
            self.board.decide((item,))

    def _chart(
        self, title: str, bars: list[Bar], threshold: int = 0, legend: tuple[Entry, ...] = ()
    ) -> None:
        chart = Bars(self.board.scene(), title, bars, threshold=threshold)
        chart.show_all()
        self.board.stage = Stage(title, (chart.scene,), legend)


class ItemOutline(View):
    """A depth-first miner: how many itemsets each item yields, as their `end`: first or last."""

    def __init__(
        self, board: Board, result: Mapping[Itemset, int], mined: list[tuple[Item, int]], end: str
    ) -> None:
        self.board, self.result, self.mined, self.end = board, result, mined, end
        self.done = 0

    def on_started(self, e: Started) -> None:
        self.board.sheets = (baskets_sheet(self.board),)

    def _next(self, item: Item) -> None:
        if self.done % MOST_BARS == 0:
            page = self.mined[self.done : self.done + MOST_BARS]
            span = f"items {self.done + 1:,} to {self.done + len(page):,} of {len(self.mined):,}"
            self.chart = self._chart(span, page)
            self.board.stage = self.chart.stage
        self.done += 1
        self.chart.show(item)
        self.board.decide((item,))

    def _finish(self) -> None:
        if self.mined:
            top = sorted(self.mined, key=lambda pair: -pair[1])[:MOST_BARS]
            self.board.stage = self._chart(f"the top {len(top)}", top).show_all()
        self.board.sheets = (itemsets_sheet(self.board, "Frequent itemsets", self.result.items()),)

    def _chart(self, which: str, mined: Sequence[tuple[Item, int]]) -> Bars:
        name, most = self.board.naming.name, max(found for _, found in self.mined)
        bars = [Bar(item, name(item), n, "frequent", itemset=(item,)) for item, n in mined]
        title = f"Frequent itemsets by their {self.end} item: {which}"
        return Bars(self.board.scene(), title, bars, most)
