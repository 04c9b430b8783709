"""Rule generation, as users call it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..data.items import Item, Itemset
from ..data.thresholds import Share, exact_share, percent, whole_number
from ..data.transactions import Transactions
from ..data.words import many
from ..mining.events import Emit, Event
from ..mining.limits import Guard
from ..mining.rules import Found, RuleTested, Supports, ap_genrules, generate_rules
from ..trace.rules import RulesNarrator
from ..trace.text import plain_text
from ..trace.worked import RulesWriter
from ..views.board import Board, Counters
from ..views.kin import Kin, kin_stage
from ..views.storyboards import rules_views
from ..views.work import RulesWork
from .focus import MOST_FOCUSED, chosen_items
from .itemsets import Itemsets
from .rule_list import RuleList
from .run import Run
from .why import Why


class RulesRun(Run, RuleList):
    """The rules of a run's itemsets: a sequence of rules, and as a cell's last line a player."""

    title = "Rules"
    _why_not: Callable[[Itemset], Why] | None = None  # of an itemset that gives no rules

    def __init__(
        self,
        db: Transactions,
        itemsets: Itemsets,
        known: Itemsets,
        min_confidence: Share,
        max_consequent: int | None,
        limit: int,
    ) -> None:
        self.db, self._chosen, self._known = db, itemsets, known
        self.min_confidence = exact_share("min_confidence", min_confidence, zero=True)
        self._largest = (
            None if max_consequent is None else whole_number("max_consequent", max_consequent, 1)
        )
        self._limit = whole_number("limit", limit, 1)
        self._itemsets = [itemset for itemset in itemsets.in_order() if itemset[1:]]
        self._supports = Supports(db, known)
        super().__init__(self._supports, self._mine())

    @property
    def settings(self) -> str:
        largest = f" · consequents up to {self._largest}" if self._largest else ""
        return f"{many(len(self.db), 'basket')} · minconf {percent(self.min_confidence)}{largest}"

    def why(self, antecedent: Iterable[Item], consequent: Iterable[Item]) -> Why:
        """What became of a rule, and why. `str` of the result is the explanation."""
        left, right = self.db.known(antecedent), self.db.known(consequent)
        if not left or not right or set(left) & set(right):
            raise ValueError("A rule needs an item on each side, and no item on both.")
        whole, narrator = self.db.itemset(left + right), self._narrator()
        narrator.whole = whole
        name = narrator.rule(right).text
        if whole not in self._chosen and self._why_not:
            cause = self._why_not(whole)
            text = f"{name} is never considered, because its itemset is not in the result. {cause}"
            return replace(cause, fate="no itemset", text=text, cause=whole)
        events: list[Event] = []
        largest = min(len(right), self._largest or len(right))
        ap_genrules(whole, self._supports, self.min_confidence, largest, [], events.append)
        tested = [
            e for e in events if isinstance(e, RuleTested) and set(e.consequent) <= set(right)
        ]
        deciding = next((e for e in tested if not e.confident), tested[-1])
        fate, text, above = (
            "kept" if deciding.confident else "fails",
            plain_text(narrator.on_rule_tested(deciding).sentence),
            [],
        )
        if deciding.consequent != right and deciding.confident:
            fate, text = (
                "too long",
                f"{name} has more than max_consequent={largest} items on its right.",
            )
        elif deciding.consequent != right:
            fate, text = (
                "skipped",
                f"{name} is never evaluated, because a rule above it failed. {text}",
            )
            above = [Kin(narrator.rule(deciding.consequent).text, "infrequent", edge="blame")]
        style = {"kept": "frequent", "fails": "infrequent"}.get(fate, "pruned")

        def moment() -> tuple[Run, int | None]:
            run = self if self._board.detailed or whole[MOST_FOCUSED:] else self.focus(whole)
            return run, next((i for i, s in enumerate(run.trace) if s.event == deciding), None)

        cause_of = deciding.consequent if above else None
        return Why(fate, text, cause_of, lambda: kin_stage(Kin(name, style), above, (), ""), moment)

    def focus(self, items: Iterable[Item]) -> "RulesRun":
        """This run in full detail for the itemsets made of up to seven items."""
        db = self.db.only(chosen_items(self.db, items))
        inside = (
            Itemsets(db, {c: self._supports[c] for c in itemsets if db.rank.keys() >= set(c)})
            for itemsets in (self._itemsets, self._known)
        )
        itemsets, known = inside
        rules = RulesRun(db, itemsets, known, self.min_confidence, self._largest, self._limit)
        rules._focused, rules._why_not = True, self._why_not
        return rules

    def _browser(self) -> str:
        return RuleList._repr_html_(self)

    def _algorithm(self, guard: Guard, emit: Emit, outline: bool) -> list[Found]:
        options = self.min_confidence, self._largest, guard
        return generate_rules(self._itemsets, self._supports, *options, emit, outline)

    def _narrator(self) -> RulesNarrator:
        return RulesNarrator(self.db, self.min_confidence, self._largest, self._known)

    def _views(self, board: Board) -> list[object]:
        return rules_views(board, self._found)

    def _writer(self) -> RulesWriter:
        return RulesWriter(self._narrator(), self.min_confidence)

    def _work(self, counters: Counters, detailed: bool) -> object:
        return RulesWork(counters, detailed)

    def _result(self) -> str:
        return repr(self._table())
