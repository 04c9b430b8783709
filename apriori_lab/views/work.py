"""Each algorithm's work counters. They end the same however coarse the trace is."""

from ..mining import (
    apriori,
    candidates,
    condensed,
    counting,
    eclat,
    fp_tree,
    hash_tree,
    matching,
    rules,
    tally,
)
from ..mining import fp_growth as fp
from ..mining import ms_apriori as ms
from ..mining.events import Started
from .board import Counters, View


class AprioriWork(View):
    """The counters. Each phase's outcome settles what its smaller steps have run up."""

    def __init__(self, board: Counters, method: str) -> None:
        self.board = board
        self.unit = {"bitmaps": "ANDs", "subsets": "look-ups"}.get(method, "comparisons")
        board.tally("scans", "generated", "pruned", "counted", self.unit)
        self.running = dict.fromkeys(board.counters, 0)
        self.generated = self.compared = 0

    def on_joined(self, e: candidates.Joined | candidates.Enumerated) -> None:
        self._run_up("generated")

    def on_pruned(self, e: candidates.Pruned) -> None:
        self._run_up("pruned")

    def on_candidate_compared(
        self, e: counting.CandidateCompared | counting.SubsetLookedUp
    ) -> None:
        self._run_up(self.unit)

    def on_basket_counted(self, e: counting.BasketCounted) -> None:
        self._settle(self.unit, e.comparisons)
        self.compared += e.comparisons

    def on_bitmap_counted(self, e: counting.BitmapCounted) -> None:
        self._run_up("counted")
        self.board.add(self.unit, e.ands - self.compared)
        self.compared = e.ands

    def on_level_generated(self, e: apriori.LevelGenerated) -> None:
        self.generated = len(e.candidates)
        self._settle("generated", len(e.candidates) + e.duplicates)

    def on_level_pruned(self, e: apriori.LevelPruned) -> None:
        self._settle("pruned", self.generated - len(e.candidates))

    def on_started(self, e: Started) -> None:
        self.board.add("generated", e.items)

    def on_level_counted(self, e: apriori.LevelCounted) -> None:
        self._settle("counted", len(e.counts))
        self.board.add("scans", e.scanned)
        self.board.add(self.unit, e.work - self.compared)
        self.compared = 0

    def _run_up(self, label: str, amount: int = 1) -> None:
        self.running[label] += amount
        self.board.add(label, amount)

    def _settle(self, label: str, total: int) -> None:
        self.board.add(label, total - self.running[label])
        self.running[label] = 0


class MsWork(AprioriWork):
    """Apriori's counters. A candidate that is too far apart is not counted as generated."""

    def on_too_far_apart(self, e: ms.TooFarApart) -> None:
        self._run_up("generated", -1)


class FpWork(View):
    """The trees and their nodes."""

    def __init__(self, board: Counters, detailed: bool) -> None:
        self.board, self.detailed = board, detailed
        board.tally("scans", "FP-tree nodes", "conditional trees", "their nodes", "itemsets")
        self.nodes = "FP-tree nodes"

    def on_items_ordered(self, e: fp.ItemsOrdered) -> None:
        self.board.add("scans")

    def on_node_created(self, e: fp_tree.NodeCreated) -> None:
        self.board.add(self.nodes)

    def on_tree_built(self, e: fp.TreeBuilt) -> None:
        self.board.add("scans")
        self.board.put(self.nodes, e.nodes)
        self.nodes = "their nodes"

    def on_base_recounted(self, e: fp.BaseRecounted) -> None:
        self.board.add("conditional trees", bool(e.kept))

    def on_suffix_found(self, e: fp.SuffixFound | fp.CombinationFound) -> None:
        self.board.add("itemsets")

    def on_item_mined(self, e: fp.ItemMined) -> None:
        self.board.add("itemsets", 0 if self.detailed else e.found)
        self.board.put("conditional trees", e.all_trees)
        self.board.put("their nodes", e.all_nodes)

    def on_fp_growth_ended(self, e: fp.FpGrowthEnded) -> None:
        self.board.put("itemsets", e.found)
        self.board.put("conditional trees", e.trees)
        self.board.put("their nodes", e.nodes)


