"""Runs that hold itemsets, and what can be derived from them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Self, cast

from ..data.items import Item, Itemset
from ..data.thresholds import Share, Threshold
from ..data.transactions import Transactions
from ..data.words import many
from ..mining import condensed
from ..mining.candidates import parents
from ..mining.eclat import eclat
from ..mining.events import Emit, Event
from ..mining.limits import LIMIT, Guard
from ..trace.condensed import CondenseNarrator, RecoverNarrator
from ..trace.worked import CondensedWriter
from ..views.board import Board, Counters
from ..views.kin import Kin, kin_stage
from ..views.storyboards import condense_views, recover_views
from ..views.work import CondensedWork
from .focus import MOST_FOCUSED, chosen_items
from .itemsets import Itemsets
from .rules import RulesRun
from .run import Run
from .why import Inquiry, Why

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
        rules._focused, rules._why_not = self._focused, self.why
        return rules

    @abstractmethod
    def why(self, itemset: Iterable[Item]) -> Why: ...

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

    def why(self, itemset: Iterable[Item]) -> Why:
        """What became of an itemset, and why. `str` of the result is the explanation."""
        items = self.db.known(itemset)
        if not items:
            raise ValueError("Name at least one item.")
        inquiry = Inquiry(self.db, self._events_for(items), self._need, self._parents)
        fate, text, cause = inquiry.fate(items)

        def moment() -> tuple[Run, int | None]:
            run = self if self._board.detailed or items[MOST_FOCUSED:] else self.focus(items)
            deciding, decided = items, run._board.decided
            while deciding and deciding not in decided:
                deciding = inquiry.fate(deciding)[2] or ()
            return run, decided.get(deciding)

        return Why(fate, text, cause, lambda: inquiry.stage(items, cause), moment)

    def _events_for(self, items: Itemset) -> list[Event]:
        """The events of a run on these items alone, where the counts do not tell the fate."""
        return []

    def _events_on(self, items: Itemset) -> list[Event]:
        events: list[Event] = []
        self._on(self.db.only(items))._mine(emit=events.append)
        return events

    def _joined_from(self, order: Iterable[Item]) -> list[Itemset]:
        """An itemset's two parents, given its items in the order of the search."""
        return [self.db.itemset(parent) for parent in parents(tuple(order))]

    @abstractmethod
    def _need(self, itemset: Itemset) -> int:
        """An itemset's threshold."""

    @abstractmethod
    def _parents(self, itemset: Itemset) -> list[Itemset] | None:
        """The itemsets that must be frequent for this one to be made, if that can be said."""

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

    def _need(self, itemset: Itemset) -> int:
        return self.min_count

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

    def why(self, itemset: Iterable[Item]) -> Why:
        """Whether an itemset is closed or maximal, with the superset that settles it."""
        items, frequent, naming = self.db.known(itemset), self.source.itemsets, self._narrator()
        if items not in frequent:
            return self.source.why(items)
        grown = (self.db.itemset((*items, item)) for item in self.db.items if item not in items)
        above = {superset: frequent[superset] for superset in grown if superset in frequent}
        witness, count = condensed.best_supersets(above).get(items), frequent[items]
        event = condensed.SupersetsChecked(items, count, witness, above.get(witness or (), 0))
        fate = "maximal" if event.maximal else "closed" if event.closed else "not closed"
        nodes = [
            Kin(naming.names(c), "frequent", f"{frequent[c]:,}", "lead")
            for c in (items, witness)
            if c
        ]
        return Why(
            fate,
            naming.tell(event).text,
            witness,
            lambda: kin_stage(nodes[0], nodes[1:], (), "", below=True),
            lambda: (self, self._board.decided.get(items)),
        )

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
