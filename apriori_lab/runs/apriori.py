"""Apriori, as users call it."""

from dataclasses import dataclass
from functools import cached_property

from ..data.items import Itemset
from ..data.thresholds import Share, Threshold, threshold, whole_number
from ..data.transactions import Baskets, Transactions, as_transactions
from ..data.words import many
from ..mining import apriori as mining
from ..mining.candidates import Generation
from ..mining.counting import Counting
from ..mining.events import Emit
from ..mining.limits import LIMIT
from ..trace.apriori import AprioriNarrator
from ..trace.recording import outline
from ..views.board import Board
from ..views.storyboards import draw_apriori
from .itemsets import Itemsets
from .options import HashFunction, hashing, one_of
from .run import MiningRun

MOST_ITEMS_WATCHED = 10  # with more, the hash trees are too large to follow


@dataclass(frozen=True, repr=False)
class Level:
    """One level of Apriori: the candidates `joined`, those `pruned`, and the rest's `counts`."""

    k: int
    joined: list[Itemset]
    pruned: list[Itemset]
    counts: Itemsets
    frequent: Itemsets

    def __repr__(self) -> str:
        return (
            f"Level {self.k}: {many(len(self.joined), 'candidate')}, {len(self.pruned):,} pruned, "
            f"{len(self.counts):,} counted, {len(self.frequent):,} frequent"
        )


class AprioriRun(MiningRun):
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

    def level(self, k: int) -> Level:
        """What happened at level k. At level 1 every item is a candidate."""
        if whole_number("k", k, 1) > len(self._levels):
            raise ValueError(f"There is no level {k}: this run ended at level {len(self._levels)}.")
        return self._levels[int(k) - 1]

    @cached_property
    def _levels(self) -> list[Level]:
        events = outline(self._mine)
        joined = {e.k: e.candidates for e in events if isinstance(e, mining.LevelGenerated)}
        counts = {e.k: dict(e.counts) for e in events if isinstance(e, mining.LevelCounted)}
        frequent = {e.k: dict(e.frequent) for e in events if isinstance(e, mining.LevelEnded)}
        levels = []
        for k, candidates in ({1: tuple(counts[1])} | joined).items():
            counted = counts.get(k, {})
            pruned = [candidate for candidate in candidates if candidate not in counted]
            tables = Itemsets(self.db, counted), Itemsets(self.db, frequent.get(k, {}))
            levels.append(Level(k, list(candidates), pruned, *tables))
        return levels

    def _mine(self, *, emit: Emit = None, outline: bool = False) -> dict[Itemset, int]:
        return mining.apriori(
            self.db, self.min_count, self._generate, self._count, self._limit, emit, outline
        )

    def _narrator(self) -> AprioriNarrator:
        return AprioriNarrator(self.db, self.threshold, self._generate, self._count)

    def _draw(self, board: Board) -> None:
        draw_apriori(board, self._count)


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
        to 30 baskets and 10 items, and bitmaps for more.
    branches, leaf_size, hash_function: the hash tree's shape, as in `hash_tree`.
    limit: the most itemsets, and the most candidates in a level, before the run is refused.

    >>> dict(apriori([["p", "q"], ["p"], ["p", "q", "r"]], min_count=2).itemsets)
    {('p',): 3, ('q',): 2, ('p', 'q'): 2}
    """
    db = as_transactions(db)
    if counting is None:
        watchable = db.watchable and len(db.items) <= MOST_ITEMS_WATCHED
        counting = "hash_tree" if watchable else "bitmaps"
    generate = Generation(
        one_of("candidates", candidates, ("F(k-1)xF(k-1)", "F(k-1)xF1", "brute_force")), ordered
    )
    if generate.method == "brute_force" and not ordered:
        raise ValueError('ordered=False is for joins; candidates="brute_force" joins nothing.')
    count = Counting(
        one_of("counting", counting, ("hash_tree", "naive", "subsets", "bitmaps")),
        hashing(db.items, branches, leaf_size, hash_function),
    )
    minimum = threshold(len(db), min_support, min_count)
    return AprioriRun(db, minimum, generate, count, whole_number("limit", limit, 1))
