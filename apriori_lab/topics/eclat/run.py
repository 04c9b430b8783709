"""ECLAT, as users call it."""

from collections.abc import Hashable, Iterable

from ...data.items import Item, Tid
from ...data.thresholds import Share, Threshold, threshold, whole_number
from ...data.transactions import Baskets, Transactions, as_transactions
from ...engine.blocks import Blocks, empty_blocks
from ...engine.board import Board, Counters, View
from ...engine.events import Emit, Event
from ...engine.guard import Foresight, Guard
from ...engine.lengths import length_cap
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.steps import Step
from ...limits import LIMIT, MOST_CANDIDATES_DRAWN, MOST_ITEMSETS_DRAWN
from ...runs.itemsets import Itemsets
from ...runs.options import flag, one_of
from ..miner.run import MiningRun
from . import algorithm
from .events import Intersected
from .fates import EclatFates
from .foresight import foresee
from .lecture import example_of
from .meter import Meter
from .narration import EclatNarrator
from .plan import ORDERS, Plan
from .questions import EclatAsker
from .shortcuts import Projection, Shortcuts
from .storyboard import eclat_views
from .work import EclatWork
from .worked import EclatWriter


class EclatRun(MiningRun):
    """A run of ECLAT. See `eclat`."""

    title = "ECLAT"

    def __init__(self, plan: Plan, threshold: Threshold, max_length: int, limit: int) -> None:
        self._max_length = max_length
        self.db, self.threshold, self._plan, self._limit = plan.db, threshold, plan, limit
        self.diffsets, self.order, self.shortcuts = plan.diffsets, plan.order, plan.shortcuts
        self._has_details = not plan.shortcuts
        self._outline_by_choice = plan.shortcuts and not plan.wide
        self._found: Blocks = self._mine()
        self.itemsets = Itemsets(self.db, self._found)

    @property
    def settings(self) -> str:
        return " · ".join([super().settings, *self._plan.words])

    def tids(self, items: Iterable[Item]) -> list[Tid]:
        """An itemset's tid-list: the ids of the baskets that hold it."""
        db = self._whole.db
        return [db.tids[position] for position in db.holders(db.known(items))]

    def diffset(self, items: Iterable[Item]) -> list[Tid]:
        """An itemset's diffset: the baskets that hold its prefix, but not its last item.

        The last item is the last that the search adds.
        """
        whole = self._whole
        itemset = whole._plan.path(whole.db.known(items))
        held = set(self.tids(itemset))
        return [tid for tid in self.tids(itemset[:-1]) if tid not in held]

    def _fates(self) -> EclatFates:
        return EclatFates(self._plan, self.min_count)

    def _on(self, db: Transactions) -> "EclatRun":
        plan = Plan(db, self.min_count, self.diffsets, self.order, shortcuts=False)
        return EclatRun(plan, self.threshold, self._max_length, self._limit)

    def _algorithm(self, guard: Guard, emit: Emit) -> Blocks:
        db, plan, cap = self.db, self._plan, self._max_length
        found = empty_blocks(db, guard, cap)
        extend: algorithm.Extend
        keep: algorithm.Keep
        if plan.shortcuts:
            projection = Projection(db, plan.in_order(plan.frequent), plan.diffsets)
            shortcuts = Shortcuts(projection, plan.rarest_first, found, guard)
            extend, keep = shortcuts.extend, shortcuts.keep
        else:
            guard.explosion(db, self.min_count, cap)
            extend, keep = algorithm.subtract if plan.diffsets else algorithm.intersect, found.keep
        if emit.phases:
            emit = meter = Meter(plan, extend, found, emit)
            extend = meter.extend
        algorithm.eclat(db, self.min_count, cap, plan.in_order, plan.list_of, extend, keep, emit)
        return found

    def _foresight(self) -> Foresight:
        """With the shortcuts, a slow count would be no quicker than the search."""
        db, min_count, limit = self.db, self.min_count, self._limit
        return lambda patient: foresee(
            db, min_count, limit, patient and not self.shortcuts, self._max_length
        )

    def _new_narrator(self) -> EclatNarrator:
        return EclatNarrator(self._plan, self.threshold, self._max_length)

    def _views(self, board: Board) -> list[View]:
        return eclat_views(board, self._found, self.diffsets)

    def _drawable(self, events: list[Event]) -> bool:
        tried = sum(isinstance(e, Intersected) for e in events)
        return len(self.itemsets) <= MOST_ITEMSETS_DRAWN and tried <= MOST_CANDIDATES_DRAWN

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        return example_of(step.event, self._board.detailed, self._max_length)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [EclatAsker(naming, self._max_length)]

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
    order: str | None = None,
    shortcuts: bool | None = None,
    max_length: int | None = None,
    limit: int = LIMIT,
) -> EclatRun:
    """Find the frequent itemsets by intersecting tid-lists, depth first.

    db: Transactions, or anything that Transactions takes.
    min_support: a share of the baskets: 0.6, Fraction(3, 5) or "60%". Or give min_count.
    diffsets: keep the baskets that an itemset loses from its prefix, not those that hold it.
    order: of the search: "items", as in the books, or "rarest_first", which keeps the lists
        short. By default the rarest go first if there are more than 30 baskets.
    shortcuts: make each item's class from its own baskets, and set aside an item that is in every
        basket of a class. By default they are taken if there are more than 17 frequent items.
    max_length: the most items in an itemset. The search stops there.
    limit: the most itemsets before the run is refused.

    >>> eclat([["p", "q"], ["p"], ["p", "q", "r"]], min_count=2).tids({"p", "q"})
    [1, 3]
    """
    db = as_transactions(db)
    minimum = threshold(len(db), min_support, min_count)
    plan = Plan(
        db,
        minimum.count,
        flag("diffsets", diffsets),
        None if order is None else one_of("order", order, ORDERS),
        None if shortcuts is None else flag("shortcuts", shortcuts),
    )
    return EclatRun(plan, minimum, length_cap(max_length), whole_number("limit", limit, 1))
