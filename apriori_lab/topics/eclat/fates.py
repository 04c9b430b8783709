"""What ECLAT does with an itemset."""

from ...data.items import Itemset
from ...engine.board import Board
from ...runs.moments import first_step
from ..candidates.algorithm import parents
from ..miner.fates import Fates, Verdict
from .events import ListsMade, PrefixMined
from .plan import Plan


class EclatFates(Fates):
    """An itemset is counted if its two parents are siblings in a class."""

    def __init__(self, plan: Plan, min_count: int) -> None:
        super().__init__(plan.db)
        self.plan, self.min_count = plan, min_count

    def need(self, itemset: Itemset) -> int:
        return self.min_count

    def verdict(self, itemset: Itemset) -> Verdict:
        if len(itemset) == 1 or self.passes(itemset):
            return self.counted(itemset)
        if self.plan.shortcuts:
            return self._with_shortcuts(itemset)
        parent = self.first_failed(parents(self.plan.in_order(itemset)))
        return self.never_made(itemset, parent) if parent else self.counted(itemset)

    def step(self, verdict: Verdict, board: Board) -> int | None:
        if len(verdict.itemset) == 1:
            return first_step(board, ListsMade)
        if board.detailed:
            return board.decided.get(verdict.itemset)
        return first_step(board, PrefixMined, item=self.plan.in_order(verdict.itemset)[0])

    def _with_shortcuts(self, itemset: Itemset) -> Verdict:
        """Follow the search down to an infrequent itemset. Each class has an order of its own."""
        path = self.plan.path(itemset)
        for k in range(len(path) - 1):
            prefix, rest = path[:k], path[k:]
            if rare := self.first_failed((*prefix, item) for item in rest):
                blame = self.never_made if len(rest) == 2 else self.ruled_out
                return blame(itemset, rare)
            if prefix and self.db.count((*prefix, rest[-1])) == self.db.count(prefix):
                return self.set_aside(itemset, rest[-1], prefix)
        return self.counted(itemset)
