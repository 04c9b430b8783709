"""Measuring a run that is being recorded, so that the algorithm itself keeps no counters."""

from dataclasses import replace

from ...engine.blocks import Blocks
from ...engine.events import Emit, Event
from .events import ConditionalTreeBuilt, FpGrowthEnded, ItemMined


class Meter(Emit):
    """Adds the totals to FP-Growth's events. In an outline, a conditional tree is only counted."""

    def __init__(self, found: Blocks, emit: Emit) -> None:
        super().__init__(emit.phases, emit.details)
        self.found, self.emit = found, emit
        self.trees = self.nodes = 0
        self.reported = 0  # itemsets, of the items that have had their turn
        self.item_nodes = 0  # in the conditional tree of the item whose turn it is

    def __call__(self, event: Event) -> None:
        if isinstance(event, ConditionalTreeBuilt):
            self._count(event)
            if not self.details:
                return
        elif isinstance(event, ItemMined):
            new = self.found.size - self.reported
            event = replace(
                event, nodes=self.item_nodes, found=new, all_trees=self.trees, all_nodes=self.nodes
            )
            self.reported, self.item_nodes = self.found.size, 0
        elif isinstance(event, FpGrowthEnded):
            event = FpGrowthEnded(self.found.size, self.trees, self.nodes)
        self.emit(event)

    def _count(self, tree: ConditionalTreeBuilt) -> None:
        self.trees += 1
        self.nodes += tree.nodes
        if len(tree.suffix) == 1:
            self.item_nodes = tree.nodes
