"""Apriori, as users call it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...data.items import Itemset
from ...data.thresholds import Share, Threshold, threshold, whole_number
from ...data.transactions import Baskets, Transactions, as_transactions
from ...engine.board import Board, Counters, View
from ...engine.events import Emit
from ...engine.guard import LIMIT, Guard
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...runs.itemsets import Itemsets
from ...runs.options import flag, one_of
from ..eclat.foresight import foresee
from ..hash_tree.options import HashFunction, hashing
from ..hash_tree.questions import LeafAsker
from ..miner.run import MiningRun
from . import algorithm
from .fates import AprioriFates
from .levels import LevelWise
from .narration import AprioriNarrator
from .questions import LevelAsker
from .storyboard import apriori_views
from .strategies import Counting, Generation
from .work import AprioriWork
from .worked import LevelWriter

MOST_ITEMS_WATCHED = 10  # with more, the hash trees are too large to follow


class AprioriRun(LevelWise, MiningRun):
    """A run of Apriori. See `apriori`."""

    title = "Apriori"

    def __init__(
        self,
        db: Transactions,
        threshold: Threshold,
        generate: Generation,
        count: Counting,
        limit: int,
    ) -> None:
        self.db, self.threshold = db, threshold
        self._generate, self._count, self._limit = generate, count, limit
        self.itemsets = Itemsets(db, self._mine())

    @property
    def counting(self) -> str:
        """How this run counted: "hash_tree", "naive", "subsets" or "bitmaps"."""
        return self._count.method

    @property
    def settings(self) -> str:
        parts = [super().settings, f"counting: {self.counting.replace('_', ' ')}"]
        if self._generate.method != Generation().method:
            parts.append(self._generate.method.replace("_", " ").replace("x", "×"))
        if not self._generate.ordered:
            parts.append("unordered")
        return " · ".join(parts)

    def _foresight(self) -> Callable[[], object]:
        return partial(foresee, self.db, self.min_count, self._limit)

    def _fates(self) -> AprioriFates:
        longest = max(map(len, self.itemsets), default=0)
        return AprioriFates(self.db, self.min_count, self._generate, longest)

    def _on(self, db: Transactions) -> "AprioriRun":
        shape = self._count.hashing
        count = Counting(
            self._count.method if db.watchable else "bitmaps",
            replace(shape, branch={item: shape.branch[item] for item in db.items}),
        )
        return AprioriRun(db, self.threshold, self._generate, count, self._limit)

    def _algorithm(self, guard: Guard, emit: Emit) -> dict[Itemset, int]:
        return algorithm.apriori(self.db, self.min_count, self._generate, self._count, guard, emit)

    def _narrator(self) -> AprioriNarrator:
        return AprioriNarrator(
            self.db, self.threshold, self._generate, self.counting, self._count.hashing
        )

    def _views(self, board: Board) -> list[View]:
        return apriori_views(board, self._count)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [LevelAsker(naming), LeafAsker(naming)]

    def _writer(self) -> LevelWriter:
        return LevelWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return AprioriWork(counters, self.counting)


def apriori(
    db: Baskets,
    min_support: Share | None = None,
    *,
    min_count: int | None = None,
    candidates: str = "F(k-1)xF(k-1)",
    ordered: bool = True,
    counting: str | None = None,
    branches: int = 3,
    leaf_size: int = 3,
    hash_function: HashFunction | None = None,
    limit: int = LIMIT,
) -> AprioriRun:
    """Find the frequent itemsets level by level. As a cell's last line, the run is a player.

    db: Transactions, or anything that Transactions takes.
    min_support: a share of the baskets: 0.6, Fraction(3, 5) or "60%". Or give min_count.
    candidates: "F(k-1)xF(k-1)", "F(k-1)xF1" or "brute_force".
    ordered: False joins with no regard to item order, to show the duplicates that it makes.
    counting: "hash_tree", "naive", "subsets" or "bitmaps". The default is the hash tree for up
        to 30 baskets and 10 items, or if its shape is set, and else bitmaps.
    branches, leaf_size, hash_function: the hash tree's shape, as in `hash_tree`.
    limit: the most itemsets, and the most candidates in a level, before the run is refused.

    >>> dict(apriori([["p", "q"], ["p"], ["p", "q", "r"]], min_count=2).itemsets)
    {('p',): 3, ('q',): 2, ('p', 'q'): 2}
    """
    db = as_transactions(db)
    if counting is None:
        watchable = db.watchable and len(db.items) <= MOST_ITEMS_WATCHED
        shaped = (branches, leaf_size, hash_function) != (3, 3, None)
        counting = "hash_tree" if watchable or shaped else "bitmaps"
    generate = Generation(
        one_of("candidates", candidates, ("F(k-1)xF(k-1)", "F(k-1)xF1", "brute_force")),
        flag("ordered", ordered),
    )
    if generate.method == "brute_force" and not ordered:
        raise ValueError('ordered=False is for joins; candidates="brute_force" joins nothing.')
    count = Counting(
        one_of("counting", counting, ("hash_tree", "naive", "subsets", "bitmaps")),
        hashing(db.items, branches, leaf_size, hash_function),
    )
    minimum = threshold(len(db), min_support, min_count)
    return AprioriRun(db, minimum, generate, count, whole_number("limit", limit, 1))
