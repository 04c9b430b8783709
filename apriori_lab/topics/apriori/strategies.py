"""Apriori's ways to generate and to count, as a user chooses them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import comb
from typing import Literal

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from ...engine.guard import Guard
from ..candidates.algorithm import brute_force, extend, join, join_unordered
from ..hash_tree.algorithm import Hashing
from .algorithm import Tally, count_by_bitmaps, count_by_hash_tree, count_by_subsets, count_naively


@dataclass(frozen=True)
class Counting:
    """A way to count candidates."""

    method: Literal["hash_tree", "naive", "subsets", "bitmaps"]
    hashing: Hashing

    def __call__(
        self, db: Transactions, candidates: list[Itemset], guard: Guard, emit: Emit = SILENT
    ) -> Tally:
        """The count of each candidate, and the work that it took."""
        k, instead = len(candidates[0]), 'counting="bitmaps"'
        if self.method == "bitmaps":
            return count_by_bitmaps(db, candidates, emit)
        if self.method == "naive":
            guard.work(len(db) * len(candidates), "Naive counting", instead)
            return count_naively(db, candidates, emit)
        if self.method == "subsets":
            guard.work(sum(comb(len(t), k) for t in db), "Listing subsets", instead)
            return count_by_subsets(db, candidates, emit)
        # A basket reaches at most one leaf for each of its subsets, and leaves fill evenly.
        leaves = min(self.hashing.branches**k, len(candidates))
        reached = sum(min(comb(len(t), k), leaves) for t in db)
        guard.work(reached * len(candidates) // leaves, "This hash tree", instead)
        return count_by_hash_tree(db, candidates, self.hashing, emit)


@dataclass(frozen=True)
class Generation:
    """A way to generate candidates."""

    method: Literal["F(k-1)xF(k-1)", "F(k-1)xF1", "brute_force"] = "F(k-1)xF(k-1)"
    ordered: bool = True

    def known(self, k: int) -> int:
        """How many of a k-candidate's last subsets are frequent by construction."""
        if self.method == "brute_force":
            return 0
        if k == 2:
            return 2
        return 0 if not self.ordered else 1 if self.method == "F(k-1)xF1" else 2

    def __call__(
        self,
        frequent: Sequence[Itemset],
        singles: Sequence[Itemset],
        db: Transactions,
        guard: Guard,
        emit: Emit = SILENT,
    ) -> list[Itemset]:
        """The next level's candidates, as often as each is generated."""
        k = len(frequent[0]) + 1
        what = f"candidates at level {k}"
        if self.method == "brute_force":
            guard.size(comb(len(db.items), k), what)
            made = brute_force(db.items, k, emit)
        elif self.method == "F(k-1)xF1":
            made = extend(frequent, singles, db, self.ordered, emit)
        elif self.ordered:
            made = join(frequent, emit)
        else:
            guard.work(comb(len(frequent), 2), "An unordered join", "ordered=True")
            made = join_unordered(frequent, db, emit)
        candidates = list(islice(made, guard.limit + 1))
        guard.size(len(candidates), what)
        return candidates
