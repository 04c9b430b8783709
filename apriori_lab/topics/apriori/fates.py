"""What Apriori does with an itemset."""

from itertools import combinations

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.board import Board
from ...runs.moments import first_step
from ..candidates.algorithm import parents
from ..candidates.events import Pruned
from ..miner.fates import Fates, Verdict
from .events import Judged, LevelEnded, LevelPruned
from .strategies import Generation


class AprioriFates(Fates):
    """An itemset is made, then pruned or counted. `longest` is the largest frequent size."""

    def __init__(
        self, db: Transactions, min_count: int, generation: Generation, longest: int
    ) -> None:
        super().__init__(db)
        self.min_count, self.generation, self.longest = min_count, generation, longest

    def need(self, itemset: Itemset) -> int:
        return self.min_count

    def verdict(self, itemset: Itemset) -> Verdict:
        subsets = combinations(itemset, len(itemset) - 1)
        if len(itemset) == 1 or not (missing := self.first_failed(subsets)):
            return self.counted(itemset)
        if self.generation.ordered and self.generation.method != "brute_force":
            extends = self.generation.method == "F(k-1)xF1"
            made_from = (itemset[:-1], itemset[-1:]) if extends else parents(itemset)
            if parent := self.first_failed(made_from):
                return self.never_made(itemset, parent)
        elif not self._made_somehow(itemset):
            return self.ruled_out(itemset, missing)
        return self.pruned(itemset, missing)

    def step(self, verdict: Verdict, board: Board) -> int | None:
        pruned = verdict.fate == "pruned"
        if board.detailed:
            return first_step(board, Pruned if pruned else Judged, candidate=verdict.itemset)
        return first_step(board, LevelPruned if pruned else LevelEnded, k=len(verdict.itemset))

    def _made_somehow(self, itemset: Itemset) -> bool:
        """Is it generated, by a method that gives it no fixed parents?"""
        if self.generation.method == "brute_force":
            return len(itemset) <= self.longest + 1
        subsets = combinations(itemset, len(itemset) - 1)
        if self.generation.method == "F(k-1)xF1":
            lacking = reversed(itemset)  # the item that each subset lacks
            ways = zip(subsets, lacking, strict=True)
            return any(self.passes(subset) and self.passes((item,)) for subset, item in ways)
        return sum(map(self.passes, subsets)) >= 2
