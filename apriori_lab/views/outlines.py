"""Runs that are too large to draw, shown by their numbers."""

from collections.abc import Iterator, Mapping

from ..data.items import Itemset
from ..mining import apriori, matching
from ..mining import fp_growth as fp
from ..mining.events import Started
from ..trace.text import sub
from .bars import Bar, Bars
from .board import Board
from .scene import Stage
from .sheets import baskets_sheet, itemsets_sheet

PAGE = 15  # bars


class AprioriOutline:
    """How many candidates each level generates, counts and finds frequent."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.chart = Bars(board, "Candidates at each level", list(self._bars()))
        self.levels = board.sheet("Levels", "k", "generated", "pruned", "frequent")
        self.found: list[tuple[Itemset, int]] = []

    def on_started(self, e: Started) -> None:
        self.board.stage = Stage("Candidates at each level", (self.chart.scene,))
        self.board.sheets = (baskets_sheet(self.board),)
        self._generated(1, e.items)

    def on_level_generated(self, e: apriori.LevelGenerated) -> None:
        self._generated(e.k, len(e.candidates))
        self._row(e.k)

    def on_level_pruned(self, e: apriori.LevelPruned) -> None:
        self.chart.show((e.k, "counted"))
        self.cells[1] = f"{self.generated - len(e.candidates):,}"
        self._row(e.k)

    def on_level_counted(self, e: apriori.LevelCounted) -> None:
        self.chart.show((e.k, "counted"))
        self.board.sheets = (itemsets_sheet(self.board, sub("C", e.k), e.counts),)

    def on_level_ended(self, e: apriori.LevelEnded) -> None:
        self.chart.show((e.k, "frequent"))
        self.cells[1:] = self.cells[1] or "0", f"{len(e.frequent):,}"
        self._row(e.k)
        self.found += e.frequent
        self.board.sheets = (itemsets_sheet(self.board, sub("F", e.k), e.frequent),)
        for sheet in *self.board.sheets, *self.board.frames[-1].sheets:
            self.board.decided |= {
                c: self.board.clock.now for c in sheet.rows if isinstance(c, tuple)
            }

    def on_apriori_ended(self, e: apriori.AprioriEnded) -> None:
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
            elif isinstance(e, apriori.LevelGenerated):
                yield Bar(
                    (e.k, "generated"), "generated", len(e.candidates), "node", f"level {e.k}"
                )
            elif isinstance(e, apriori.LevelPruned):
                yield Bar((e.k, "counted"), "counted", len(e.candidates), "compared")
            elif isinstance(e, apriori.LevelEnded):
                yield Bar((e.k, "frequent"), "frequent", len(e.frequent), "frequent")


class FpGrowthOutline:
    """How far the tree compresses the baskets, and what each item of it yields."""

    def __init__(self, board: Board, result: Mapping[Itemset, int]) -> None:
        self.board, self.result = board, result
        self.mined = list(board.ahead(fp.ItemMined))
        self.most = max([0, *(e.found for e in self.mined)])
        self.done = 0

    def on_started(self, e: Started) -> None:
        self.board.sheets = (baskets_sheet(self.board),)

    def on_tree_built(self, e: fp.TreeBuilt) -> None:
        bars = [
            Bar(0, "occurrences of frequent items", e.occurrences, "node"),
            Bar(1, "nodes of the FP-tree", e.nodes, "frequent"),
        ]
        self._show("The baskets and their tree", bars).show_all()

    def on_item_mined(self, e: fp.ItemMined) -> None:
        name = self.board.naming.name
        if self.done % PAGE == 0:
            page = self.mined[self.done : self.done + PAGE]
            span = f"items {self.done + 1:,} to {self.done + len(page):,} of {len(self.mined):,}"
            bars = [Bar(m.item, name(m.item), m.found, "frequent", itemset=(m.item,)) for m in page]
            self.chart = self._show(f"Frequent itemsets by last item: {span}", bars, self.most)
            self.sheet = self.board.sheet("Conditional trees", "suffix", "paths", "nodes")
            self.board.sheets = (self.sheet,)
        self.done += 1
        self.chart.show(e.item)
        self.board.decide((e.item,))
        self.sheet.write(e.item, name(e.item), f"{e.paths:,}", f"{e.nodes:,}").flash("lit")

    def on_fp_growth_ended(self, e: fp.FpGrowthEnded) -> None:
        if self.mined:
            name, top = self.board.naming.name, sorted(self.mined, key=lambda m: -m.found)[:PAGE]
            bars = [Bar(m.item, name(m.item), m.found, "frequent", itemset=(m.item,)) for m in top]
            self._show("The items in which most frequent itemsets end", bars).show_all()
        self.board.sheets = (itemsets_sheet(self.board, "Frequent itemsets", self.result.items()),)

    def _show(self, title: str, bars: list[Bar], most: int = 0) -> Bars:
        chart = Bars(self.board, title, bars, most)
        self.board.stage = Stage(title, (chart.scene,))
        return chart


class MatchingOutline:
    """How many candidates a hash tree spares one basket."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def on_matching_started(self, e: matching.MatchingStarted) -> None:
        end = next(self.board.ahead(matching.MatchingEnded))
        bars = [
            Bar(0, "candidates", len(e.candidates), "node"),
            Bar(1, "compared", end.comparisons, "compared"),
            Bar(2, "in the basket", len(end.matched), "frequent"),
        ]
        self.chart = Bars(self.board, "Candidates and one basket", bars)
        self.chart.show(0)
        self.board.stage = Stage("Candidates and one basket", (self.chart.scene,))

    def on_matching_ended(self, e: matching.MatchingEnded) -> None:
        self.chart.show_all()
