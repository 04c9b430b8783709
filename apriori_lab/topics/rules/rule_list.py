"""Rules, and lists of them to sort, filter and question."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

import numpy as np

from ...data.digits import apart
from ...data.items import Item, Itemset
from ...data.table import Table
from ...data.thresholds import Share, exact_share, whole_number
from ...data.words import many
from ...engine.naming import Naming
from ...limits import MOST_ROWS
from ...measures.catalogue import comparable, measure, shown
from ...measures.cells import Cells
from ...player.browser import Results
from ...player.payload import Numbering
from ...render.files import Destination
from ...runs.spreadsheet import braced, csv_bytes, save_csv
from ..contingency.run import Contingency
from .algorithm import Found
from .plots import plot_graph, plot_rules
from .recommending import Recommendations, best_rules
from .redundancy import redundant
from .supports import Supports

if TYPE_CHECKING:
    import pandas
    from matplotlib.axes import Axes


type Note = "str | float | Rule"
type Extra = tuple[str, Sequence[Note]]  # one more column: its heading and cells

_MLXTEND = {  # its columns, and the measures in them
    "support": "support",
    "confidence": "confidence",
    "lift": "lift",
    "representativity": None,
    "leverage": "leverage",
    "conviction": "conviction",
    "zhangs_metric": "zhang",
    "jaccard": "jaccard",
    "certainty": "certainty_factor",
    "kulczynski": "kulczynski",
}


@dataclass(unsafe_hash=True, slots=True, repr=False)  # frozen would triple the time to make one
class Rule:
    """antecedent → consequent. `count` is the number of baskets that hold both."""

    antecedent: Itemset
    consequent: Itemset
    count: int
    antecedent_count: int
    _supports: Supports = field(compare=False)

    @property
    def support(self) -> float:
        """The share of all baskets that hold both sides."""
        return self.count / len(self._supports.db)

    @property
    def confidence(self) -> float:
        """The share of the baskets with the antecedent that also hold the consequent."""
        return self.count / self.antecedent_count

    @property
    def lift(self) -> float:
        """The confidence, over the consequent's own support."""
        baskets, consequent_count = len(self._supports.db), self._supports[self.consequent]
        return self.count * baskets / (self.antecedent_count * consequent_count)

    @property
    def table(self) -> Contingency:
        """The rule's contingency table."""
        return Contingency.of(self._supports.db, self.antecedent, self.consequent)

    def measure(self, name: str) -> float:
        """Any measure of this rule, by name."""
        return measure(name).of(self._cells())

    def _cells(self) -> Cells:
        b, n = self._supports[self.consequent], len(self._supports.db)
        return Cells.of(self.count, self.antecedent_count, b, n)

    def __repr__(self) -> str:
        db = self._supports.db
        return f"{braced(db, self.antecedent)} → {braced(db, self.consequent)}"


