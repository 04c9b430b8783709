"""What a search for the top k does with an itemset."""

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.board import Board
from ...engine.narrator import in_baskets
from ..miner.fates import Fates, Verdict
from .wanted import Wanted


class TopFates(Fates):
    """An itemset's count and length settle it. `min_count` is where the threshold ended."""

    def __init__(self, db: Transactions, wanted: Wanted, min_count: int) -> None:
        super().__init__(db)
        self.wanted, self.min_count = wanted, min_count

    def need(self, itemset: Itemset) -> int:
        return self.min_count

    def verdict(self, itemset: Itemset) -> Verdict:
        name, count = self.name(itemset), self.db.count(itemset)
        top = f"the top {self.wanted.k:,}{self.wanted.lengths}"
        has = f"it is {in_baskets(count, few=count < self.min_count)}"
        evidence = f"{has}, and the threshold ends at {self.min_count:,}"
        if count < self.min_count:
            return Verdict(itemset, "too rare", f"{name} is not in {top}: {evidence}.")
        if len(itemset) < self.wanted.min_length:
            why = f"it is common enough, {in_baskets(count)}, but is shorter than min_length"
            return Verdict(itemset, "too short", f"{name} is not in {top}: {why}.")
        return Verdict(itemset, "frequent", f"{name} is in {top}: {evidence}.")

    def step(self, verdict: Verdict, board: Board) -> int | None:
        return board.decided.get(verdict.itemset)
