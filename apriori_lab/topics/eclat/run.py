"""ECLAT, as users call it."""

from collections.abc import Iterable

from ...data.items import Item, Itemset, Tid
from ...data.thresholds import Share, Threshold, threshold, whole_number
from ...data.transactions import Baskets, Transactions, as_transactions
from ...engine.board import Board, Counters, View
from ...engine.events import Emit, Event
from ...engine.guard import LIMIT, Guard
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...limits import MOST_NODES_DRAWN
from ...runs.itemsets import Itemsets
from ...runs.options import flag
from ..miner.run import MiningRun
from . import algorithm
from .events import Intersected, ListsMade
from .fates import EclatFates
from .narration import EclatNarrator
from .questions import EclatAsker
from .storyboard import eclat_views
from .work import EclatWork
from .worked import EclatWriter


class EclatRun(MiningRun):
    """A run of ECLAT. See `eclat`."""

    title = "ECLAT"

    def __init__(self, db: Transactions, threshold: Threshold, diffsets: bool, limit: int) -> None:
        self.db, self.threshold, self.diffsets, self._limit = db, threshold, diffsets, limit
        self.itemsets = Itemsets(db, self._mine())

    @property
    def settings(self) -> str:
        return super().settings + (" · diffsets" if self.diffsets else "")

    def tids(self, items: Iterable[Item]) -> list[Tid]:
        """An itemset's tid-list: the ids of the baskets that hold it."""
        db = self._whole.db
        return [db.tids[position] for position in db.holders(db.known(items))]

    def diffset(self, items: Iterable[Item]) -> list[Tid]:
        """An itemset's diffset: the baskets that hold its prefix, but not its last item."""
        db = self._whole.db
        itemset = algorithm.search_order(db, db.known(items), lambda item: db.count([item]))
        held = set(self.tids(itemset))
        return [tid for tid in self.tids(itemset[:-1]) if tid not in held]

    def _fates(self) -> EclatFates:
        return EclatFates(self.db, self.min_count)

    def _on(self, db: Transactions) -> "EclatRun":
        return EclatRun(db, self.threshold, self.diffsets, self._limit)

    def _algorithm(self, guard: Guard, emit: Emit) -> dict[Itemset, int]:
        return algorithm.eclat(self.db, self.min_count, self.diffsets, guard, emit)

    def _narrator(self) -> EclatNarrator:
        return EclatNarrator(self.db, self.threshold, self.diffsets)

    def _views(self, board: Board) -> list[View]:
        return eclat_views(board, self.itemsets, self.diffsets)

    def _drawable(self, events: list[Event]) -> bool:
        shortcuts = any(isinstance(e, ListsMade) and e.shortcuts for e in events)
        return not shortcuts and sum(isinstance(e, Intersected) for e in events) <= MOST_NODES_DRAWN

    def _askers(self, naming: Naming) -> list[Asker]:
        return [EclatAsker(naming)]

    def _writer(self) -> EclatWriter:
        return EclatWriter(self._narrator(), self.diffsets)

    def _work(self, counters: Counters, detailed: bool) -> View:
        return EclatWork(counters, self.diffsets)


def eclat(
    db: Baskets,
    min_support: Share | None = None,
    *,
    min_count: int | None = None,
    diffsets: bool = False,
    limit: int = LIMIT,
) -> EclatRun:
    """Find the frequent itemsets by intersecting tid-lists, depth first.

    db: Transactions, or anything that Transactions takes.
    min_support: a share of the baskets: 0.6, Fraction(3, 5) or "60%". Or give min_count.
    diffsets: keep the baskets that an itemset loses from its prefix, not those that hold it.
    limit: the most itemsets before the run is refused.

    >>> eclat([["p", "q"], ["p"], ["p", "q", "r"]], min_count=2).tids({"p", "q"})
    [1, 3]
    """
    db = as_transactions(db)
    minimum = threshold(len(db), min_support, min_count)
    return EclatRun(db, minimum, flag("diffsets", diffsets), whole_number("limit", limit, 1))
