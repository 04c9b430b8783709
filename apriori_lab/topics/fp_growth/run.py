"""FP-Growth, as users call it."""

from collections.abc import Hashable, Iterable
from functools import partial

from ...data.items import Item, Itemset
from ...data.thresholds import Share, Threshold, threshold, whole_number
from ...data.transactions import Baskets, Transactions, as_transactions
from ...data.words import listed
from ...engine.blocks import Blocks, empty_blocks
from ...engine.board import Board, Counters, View
from ...engine.events import Emit, Event
from ...engine.guard import Foresight, Guard
from ...engine.lengths import length_cap
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.steps import Step
from ...limits import LIMIT, MOST_FP_NODES, MOST_HOMEWORK_NODES, MOST_ITEMSETS_DRAWN
from ...runs.itemsets import Itemsets
from ...runs.options import flag, one_of
from ..eclat.foresight import foresee
from ..miner.run import MiningRun
from . import algorithm
from .algorithm import Base
from .events import TreeBuilt
from .fates import FpGrowthFates
from .lecture import example_of
from .meter import Meter
from .narration import FpGrowthNarrator
from .questions import FpAsker
from .shortcuts import EQUAL_PATHS, FREE_ITEMS, SHORTCUTS, equal_paths_together, method_with, usual
from .storyboard import fp_growth_views
from .tree import FPTree, Header
from .work import FpWork
from .worked import FpWriter


class FpGrowthRun(MiningRun):
    """A run of FP-Growth. See `fp_growth`."""

    title = "FP-Growth"

    def __init__(
        self,
        db: Transactions,
        threshold: Threshold,
        order: list[Item] | None,
        shortcuts: tuple[str, ...],
        max_length: int,
        limit: int,
    ) -> None:
        self._max_length = max_length
        self.db, self.threshold, self._order, self._limit = db, threshold, order, limit
        self.shortcuts = shortcuts
        if FREE_ITEMS in shortcuts:
            self._has_details = False
            self._outline_by_choice = FREE_ITEMS not in usual(db, threshold.count)
        self.itemsets = Itemsets(db, self._mine())

    @property
    def settings(self) -> str:
        parts = [super().settings]
        if self._order:
            names = self.db._called(self._renamed).names
            parts.append(f"order {listed([names[item] for item in self._order], 5)}")
        if self.shortcuts:
            parts.append(f"shortcuts: {listed(self.shortcuts)}")
        return " · ".join(parts)

    @property
    def order(self) -> list[Item]:
        """The frequent items, from the root down."""
        return list(self._header())

    def tree(self, suffix: Iterable[Item] = ()) -> dict[Itemset, int]:
        """The FP-tree, or a suffix's conditional tree: each node's path, and its count.

        It is the book's tree, with the items that a shortcut may set aside.
        """
        return self._tree_of(suffix)[1].paths()

    def pattern_base(self, suffix: Iterable[Item]) -> dict[Itemset, int]:
        """The conditional pattern base of a suffix: each prefix path, and its count."""
        return dict(self._tree_of(suffix)[0])

    def _header(self) -> Header:
        return algorithm.frequent_in_order(self.db.counts, self.min_count, self._order)

    def _tree_of(self, suffix: Iterable[Item]) -> tuple[Base, FPTree]:
        """The algorithm's own steps, down to one suffix, without mining the others."""
        itemset, header = self._frequent(suffix), self._header()
        tree = algorithm.build_tree(self.db, equal_paths_together(self.db, header), header)
        base: Base = []
        for item in sorted(itemset, key=tree.rank, reverse=True):
            base = algorithm.pattern_base(tree, (item,))
            header = algorithm.recount(base, tree, self.min_count)
            tree = algorithm.conditional_tree(base, header, tree)
        return base, tree

    def _frequent(self, suffix: Iterable[Item]) -> Itemset:
        itemset = self._whole.db.known(suffix)
        if outside := [item for item in itemset if item not in self.db.rank]:
            raise ValueError(f"{outside[0]!r} is not in this focus. Ask the whole run.")
        if itemset and self.db.count(itemset) < self.min_count:
            names = ", ".join(self.db.names[item] for item in itemset)
            raise ValueError(
                f"{{{names}}} has no conditional tree, because it is not frequent: its count is "
                f"{self.db.count(itemset):,}, and the threshold is {self.min_count:,}."
            )
        return itemset

    def _foresight(self) -> Foresight:
        return partial(foresee, self.db, self.min_count, self._limit, max_length=self._max_length)

    def _fates(self) -> FpGrowthFates:
        return FpGrowthFates(self.db, self.min_count, self.order, FREE_ITEMS in self.shortcuts)

    def _on(self, db: Transactions) -> "FpGrowthRun":
        order = self._order and [item for item in self._order if item in db.rank]
        shortcuts = tuple(name for name in self.shortcuts if name != FREE_ITEMS)
        return FpGrowthRun(db, self.threshold, order, shortcuts, self._max_length, self._limit)

    def _algorithm(self, guard: Guard, emit: Emit) -> Blocks:
        db, cap, method = self.db, self._max_length, method_with(self.shortcuts)
        found = empty_blocks(db, guard, cap)
        guard.explosion(db, self.min_count, cap)
        if emit.phases:
            emit = Meter(found, emit)
        algorithm.fp_growth(db, self.min_count, cap, self._order, method, found.keep, emit)
        return found

    def _new_narrator(self) -> FpGrowthNarrator:
        own_order, sets_aside = self._order is not None, FREE_ITEMS in self.shortcuts
        return FpGrowthNarrator(self.db, self.threshold, own_order, sets_aside, self._max_length)

    def _views(self, board: Board) -> list[View]:
        return fp_growth_views(board, self.itemsets, super().settings, self._order)

    def _drawable(self, events: list[Event]) -> bool:
        nodes = sum(e.nodes for e in events if isinstance(e, TreeBuilt))
        most = MOST_HOMEWORK_NODES if self.db.watchable else MOST_FP_NODES
        return nodes <= most and len(self.itemsets) <= MOST_ITEMSETS_DRAWN

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        return example_of(self.trace, number)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [FpAsker(naming, self._max_length)]

    def _writer(self) -> FpWriter:
        return FpWriter(self._narrator(), EQUAL_PATHS in self.shortcuts)

    def _work(self, counters: Counters, detailed: bool) -> View:
        return FpWork(counters, detailed)


