"""Rule generation, as users call it."""

from collections.abc import Iterable

from ..data.items import Item
from ..data.thresholds import Share, exact_share, percent, whole_number
from ..data.transactions import Transactions
from ..data.words import many
from ..mining.events import Emit
from ..mining.limits import Guard
from ..mining.rules import Found, Supports, generate_rules
from ..trace.rules import RulesNarrator
from ..trace.worked import RulesWriter
from ..views.board import Board, Counters
from ..views.storyboards import rules_views
from ..views.work import RulesWork
from .focus import chosen_items
from .itemsets import Itemsets
from .rule_list import RuleList
from .run import Run


class RulesRun(Run, RuleList):
    """The rules of a run's itemsets: a sequence of rules, and as a cell's last line a player."""

    title = "Rules"

    def __init__(
        self,
        db: Transactions,
        itemsets: Itemsets,
        known: Itemsets,
        min_confidence: Share,
        max_consequent: int | None,
        limit: int,
    ) -> None:
        self.db, self._known = db, known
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

    def focus(self, items: Iterable[Item]) -> "RulesRun":
        """This run in full detail for the itemsets made of up to seven items."""
        db = self.db.only(chosen_items(self.db, items))
        inside = (
            Itemsets(db, {c: self._supports[c] for c in itemsets if db.rank.keys() >= set(c)})
            for itemsets in (self._itemsets, self._known)
        )
        itemsets, known = inside
        rules = RulesRun(db, itemsets, known, self.min_confidence, self._largest, self._limit)
        rules._focused = True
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
