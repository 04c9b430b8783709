"""The tables beside the picture."""

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.text import Span
from ...shapes.labels import Labels
from ...shapes.sheets import itemsets_sheet
from . import events
from .algorithm import Counts
from .results import Recovery


class _Tables(View):
    def __init__(self, board: Board, *columns: str) -> None:
        self.board, self.labels = board, Labels(board.naming, board.db.items)
        self.sheet = board.sheet("Frequent itemsets", "itemset", *columns)

    def _span(self, itemset: Itemset) -> Span:
        """One that reaches outside a focus has no short name."""
        if self.labels.of.keys() >= set(itemset):
            return self.labels.span(itemset)
        return self.board.naming.itemset(itemset)


class CondenseTables(_Tables):
    """Each frequent itemset, with its baskets and its verdict."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, "tids", "verdict")

    def on_condensing_started(self, e: events.CondensingStarted) -> None:
        self.board.sheets = (self.sheet,)
        for itemset, _ in e.frequent:
            self._write(itemset, "")

    def on_supersets_checked(self, e: events.SupersetsChecked) -> None:
        verdict = Span("closed" if e.witness else "maximal", "good")
        if e.witness and not e.closed:
            verdict = Span(f"same as {self._span(e.witness).text}")
        self._write(e.itemset, verdict)
        self.sheet.rows[e.itemset].flash("lit")

    def _write(self, itemset: Itemset, verdict: Span | str) -> None:
        tids = self.board.naming.first_tids(self.board.db.holding(itemset), 8)
        self.sheet.write(itemset, self._span(itemset), tids, verdict)


class KeptTable(View):
    """The last step's table."""

    def __init__(self, board: Board, kind: str, kept: Counts) -> None:
        self.board, self.title, self.kept = board, f"{kind.capitalize()} itemsets", kept

    def on_condensing_ended(self, e: events.CondensingEnded) -> None:
        self.board.sheets = (itemsets_sheet(self.board, self.title, self.kept.items()),)


class RecoverTables(_Tables):
    """Each count and where it is from; beside a bound, the true count."""

    def __init__(self, board: Board, recovery: Recovery) -> None:
        super().__init__(board, "count", "from", *(() if recovery.exact else ("true",)))
        self.recovery = recovery

    def on_recovery_started(self, e: events.RecoveryStarted) -> None:
        self.board.sheets = (self.sheet,)
        for itemset, count in e.known:
            self._write(itemset, count, "known")
            self.board.decide(itemset)

    def on_recovered(self, e: events.Recovered) -> None:
        self._write(e.itemset, e.count, self._span(e.source))
        self.sheet.rows[e.itemset].flash("lit")

    def _write(self, itemset: Itemset, count: int, source: Span | str) -> None:
        true = self.recovery.truth.frequent[itemset]
        lost = [] if self.recovery.exact else [Span(f"{true:,}", "" if count == true else "bad")]
        self.sheet.write(
            itemset, self._span(itemset), self.recovery.written(itemset), source, *lost
        )
