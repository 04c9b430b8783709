"""Rule generation, as users call it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, partial

from ...data.items import Item, Itemset
from ...data.table import Table
from ...data.thresholds import Share, exact_share, percent, whole_number
from ...data.words import many
from ...engine.board import Board, Counters, View
from ...engine.events import Emit, Event
from ...engine.guard import Guard
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.recording import Recorder
from ...engine.steps import Step
from ...engine.text import plain_text
from ...limits import LIMIT, MOST_RULES_DRAWN
from ...runs.focus import closest_look
from ...runs.itemset_run import ItemsetRun
from ...runs.moments import first_step
from ...runs.run import Run
from ...runs.why import Why
from .algorithm import Found, ap_genrules, generate_rules, up_to
from .counting import at_least
from .events import ItemsetDone, RulesEnded, RuleTested, SizeDone
from .lecture import example_of
from .meter import Meter
from .narration import RulesNarrator
from .questions import RulesAsker
from .reason import reason_stage
from .rule_list import RuleList
from .splits import Split
from .storyboard import rules_views
from .supports import Supports
from .work import RulesWork
from .worked import RulesWriter, kept_table

FIX = "Raise min_confidence or min_support, set max_consequent=1"


class RulesRun(Run, RuleList):
    """The rules of a run's itemsets: a sequence of rules, and as a cell's last line a player."""

    title = "Rules"

    def __init__(
        self, source: "ItemsetRun", min_confidence: Share, max_consequent: int | None, limit: int
    ) -> None:
        self.db, self._source, self._focused = source.db, source, source._focused
        self.min_confidence = exact_share("min_confidence", min_confidence, zero=True)
        self._largest = (
            None if max_consequent is None else whole_number("max_consequent", max_consequent, 1)
        )
        self._limit = whole_number("limit", limit, 1)
        self._itemsets = [itemset for itemset in source.itemsets.in_order() if len(itemset) > 1]
        self._supports = Supports(self.db, source._counts())
        super().__init__(self._supports, self._mine())

    @property
    def settings(self) -> str:
        largest = f" · consequents up to {self._largest}" if self._largest else ""
        return f"{many(len(self.db), 'basket')} · minconf {percent(self.min_confidence)}{largest}"

    def why(self, antecedent: Iterable[Item], consequent: Iterable[Item] = ()) -> Why:
        """What became of a rule, given as its two sides or as "a -> b", and why."""
        if isinstance(antecedent, str) and not consequent:
            antecedent, _, consequent = antecedent.replace("->", "→").partition("→")
            antecedent, consequent = antecedent.strip(), consequent.strip() or ()
        left, right = map(self._source._whole.db.known, (antecedent, consequent))
        if not left or not right or set(left) & set(right):
            raise ValueError("A rule needs an item on each side, and no item on both.")
        return self._why(left, right, {})

    def _why(self, left: Itemset, right: Itemset, names: Mapping[str, str]) -> Why:
        source, called = self._source._whole, partial(self._why, left, right)
        db = source.db._called(names)
        narrator = RulesNarrator(db, self.min_confidence, self._largest, source._counts())
        narrator.whole = itemset = db.itemset(left + right)
        name = narrator.rule(right).text
        if itemset not in source.itemsets:
            cause = self._source.why(itemset)._called(names)
            told = f"{name} is never considered, because its itemset is not in the result."
            text, brief = f"{told} {cause}", f"{told} {cause._brief or cause}"
            return replace(
                cause, fate="no itemset", text=text, cause=itemset, _called=called, _brief=brief
            )

        test = self._last_test(itemset, right)
        text, blamed = plain_text(narrator.on_rule_tested(test).sentence), None
        find = partial(_tested_at, itemset, test)
        if test.consequent == right:
            fate = "kept" if test.confident else "fails"
        elif test.confident:
            fate, find = "too long", partial(_tested_at, itemset, None)
            most = f"max_consequent={self._largest}"
            text = f"{name} has more than {most} items on its right."
        else:
            fate, blamed = "skipped", test.consequent
            text = f"{name} is never evaluated, because a rule above it failed. {text}"
        stage = partial(reason_stage, narrator, Split(left, right), test)
        return Why(fate, text, blamed, stage, partial(closest_look, self, itemset, find), called)

    def focus(self, items: Iterable[Item]) -> "RulesRun":
        """This run in full detail for the itemsets made of up to seven items."""
        return self._from(self._source.focus(items))

    @cached_property
    def _whole(self) -> "RulesRun":
        return self._from(self._source._whole) if self._focused else self

    def _from(self, source: "ItemsetRun") -> "RulesRun":
        return RulesRun(source, self.min_confidence, self._largest, self._limit)

    def _last_test(self, itemset: Itemset, consequent: Itemset) -> RuleTested:
        """On the way down to a rule, the first test that fails, or else the last one."""
        recorder = Recorder(details=True)
        supports = Supports(self._source._whole.db, {})
        largest = min(len(consequent), self._largest or len(consequent))
        ap_genrules(itemset, supports, self.min_confidence, up_to(largest), recorder)
        tests = [e for e in recorder.events if isinstance(e, RuleTested)]
        on_the_way = [test for test in tests if set(test.consequent) <= set(consequent)]
        return next((test for test in on_the_way if not test.confident), on_the_way[-1])

    def _browser(self) -> str:
        return RuleList._repr_html_(self)

    def _algorithm(self, guard: Guard, emit: Emit) -> list[Found]:
        given = self._itemsets, self._supports, self.min_confidence
        rules: list[Found] = []
        generate = up_to(self._largest)

        def keep(found: list[Found]) -> None:
            rules.extend(found)
            guard.found(len(rules), "rules", FIX)

        if emit.phases:
            emit = meter = Meter(generate, rules, emit)
            generate = meter.generate
        elif self._largest is None:  # a recorded run has passed this test before
            guard.size(at_least(*given, guard.limit), "rules", FIX)
        generate_rules(*given, generate, keep, emit)
        return rules

    def _new_narrator(self) -> RulesNarrator:
        return RulesNarrator(self.db, self.min_confidence, self._largest, self._source._counts())

    def _views(self, board: Board) -> list[View]:
        return rules_views(board, self._found, self._itemsets, self._supports)

    def _drawable(self, events: list[Event]) -> bool:
        possible = sum(e.possible for e in events if isinstance(e, RulesEnded))
        return possible <= MOST_RULES_DRAWN

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        return example_of(step, self._board.detailed)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [RulesAsker(naming)]

    def _writer(self) -> RulesWriter:
        return RulesWriter(self._narrator(), self.min_confidence)

    def _work(self, counters: Counters, detailed: bool) -> View:
        return RulesWork(counters, detailed)

    @property
    def _answers(self) -> int:
        return len(self)

    def _answer(self) -> Table:
        return kept_table(self._narrator(), self._found, self.min_confidence)

    def _result(self) -> str:
        return repr(self._table())


def _tested_at(itemset: Itemset, test: RuleTested | None, board: Board) -> int | None:
    """The step of a test; or, with none, the step that says which rules were left untested."""
    if not board.detailed:
        return first_step(board, SizeDone, k=len(itemset))
    if test is None:
        return first_step(board, ItemsetDone, itemset=itemset)
    return first_step(board, RuleTested, antecedent=test.antecedent, consequent=test.consequent)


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
