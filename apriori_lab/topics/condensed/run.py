"""Closed and maximal itemsets, and their recovery, as users call them."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ...data.items import Item, Itemset
from ...data.table import Table
from ...data.transactions import Transactions
from ...data.words import many
from ...engine.board import Board, Counters, View
from ...engine.events import Emit, Event, Size
from ...engine.guard import Guard
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.recording import record
from ...engine.steps import Step
from ...engine.worked import whole_table
from ...limits import MOST_ITEMSETS_DRAWN, MOST_ONE_BY_ONE
from ...runs.focus import closest_look
from ...runs.itemsets import Itemsets
from ...runs.moments import first_step
from ...runs.options import flag
from ...runs.run import Run
from ...runs.why import Why
from ..rules.run import RuleSource
from . import algorithm
from .algorithm import Counts
from .events import Recovered, SizeChecked, SizeRecovered, SupersetsChecked
from .examples import SizeExamples
from .narration import CondenseNarrator, RecoverNarrator
from .questions import CondensedAsker
from .results import CondensedResults, Recovery
from .shortcuts import ShortlistEmit, one_item_larger, shortlist
from .storyboard import condense_outline, condense_views, reason_stage, recover_views
from .verdicts import verdict
from .work import CondensedWork
from .worked import CondensedWriter

if TYPE_CHECKING:
    from ..miner.run import MiningRun

OTHER = {"closed": "maximal", "maximal": "closed"}


class CondensedRun(RuleSource):
    """The closed or the maximal itemsets of a run. A focus has those of the whole run."""

    def __init__(self, source: "MiningRun", kind: str, shortcuts: bool | None = None) -> None:
        source._whole._need_supersets(kind)
        self.db, self.source, self.kind = source.db, source, kind
        self._focused, size = source._focused, len(source.itemsets)
        wanted = size > MOST_ONE_BY_ONE if shortcuts is None else flag("shortcuts", shortcuts)
        self.shortcuts = wanted and not self._focused
        self._has_details = not self.shortcuts
        self._outline_by_choice = self.shortcuts and size <= MOST_ITEMSETS_DRAWN
        self.title = f"{kind.capitalize()} itemsets"
        self.itemsets = Itemsets(self.db, self._mine())

    @property
    def settings(self) -> str:
        settings = f"{many(len(self.db), 'basket')} · {self.source.threshold}{self._cap_setting}"
        if self._focused:
            settings += f" · those within {self._narrator().basket(self.db.items)}"
        if self.shortcuts:
            settings += " · shortcuts"
        return settings

    @property
    def _cap(self) -> int:
        return self.source._cap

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
        return self._why(items, {})

    def _why(self, items: Itemset, names: Mapping[str, str]) -> Why:
        event, db = self._check(items), self.source._whole.db._called(names)
        fate = "maximal" if event.maximal else "closed" if event.closed else "not closed"
        narrator = CondenseNarrator(db, db, self.kind)
        stage = partial(reason_stage, self._results, event, Naming(db))
        moment = partial(closest_look, self, items, partial(_checked_at, items))
        told = narrator.tell(event).text
        return Why(fate, told, event.witness, stage, moment, partial(self._why, items))

    @cached_property
    def _whole(self) -> "CondensedRun":
        return CondensedRun(self.source._whole, self.kind) if self._focused else self

    @cached_property
    def _results(self) -> CondensedResults:
        whole = self.source._whole
        return CondensedResults(whole.db, whole.itemsets, whole.min_count)

    @property
    def _all_baskets(self) -> Transactions:
        """With the items that a focus leaves out, and with an instructor's names."""
        return self.source._whole.db._called(self._renamed)

    def _check(self, itemset: Itemset) -> SupersetsChecked:
        """The algorithm's step for one frequent itemset of the whole run."""
        tested = {itemset: self.source._whole.itemsets[itemset]}
        events = record(partial(self._condense_few, tested), details=True).events
        return next(event for event in events if isinstance(event, SupersetsChecked))

    def _condense_few(self, tested: Counts, emit: Emit) -> Counts:
        whole = self.source._whole
        supersets = one_item_larger(whole.db, whole.itemsets, tested)
        return algorithm.condense(tested, supersets, self.kind == "maximal", emit)

    def _counts(self) -> Itemsets:
        return self.source.itemsets

    def _algorithm(self, guard: Guard, emit: Emit) -> Counts:
        itemsets = self.source.itemsets
        if self.shortcuts:
            if emit.phases:
                emit = ShortlistEmit(itemsets, emit)
            itemsets = Itemsets(self.db, shortlist(self.db, itemsets))
        tested = itemsets.in_order() if emit.phases else itemsets
        if self._focused:
            return self._condense_few(tested, emit)
        return algorithm.condense(tested, tested, self.kind == "maximal", emit)

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        """An itemset with each verdict; or in an outline, each size. Then how the kinds nest."""
        match step.event:
            case SupersetsChecked() as check:
                return verdict(check)
            case SizeChecked() if self.trace.finest != Size.PHASE:
                return None
        return number

    def _new_narrator(self) -> CondenseNarrator:
        return CondenseNarrator(self.db, self._all_baskets, self.kind)

    def _views(self, board: Board) -> list[View]:
        kept, whole = self.itemsets.in_order(), Naming(self._all_baskets)
        if board.detailed:
            return condense_views(board, whole, self._results, self.kind, kept)
        other = CondensedRun(self.source, OTHER[self.kind], self.shortcuts)
        closed, maximal = (self, other) if self.kind == "closed" else (other, self)
        pick = SizeExamples(board.naming, self._results, closed.itemsets, maximal.itemsets)
        return condense_outline(board, whole, self.kind, kept, pick)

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
        return first_step(board, SupersetsChecked, itemset=itemset)
    return first_step(board, SizeChecked, k=len(itemset))


