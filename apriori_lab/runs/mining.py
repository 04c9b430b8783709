"""Runs that hold itemsets, and what can be derived from them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Self, cast

from ..data.items import Item, Itemset
from ..data.thresholds import Share, Threshold
from ..data.transactions import Transactions
from ..data.words import many
from ..limits import MOST_ITEMSETS_DRAWN
from ..mining import condensed
from ..mining.eclat import eclat
from ..mining.events import Emit, Event
from ..mining.limits import LIMIT, Guard
from ..trace.condensed import CondenseNarrator, RecoverNarrator
from ..trace.naming import Naming
from ..trace.worked import CondensedWriter
from ..views.board import Board, Counters, View
from ..views.kin import Kin, kin_stage
from ..views.questions import Asker, CondensedAsker
from ..views.storyboards import condense_views, recover_views
from ..views.work import CondensedWork
from .fates.base import Fates, deciding, story
from .focus import MOST_FOCUSED, chosen_items, closest_look
from .itemsets import Itemsets
from .moments import first_step
from .rules import RulesRun
from .run import Run
from .why import Why

if TYPE_CHECKING:
    import pandas


class ItemsetRun(Run):
    """A run whose result is itemsets with their counts."""

    db: Transactions
    itemsets: Itemsets
    kind = "frequent"

    @abstractmethod
    def focus(self, items: Iterable[Item]) -> Self: ...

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

    @property
    @abstractmethod
    def _whole(self) -> Self:
        """The run that this is a focus of, or else itself."""

    def _counts(self) -> Itemsets:
        """Every count that is known without going back to the baskets."""
        return self.itemsets

    def _browser(self) -> str:
        return self.itemsets._repr_html_()

    def _result(self) -> str:
        return repr(self.itemsets).replace("itemset", f"{self.kind} itemset", 1)


class RuleSource(ItemsetRun):
    """A run whose itemsets can give rules."""

    def rules(
        self, min_confidence: Share, *, max_consequent: int | None = None, limit: int = LIMIT
    ) -> RulesRun:
        """The confident rules of these itemsets: a sequence of rules, and a run with a player.

        min_confidence: 0.7, Fraction(7, 10) or "70%".
        max_consequent: the most items on a rule's right side. With 1, the rules are those
            of arules with minlen=2.
        """
        return RulesRun(self, min_confidence, max_consequent, limit)


class Focusable(RuleSource):
    """A run that mines the baskets."""

    _focus_of: "Focusable | None" = None

    def focus(self, items: Iterable[Item]) -> Self:
        """This run in full detail for up to seven items, with the whole run's counts.

        A sentence that the other items would change starts "With only these items". Its `why`,
        and its closed and maximal itemsets, are those of the whole run.
        """
        whole = self._whole
        run = whole._on(whole.db.only(chosen_items(whole.db, items)))
        run._focused, run._focus_of = True, whole
        return cast(Self, run)

    def why(self, itemset: Iterable[Item]) -> Why:
        """What became of an itemset, and why. `str` of the result is the explanation."""
        items, fates = self._whole.db.known(itemset), self._whole._fates()
        if not items:
            raise ValueError("Name at least one item.")
        chain = fates.chain(items)
        decided = deciding(chain)
        shown = items if len(items) <= MOST_FOCUSED else decided.itemset
        moment = partial(closest_look, self, shown, partial(fates.step, decided))
        return Why(chain[0].fate, story(chain), chain[0].cause, partial(fates.stage, chain), moment)

    @property
    def _whole(self) -> Self:
        return cast(Self, self._focus_of or self)

    @abstractmethod
    def _fates(self) -> Fates:
        """What this run does with any itemset."""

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


class CondensedRun(RuleSource):
    """The closed or the maximal itemsets of a run. A focus has those of the whole run."""

    def __init__(self, source: "MiningRun", kind: str) -> None:
        self.db, self.source, self.kind = source.db, source, kind
        self._focused = source._focused
        self.title = f"{kind.capitalize()} itemsets"
        self.itemsets = Itemsets(self.db, self._mine())

    @property
    def settings(self) -> str:
        settings = f"{many(len(self.db), 'basket')} · {self.source.threshold}"
        if self._focused:
            settings += f" · those within {self._narrator().basket(self.db.items)}"
        return settings

    def recover(self) -> "RecoveryRun":
        """The way back to every frequent itemset, from these alone."""
        return RecoveryRun(self)

    def focus(self, items: Iterable[Item]) -> "CondensedRun":
        """This run in full detail for the itemsets made of up to seven items."""
        return CondensedRun(self.source.focus(items), self.kind)

    def why(self, itemset: Iterable[Item]) -> Why:
        """Whether an itemset is closed or maximal, with the superset that settles it."""
        whole = self.source._whole
        items = whole.db.known(itemset)
        if items not in whole.itemsets:
            return self.source.why(items)
        above = self._supersets(items)
        witness, count = condensed.best_supersets(above).get(items), whole.itemsets[items]
        event = condensed.SupersetsChecked(items, count, witness, above.get(witness or (), 0))
        fate = "maximal" if event.maximal else "closed" if event.closed else "not closed"
        narrator = CondenseNarrator(whole.db, whole.db, self.kind)
        subject, *others = (
            Kin(narrator.names(c), "frequent", f"{whole.itemsets[c]:,}", "lead")
            for c in (items, witness)
            if c
        )
        stage = partial(kin_stage, subject, others, (), "", below=True)
        moment = partial(closest_look, self, items, partial(_checked_at, items))
        return Why(fate, narrator.tell(event).text, witness, stage, moment)

    @cached_property
    def _whole(self) -> "CondensedRun":
        return CondensedRun(self.source._whole, self.kind) if self._focused else self

    @property
    def _focus(self) -> set[Item] | None:
        return set(self.db.items) if self._focused else None

    def _supersets(self, itemset: Itemset) -> dict[Itemset, int]:
        """The whole run's frequent itemsets that have one item more."""
        db, frequent = self.source._whole.db, self.source._whole.itemsets
        grown = (db.itemset((*itemset, item)) for item in db.items if item not in itemset)
        return {superset: frequent[superset] for superset in grown if superset in frequent}

    def _counts(self) -> Itemsets:
        return self.source.itemsets

    def _algorithm(self, guard: Guard, emit: Emit, outline: bool) -> dict[Itemset, int]:
        frequent = self.source.itemsets
        if self._focused:
            counts = dict(frequent.items())
            for itemset in frequent:
                counts |= self._supersets(itemset)
            frequent = Itemsets(self.source._whole.db, counts)
        ordered = frequent.in_order() if emit else frequent
        return condensed.condense(ordered, self.kind == "maximal", emit, outline, self._focus)

    def _narrator(self) -> CondenseNarrator:
        return CondenseNarrator(self.db, self.source._whole.db, self.kind)

    def _views(self, board: Board) -> list[View]:
        return condense_views(board, self.kind, self.itemsets.in_order())

    def _drawable(self, events: list[Event]) -> bool:
        return len(self.source.itemsets) <= MOST_ITEMSETS_DRAWN

    def _askers(self, naming: Naming) -> list[Asker]:
        return [CondensedAsker(naming)]

    def _writer(self) -> CondensedWriter:
        return CondensedWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return CondensedWork(counters, detailed, recovering=False)


def _checked_at(itemset: Itemset, board: Board) -> int | None:
    if board.detailed:
        return first_step(board, condensed.SupersetsChecked, itemset=itemset)
    return first_step(board, condensed.SizeChecked, k=len(itemset))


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
        known, focus = self._start._whole.itemsets, self._start._focus
        return condensed.recover(known.in_order() if emit else known, emit, outline, focus)

    def _narrator(self) -> RecoverNarrator:
        start = self._start
        return RecoverNarrator(start.db, start._whole.db, start.kind, self._truth, len(self.lost))

    def _views(self, board: Board) -> list[View]:
        return recover_views(board, self._start.kind, self._truth)

    def _drawable(self, events: list[Event]) -> bool:
        return len(self.at_least) <= MOST_ITEMSETS_DRAWN

    def _askers(self, naming: Naming) -> list[Asker]:
        return [CondensedAsker(naming)]

    def _writer(self) -> CondensedWriter:
        return CondensedWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return CondensedWork(counters, detailed, recovering=True)

    def _result(self) -> str:
        known = len(self._start._whole.itemsets)
        return (
            f"{many(len(self.at_least), 'frequent itemset')} from {known:,} "
            f"{self._start.kind}; {many(len(self.lost), 'count')} lost"
        )
