"""A run of Apriori with a student's function."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from ....data.items import Item, Itemset
from ....data.table import Table
from ....data.thresholds import Share, Threshold
from ....data.transactions import Transactions
from ....engine.board import Board, Counters, View
from ....engine.events import Emit, Event
from ....engine.guard import Guard
from ....engine.steps import Step
from ....limits import MOST_CANDIDATES_DRAWN, MOST_ITEMSETS_DRAWN
from ....runs.why import Why
from ...condensed.run import CondensedRun
from ...miner.fates import deciding
from ...rules.run import RulesRun
from .. import algorithm
from ..levels import Level
from ..procedures import Counted
from ..run import AprioriRun, apriori
from ..strategies import Counting, Generation
from ..watch import LevelWatch
from .audit import Answer, Audit
from .events import LevelCompared, Missed
from .fates import OwnFates
from .itemsets import IncompleteItemsets
from .narration import OwnNarrator
from .procedures import OwnProcedures
from .storyboard import own_views
from .wording import incomplete, verdict
from .work import OwnWork
from .worked import OwnWriter

if TYPE_CHECKING:
    import pandas

type Ask = Callable[[int, list[Itemset]], list[Itemset]]  # from k and Fₖ₋₁ to the candidates


class OwnRun(AprioriRun):
    """A run of Apriori with your own apriori-gen. See `apriori`."""

    def __init__(
        self,
        db: Transactions,
        threshold: Threshold,
        ask: Ask,
        name: str,
        count: Counting,
        max_length: int,
        limit: int,
    ) -> None:
        right = apriori(
            db, min_count=threshold.count, shortcuts=True, max_length=max_length, limit=limit
        )
        self._audit = Audit(db, threshold.count, right.itemsets.in_order())
        self._ask, self._name = ask, name
        super().__init__(db, threshold, Generation(), count, False, max_length, limit)
        del self._ask  # the audit has every answer now, and can be pickled
        self.title = "Your Apriori"
        if self._audit.lost:
            self.title += " (incomplete)"
            self.itemsets = IncompleteItemsets(db, self.itemsets._counts, incomplete(self._audit))

    @property
    def agrees(self) -> bool:
        """Did your function give just what apriori-gen gives, at every level?"""
        return self._audit.parts_at is None

    @property
    def lost(self) -> dict[Itemset, int]:
        """The frequent itemsets that this run lacks, with their counts."""
        return dict(self._audit.lost)

    @property
    def settings(self) -> str:
        return f"{super().settings} · candidates: {self._name}"

    def level(self, k: int) -> Level:
        level = super().level(k)
        if not self._audit.lost_at(k):
            return level
        frequent = IncompleteItemsets(self.db, level.frequent._counts, incomplete(self._audit))
        return replace(level, frequent=frequent)

    def rules(self, min_confidence: Share, **options: Any) -> RulesRun:
        self._need_all("its rules")
        return super().rules(min_confidence, **options)

    def closed(self, *, shortcuts: bool | None = None) -> CondensedRun:
        self._need_all("its closed itemsets")
        return super().closed(shortcuts=shortcuts)

    def maximal(self, *, shortcuts: bool | None = None) -> CondensedRun:
        self._need_all("its maximal itemsets")
        return super().maximal(shortcuts=shortcuts)

    def focus(self, items: Iterable[Item]) -> Self:
        self._need_all("a focus of it")
        return super().focus(items)

    def to_frame(self) -> "pandas.DataFrame":
        self._need_all("a DataFrame of it")
        return super().to_frame()

    def _need_all(self, derived: str) -> None:
        if self._audit.lost:
            first = self._narrator().basket(next(iter(self._audit.lost)))
            raise ValueError(
                f"{incomplete(self._audit)}, so {derived} would mislead. Ask run.why about "
                f"{first}, and mend the function; or leave out candidates=."
            )

    def _algorithm(self, guard: Guard, emit: Emit) -> Counted:
        how = OwnProcedures(self.db, self._level_answer, self._count, LevelWatch(guard), emit)
        return algorithm.apriori(self.db, self.min_count, self._max_length, how, emit)

    def _level_answer(self, k: int, frequent: Counted) -> Answer:
        if k not in self._audit.levels:
            self._audit.add(k, frequent, self._ask(k, list(frequent)))
        return self._audit.levels[k]

    def _on(self, db: Transactions) -> "OwnRun":
        ask = partial(self._given_within, set(db.items))
        return OwnRun(
            db,
            self.threshold,
            ask,
            self._name,
            self._counting_on(db),
            self._max_length,
            self._limit,
        )

    def _given_within(self, items: set[Item], k: int, frequent: list[Itemset]) -> list[Itemset]:
        return [c for c in self._audit.levels[k].given if items.issuperset(c)]

    def _fates(self) -> OwnFates:
        return OwnFates(self._audit)

    def _why(self, items: Itemset, names: Mapping[str, str]) -> Why:
        """An incomplete run has no focus, so the step is in its own replay."""
        why = super()._why(items, names)
        return replace(why, _moment=partial(self._moment, items)) if self._audit.lost else why

    def _moment(self, items: Itemset) -> tuple[Self, int | None]:
        fates = self._capped_fates()
        return self, fates.moment(deciding(fates.chain(items)), self._board)

    def _new_narrator(self) -> OwnNarrator:
        return OwnNarrator(self.db, self.threshold, self._count, self._audit, self._max_length)

    def _views(self, board: Board) -> list[View]:
        return own_views(board, self._count, self._audit)

    def _writer(self) -> OwnWriter:
        return OwnWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return OwnWork(counters, self.counting, len(self._audit.lost))

    def _drawable(self, events: list[Event]) -> bool:
        """What is missed or lost is drawn too."""
        faults = sum(len(level.faults) for level in self._audit.levels.values())
        few = len(self.itemsets) + len(self._audit.lost) <= MOST_ITEMSETS_DRAWN
        return few and faults <= MOST_CANDIDATES_DRAWN and super()._drawable(events)

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        match step.event:
            case LevelCompared():
                return number
            case Missed(lost=lost):
                return Missed, lost
        return super()._in_lecture(number, step)

    def _result(self) -> str:
        return f"{verdict(self._whole._audit)}\n{super()._result()}"

    def _answer(self) -> Table:
        table = super()._answer()
        if not self._audit.lost:
            return table
        return replace(table, columns=["itemset found (incomplete)", *table.columns[1:]])
