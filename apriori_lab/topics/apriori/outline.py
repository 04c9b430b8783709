"""A large run of Apriori, shown by its numbers."""

from collections.abc import Iterator

from ...engine.board import Board, View
from ...engine.events import Started
from ...engine.text import sub
from ...limits import MOST_SHEET_ROWS
from ...shapes.bars import Bar, Bars
from ...shapes.sheets import baskets_sheet, itemsets_sheet
from . import events
from .arrays import UnionCounts


class AprioriOutline(View):
    """How many candidates each level generates, counts and finds frequent."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.chart = Bars(board.scene(), "Candidates at each level", list(self._bars()))
        self.levels = board.sheet("Levels", "k", "generated", "pruned", "frequent")

    def on_started(self, e: Started) -> None:
        self.board.stage, self.board.sheets = self.chart.stage, (baskets_sheet(self.board),)
        self._generated(1, e.items)

    def on_level_generated(self, e: events.LevelGenerated) -> None:
        self._generated(e.k, len(e.candidates))
        self._row(e.k)

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        self.chart.show((e.k, "counted"))
        self.cells[1] = f"{self.generated - len(e.candidates):,}"
        self._row(e.k)

    def on_level_counted(self, e: events.LevelCounted) -> None:
        self.chart.show((e.k, "counted"))
        title, counts = sub("C", e.k), e.counts
        if (
            isinstance(counts, UnionCounts) and len(counts) > MOST_SHEET_ROWS
        ):  # too many to list first
            title += f": the {MOST_SHEET_ROWS} commonest of {len(counts):,}"
            counts = tuple(counts.commonest(MOST_SHEET_ROWS))
        self.counted = itemsets_sheet(self.board, title, counts)
        self.board.sheets = (self.counted,)

    def on_level_ended(self, e: events.LevelEnded) -> None:
        self.chart.show((e.k, "frequent"))
        self.cells[1:] = self.cells[1] or "0", f"{len(e.frequent):,}"
        self._row(e.k)
        self.board.sheets = (itemsets_sheet(self.board, sub("F", e.k), e.frequent),)
        for itemset in *self.counted.rows, *self.board.sheets[0].rows:
            self.board.decide(itemset)

    def on_apriori_ended(self, e: events.AprioriEnded) -> None:
        self.board.sheets = (self.levels,)

    def _generated(self, k: int, count: int) -> None:
        self.chart.show((k, "generated"))
        self.generated, self.cells = count, [f"{count:,}", "", ""]

    def _row(self, k: int) -> None:
        self.levels.write(k, str(k), *self.cells).flash("lit")
        self.board.sheets = (self.levels,)

    def _bars(self) -> Iterator[Bar]:
        for e in self.board.events:
            if isinstance(e, Started):
                yield Bar((1, "generated"), "generated", e.items, "node", "level 1")
                yield Bar((1, "counted"), "counted", e.items, "compared")
            elif isinstance(e, events.LevelGenerated):
                yield Bar(
                    (e.k, "generated"), "generated", len(e.candidates), "node", f"level {e.k}"
                )
            elif isinstance(e, events.LevelPruned):
                yield Bar((e.k, "counted"), "counted", len(e.candidates), "compared")
            elif isinstance(e, events.LevelEnded):
                yield Bar((e.k, "frequent"), "frequent", len(e.frequent), "frequent")
