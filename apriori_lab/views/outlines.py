"""Runs that are too large to draw, shown by their numbers."""

from collections.abc import Iterator, Mapping, Sequence

from ..data.items import Item, Itemset
from ..mining import apriori, condensed, eclat, matching, rules
from ..mining import fp_growth as fp
from ..mining.events import Started
from ..trace.text import sub
from .bars import Bar, Bars
from .board import Board
from .condensed import nested
from .fp_tree import TreeScene
from .labels import Labels
from .scene import Stage
from .sheets import baskets_sheet, itemsets_sheet

PAGE = 15  # bars


class AprioriOutline:
    """How many candidates each level generates, counts and finds frequent."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.chart = Bars(board.scene(), "Candidates at each level", list(self._bars()))
        self.levels = board.sheet("Levels", "k", "generated", "pruned", "frequent")

    def on_started(self, e: Started) -> None:
        self.board.stage, self.board.sheets = self.chart.stage, (baskets_sheet(self.board),)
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
        self.counted = itemsets_sheet(self.board, sub("C", e.k), e.counts)
        self.board.sheets = (self.counted,)

    def on_level_ended(self, e: apriori.LevelEnded) -> None:
        self.chart.show((e.k, "frequent"))
        self.cells[1:] = self.cells[1] or "0", f"{len(e.frequent):,}"
        self._row(e.k)
        self.board.sheets = (itemsets_sheet(self.board, sub("F", e.k), e.frequent),)
        for itemset in *self.counted.rows, *self.board.sheets[0].rows:
            self.board.decide(itemset)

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


class ItemOutline:
    """A depth-first miner: how many itemsets each item yields, as their `end`: first or last."""

    def __init__(self, board: Board, result: Mapping[Itemset, int], end: str) -> None:
        self.board, self.result, self.end = board, result, end
        self.mined = [
            (e.item, e.found)
            for e in board.events
            if isinstance(e, fp.ItemMined | eclat.PrefixMined)
        ]
        self.done = 0

    def on_started(self, e: Started) -> None:
        self.board.sheets = (baskets_sheet(self.board),)

    def on_tree_built(self, e: fp.TreeBuilt) -> None:
        board, paths = self.board, dict(e.largest)
        order = next(e.order for e in board.events if isinstance(e, fp.ItemsOrdered))
        header = {item: n for item, n in order if any(item in path for path in paths)}
        labels = Labels(board.naming, list(header))
        tree = TreeScene(board, labels, (), header, paths)
        tree.show_counts(paths)
        note = f"The {len(paths)} largest of {e.nodes:,} nodes"
        key = " · ".join(filter(None, [note, labels.key]))
        board.stage = Stage("The largest branches of the FP-tree", (tree.scene,), key=key)

    def on_item_mined(self, e: fp.ItemMined | eclat.PrefixMined) -> None:
        if self.done % PAGE == 0:
            page = self.mined[self.done : self.done + PAGE]
            span = f"items {self.done + 1:,} to {self.done + len(page):,} of {len(self.mined):,}"
            self.chart = self._chart(span, page)
            self.board.stage = self.chart.stage
        self.done += 1
        self.chart.show(e.item)
        self.board.decide((e.item,))

    on_prefix_mined = on_item_mined

    def on_fp_growth_ended(self, e: object) -> None:
        if self.mined:
            top = sorted(self.mined, key=lambda pair: -pair[1])[:PAGE]
            self.board.stage = self._chart(f"the top {len(top)}", top).show_all()
        self.board.sheets = (itemsets_sheet(self.board, "Frequent itemsets", self.result.items()),)

    on_eclat_ended = on_fp_growth_ended

    def _chart(self, which: str, mined: Sequence[tuple[Item, int]]) -> Bars:
        name, most = self.board.naming.name, max(found for _, found in self.mined)
        bars = [Bar(item, name(item), n, "frequent", itemset=(item,)) for item, n in mined]
        title = f"Frequent itemsets by their {self.end} item: {which}"
        return Bars(self.board.scene(), title, bars, most)


class SizeOutline:
    """Rules, closed itemsets or their recovery: a few numbers for each size of itemset."""

    def __init__(self, board: Board, title: str) -> None:
        self.board = board
        bars = [
            Bar((k, label), label, value, style, "" if i else f"size {k}")
            for k, numbers in filter(None, map(self._numbers, board.events))
            for i, ((label, value), style) in enumerate(
                zip(numbers.items(), ("node", "compared", "frequent"), strict=False)
            )
        ]
        self.chart = Bars(board.scene(), title, bars)
        board.stage = self.chart.stage

    def on_size_done(self, e: object) -> None:
        k, numbers = self._numbers(e) or (0, {})
        for label in numbers:
            self.chart.show((k, label))

    on_size_checked = on_size_recovered = on_size_done

    def on_nested(self, e: condensed.Nested) -> None:
        self.board.stage = nested(self.board.scene(), e, {}, None)

    @staticmethod
    def _numbers(e: object) -> tuple[int, dict[str, int]] | None:
        if isinstance(e, rules.SizeDone):
            possible = e.itemsets * (2**e.k - 2)
            return e.k, {"possible": possible, "evaluated": e.evaluated, "kept": e.kept}
        if isinstance(e, condensed.SizeChecked):
            return e.k, {"frequent": e.frequent, "closed": e.closed, "maximal": e.maximal}
        if isinstance(e, condensed.SizeRecovered):
            return e.k, {"known": e.known, "derived": e.derived}
        return None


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
        self.chart = Bars(self.board.scene(), "Candidates and one basket", bars)
        self.chart.show(0)
        self.board.stage = self.chart.stage

    def on_matching_ended(self, e: matching.MatchingEnded) -> None:
        self.chart.show_all()