def fp_growth(
    db: Baskets,
    min_support: Share | None = None,
    *,
    min_count: int | None = None,
    order: Iterable[Item] | None = None,
    shortcuts: bool | Iterable[str] | None = None,
    max_length: int | None = None,
    limit: int = LIMIT,
) -> FpGrowthRun:
    """Find the frequent itemsets from an FP-tree. As a cell's last line, the run is a player.

    db: Transactions, or anything that Transactions takes.
    min_support: a share of the baskets: 0.6, Fraction(3, 5) or "60%". Or give min_count.
    order: the frequent items from the root down, to match a book. The default is commonest
        first, with ties in item order.
    shortcuts: False is the book's algorithm, and True takes them all. Or list some of "bulk count",
        "equal paths" and "free items". By default none is taken for up to 30 baskets.
    max_length: the most items in an itemset. The search stops there.
    limit: the most itemsets before the run is refused.

    >>> fp_growth([["p", "q"], ["p"], ["p", "q", "r"]], min_count=2).tree()
    {('p',): 3, ('p', 'q'): 2}
    """
    db = as_transactions(db)
    minimum = threshold(len(db), min_support, min_count)
    items = None if order is None else _order(db, order, minimum.count)
    taken = usual(db, minimum.count) if shortcuts is None else _shortcuts(shortcuts)
    return FpGrowthRun(
        db, minimum, items, taken, length_cap(max_length), whole_number("limit", limit, 1)
    )


def _shortcuts(wanted: bool | Iterable[str]) -> tuple[str, ...]:
    if not isinstance(wanted, Iterable):
        return SHORTCUTS if flag("shortcuts", wanted) else ()
    names = [wanted] if isinstance(wanted, str) else wanted
    chosen = {one_of("shortcuts, unless it is True or False,", name, SHORTCUTS) for name in names}
    return tuple(name for name in SHORTCUTS if name in chosen)


def _order(db: Transactions, order: Iterable[Item], min_count: int) -> list[Item]:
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
    given = set(items)
    if forgotten := [repr(i) for i, n in db.counts.items() if n >= min_count and i not in given]:
        raise ValueError(f"order must list every frequent item, and it lacks {listed(forgotten)}.")
    return items
