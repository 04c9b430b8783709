"""Apriori, as users call it."""

from dataclasses import replace
from functools import cached_property, partial

from ...data.items import Itemset
from ...data.thresholds import Share, Threshold, threshold, whole_number
from ...data.transactions import Baskets, Transactions, as_transactions
from ...engine.board import Board, Counters, View
from ...engine.events import Emit
from ...engine.guard import Foresight, Guard
from ...engine.lengths import length_cap
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.recording import record
from ...limits import BOOK_ITEMS, LIMIT, MOST_ITEMS_DRAWN, MOST_ITEMSETS_DRAWN
from ...runs.itemsets import Itemsets
from ...runs.options import flag, one_of
from ..eclat.foresight import foresee
from ..hash_tree.options import HashFunction, hashing
from ..hash_tree.questions import LeafAsker
from ..miner.fates import Fates
from ..miner.run import MiningRun
from . import algorithm
from .fates import AprioriFates
from .levels import LevelWise
from .narration import AprioriNarrator
from .own.calling import AprioriGen, candidates_from, name_of
from .questions import LevelAsker
from .shortcuts import Shortcuts
from .storyboard import apriori_views
from .strategies import ByTheBook, Counting, Generation
from .watch import LevelWatch
from .work import AprioriWork
from .worked import LevelWriter


class AprioriRun(LevelWise, MiningRun):
    """A run of Apriori. See `apriori`."""

    title = "Apriori"

    def __init__(
        self,
        db: Transactions,
        threshold: Threshold,
        generate: Generation,
        count: Counting,
        shortcuts: bool,
        max_length: int,
        limit: int,
    ) -> None:
        self._max_length = max_length
        self.db, self.threshold, self.shortcuts = db, threshold, shortcuts
        self._generate, self._count, self._limit = generate, count, limit
        self._has_details = not self.shortcuts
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
        if self.shortcuts:
            parts.append("shortcuts")
        return " · ".join(parts)

    def _foresight(self) -> Foresight:
        return partial(foresee, self.db, self.min_count, self._limit, max_length=self._max_length)

    def _fates(self) -> Fates:
        longest = max(map(len, self.itemsets), default=0)
        return AprioriFates(self.db, self.min_count, self._generate, longest)

    def _on(self, db: Transactions) -> "AprioriRun":
        count = self._counting_on(db)
        return AprioriRun(
            db, self.threshold, self._generate, count, False, self._max_length, self._limit
        )

    def _counting_on(self, db: Transactions) -> Counting:
        shape = self._count.hashing
        return Counting(
            self._count.method if db.watchable else "bitmaps",
            replace(shape, branch={item: shape.branch[item] for item in db.items}),
            self._count.chosen,
        )

    def _algorithm(self, guard: Guard, emit: Emit) -> dict[Itemset, int]:
        db, min_count, watch = self.db, self.min_count, LevelWatch(guard)
        guard.explosion(db, min_count, self._max_length)
        if self.shortcuts:
            quickly = Shortcuts(db, min_count, watch, emit)
            return algorithm.apriori(db, min_count, self._max_length, quickly, emit)
        how = ByTheBook(db, self._generate, self._count, watch, emit)
        return algorithm.apriori(db, min_count, self._max_length, how, emit)

    @cached_property
    def _outline_by_choice(self) -> bool:  # type: ignore[override]
        """The candidates are the same with shortcuts or without, so this run can tell."""
        small = len(self.db.items) <= MOST_ITEMS_DRAWN and len(self.itemsets) <= MOST_ITEMSETS_DRAWN
        return self.shortcuts and small and self._drawable(record(self._mine, details=False).events)

    def _new_narrator(self) -> AprioriNarrator:
        return AprioriNarrator(
            self.db,
            self.threshold,
            self._generate,
            self.counting,
            self._count.hashing,
            self._count.chosen,
            self._max_length,
        )

    def _views(self, board: Board) -> list[View]:
        return apriori_views(board, self._count, self._generate)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [LevelAsker(naming), LeafAsker(naming, self._count.hashing)]

    def _writer(self) -> LevelWriter:
        return LevelWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return AprioriWork(counters, self.counting, self.shortcuts)