class EclatWork(View):
    """The lists that are combined, and the tids that are in memory."""

    def __init__(self, board: Counters, diffsets: bool) -> None:
        self.board = board
        self.unit = "differences" if diffsets else "intersections"
        board.tally("scans", self.unit, "tids held", "peak tids")

    def on_lists_made(self, e: eclat.ListsMade) -> None:
        self.board.add("scans")
        self._hold(e.held)

    def on_intersected(self, e: eclat.Intersected) -> None:
        self.board.add(self.unit)
        self._hold(e.union.bitmap.bit_count() if e.frequent else 0)

    def on_class_closed(self, e: eclat.ClassClosed) -> None:
        self._hold(-e.freed)

    def on_prefix_mined(self, e: eclat.PrefixMined | eclat.EclatEnded) -> None:
        self.board.put(self.unit, e.intersections)
        self.board.put("peak tids", e.peak)

    def _hold(self, tids: int) -> None:
        self.board.add("tids held", tids)
        held, peak = (self.board.counters[name].content for name in ("tids held", "peak tids"))
        self.board.put("peak tids", max(held, peak))


class RulesWork(View):
    """The rules evaluated, and those that needed no evaluation."""

    def __init__(self, board: Counters, detailed: bool) -> None:
        self.board, self.detailed = board, detailed
        board.tally("evaluated", "saved", "kept")

    def on_rule_tested(self, e: rules.RuleTested) -> None:
        self.board.add("evaluated")
        self.board.add("kept", e.confident)

    def on_itemset_done(self, e: rules.ItemsetDone) -> None:
        self.board.add("saved", 2 ** len(e.itemset) - 2 - e.evaluated)

    def on_size_done(self, e: rules.SizeDone) -> None:
        if not self.detailed:
            self.board.add("evaluated", e.evaluated)
            self.board.add("saved", e.itemsets * (2**e.k - 2) - e.evaluated)
            self.board.add("kept", e.kept)


class CondensedWork(View):
    """The itemsets tested or recovered."""

    def __init__(self, board: Counters, detailed: bool, recovering: bool) -> None:
        self.board, self.detailed = board, detailed
        board.tally(*(("known", "derived") if recovering else ("tested", "closed", "maximal")))

    def on_supersets_checked(self, e: condensed.SupersetsChecked) -> None:
        self._add(1, e.closed, e.maximal)

    def on_size_checked(self, e: condensed.SizeChecked) -> None:
        if not self.detailed:
            self._add(e.frequent, e.closed, e.maximal)

    def on_recovery_started(self, e: condensed.RecoveryStarted) -> None:
        self._add(len(e.known), 0)

    def on_recovered(self, e: condensed.Recovered) -> None:
        self._add(0, 1)

    def on_size_recovered(self, e: condensed.SizeRecovered) -> None:
        self._add(0, 0 if self.detailed else e.derived)

    def _add(self, *amounts: int) -> None:
        for label, amount in zip(self.board.counters, amounts, strict=True):
            self.board.add(label, amount)


class MatchingWork(View):
    """The part of a hash tree that one basket meets."""

    def __init__(self, board: Counters) -> None:
        self.board = board
        board.tally("leaves reached", "comparisons", "matched")

    def on_leaf_reached(self, e: hash_tree.LeafReached) -> None:
        self.board.add("leaves reached", not e.again)

    def on_candidate_compared(self, e: counting.CandidateCompared) -> None:
        self.board.add("comparisons")
        self.board.add("matched", not e.missing)

    def on_matching_ended(self, e: matching.MatchingEnded) -> None:
        totals = e.visited, e.comparisons, len(e.matched)
        for label, total in zip(self.board.counters, totals, strict=True):
            self.board.put(label, total)


class TallyWork(View):
    """The baskets that have found their cell."""

    def __init__(self, board: Counters) -> None:
        self.board = board
        board.tally("baskets placed")

    def on_basket_placed(self, e: tally.BasketPlaced | tally.BatchPlaced) -> None:
        self.board.put("baskets placed", sum(e.cells))