class RecoveryRun(Run):
    """Every frequent itemset, from the closed or the maximal ones.

    `at_least` has the counts that can be derived, and `lost` the true counts that are higher.
    """

    _needs_givens = False  # its first picture is the known itemsets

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
        return self._start._called(self._renamed).settings

    def _algorithm(self, guard: Guard, emit: Emit) -> Counts:
        known, wanted = self._start._whole.itemsets, set(self._start.db.items).issuperset
        return algorithm.recover(known.in_order() if emit.phases else known, wanted, emit)

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        """A count that is recovered, and one that is lost; or in an outline, each size."""
        match step.event:
            case Recovered(itemset=itemset):
                return "lost" if itemset in self.lost else "exact"
            case SizeRecovered() if self.trace.finest != Size.PHASE:
                return None
        return number

    def _new_narrator(self) -> RecoverNarrator:
        start = self._start._called(self._renamed)
        return RecoverNarrator(
            start.db, start._all_baskets, start.kind, self._truth, len(self.lost)
        )

    def _views(self, board: Board) -> list[View]:
        whole = self._start._whole
        derived = RecoveryRun(whole).at_least if self._focused else self.at_least
        recovery = Recovery(whole.kind, whole.itemsets, derived, whole._results)
        naming = Naming(self._start._called(self._renamed)._all_baskets)
        return recover_views(board, naming, recovery, self.at_least)

    def _drawable(self, events: list[Event]) -> bool:
        return len(self.at_least) <= MOST_ITEMSETS_DRAWN

    def _askers(self, naming: Naming) -> list[Asker]:
        return [CondensedAsker(naming)]

    def _writer(self) -> CondensedWriter:
        return CondensedWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return CondensedWork(counters, detailed, recovering=True)

    def _browser(self) -> str:
        """The table that can be searched would call a bound a count."""
        if self._start.kind == "closed":
            return self.at_least._repr_html_()
        return self._answer()._repr_html_() if self._board.detailed else ""

    @property
    def _answers(self) -> int:
        return len(self.at_least)

    def _answer(self) -> Table:
        basket, exact = self._narrator().basket, self._start.kind == "closed"
        rows = [[basket(c), f"{count:,}"] for c, count in self.at_least.in_order().items()]
        return whole_table(["frequent itemset", "count" if exact else "count is at least"], rows)

    def _result(self) -> str:
        known = len(self._start._whole.itemsets)
        return (
            f"{many(len(self.at_least), 'frequent itemset')} from {known:,} "
            f"{self._start.kind}; {many(len(self.lost), 'count')} lost"
        )
