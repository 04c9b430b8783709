"""Rule generation, as users call it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import cast

from ...data.items import Item, Itemset
from ...data.table import Table
from ...data.thresholds import Share, exact_share, percent, whole_number
from ...data.transactions import Transactions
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
from .algorithm import Found, Test, ap_genrules, generate_rules, reaches_lift, up_to
from .counting import at_least
from .events import ItemsetDone, ItemsetTaken, LiftTested, RulesEnded, RuleTested, SizeDone
from .goal import Goal, exact_lift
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

    def __init__(self, source: "ItemsetRun", goal: Goal, limit: int) -> None:
        self.db, self._source, self._focused = source.db, source, source._focused
        self.min_confidence, self._goal, self._limit = goal.min_confidence, goal, limit
        right = goal.consequents
        splittable = (
            itemset
            for itemset in source.itemsets
            if len(itemset) > 1 and (right is None or not right.isdisjoint(itemset))
        )
        self._itemsets = sorted(splittable, key=self.db.sort_key)
        self._supports = Supports(self.db, source._counts())
        super().__init__(self._supports, self._mine())

    @property
    def settings(self) -> str:
        goal = self._goal
        mined = many(len(self.db), "basket") + self._source._cap_setting
        parts = [mined, f"minconf {percent(self.min_confidence)}"]
        if goal.min_lift is not None:
            parts.append(f"minlift {goal.least_lift}")
        if goal.largest:
            parts.append(f"consequents up to {goal.largest}")
        if goal.consequents:
            parts.append(f"consequents from {self._chosen(self._renamed)}")
        return " · ".join(parts)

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
        narrator = RulesNarrator(db, self._goal, source._counts(), self._chosen(names), source._cap)
        narrator.whole = itemset = db.itemset(left + right)
        name = narrator.rule(right).text
        if itemset not in source.itemsets:
            cause = self._source.why(itemset)._called(names)
            told = f"{name} is never considered, because its itemset is not in the result."
            text, brief = f"{told} {cause}", f"{told} {cause._brief or cause}"
            return replace(
                cause, fate="no itemset", text=text, cause=itemset, _called=called, _brief=brief
            )

        fate, text, blamed, test = self._verdict(narrator, Split(left, right))
        stage = partial(reason_stage, narrator, Split(left, right), test)
        find = partial(_tested_at, itemset, None if fate == "too long" else test)
        if fate == "barred":
            find = partial(_taken_at, itemset)
        return Why(fate, text, blamed, stage, partial(closest_look, self, itemset, find), called)

    def _verdict(
        self, narrator: RulesNarrator, rule: Split
    ) -> tuple[str, str, Itemset | None, RuleTested | LiftTested | None]:
        """For a rule of the narrator's itemset: its fate, the reason, its cause, and the test."""
        right, name = rule.consequent, narrator.rule(rule.consequent).text
        if barred := tuple(item for item in right if item not in self._goal.movable(right)):
            text = (
                f"{name} is never evaluated, because it has {narrator.names(barred)} on its "
                f"right, and consequents= allows nothing but {narrator.chosen} there."
            )
            return "barred", text, barred, None
        test, lifted = self._last_tests(narrator.whole, right)
        text = plain_text(narrator.on_rule_tested(test).sentence)
        if lifted:
            text += f" {plain_text(narrator.on_lift_tested(lifted).sentence)}"
            return "kept" if lifted.kept else "low lift", text, None, lifted
        if test.consequent == right:
            return "kept" if test.confident else "fails", text, None, test
        if test.confident:
            most = f"max_consequent={self._goal.largest}"
            return "too long", f"{name} has more than {most} items on its right.", None, test
        text = f"{name} is never evaluated, because a rule above it failed. {text}"
        return "skipped", text, test.consequent, test

    def focus(self, items: Iterable[Item]) -> "RulesRun":
        """This run in full detail for the itemsets made of up to seven items."""
        return self._from(self._source.focus(items))

    @cached_property
    def _whole(self) -> "RulesRun":
        return self._from(self._source._whole) if self._focused else self

    def _from(self, source: "ItemsetRun") -> "RulesRun":
        return RulesRun(source, self._goal, self._limit)

    def _chosen(self, names: Mapping[str, str]) -> str:
        """The items that may stand on the right, in braces; or nothing, if any may."""
        if self._goal.consequents is None:
            return ""
        db = self._source._whole.db._called(names)
        return Naming(db).basket(db.itemset(self._goal.consequents))

    def _lift_test(self, supports: Supports) -> Test | None:
        least = self._goal.min_lift
        return None if least is None else partial(reaches_lift, supports, len(self.db), least)

    def _last_tests(
        self, itemset: Itemset, consequent: Itemset
    ) -> tuple[RuleTested, LiftTested | None]:
        """On the way down to a rule, the first test that fails or else the last; and its lift's."""
        recorder = Recorder(details=True)
        supports = Supports(self._source._whole.db, {})
        generate, lift = up_to(self._goal.largest), self._lift_test(supports)
        ap_genrules(itemset, supports, self.min_confidence, generate, recorder, consequent, lift)
        tests = [e for e in recorder.events if isinstance(e, RuleTested)]
        lifts = {e.consequent: e for e in recorder.events if isinstance(e, LiftTested)}
        return next((test for test in tests if not test.confident), tests[-1]), lifts.get(
            consequent
        )

    def _browser(self) -> str:
        return RuleList._repr_html_(self)

    def _algorithm(self, guard: Guard, emit: Emit) -> list[Found]:
        given = self._itemsets, self._supports, self.min_confidence
        rules: list[Found] = []
        generate, lift = up_to(self._goal.largest), self._lift_test(self._supports)

        def keep(found: list[Found]) -> None:
            rules.extend(found)
            guard.found(len(rules), "rules", FIX)

        if emit.phases:
            emit = meter = Meter(self._goal, generate, rules, emit)
            generate, lift = meter.generate, lift and meter.counting(lift)
        elif self._goal.largest is None:  # a recorded run has passed this test before
            self._refuse_early(guard)
        generate_rules(*given, generate, keep, emit, self._goal.consequents, lift)
        return rules

    def _refuse_early(self, guard: Guard) -> None:
        """Lift prunes nothing, so every confident rule has to be made, however few are kept."""
        what = "rules"
        if self._goal.min_lift is not None:
            guard, what = Guard(max(guard.limit, LIMIT)), "confident rules to test for lift"
        given = self._itemsets, self._supports, self.min_confidence
        guard.size(at_least(*given, guard.limit, self._goal.consequents), what, FIX)

    def _new_narrator(self) -> RulesNarrator:
        known, chosen = self._source._counts(), self._chosen(self._renamed)
        return RulesNarrator(self.db, self._goal, known, chosen, self._source._cap)

    def _views(self, board: Board) -> list[View]:
        return rules_views(board, self._found, self._itemsets, self._supports)

    def _drawable(self, events: list[Event]) -> bool:
        possible = sum(e.possible for e in events if isinstance(e, RulesEnded))
        return possible <= MOST_RULES_DRAWN

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        return example_of(step, self._board.detailed)

    def _askers(self, naming: Naming) -> list[Asker]:
        return [RulesAsker(naming, self._goal)]

    def _writer(self) -> RulesWriter:
        return RulesWriter(self._narrator(), self._goal)

    def _work(self, counters: Counters, detailed: bool) -> View:
        return RulesWork(counters, detailed, self._goal.min_lift is not None)

    @property
    def _answers(self) -> int:
        return len(self)

    def _answer(self) -> Table:
        return kept_table(cast(RulesNarrator, self._narrator()), self._found, self._supports)

    def _result(self) -> str:
        return repr(self._table())


