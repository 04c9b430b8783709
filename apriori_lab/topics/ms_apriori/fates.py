"""What MSApriori does with an itemset."""

from itertools import combinations

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.board import Board
from ...engine.narrator import in_baskets
from ...runs.moments import first_step
from ..apriori.events import Judged, LevelEnded, LevelGenerated, LevelPruned
from ..candidates.algorithm import parents
from ..candidates.events import Pruned
from ..miner.fates import Fates, Verdict
from . import events
from .constraints import Constraints


class MsAprioriFates(Fates):
    """An itemset is made, checked for its supports, pruned, counted and filtered, in that order."""

    def __init__(self, db: Transactions, constraints: Constraints) -> None:
        super().__init__(db)
        self.constraints, self.counts = constraints, db.counts

    def need(self, itemset: Itemset) -> int:
        return min(self.constraints.minimum[item].count for item in itemset)

    def passes(self, itemset: Itemset) -> bool:
        return self._close_in_support(itemset) and super().passes(itemset)

    def verdict(self, itemset: Itemset) -> Verdict:
        uncounted = self._uncounted(itemset) if len(itemset) > 1 else None
        if uncounted:
            return uncounted
        if not self.passes(itemset) or self.constraints.allows(itemset):
            return self.counted(itemset)
        forbidden = self.constraints.forbidden_in(itemset)
        why = "it has no must-have item"
        if forbidden:
            why = f"{self.name(forbidden)} cannot be together"
        sentence = f"{self.name(itemset)} is frequent, but is left out: {why}."
        return Verdict(itemset, "filtered", sentence, forbidden)

    def step(self, verdict: Verdict, board: Board) -> int | None:
        candidate, k = self._in_order(verdict.itemset), len(verdict.itemset)
        match verdict.fate, board.detailed:
            case "filtered", True:
                return first_step(board, events.FilteredOut, itemset=candidate)
            case "filtered", False:
                return first_step(board, events.FiltersApplied)
            case "never made", True:  # its second item is too rare for it, or even for a seed
                skipped = first_step(board, events.PartnerTooRare, pair=candidate)
                return skipped or first_step(
                    board, events.SeedTested, item=candidate[1], seed=False
                )
            case "too far apart", True:
                return first_step(board, events.TooFarApart, candidate=candidate)
            case "never made" | "too far apart", False:
                return first_step(board, LevelGenerated, k=k)
            case "pruned", True:
                return first_step(board, Pruned, candidate=candidate)
            case "pruned", False:
                return first_step(board, LevelPruned, k=k)
        if board.detailed:
            return first_step(board, Judged, candidate=candidate)
        return first_step(board, LevelEnded, k=k)

    def _uncounted(self, itemset: Itemset) -> Verdict | None:
        """The verdict on an itemset of two items or more, if it falls before it is counted."""
        candidate, name, need = self._in_order(itemset), self.name(itemset), self.need(itemset)
        is_pair = len(candidate) == 2  # whose second item need not reach its own minimum
        if parent := self.first_failed([candidate[:1]] if is_pair else parents(candidate)):
            return self.never_made(itemset, parent)
        if is_pair and (count := self.counts[candidate[1]]) < need:
            why = f"it would need {need:,}, and {self.name(candidate[1:])} is "
            why += in_baskets(count, few=True)
            return Verdict(itemset, "never made", f"{name} is never made: {why}.", candidate[1:])
        if not self._close_in_support(pair := self.db.itemset(candidate[-2:])):
            why = f"the supports of the items in {self.name(pair)} differ by too much"
            sentence = f"{name} is dropped without being counted: {why}."
            return Verdict(itemset, "too far apart", sentence, pair)
        if is_pair:
            return None
        subsets, minimum = combinations(candidate, len(candidate) - 1), self.constraints.minimum
        missing = self.first_failed(s for s in subsets if minimum[s[0]] == minimum[candidate[0]])
        return self.pruned(itemset, missing) if missing else None

    def _close_in_support(self, itemset: Itemset) -> bool:
        counts = [self.counts[item] for item in itemset]
        return max(counts) - min(counts) <= self.constraints.gap(len(self.db))

    def _in_order(self, itemset: Itemset) -> Itemset:
        return tuple(self.constraints.in_order(itemset))
