"""Apriori, as users call it."""

from dataclasses import replace

from ..data.items import Itemset
from ..data.thresholds import Share, Threshold, threshold, whole_number
from ..data.transactions import Baskets, Transactions, as_transactions
from ..mining import apriori as mining
from ..mining.candidates import Generation
from ..mining.counting import Counting
from ..mining.events import Emit, Event
from ..mining.limits import LIMIT, Guard
from ..trace.apriori import AprioriNarrator
from ..trace.worked import LevelWriter
from ..views.board import Board, Counters
from ..views.storyboards import apriori_views
from ..views.work import AprioriWork
from .itemsets import Itemsets
from .levels import LevelWise
from .mining import MiningRun
from .options import HashFunction, flag, hashing, one_of

MOST_TRACED = 12  # `why` runs again on an itemset's items, if it has no more than this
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

    def _events_for(self, items: Itemset) -> list[Event]:
        # Whether brute force reaches a level depends on the other items.
        plain = items in self.itemsets or self._generate.method == "brute_force"
        return [] if plain or items[MOST_TRACED:] else self._events_on(items)

    def _parents(self, itemset: Itemset) -> list[Itemset] | None:
        if (
            not self._generate.ordered
            or self._generate.method == "brute_force"
            or itemset[MOST_TRACED:]
        ):
            return None
        return (
            self._joined_from(itemset)
            if self._generate == Generation()
            else [itemset[:-1], itemset[-1:]]
        )

    def _on(self, db: Transactions) -> "AprioriRun":
        count = self._count if db.watchable else replace(self._count, method="bitmaps")
        return AprioriRun(db, self.threshold, self._generate, count, self._limit)

    def _algorithm(self, guard: Guard, emit: Emit, outline: bool) -> dict[Itemset, int]:
        return mining.apriori(
            self.db, self.min_count, self._generate, self._count, guard, emit, outline
        )

    def _narrator(self) -> AprioriNarrator:
        return AprioriNarrator(
            self.db, self.threshold, self._generate, self.counting, self._count.hashing
        )

    def _views(self, board: Board) -> list[object]:
        return apriori_views(board, self._count)

    def _writer(self) -> LevelWriter:
        return LevelWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> object:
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
