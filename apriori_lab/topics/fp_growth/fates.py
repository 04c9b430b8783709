"""What FP-Growth does with an itemset."""

from collections.abc import Sequence

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...engine.board import Board
from ...runs.moments import first_step
from ..candidates.algorithm import parents
from ..miner.fates import Fates, Verdict
from .events import BaseCollected, ItemMined, ItemsOrdered


class FpGrowthFates(Fates):
    """An itemset is counted if its top item is in the pattern base of the others, its suffix.

    A single path needs no case of its own: there, two frequent parents make a frequent itemset.
    """

    def __init__(
        self, db: Transactions, min_count: int, order: Sequence[Item], sets_aside: bool
    ) -> None:
        super().__init__(db)
        self.min_count, self.order, self.sets_aside = min_count, order, sets_aside

    def need(self, itemset: Itemset) -> int:
        return self.min_count

    def verdict(self, itemset: Itemset) -> Verdict:
        if len(itemset) == 1:
            return self.counted(itemset)
        if dropped := self.first_failed((item,) for item in itemset):
            return self.ruled_out(itemset, dropped)
        path = self._path(itemset)
        if parent := self.first_failed(parents(path[::-1])):
            return self.never_made(itemset, parent)
        if self.sets_aside and not self.passes(itemset) and (aside := self._set_aside(itemset)):
            return aside
        if self.db.count(itemset):
            return self.counted(itemset)
        top, suffix = self.naming.name(path[0]), self.name(path[1:])
        sentence = (
            f"{self.name(itemset)} is never counted: it is in no basket, so {top} is on no prefix "
            f"path in the pattern base of {suffix}."
        )
        return Verdict(itemset, "never met", sentence)

    def step(self, verdict: Verdict, board: Board) -> int | None:
        path = self._path(verdict.itemset)
        if not path:
            return first_step(board, ItemsOrdered)
        if not board.detailed:
            return first_step(board, ItemMined, item=path[-1])
        if verdict.fate == "never met":
            return first_step(board, BaseCollected, suffix=path[1:])
        return board.decided.get(verdict.itemset)

    def _set_aside(self, itemset: Itemset) -> Verdict | None:
        """The verdict on an infrequent itemset, if one of its items is set aside on the way."""
        path = self._path(itemset)
        for start in range(len(path) - 1, 1, -1):
            suffix = path[start:]
            for item in path[:start]:
                if self.db.count((item, *suffix)) == self.db.count(suffix):
                    return self.set_aside(itemset, item, suffix)
        return None

    def _path(self, itemset: Itemset) -> Itemset:
        """Its frequent items, from the root down."""
        return tuple(item for item in self.order if item in itemset)
