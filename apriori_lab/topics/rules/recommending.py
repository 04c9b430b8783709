"""What rules suggest adding to a basket, with the rule behind each item."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ...data.items import Item, Itemset
from ...data.table import Table, Tabular
from ...data.words import many
from ...limits import MOST_ROWS
from ...render.files import Destination
from ...runs.spreadsheet import braced, csv_bytes, save_csv
from .algorithm import Found
from .supports import Supports

if TYPE_CHECKING:
    from .rule_list import Rule, RuleList


def best_rules(rules: Iterable[Found], basket: Itemset, support: Supports) -> dict[Item, Found]:
    """For each item that the basket lacks, the best rule that leads to it. The best come first."""
    held, place = set(basket), cache(support.db.sort_key)

    def rank(rule: Found) -> tuple[object, ...]:
        """Of two equally confident rules, the one with the rarer consequent has the higher lift."""
        antecedent, consequent, count, base = rule
        return -count / base, support[consequent], -count, place(antecedent), place(consequent)

    best: dict[Item, Found] = {}
    for rule in sorted((rule for rule in rules if held.issuperset(rule[0])), key=rank):
        for item in rule[1]:
            if item not in held:
                best.setdefault(item, rule)
    return best


class Recommendations(Tabular, Mapping[Item, "Rule"]):
    """Maps each item to the rule that recommends it, the best first."""

    _title = "Recommendations"

    def __init__(self, basket: Itemset, items: Iterable[Item], rules: "RuleList") -> None:
        self._basket, self._rules, self._db = basket, rules, rules._supports.db
        self._best = dict(zip(items, rules, strict=True))

    def __getitem__(self, item: Item) -> "Rule":
        return self._best[item]

    def __iter__(self) -> Iterator[Item]:
        return iter(self._best)

    def __len__(self) -> int:
        return len(self._best)

    def to_csv(self, path: Destination) -> Path:
        """Write each item and its rule, for a spreadsheet."""
        return save_csv(path, self._db, self._csv)

    def _csv(self) -> bytes:
        db, measures = self._db, ["support", "confidence", "lift"]
        rows = []
        for item, rule in self.items():
            sets = (braced(db, items) for items in ((item,), rule.antecedent, rule.consequent))
            rows.append([*sets, rule.count, *map(rule.measure, measures)])
        return csv_bytes([["item", "antecedent", "consequent", "count", *measures], *rows])

    def _table(self) -> Table:
        basket = braced(self._db, self._basket)
        if not self:
            why = "no rule has all of its left side in that basket, and a new item on its right"
            return Table(f"Nothing to recommend for {basket}: {why}.", [], [], 0)
        rules = self._rules._table(MOST_ROWS)
        rows = [[self._db.names[item], *row] for item, row in zip(self, rules.rows, strict=False)]
        caption = f"{many(len(self), 'item')} for {basket}, by confidence, then lift, then count"
        return Table(caption, ["item", *rules.columns], rows, len(self))
