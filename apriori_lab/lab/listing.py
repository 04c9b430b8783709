"""A run's results as the Lab's table has them: searched and sorted by Python that it can show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from heapq import nsmallest
from typing import Any, TypedDict

from ..data.items import Itemset
from ..data.words import many
from ..engine.naming import Naming
from ..runs.itemset_run import ItemsetRun
from ..runs.itemsets import Itemsets, SortedItemsets
from ..topics.calls import Code, as_code, call, function_of, operation, variable
from ..topics.rules.rule_list import RuleList
from ..topics.rules.run import RulesRun

type Row = tuple[Itemset, ...]  # an itemset, or a rule's two sides

MOST_NAMED = 3  # of the rows that came or went: they share a line


class Term(TypedDict):
    """A word of the search: a row needs one of these items, by their ranks, on this side."""

    items: list[int]
    side: str  # "antecedent", "consequent" or "either"


@dataclass
class Listing:
    """`terms` and `order` are what the user has asked of the table."""

    run: ItemsetRun | RulesRun
    terms: Sequence[Term] = ()
    order: dict[str, Any] = field(default_factory=dict)  # "by" and "ascending"

    @property
    def noun(self) -> str:
        return "rule" if isinstance(self.run, RulesRun) else "itemset"

    @cached_property
    def packed(self) -> str:
        """Every row, for the page, in the order that `code` starts from."""
        if isinstance(self.run, RulesRun):
            return self.run._browsed().whole()
        return SortedItemsets(self.run.db, self.run.itemsets.in_order())._browsed().whole()

    def code(self) -> Code:
        """The table's rows, from the variable `run`."""
        code = variable("run") if self.noun == "rule" else variable("run").dot("itemsets")
        for term in self.terms:
            code = code.then("where", function_of(variable(self.noun), self._test(term)))
        if self.order:
            code = code.then("sort_by", self.order["by"], ascending=self.order["ascending"] or None)
        return code

    def shown(self) -> Itemsets | RuleList:
        rows: Itemsets | RuleList = self.code().value({"run": self.run})
        return rows

    def since(self, before: "Listing | None") -> str:
        """How many rows there are, and what the last change did to them."""
        size = many(len(self._rows), self.noun)
        if before is None or before.noun != self.noun:
            return f"{size}."
        changes = self._besides(before, "New") + before._besides(self, "Gone")
        return f"{size}, from {len(before._rows):,}.{changes}" if changes else f"The same {size}."

    @cached_property
    def _rows(self) -> set[Row]:
        if isinstance(self.run, RulesRun):
            return {(rule.antecedent, rule.consequent) for rule in self.run}
        return {(itemset,) for itemset in self.run.itemsets}

    def _besides(self, other: "Listing", label: str) -> str:
        rows, db = self._rows - other._rows, self.run.db
        first = nsmallest(
            MOST_NAMED, rows, key=lambda row: (sum(map(len, row)), [*map(db.ranks, row)])
        )
        names = [" → ".join(map(Naming(db).basket, row)) for row in first]
        if len(rows) > len(first):
            names.append(f"… {len(rows) - len(first):,} more")
        return f" {label}: {', '.join(names)}." if rows else ""

    def _test(self, term: Term) -> Code:
        row, items = variable(self.noun), [self.run.db.items[rank] for rank in term["items"]]
        if not items:
            return as_code(False)
        if self.noun == "itemset":
            held = row
        elif term["side"] == "either":
            held = operation(row.dot("antecedent"), "+", row.dot("consequent"))
        else:
            held = row.dot(term["side"])
        if len(items) == 1:
            return operation(items[0], "in", held)
        return operation(set(items), "&", call(set, held))
