"""The top k, as users call it."""

from collections.abc import Hashable

from ...data.items import Item, Itemset
from ...data.thresholds import Threshold, whole_number
from ...data.transactions import Baskets, Transactions, as_transactions
from ...data.words import many
from ...engine.board import Board, Counters, View
from ...engine.events import Emit, Event
from ...engine.guard import Guard
from ...engine.lengths import length_cap
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.steps import Step
from ...limits import (
    LIMIT,
    MOST_CANDIDATES_DRAWN,
    MOST_ECLAT_ITEMS,
    MOST_ITEMSETS_DRAWN,
    PRUNE_FROM_LENGTH,
)
from ...runs.itemsets import Itemsets
from ..eclat.events import Row
from ..eclat.shortcuts import Projection
from ..miner.run import MiningRun
from . import algorithm
from .events import Ranked, ThresholdRaised
from .fates import TopFates
from .meter import Meter
from .narration import TopNarrator
from .questions import TopAsker
from .ranking import Ranking
from .reach import Reach, guesses, long_baskets
from .shortcuts import Shortcuts
from .storyboard import top_views
from .wanted import Wanted
from .watch import Effort, Watch
from .work import TopWork
from .worked import TopWriter


class TopItemsets(Itemsets):
    """They iterate, and display, commonest first."""

    def _shown_at(self, row: tuple[Itemset, int]) -> tuple[int, list[int]]:
        size, ranks = self._place(row)
        return -row[1], [size, *ranks]


class TopRun(MiningRun):
    """A search for the top k. See `top_k`. Its `min_count` is where the threshold ends."""

    title = "Top-k"
    kind = "top"

    def __init__(self, db: Transactions, wanted: Wanted, limit: int, start: int = 1) -> None:
        """The threshold rises from `start`."""
        self.db, self._wanted, self._limit, self._start = db, wanted, limit, start
        self._max_length = wanted.max_length
        self.shortcuts = len(db.items) > MOST_ECLAT_ITEMS
        self._has_details = not self.shortcuts
        self._prunes = self.shortcuts and wanted.min_length >= PRUNE_FROM_LENGTH
        top: Ranking = self._mine()
        self._start = top.start
        self.threshold = Threshold(top.minsup)
        self.itemsets = TopItemsets.sorting(db, dict(top.commonest_first()))

    @property
    def settings(self) -> str:
        k, shortest, _ = self._wanted
        longer = f" · min length {shortest}" if shortest > 1 else ""
        return f"{many(len(self.db), 'basket')} · top {k:,}{longer}{self._cap_setting}"

    def _need_supersets(self, kind: str) -> None:
        if self._wanted.min_length > 1:
            raise ValueError(
                f"The {kind} itemsets stand for all the frequent ones, but min_length="
                f"{self._wanted.min_length} leaves out the shorter ones. Leave it out, or mine "
                f"with min_count={self.min_count}, where this run’s threshold ends."
            )
        super()._need_supersets(kind)

    def _fates(self) -> TopFates:
        return TopFates(self.db, self._wanted, self.min_count, self._prunes)

    def _on(self, db: Transactions) -> "TopRun":
        return TopRun(db, self._wanted, self._limit, self.min_count)

    def _algorithm(self, guard: Guard, emit: Emit) -> Ranking:
        if self._prunes:
            return self._from_guesses(guard, emit)
        db, counts = self.db, _commonest_first(self.db)
        top = Ranking(self._wanted.k, self._wanted.min_length, self._start)
        extend: algorithm.Extend
        items: list[Row]
        if self.shortcuts:  # which need no list for a single item
            extend = Shortcuts(_projection(db, counts), top).extend
            items = [((item,), 0, count) for item, count in counts.items()]
        else:
            extend = algorithm.unions
            items = [((item,), db.bitmap(item), count) for item, count in counts.items()]
        self._search(items, top, Watch(db, self._max_length, extend, guard).extend, emit)
        return top

    def _from_guesses(self, guard: Guard, emit: Emit) -> Ranking:
        """Search from ever lower thresholds, until the top is full. A replay has only the last."""
        k, shortest, _ = self._wanted
        db = long_baskets(self.db, shortest)
        counts = _commonest_first(db)
        highest = list(counts.values())[shortest - 1]  # no itemset that long can be commoner
        reach = Reach(_projection(db, counts), self._wanted, Effort(self._wanted, guard, highest))
        for guess in guesses(self._start if emit.phases else highest):
            top = Ranking(k, shortest, guess)
            items: list[Row] = [((item,), 0, n) for item, n in counts.items() if n >= guess]
            reach.start(top)
            self._search(items, top, reach.extend, emit)
            if top.size >= k:
                break
        return top

    def _search(self, items: list[Row], top: Ranking, extend: algorithm.Extend, emit: Emit) -> None:
        if emit.phases:
            emit = meter = Meter(top, extend, emit, self._prunes)
            extend = meter.extend
        algorithm.top_k(items, top, self._max_length, extend, emit)

    def _new_narrator(self) -> TopNarrator:
        return TopNarrator(self.db, self._wanted, self._focused, self._prunes)

    def _views(self, board: Board) -> list[View]:
        return top_views(board, self._wanted, self.itemsets)

    def _drawable(self, events: list[Event]) -> bool:
        counted = sum(isinstance(e, Ranked) for e in events)
        return len(self.itemsets) <= MOST_ITEMSETS_DRAWN and counted <= MOST_CANDIDATES_DRAWN

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        """One of each verdict on a count, and of each kind of rise."""
        match step.event:
            case Ranked() as e:
                return e.kind, e.joins, e.count < e.min_count, len(e.itemset) > 1
            case ThresholdRaised() as e:
                return e.kind, bool(e.dropped), len(str(e.min_count))
        return super()._in_lecture(number, step)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [TopAsker(naming)]

    def _writer(self) -> TopWriter:
        return TopWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return TopWork(counters)


def _commonest_first(db: Transactions) -> dict[Item, int]:
    return dict(sorted(db.counts.items(), key=lambda pair: -pair[1]))


def _projection(db: Transactions, commonest_first: dict[Item, int]) -> Projection:
    return Projection(db, tuple(reversed(commonest_first)), diffsets=False)


def top_k(
    db: Baskets, k: int, min_length: int = 1, *, max_length: int | None = None, limit: int = LIMIT
) -> TopRun:
    """Find the k commonest itemsets, with no threshold to guess. The replay shows it rising.

    Itemsets that tie with the last are kept, so there may be more than k. There are fewer if the
    baskets hold no more. The run's `min_count` is the count that the threshold came to.

    db: Transactions, or anything that Transactions takes.
    min_length, max_length: the fewest and the most items in an itemset.
    limit: the most itemsets to search, or steps to take, before the run is refused.

    >>> dict(top_k([["p", "q"], ["p"], ["p", "q", "r"]], 2).itemsets)
    {('p',): 3, ('q',): 2, ('p', 'q'): 2}
    """
    db = as_transactions(db)
    shortest, longest = whole_number("min_length", min_length, 1), length_cap(max_length)
    if shortest > longest:
        raise ValueError(f"min_length={shortest} is more than max_length={longest}.")
    if shortest > max(1, len(db.longest())):
        raise ValueError(
            f"min_length={shortest} is too long: the longest basket has "
            f"{many(len(db.longest()), 'item')}."
        )
    wanted = Wanted(whole_number("k", k, 1), shortest, longest)
    return TopRun(db, wanted, whole_number("limit", limit, 1))