def apriori(
    db: Baskets,
    min_support: Share | None = None,
    *,
    min_count: int | None = None,
    candidates: str | AprioriGen = "F(k-1)xF(k-1)",
    ordered: bool = True,
    counting: str | None = None,
    branches: int | None = None,
    leaf_size: int | None = None,
    hash_function: HashFunction | None = None,
    shortcuts: bool | None = None,
    max_length: int | None = None,
    limit: int = LIMIT,
) -> AprioriRun:
    """Find the frequent itemsets level by level. As a cell's last line, the run is a player.

    db: Transactions, or anything that Transactions takes.
    min_support: a share of the baskets: 0.6, Fraction(3, 5) or "60%". Or give min_count.
    candidates: "F(k-1)xF(k-1)", "F(k-1)xF1" or "brute_force". Or your own function, as
        `check("apriori_gen", ...)` takes it: the replay shows where it parts from the right one,
        and what that costs. The run then has `agrees`, and `lost`: the itemsets that it lacks.
    ordered: False joins with no regard to item order, to show the duplicates that it makes.
    counting: "hash_tree", "naive", "subsets" or "bitmaps". The default is the hash tree for up
        to 30 baskets and 12 items, or if its shape is set, and else bitmaps. The replay folds the
        counting away, unless you set this or the shape.
    branches, leaf_size, hash_function: the hash tree's shape, as in `hash_tree`.
    shortcuts: True takes a whole level at once, and infers the counts that it can. It needs the
        default join, and bitmaps. False gives every candidate the book's join, prune and count.
        By default they are taken only if the run is too large to replay in detail, and never
        for up to 30 baskets and 12 items.
    max_length: the most items in an itemset. The search stops there.
    limit: the most itemsets, and the most candidates in a level, before the run is refused.

    >>> dict(apriori([["p", "q"], ["p"], ["p", "q", "r"]], min_count=2).itemsets)
    {('p',): 3, ('q',): 2, ('p', 'q'): 2}
    """
    db = as_transactions(db)
    textbook = db.watchable and len(db.items) <= BOOK_ITEMS
    if shortcuts is not None:
        shortcuts = flag("shortcuts", shortcuts)
    shaped = (branches, leaf_size, hash_function) != (None, None, None)
    chosen = shaped or counting is not None
    if counting is None:
        counting = "hash_tree" if shaped or (textbook and not shortcuts) else "bitmaps"
    generate = _generation(candidates, flag("ordered", ordered))
    count = Counting(
        one_of("counting", counting, ("hash_tree", "naive", "subsets", "bitmaps")),
        hashing(
            db.items,
            3 if branches is None else branches,
            3 if leaf_size is None else leaf_size,
            hash_function,
        ),
        chosen,
    )
    possible = generate == Generation() and count.method == "bitmaps" and not callable(candidates)
    if shortcuts and not possible:
        raise ValueError(
            "shortcuts=True has its own ordered join, and counts with bitmaps. Leave it out, or "
            "leave out candidates=, ordered=, counting= and the hash tree's shape."
        )
    minimum, limit = threshold(len(db), min_support, min_count), whole_number("limit", limit, 1)
    cap = length_cap(max_length)
    if callable(candidates):
        from .own.run import OwnRun  # which builds on this module

        ask = partial(candidates_from, candidates, db, limit)
        return OwnRun(db, minimum, ask, name_of(candidates), count, cap, limit)
    if shortcuts is None and possible and not textbook:
        run = AprioriRun(db, minimum, generate, count, True, cap, limit)
        if not run._outline_by_choice:
            return run
    return AprioriRun(db, minimum, generate, count, bool(shortcuts), cap, limit)


def _generation(candidates: str | AprioriGen, ordered: bool) -> Generation:
    """The way that is named; or the right one, to set a function against."""
    if callable(candidates):
        if not ordered:
            raise ValueError("ordered=False is for the built-in joins, not for your own function.")
        return Generation()
    if not isinstance(candidates, str):
        raise ValueError(
            f"candidates must be a name or a function, not {candidates!r:.60}. "
            "Pass the function itself, not a call of it."
        )
    generate = Generation(
        one_of("candidates", candidates, ("F(k-1)xF(k-1)", "F(k-1)xF1", "brute_force")), ordered
    )
    if generate.method == "brute_force" and not ordered:
        raise ValueError('ordered=False is for joins; candidates="brute_force" joins nothing.')
    return generate
