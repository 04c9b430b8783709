"""Apriori's hand calculation: the table of each level's candidates, and the work done."""

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.events import Started
from ...engine.text import Phrase, Span, sub
from ...shapes.labels import Labels
from ...shapes.sheets import baskets_sheet, itemsets_sheet
from ..candidates.events import Enumerated, Joined, Kept, Pruned, SubsetTested
from ..hash_tree.events import HashTreeStarted
from ..miner.events import BasketRead
from . import events


class AprioriTables(View):
    """First where each candidate came from and whether it is pruned; then its count."""

    def __init__(self, board: Board, labels: Labels, method: str) -> None:
        self.board, self.labels = board, labels
        self.uncounted = "" if method == "bitmaps" else "0"  # a scan counts up from nothing
        self.baskets = baskets_sheet(board)
        self.found: list[tuple[Itemset, int]] = []
        self.origins: dict[Itemset, list[str]] = {}

    def on_started(self, e: Started) -> None:
        self.board.sheets = (self.baskets,)

    def on_basket_read(self, e: BasketRead) -> None:
        self.baskets.rows[e.tid].flash("lit")

    def on_level_started(self, e: events.LevelStarted) -> None:
        self.sheet = self.board.sheet(f"Candidates {sub('C', e.k)}", "itemset", "from", "status")
        self.board.sheets = (self.sheet,)

    def on_joined(self, e: Joined) -> None:
        origins = self.origins.setdefault(e.candidate, [])
        if self.labels.separator and e.a[:-1] and e.a[:-1] == e.b[:-1]:  # names, and a prefix
            origins.append(f"…, {self.labels(e.a[-1:])} + …, {self.labels(e.b[-1:])}")
        else:
            origins.append(f"{self.labels(e.a)} + {self.labels(e.b)}")
        self._status(e.candidate, f"made {len(origins)} times" if len(origins) > 1 else "")

    def on_enumerated(self, e: Enumerated) -> None:
        self._status(e.candidate, "")

    def on_subset_tested(self, e: SubsetTested) -> None:
        self._status(e.candidate, [self.labels.span(e.subset), " ✓" if e.frequent else " ✗"])

    def on_pruned(self, e: Pruned) -> None:
        self._status(e.candidate, ["pruned by ", self.labels.span(e.missing)], struck=True)

    def on_kept(self, e: Kept) -> None:
        self._status(e.candidate, "to count")

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        self._start_counts(e.k)
        for candidate in e.candidates:
            self.counts.write(candidate, self.board.naming.itemset(candidate), self.uncounted, "")

    def on_hash_tree_started(self, e: HashTreeStarted | events.BasketTaken) -> None:
        self.board.sheets = (self.counts,)

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        for candidate, count in e.matched:
            self._count(candidate, count)

    def on_bitmap_counted(self, e: events.BitmapCounted) -> None:
        self._count(e.candidate, e.count)

    def on_level_counted(self, e: events.LevelCounted) -> None:
        if e.k == 1:
            self._start_counts(1)
        self.board.sheets = (self.counts,)
        for candidate, count in e.counts:
            self.counts.write(candidate, self.board.naming.itemset(candidate), f"{count:,}", "")

    def on_judged(self, e: events.Judged) -> None:
        verdict = Span("frequent", "good") if e.frequent else Span("infrequent", "bad")
        self._count(e.candidate, e.count, verdict)

    def on_level_ended(self, e: events.LevelEnded) -> None:
        self.found += e.frequent

    def on_apriori_ended(self, e: events.AprioriEnded) -> None:
        self.board.sheets = (itemsets_sheet(self.board, self.board.sought, self.found),)

    def _status(self, candidate: Itemset, status: Phrase, struck: bool = False) -> None:
        itemset = self.labels.span(candidate, "struck" if struck else "")
        origins = "; ".join(self.origins.get(candidate, ["all items"]))
        self.sheet.write(candidate, itemset, origins, status).flash("lit")

    def _start_counts(self, k: int) -> None:
        self.counts = self.board.sheet(f"Counts of {sub('C', k)}", "itemset", "count", "verdict")

    def _count(self, candidate: Itemset, count: int, verdict: Phrase = "") -> None:
        self.board.sheets = (self.counts,)
        self.counts.write(
            candidate, self.board.naming.itemset(candidate), f"{count:,}", verdict
        ).flash("lit")