class RuleList(Sequence[Rule]):
    """Rules in an order. Its display has one more column where a method has something to add."""

    def __init__(self, supports: Supports, found: list[Found], extra: Extra | None = None) -> None:
        self._supports, self._found, self._extra = supports, found, extra
        self.findings: dict[Rule, Any] = {}

    @overload
    def __getitem__(self, index: int) -> Rule: ...
    @overload
    def __getitem__(self, index: slice) -> "RuleList": ...
    def __getitem__(self, index: int | slice) -> "Rule | RuleList":
        if isinstance(index, slice):
            extra = self._extra and (self._extra[0], self._extra[1][index])
            return RuleList(self._supports, self._found[index], extra)
        return Rule(*self._found[index], self._supports)

    def __iter__(self) -> Iterator[Rule]:
        supports = self._supports
        return (Rule(x, h, count, base, supports) for x, h, count, base in self._found)

    def __len__(self) -> int:
        return len(self._found)

    def values(self, name: str) -> list[float]:
        """A measure of every rule."""
        return measure(name).of_all(self._tables())

    def sort_by(self, name: str, *, ascending: bool = False) -> "RuleList":
        """The rules from the highest value of a measure down. Undefined values come last.

        "items" is no measure, but a dictionary's order: by antecedent, and then by consequent.
        """
        if name == "items":
            ranks = self._supports.db.ranks
            sides = [(ranks(x), ranks(h)) for x, h, _, _ in self._found]
            return self._pick(
                sorted(range(len(self)), key=sides.__getitem__, reverse=not ascending)
            )
        values, sign = self.values(name), 1 if ascending else -1
        order = sorted(
            range(len(self)), key=lambda i: (isnan(values[i]), sign * comparable(values[i]))
        )
        usual = measure(name).name in ("support", "confidence", "lift")
        return self._pick(order, None if usual else (name, [values[i] for i in order]))

    def filter(
        self,
        *,
        antecedent: Iterable[Item] = (),
        consequent: Iterable[Item] = (),
        without: Iterable[Item] = (),
    ) -> "RuleList":
        """The rules that have all these items on each side, and none of `without` on either."""
        left, right, never = (
            set(self._supports.db.known(x)) for x in (antecedent, consequent, without)
        )
        return self._pick(
            i
            for i, (x, h, _, _) in enumerate(self._found)
            if left.issubset(x) and right.issubset(h) and never.isdisjoint(x + h)
        )

    def where(self, test: Callable[[Rule], object]) -> "RuleList":
        """The rules that pass a test, such as `lambda rule: rule.lift > 2`, in the same order."""
        if not callable(test):
            raise TypeError(
                f"where takes a function, such as lambda rule: rule.lift > 2, not {test!r:.60}."
            )
        order = [i for i, rule in enumerate(self) if test(rule)]
        extra = self._extra and (self._extra[0], [self._extra[1][i] for i in order])
        passing = self._pick(order, extra)
        if self.findings:
            passing.findings = {rule: self.findings[rule] for rule in passing}
        return passing

    def recommend(self, basket: Iterable[Item] | Item) -> Recommendations:
        """A Mapping from each item that the rules would add to a basket to its best rule.

        A rule applies if the basket has all of its antecedent. The best comes first: by confidence,
        then lift, then count, then the shorter antecedent, or the first in item order, and then
        the consequent likewise. An item that is not in the data is a ValueError.
        """
        held = self._supports.db.known(basket)
        best = best_rules(self._found, held, self._supports)
        return Recommendations(held, best, RuleList(self._supports, list(best.values())))

    def without_redundant(self) -> "RuleList":
        """The rules that beat every listed rule with the same consequent and part of the left."""
        causes = redundant(self._found)
        return self._pick(i for i in range(len(self)) if i not in causes)

    def redundant(self) -> "RuleList":
        """The redundant rules. `findings` maps each to a simpler one that is as confident."""
        causes = redundant(self._found)
        listing = self._pick(causes, ("no better than", [self[c] for c in causes.values()]))
        listing.findings = {self[rule]: self[cause] for rule, cause in causes.items()}
        return listing

    def against(self, beliefs: Mapping[tuple[Any, Any], Share]) -> "RuleList":
        """Rank rules by how far their confidence is from what you believe.

        beliefs: {(antecedent, consequent): the confidence that you expect}. A belief covers the
            rules with its consequent and at least its antecedent; the most specific one counts.
            Rules that no belief covers are left out.

        The most surprising come first, and `findings` maps each to its confidence less the belief.
        """
        db, held = self._supports.db, []
        for sides, value in beliefs.items():
            if not isinstance(sides, tuple) or len(sides) != 2:
                raise TypeError(f'Write a belief as ("Tea", "Coffee"): 0.9, not with {sides!r}.')
            held.append(
                (db.known(sides[0]), db.known(sides[1]), exact_share("A belief", value, True))
            )
        held.sort(key=lambda belief: -len(belief[0]))
        gaps: dict[int, tuple[Fraction, Fraction]] = {}
        for i, (x, h, count, base) in enumerate(self._found):
            covering = [b for left, right, b in held if right == h and set(left) <= set(x)]
            if covering:
                gaps[i] = Fraction(count, base) - covering[0], covering[0]
        order = sorted(gaps, key=lambda i: -abs(gaps[i][0]))
        notes = [f"{shown(float(gaps[i][1]))}, off by {_signed(gaps[i][0])}" for i in order]
        ranked = self._pick(order, ("believed", notes))
        ranked.findings = {self[i]: float(gaps[i][0]) for i in order}
        return ranked

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """A point for each rule, by support and confidence, and coloured by lift."""
        support, confidence, lift = map(self.values, ("support", "confidence", "lift"))
        return plot_rules(support, confidence, lift, ax)

    def plot_graph(self, top: int = 10, by: str = "lift", *, ax: "Axes | None" = None) -> "Axes":
        """The best rules by a measure, as arrows from their antecedents to their consequents."""
        best = self.sort_by(by)[: whole_number("top", top, 1)]
        return plot_graph(best, Naming(self._supports.db), ax)

    def to_frame(self) -> "pandas.DataFrame":
        """The rules with mlxtend's columns. An undefined value is NaN."""
        import pandas

        tables, n = self._tables(), len(self._supports.db)
        columns: dict[str, Any] = {
            "antecedents": pandas.Series([frozenset(f[0]) for f in self._found], dtype=object),
            "consequents": pandas.Series([frozenset(f[1]) for f in self._found], dtype=object),
            "antecedent support": (tables[:, 0] + tables[:, 1]) / n,
            "consequent support": (tables[:, 0] + tables[:, 2]) / n,
        }
        for column, name in _MLXTEND.items():
            columns[column] = np.array(measure(name).of_all(tables) if name else [1.0] * len(self))
        return pandas.DataFrame(columns)

    def to_csv(self, path: Destination, *measures: str) -> Path:
        """Write the rules for a spreadsheet, with support, confidence, lift and these measures."""
        return save_csv(path, self._supports.db, lambda: self._csv(*measures))

    def _csv(self, *measures: str) -> bytes:
        db, tables = self._supports.db, self._tables()
        names = ["support", "confidence", "lift", *measures]
        values = zip(self._found, *(measure(name).of_all(tables) for name in names), strict=True)
        rows = ((braced(db, x), braced(db, h), n, *rest) for (x, h, n, _), *rest in values)
        return csv_bytes([["antecedent", "consequent", "count", *names], *rows])

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        plain = self._table()._repr_html_()
        return plain if self._extra else self._browsed().html(plain)

    def _browsed(self) -> Results:
        sides: Numbering[Itemset] = Numbering()
        left = np.array([sides[x] for x, _, _, _ in self._found], dtype=int)
        right = np.array([sides[h] for _, h, _, _ in self._found], dtype=int)
        counts = np.array([count for _, _, count, _ in self._found], dtype=int)
        itemsets = {side: self._supports[side] for side in sides}
        return Results(self._supports.db, itemsets, [left, right], counts)

    def _called(self, names: Mapping[str, str]) -> "RuleList":
        supports = Supports(self._supports.db._called(names), self._supports)
        return RuleList(supports, self._found, self._extra)

    def _table(self, most: int = MOST_ROWS) -> Table:
        first = self[:most]
        columns = ["rule", "count", "support", "confidence", "lift"]
        values = zip(*(first.values(name) for name in columns[2:]), strict=True)
        rows = [
            [repr(r), f"{r.count:,}", *map(shown, v)] for r, v in zip(first, values, strict=True)
        ]
        if self._extra:
            columns.append(self._extra[0])
            for row, note in zip(rows, self._extra[1], strict=False):
                row.append(self._note(note))
        return Table(many(len(self), "rule"), columns, rows, len(self))

    def _note(self, note: Note) -> str:
        if isinstance(note, Rule):
            return f"{replace(note, _supports=self._supports)} at {shown(note.confidence)}"
        return note if isinstance(note, str) else shown(note)

    def _tables(self) -> Any:
        """An array with each rule's four cells."""
        counts = [(count, base, self._supports[h]) for _, h, count, base in self._found]
        both, a, b = np.array(counts, dtype=float).reshape(-1, 3).T
        return np.stack(Cells.of(both, a, b, len(self._supports.db)), axis=1)

    def _pick(self, order: Iterable[int], extra: Extra | None = None) -> "RuleList":
        return RuleList(self._supports, [self._found[i] for i in order], extra)


def _signed(gap: Fraction) -> str:
    """A difference with its sign, which never rounds to 0 unless it is."""
    sign = "-" if gap < 0 else "+"
    return sign + apart(abs(gap), 0, places=2)