def _tested_at(itemset: Itemset, test: RuleTested | LiftTested | None, board: Board) -> int | None:
    """The step of a test; or, with none, the step that says which rules were left untested."""
    if not board.detailed:
        return first_step(board, SizeDone, k=len(itemset))
    if test is None:
        return first_step(board, ItemsetDone, itemset=itemset)
    return first_step(board, type(test), antecedent=test.antecedent, consequent=test.consequent)


def _taken_at(itemset: Itemset, board: Board) -> int | None:
    """The step that says which items may go on the right: the itemset's own, or the first."""
    return first_step(board, ItemsetTaken, itemset=itemset) or 0


def _allowed(db: Transactions, consequents: Iterable[Item] | Item) -> frozenset[Item]:
    if items := db.known(consequents):
        return frozenset(items)
    raise ValueError("consequents needs at least one item. Leave it out to allow them all.")


class RuleSource(ItemsetRun):
    """A run whose itemsets can give rules."""

    def rules(
        self,
        min_confidence: Share,
        *,
        min_lift: Share | None = None,
        consequents: Iterable[Item] | Item | None = None,
        max_consequent: int | None = None,
        limit: int = LIMIT,
    ) -> RulesRun:
        """The confident rules of these itemsets: a sequence of rules, and a run with a player.

        min_confidence: 0.7, Fraction(7, 10) or "70%".
        min_lift: the least lift, such as 1.2. It drops rules, but cannot shorten the search.
        consequents: the only items that a right side may have. No other rule is searched.
        max_consequent: the most items on a rule's right side. With 1, the rules are those
            of arules with minlen=2.
        """
        goal = Goal(
            exact_share("min_confidence", min_confidence, zero=True),
            None if min_lift is None else exact_lift(min_lift),
            None if max_consequent is None else whole_number("max_consequent", max_consequent, 1),
            None if consequents is None else _allowed(self._whole.db, consequents),
        )
        return RulesRun(self, goal, whole_number("limit", limit, 1))
