"""What a search for the top k does with an itemset."""

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...data.words import agree
from ...engine.board import Board
from ...engine.narrator import in_baskets
from ..miner.fates import Fates, Verdict
from .wanted import Wanted


class TopFates(Fates):
    """An itemset's count and length settle it. `min_count` is where the threshold ended."""

    def __init__(self, db: Transactions, wanted: Wanted, min_count: int, prunes: bool) -> None:
        super().__init__(db)
        self.wanted, self.min_count, self.prunes = wanted, min_count, prunes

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
            growth = f" {self._growth(itemset)}" if self.prunes else ""
            return Verdict(itemset, "too short", f"{name} is not in {top}: {why}.{growth}")
        return Verdict(itemset, "frequent", f"{name} is in {top}: {evidence}.")

    def too_long(self, itemset: Itemset) -> Verdict:
        """Without the cap the threshold might end higher, so its count settles nothing."""
        if not self.passes(itemset):
            return super().too_long(itemset)
        has = in_baskets(self.db.count(itemset))
        sentence = (
            f"{self.name(itemset)} is never looked for: it has {len(itemset)} items, and the "
            f"search stops at max_length={self.max_length}. It is {has}, which would "
            f"have reached this run’s threshold of {self.min_count:,}."
        )
        return Verdict(itemset, "too long", sentence)

    def _growth(self, itemset: Itemset) -> str:
        """Can a short itemset grow long enough? Only in the baskets that are."""
        shortest = self.wanted.min_length
        long = sum(len(self.db.baskets[at]) >= shortest for at in self.db.holders(itemset))
        some = f"{long:,}" if long else "none"
        have = f"{some} of those baskets {agree(long, 'has', 'have')} {shortest} or more items"
        if long < self.min_count:
            return (
                f"Nothing built on it can join: {have}, and the threshold ends at "
                f"{self.min_count:,}."
            )
        return (
            f"The search counts only where it can grow that long: {have}. A branch is dropped "
            "once fewer than the threshold hold enough of the items that it could still add."
        )

    def step(self, verdict: Verdict, board: Board) -> int | None:
        return board.decided.get(verdict.itemset)
