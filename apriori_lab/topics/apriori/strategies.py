"""The book's ways to generate and to count, as a user chooses them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import comb
from typing import Literal

from ...data.items import Itemset
from ...data.progress import progress
from ...data.transactions import Transactions
from ...engine.events import Emit
from ...limits import SLOW_ANDS, SLOW_SCAN
from ..candidates.algorithm import brute_force, extend, join, join_unordered, prune
from ..hash_tree.algorithm import HashTree
from ..hash_tree.nodes import Hashing
from . import algorithm
from .bitmaps import Bitmaps
from .events import LevelCounted, LevelGenerated, LevelPruned
from .procedures import Counted
from .watch import LevelWatch


@dataclass(frozen=True)
class Counting:
    """A way to count candidates. One that was `chosen` by the user is part of the story."""

    method: Literal["hash_tree", "naive", "subsets", "bitmaps"]
    hashing: Hashing
    chosen: bool = False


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
        if not self.ordered:
            return 0
        return 1 if self.method == "F(k-1)xF1" else 2


class ByTheBook:
    """Apriori's `Procedures`, one candidate at a time. A level that is too slow is refused."""

    def __init__(
        self,
        db: Transactions,
        generation: Generation,
        counting: Counting,
        watch: LevelWatch,
        emit: Emit,
    ) -> None:
        self.db, self.generation, self.counting = db, generation, counting
        self.watch, self.emit = watch, emit
        self.singles: list[Itemset] = []

    def generate(self, k: int, frequent: Counted) -> list[Itemset]:
        self.watch.found(len(frequent))
        if k == 2:
            self.singles = list(frequent)
        made = self.watch.collect(k, self._made(k, list(frequent)))
        distinct = made if self.generation.ordered else sorted(set(made), key=self.db.sort_key)
        if self.emit.phases:
            self.emit(LevelGenerated(k, tuple(distinct), len(made) - len(distinct)))
        return distinct

    def prune(self, k: int, candidates: list[Itemset], frequent: Counted) -> list[Itemset]:
        known = self.generation.known(k)
        if known < k:
            candidates = list(prune(candidates, frequent, known, self.emit))
        if self.emit.phases:
            self.emit(LevelPruned(k, tuple(candidates)))
        return candidates

    def count(self, k: int, candidates: list[Itemset]) -> Counted:
        self.watch.will_count(len(candidates))
        scans = self.counting.method != "bitmaps"
        if scans:
            counts, work = self._by_scan(k, candidates)
        else:
            counts, work = by_bitmaps(self.db, candidates, self.emit)
        if self.emit.phases:
            self.emit(LevelCounted(k, tuple(counts.items()), work, scans))
        return counts

    def eliminate(self, k: int, counts: Counted, min_count: int) -> Counted:
        return algorithm.eliminate(k, counts, min_count, self.emit)

    def _made(self, k: int, frequent: list[Itemset]) -> Iterator[Itemset]:
        """The candidates, as often as each is generated."""
        db, emit = self.db, self.emit
        if self.generation.method == "brute_force":
            self.watch.will_make(k, comb(len(db.items), k))
            return brute_force(db.items, k, emit)
        if self.generation.method == "F(k-1)xF1":
            return extend(frequent, self.singles, db, self.generation.ordered, emit)
        if self.generation.ordered:
            return join(frequent, emit)
        self.watch.guard.work(comb(len(frequent), 2), "An unordered join", "ordered=True")
        return join_unordered(frequent, db, emit)

    def _by_scan(self, k: int, candidates: list[Itemset]) -> tuple[Counted, int]:
        """The counts, and the comparisons or look-ups that they took."""
        subset, work = self._subset(k, candidates), 0

        def tallied(basket: Itemset) -> algorithm.Held:
            nonlocal work
            held, tried = subset(basket)
            work += tried
            return held, tried

        slow = len(self.db) * len(candidates) > SLOW_SCAN
        baskets = progress(self.db.rows(), "baskets", slow)
        counts = algorithm.scan(baskets, candidates, tallied, self.emit)
        return counts, work

    def _subset(self, k: int, candidates: list[Itemset]) -> Callable[[Itemset], algorithm.Held]:
        """The chosen way to find the candidates that a basket holds."""
        db, emit, hashing = self.db, self.emit, self.counting.hashing
        afford = partial(self.watch.guard.work, instead='counting="bitmaps"')
        if self.counting.method == "naive":
            afford(len(db) * len(candidates), "Naive counting")
            return partial(algorithm.subset_naively, candidates, emit=emit)
        if self.counting.method == "subsets":
            afford(sum(comb(len(t), k) for t in db), "Listing subsets")
            return partial(algorithm.subset_by_listing, set(candidates), k, emit=emit)
        # A basket reaches at most one leaf for each of its subsets, and leaves fill evenly.
        leaves = min(hashing.branches**k, len(candidates))
        reached = sum(min(comb(len(t), k), leaves) for t in db)
        afford(reached * len(candidates) // leaves, "This hash tree")
        tree = HashTree(candidates, hashing, emit)
        return partial(algorithm.subset_by_hash_tree, tree, emit=emit)


def by_bitmaps(db: Transactions, candidates: list[Itemset], emit: Emit) -> tuple[Counted, int]:
    """The counts, and the ANDs that they took."""
    bitmaps = Bitmaps(db)
    shown = progress(candidates, "candidates", slow=len(db) * len(candidates) > SLOW_ANDS)
    counts = algorithm.count_by_bitmaps(shown, bitmaps, emit)
    return counts, bitmaps.ands
