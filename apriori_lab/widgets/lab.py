"""The Lab: baskets, an algorithm and thresholds, with a replay that follows them."""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from importlib import import_module

import ipywidgets as w

from ..data.transactions import Baskets, Transactions, as_transactions
from ..data.words import listed, many
from ..engine.naming import Naming
from ..runs.itemset_run import ItemsetRun
from ..topics.rules.run import RulesRun
from .baskets import BasketEditor, message
from .slider import Slider

# Each is both shown and evaluated, so the two cannot differ. No text of the user's gets into one.
CALLS = {
    "Apriori": 'al.apriori(db, min_count={count}, candidates="{candidates}"{counting})',
    "ECLAT": "al.eclat(db, min_count={count})",
    "ECLAT with diffsets": "al.eclat(db, min_count={count}, diffsets=True)",
    "FP-Growth": "al.fp_growth(db, min_count={count})",
    "Rules": 'al.eclat(db, min_count={count}).rules("{confidence}%")',
    "Closed itemsets": "al.eclat(db, min_count={count}).closed()",
    "Maximal itemsets": "al.eclat(db, min_count={count}).maximal()",
    "MSApriori": (
        "al.ms_apriori(db, lambda s: max(s * {share} / 100, Fraction({count}, len(db))))"
    ),
}


class Lab(w.VBox):  # type: ignore[misc]
    """Choose or type baskets, pick an algorithm, move the thresholds, and watch the replay.

    `run` is the current run, and `code` the Python that makes it. Give it baskets to start there.
    """

    run: ItemsetRun | RulesRun | None = None
    code = ""

    def __init__(self, transactions: Baskets | None = None) -> None:
        given = None if transactions is None else as_transactions(transactions)
        self.baskets = BasketEditor(given, self._baskets_changed)
        self.algorithm = w.Dropdown(description="Algorithm", options=list(CALLS))
        counting = [(way, f', counting="{way}"') for way in ("naive", "subsets", "bitmaps")]
        self.controls = {
            "count": Slider(description="Minimum count", min=1),
            "confidence": Slider(description="Minimum confidence, %", value=70),
            "share": Slider(description="An item's minimum, as % of its count", value=50),
            "candidates": w.Dropdown(
                description="Candidates", options=["F(k-1)xF(k-1)", "F(k-1)xF1", "brute_force"]
            ),
            "counting": w.Dropdown(
                description="Counting", options=[("hash tree, if small", ""), *counting]
            ),
        }
        self.change, self._python, self._player = w.HTML(), w.HTML(), w.VBox()
        self._row = w.Box(layout={"flex_flow": "row wrap"})
        self._result: list[str] | None = None
        self._noun, self._settling = "", False
        super().__init__([self.baskets, self._row, self.change, self._player, self._python])
        self.add_class("mathjax_ignore")
        self._baskets_changed(True)
        for control in self.algorithm, *self.controls.values():
            control.observe(self._update, "value")
        self.controls["count"].observe(self._count_chosen, "value")

    def __repr__(self) -> str:
        return f"Lab: {self.code.splitlines()[-1]}"

    def _baskets_changed(self, others: bool) -> None:
        db, slider = self.baskets.source.db, self.controls["count"]
        self._settling, slider.max = True, max(1, len(db))
        if others or (self.run and self.run.db.watchable != db.watchable):
            self._wanted, self._result = _first_count(db), None
        slider.value = min(self._wanted, slider.max)  # it comes back as baskets are typed
        self._settling = False
        self._update(None)

    def _count_chosen(self, _: object) -> None:
        if not self._settling:
            self._wanted = self.controls["count"].value

    def _update(self, _: object) -> None:
        if self._settling:
            return
        source, template = self.baskets.source, CALLS[self.algorithm.value]
        used = {name: c for name, c in self.controls.items() if f"{{{name}}}" in template}
        self._row.children = [self.algorithm, *used.values()]
        call = template.format(**{name: control.value for name, control in used.items()})
        imports = "from fractions import Fraction\n" * ("Fraction" in call)
        self.code = f"{imports}import apriori_lab as al\n\ndb = {source.code}\nrun = {call}"
        self._python.value = (
            f'<pre style="white-space:pre-wrap;line-height:1.4">{escape(self.code)}</pre>'
        )
        before = self._player.children
        try:
            names = {"al": import_module("apriori_lab"), "db": source.db, "Fraction": Fraction}
            self.run = run = eval(call, names)
            self._player.children = [run.widget(-1)]
            self.change.value = message(self._compare(run))
        except ValueError as error:
            self.run, self._result, self._player.children = None, None, []
            self.change.value = message(str(error), wrong=True)
        for player in before:
            player.close()

    def _compare(self, run: ItemsetRun | RulesRun) -> str:
        """Say what the last change did to the result."""
        naming = Naming(run.db)
        if isinstance(run, RulesRun):
            noun, result = "rule", [naming.arrow(r.antecedent, r.consequent) for r in run]
        else:
            noun, result = "itemset", [naming.basket(itemset) for itemset in run.itemsets]
        before, self._result = self._result if noun == self._noun else None, result
        self._noun, size = noun, many(len(result), noun)
        if before is None:
            return f"{size}."
        changes = _missing("New", result, before) + _missing("Gone", before, result)
        return f"{size}, from {len(before):,}.{changes}" if changes else f"The same {size}."


def _missing(label: str, these: Sequence[str], others: Sequence[str]) -> str:
    known = set(others)
    missing = sorted((name for name in these if name not in known), key=lambda n: (len(n), n))
    return f" {label}: {listed(missing, 6)}." if missing else ""


def _first_count(db: Transactions) -> int:
    """A threshold that leaves a few items."""
    if db.watchable:
        return max(min(2, len(db)), 3 * len(db) // 10) or 1
    return min(sorted(db.counts.values())[-10:], default=1)
