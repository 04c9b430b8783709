"""MSApriori's hand calculation."""

from collections.abc import Mapping
from fractions import Fraction

from ...data.items import Item
from ...data.thresholds import Threshold, percent
from ...engine.board import Board
from ...engine.text import Span
from ...shapes.labels import Labels
from ..apriori.events import Judged, LevelCounted
from ..apriori.tables import AprioriTables
from . import events


class MsTables(AprioriTables):
    """Apriori's tables, with each item's minimum and what each candidate needs."""

    def __init__(self, board: Board, labels: Labels, minimum: Mapping[Item, Threshold]) -> None:
        super().__init__(board, labels, "bitmaps")
        self.minimum = minimum
        self.items = board.sheet("Items, by minimum support", "item", "MIS", "count", "in L")

    def on_items_sorted(self, e: events.ItemsSorted) -> None:
        self.board.sheets = (self.items,)
        for item in e.order:
            self._item(item, "")

    def on_seed_tested(self, e: events.SeedTested) -> None:
        self._item(e.item, "yes" if e.seed else "no")
        self.items.rows[e.item].flash("lit")

    def on_level_counted(self, e: LevelCounted) -> None:
        super().on_level_counted(e)
        if e.k == 1:
            self.support = {itemset[0]: count for itemset, count in e.counts}

    def on_judged(self, e: Judged) -> None:
        need = self.minimum[e.candidate[0]].count
        verdict = Span(f"≥ {need:,}", "good") if e.frequent else Span(f"< {need:,}", "bad")
        self._count(e.candidate, e.count, verdict)

    def on_too_far_apart(self, e: events.TooFarApart) -> None:
        self._status(e.candidate, "too far apart", struck=True)

    def on_excused(self, e: events.Excused) -> None:
        self._status(e.candidate, [self.labels.span(e.subset), " excused"])

    def on_filtered_out(self, e: events.FilteredOut) -> None:
        self.found = [pair for pair in self.found if pair[0] != e.itemset]

    def _item(self, item: Item, seed: str) -> None:
        minimum = self.minimum[item]
        mis = f"{percent(minimum.support or Fraction())} → {minimum.count:,}"
        self.items.write(item, self.board.naming.item(item), mis, f"{self.support[item]:,}", seed)
