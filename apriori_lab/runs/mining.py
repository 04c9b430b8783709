"""Runs that hold itemsets, and what can be derived from them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Self, cast

from ..data.items import Item, Itemset
from ..data.thresholds import Share, Threshold
from ..data.transactions import Transactions
from ..data.words import many
from ..mining import condensed
from ..mining.eclat import eclat
from ..mining.events import Emit
from ..mining.limits import LIMIT, Guard
from ..trace.condensed import CondenseNarrator, RecoverNarrator
from ..trace.worked import CondensedWriter
from ..views.board import Board, Counters
from ..views.storyboards import condense_views, recover_views
from ..views.work import CondensedWork
from .focus import chosen_items
from .itemsets import Itemsets
from .rules import RulesRun
from .run import Run

if TYPE_CHECKING:
    import pandas


class ItemsetRun(Run):
    """A run whose result is itemsets with their counts."""

    db: Transactions
    itemsets: Itemsets
    kind = "frequent"

    def rules(
        self, min_confidence: Share, *, max_consequent: int | None = None, limit: int = LIMIT
    ) -> RulesRun:
        """The confident rules of these itemsets: a sequence of rules, and a run with a player.

        min_confidence: 0.7, Fraction(7, 10) or "70%".
        max_consequent: the most items on a rule's right side. With 1, the rules are arules'.
        """
        options = min_confidence, max_consequent, limit
        rules = RulesRun(self.db, self.itemsets, self._counts(), *options)
        rules._focused = self._focused
        return rules

    def to_frame(self) -> "pandas.DataFrame":
        """The itemsets as mlxtend gives them: `support`, and `itemsets` as frozensets."""
        import pandas

        rows = self.itemsets.in_order().items()
        return pandas.DataFrame(
            {
                "support": pandas.Series([count / len(self.db) for _, count in rows], dtype=float),
                "itemsets": pandas.Series([frozenset(items) for items, _ in rows], dtype=object),
            }
        )

    def _counts(self) -> Itemsets:
        """Every count that is known without going back to the baskets."""
        return self.itemsets

    def _browser(self) -> str:
        return self.itemsets._repr_html_()

    def _result(self) -> str:
        return repr(self.itemsets).replace("itemset", f"{self.kind} itemset", 1)


class Focusable(ItemsetRun):
    """A run that mines the baskets."""

    def focus(self, items: Iterable[Item]) -> Self:
        """This run in full detail for up to seven items, with the whole run's counts.

        A sentence that the other items would change starts "With only these items".
        """
        run = self._on(self.db.only(chosen_items(self.db, items)))
        run._focused = True
        return cast(Self, run)

    @abstractmethod
    def _on(self, db: Transactions) -> "Focusable":
        """The same algorithm and options, on some of the items."""


class MiningRun(Focusable):
    """A run that finds all the itemsets that reach one threshold."""

    threshold: Threshold

    @property
    def min_count(self) -> int:
        """The count that the threshold came to."""
        return self.threshold.count

    @property
    def settings(self) -> str:
        return f"{many(len(self.db), 'basket')} · {self.threshold}"

    def closed(self) -> "CondensedRun":
        """The frequent itemsets that have no superset with the same count."""
        return CondensedRun(self, "closed")

    def maximal(self) -> "CondensedRun":
        """The frequent itemsets that have no frequent superset."""
        return CondensedRun(self, "maximal")

    def _foresight(self) -> Callable[[], object] | None:
        return lambda: eclat(self.db, self.min_count, False, Guard(self._limit))


class CondensedRun(ItemsetRun):
    """The closed or the maximal itemsets of a run."""

    def __init__(self, source: MiningRun, kind: str) -> None:
        self.db, self.source, self.kind = source.db, source, kind
        self._focused = source._focused
        self.title = f"{kind.capitalize()} itemsets"
        self.itemsets = Itemsets(self.db, self._mine())

    @property
    def settings(self) -> str:
        return f"{many(len(self.db), 'basket')} · {self.source.threshold}"

    def recover(self) -> "RecoveryRun":
        """The way back to every frequent itemset, from these alone."""
        return RecoveryRun(self)

    def _counts(self) -> Itemsets:
        return self.source.itemsets

    def _algorithm(self, guard: Guard, emit: Emit, outline: bool) -> dict[Itemset, int]:
        frequent = self.source.itemsets.in_order() if emit else self.source.itemsets
        return condensed.condense(frequent, self.kind == "maximal", emit, outline)

    def _narrator(self) -> CondenseNarrator:
        return CondenseNarrator(self.db, self.kind)

    def _views(self, board: Board) -> list[object]:
        return condense_views(board, self.kind, self.itemsets.in_order())

    def _writer(self) -> CondensedWriter:
        return CondensedWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> object:
        return CondensedWork(counters, detailed, recovering=False)


class RecoveryRun(Run):
    """Every frequent itemset, from the closed or the maximal ones.

    `at_least` has the counts that can be derived, and `lost` the true counts that are higher.
    """

    def __init__(self, start: CondensedRun) -> None:
        self._start, self._truth = start, start.source.itemsets
        self._focused = start._focused
        self.title = f"From the {start.kind} itemsets"
        self.at_least = Itemsets(start.db, self._mine())
        derived = dict(self.at_least.items())
        self.lost = Itemsets(start.db, {c: n for c, n in self._truth.items() if n > derived[c]})

    @property
    def itemsets(self) -> Itemsets:
        """The recovered itemsets with their exact counts, which only closed itemsets can give."""
        if self._start.kind != "closed":
            raise AttributeError(
                "Maximal itemsets give only lower bounds: see .at_least and .lost."
            )
        return self.at_least

    @property
    def settings(self) -> str:
        return self._start.settings

    def _algorithm(self, guard: Guard, emit: Emit, outline: bool) -> dict[Itemset, int]:
        known = self._start.itemsets
        return condensed.recover(known.in_order() if emit else known, emit, outline)

    def _narrator(self) -> RecoverNarrator:
        return RecoverNarrator(self._start.db, self._start.kind, self._truth, len(self.lost))

    def _views(self, board: Board) -> list[object]:
        return recover_views(board, self._start.kind, self._truth)

    def _writer(self) -> CondensedWriter:
        return CondensedWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> object:
        return CondensedWork(counters, detailed, recovering=True)

    def _result(self) -> str:
        return (
            f"{many(len(self.at_least), 'frequent itemset')} from {len(self._start.itemsets):,} "
            f"{self._start.kind}; {many(len(self.lost), 'count')} lost"
        )
