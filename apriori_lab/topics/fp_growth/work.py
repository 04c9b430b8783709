"""The work counters of FP-Growth. They end the same however coarse the trace is."""

from ...engine.board import Counters, View
from . import events


class FpWork(View):
    """The trees and their nodes."""

    def __init__(self, board: Counters, detailed: bool) -> None:
        self.board, self.detailed = board, detailed
        board.tally("scans", "FP-tree nodes", "conditional trees", "their nodes", "itemsets")
        self.nodes = "FP-tree nodes"

    def on_items_ordered(self, e: events.ItemsOrdered) -> None:
        self.board.add("scans")

    def on_node_created(self, e: events.NodeCreated) -> None:
        self.board.add(self.nodes)

    def on_tree_built(self, e: events.TreeBuilt) -> None:
        self.board.add("scans")
        self.board.put(self.nodes, e.nodes)
        self.nodes = "their nodes"

    def on_base_recounted(self, e: events.BaseRecounted) -> None:
        self.board.add("conditional trees", bool(e.kept))

    def on_suffix_found(self, e: events.SuffixFound | events.CombinationFound) -> None:
        self.board.add("itemsets")

    def on_header_read_off(self, e: events.HeaderReadOff) -> None:
        self.board.add("itemsets", len(e.found))

    def on_item_mined(self, e: events.ItemMined) -> None:
        self.board.add("itemsets", 0 if self.detailed else e.found)
        self.board.put("conditional trees", e.all_trees)
        self.board.put("their nodes", e.all_nodes)

    def on_fp_growth_ended(self, e: events.FpGrowthEnded) -> None:
        self.board.put("itemsets", e.found)
        self.board.put("conditional trees", e.trees)
        self.board.put("their nodes", e.nodes)
