"""Runs that are too large to draw, shown by their numbers."""

from collections.abc import Iterator, Mapping, Sequence

from ..data.items import Item, Itemset
from ..mining import apriori, condensed, eclat, matching, rules
from ..mining import fp_growth as fp
from ..mining.events import Started
from ..trace.text import sub
from .bars import Bar, Bars
from .board import Board, View
from .condensed import nested
from .fp_tree import TreeScene
from .labels import Labels
from .scene import Stage
from .sheets import baskets_sheet, itemsets_sheet

PAGE = 15  # bars


class AprioriOutline(View):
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
        if self.done % PAGE == 0:
            page = self.mined[self.done : self.done + PAGE]
            span = f"items {self.done + 1:,} to {self.done + len(page):,} of {len(self.mined):,}"
            self.chart = self._chart(span, page)
            self.board.stage = self.chart.stage
        self.done += 1
        self.chart.show(item)
        self.board.decide((item,))

    def _finish(self) -> None:
        if self.mined:
            top = sorted(self.mined, key=lambda pair: -pair[1])[:PAGE]
            self.board.stage = self._chart(f"the top {len(top)}", top).show_all()
        self.board.sheets = (itemsets_sheet(self.board, "Frequent itemsets", self.result.items()),)

    def _chart(self, which: str, mined: Sequence[tuple[Item, int]]) -> Bars:
        name, most = self.board.naming.name, max(found for _, found in self.mined)
        bars = [Bar(item, name(item), n, "frequent", itemset=(item,)) for item, n in mined]
        title = f"Frequent itemsets by their {self.end} item: {which}"
        return Bars(self.board.scene(), title, bars, most)


class FpOutline(ItemOutline):
    """The FP-tree's largest branches, then each item's itemsets."""

    def __init__(self, board: Board, result: Mapping[Itemset, int]) -> None:
        mined = [(e.item, e.found) for e in board.ahead(fp.ItemMined)]
        super().__init__(board, result, mined, "last")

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

    def on_item_mined(self, e: fp.ItemMined) -> None:
        self._next(e.item)

    def on_fp_growth_ended(self, e: fp.FpGrowthEnded) -> None:
        self._finish()


class EclatOutline(ItemOutline):
    """Each item's itemsets."""

    def __init__(self, board: Board, result: Mapping[Itemset, int]) -> None:
        mined = [(e.item, e.found) for e in board.ahead(eclat.PrefixMined)]
        super().__init__(board, result, mined, "first")

    def on_prefix_mined(self, e: eclat.PrefixMined) -> None:
        self._next(e.item)

    def on_eclat_ended(self, e: eclat.EclatEnded) -> None:
        self._finish()


class SizeOutline(View):
    """A few named numbers for each size of itemset."""

    def __init__(self, board: Board, title: str, sizes: dict[int, dict[str, int]]) -> None:
        self.board, self.sizes = board, sizes
        bars = [
            Bar((k, label), label, value, style, "" if i else f"size {k}")
            for k, numbers in sizes.items()
            for i, ((label, value), style) in enumerate(
                zip(numbers.items(), ("node", "compared", "frequent"), strict=False)
            )
        ]
        self.chart = Bars(board.scene(), title, bars)
        board.stage = self.chart.stage

    def _show(self, k: int) -> None:
        for label in self.sizes[k]:
            self.chart.show((k, label))


class RulesOutline(SizeOutline):
    """The rules that are possible, evaluated and kept."""

    def __init__(self, board: Board) -> None:
        sizes = {
            e.k: {"possible": e.itemsets * (2**e.k - 2), "evaluated": e.evaluated, "kept": e.kept}
            for e in board.ahead(rules.SizeDone)
        }
        super().__init__(board, "Rules, by itemset size", sizes)

    def on_size_done(self, e: rules.SizeDone) -> None:
        self._show(e.k)


class CondenseOutline(SizeOutline):
    """The itemsets that are frequent, closed and maximal."""

    def __init__(self, board: Board) -> None:
        sizes = {
            e.k: {"frequent": e.frequent, "closed": e.closed, "maximal": e.maximal}
            for e in board.ahead(condensed.SizeChecked)
        }
        super().__init__(board, "Itemsets, by size", sizes)

    def on_size_checked(self, e: condensed.SizeChecked) -> None:
        self._show(e.k)

    def on_nested(self, e: condensed.Nested) -> None:
        self.board.stage = nested(self.board.scene(), e, {}, None)


class RecoverOutline(SizeOutline):
    """The itemsets that are known, and those derived from them."""

    def __init__(self, board: Board) -> None:
        recovered = board.ahead(condensed.SizeRecovered)
        sizes = {e.k: {"known": e.known, "derived": e.derived} for e in recovered}
        super().__init__(board, "Frequent itemsets, by size", sizes)

    def on_size_recovered(self, e: condensed.SizeRecovered) -> None:
        self._show(e.k)


class MatchingOutline(View):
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
