"""FP-Growth, as users call it."""

from collections.abc import Callable, Iterable
from functools import partial

from ...data.items import Item, Itemset
from ...data.thresholds import Share, Threshold, threshold, whole_number
from ...data.transactions import Baskets, Transactions, as_transactions
from ...data.words import listed
from ...engine.board import Board, Counters, View
from ...engine.events import Emit, Event
from ...engine.guard import LIMIT, Guard
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...limits import MOST_ITEMSETS_DRAWN, MOST_NODES_DRAWN
from ...runs.itemsets import Itemsets
from ..eclat.foresight import foresee
from ..miner.run import MiningRun
from . import algorithm
from .algorithm import FPTree, Paths
from .events import TreeBuilt
from .fates import FpGrowthFates
from .narration import FpGrowthNarrator
from .questions import FpAsker
from .storyboard import fp_growth_views
from .work import FpWork
from .worked import FpWriter


class FpGrowthRun(MiningRun):
    """A run of FP-Growth. See `fp_growth`."""

    title = "FP-Growth"

    def __init__(
        self, db: Transactions, threshold: Threshold, order: list[Item] | None, limit: int
    ) -> None:
        self.db, self.threshold, self._order, self._limit = db, threshold, order, limit
        self.itemsets = Itemsets(db, self._mine())

    @property
    def settings(self) -> str:
        names = [self.db.names[item] for item in self._order or ()]
        return super().settings + (f" · order {listed(names, 5)}" if names else "")

    @property
    def order(self) -> list[Item]:
        """The frequent items, from the root down."""
        return list(algorithm.frequent_in_order(self.db.counts, self.min_count, self._order))

    def tree(self, suffix: Iterable[Item] = ()) -> dict[Itemset, int]:
        """The FP-tree, or a suffix's conditional tree: each node's path, and its count."""
        return self._tree_of(suffix)[1].paths()

    def pattern_base(self, suffix: Iterable[Item]) -> dict[Itemset, int]:
        """The conditional pattern base of a suffix: each prefix path, and its count."""
        return dict(self._tree_of(suffix)[0])

    def _tree_of(self, suffix: Iterable[Item]) -> tuple[Paths, FPTree]:
        itemset = self._whole.db.known(suffix)
        if outside := [item for item in itemset if item not in self.db.rank]:
            raise ValueError(f"{outside[0]!r} is not in this focus. Ask the whole run.")
        if itemset and itemset not in self.itemsets:
            names = ", ".join(self.db.names[item] for item in itemset)
            raise ValueError(
                f"{{{names}}} has no conditional tree, because it is not frequent: its count is "
                f"{self.db.count(itemset):,}, and the threshold is {self.min_count:,}."
            )
        return algorithm.tree_of(self.db, self.min_count, self._order, itemset)

    def _foresight(self) -> Callable[[], object]:
        return partial(foresee, self.db, self.min_count, self._limit)

    def _fates(self) -> FpGrowthFates:
        return FpGrowthFates(self.db, self.min_count, self.order)

    def _on(self, db: Transactions) -> "FpGrowthRun":
        order = self._order and [item for item in self._order if item in db.rank]
        return FpGrowthRun(db, self.threshold, order, self._limit)

    def _algorithm(self, guard: Guard, emit: Emit) -> dict[Itemset, int]:
        return algorithm.fp_growth(self.db, self.min_count, self._order, guard, emit)

    def _narrator(self) -> FpGrowthNarrator:
        return FpGrowthNarrator(self.db, self.threshold, own_order=self._order is not None)

    def _views(self, board: Board) -> list[View]:
        return fp_growth_views(board, self.itemsets)

    def _drawable(self, events: list[Event]) -> bool:
        nodes = sum(e.nodes for e in events if isinstance(e, TreeBuilt))
        return nodes <= MOST_NODES_DRAWN and len(self.itemsets) <= MOST_ITEMSETS_DRAWN

    def _askers(self, naming: Naming) -> list[Asker]:
        return [FpAsker(naming)]

    def _writer(self) -> FpWriter:
        return FpWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return FpWork(counters, detailed)


def fp_growth(
    db: Baskets,
    min_support: Share | None = None,
    *,
    min_count: int | None = None,
    order: Iterable[Item] | None = None,
    limit: int = LIMIT,
) -> FpGrowthRun:
    """Find the frequent itemsets from an FP-tree. As a cell's last line, the run is a player.

    db: Transactions, or anything that Transactions takes.
    min_support: a share of the baskets: 0.6, Fraction(3, 5) or "60%". Or give min_count.
    order: the frequent items from the root down, to match a book. The default is commonest
        first, with ties in item order.
    limit: the most itemsets before the run is refused.

    >>> fp_growth([["p", "q"], ["p"], ["p", "q", "r"]], min_count=2).tree()
    {('p',): 3, ('p', 'q'): 2}
    """
    db = as_transactions(db)
    minimum = threshold(len(db), min_support, min_count)
    items = None if order is None else _order(db, order)
    return FpGrowthRun(db, minimum, items, whole_number("limit", limit, 1))


def _order(db: Transactions, order: Iterable[Item]) -> list[Item]:
    if isinstance(order, set | frozenset):
        raise TypeError("order must be a list of items: a set has no order.")
    try:
        items = db.resolve(order)
    except KeyError as error:
        raise ValueError(
            f"order has {error}, which is in no basket. Give a list of items."
        ) from None
    if len(set(items)) < len(items):
        twice = next(item for item in items if items.count(item) > 1)
        raise ValueError(f"order has {twice!r} twice. List each item once.")
    return items
