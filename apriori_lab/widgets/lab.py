"""The Lab: baskets, an algorithm and thresholds, with a replay that follows them."""

from collections.abc import Sequence
from html import escape

import ipywidgets as w

from ..data.transactions import Baskets, Transactions, as_transactions
from ..data.words import listed, many
from ..runs.itemset_run import ItemsetRun
from ..topics.calls import IMPORT_PACKAGE
from ..topics.registry import QUICKEST, TOPICS
from ..topics.rules.run import RulesRun
from ..topics.topic import Control, Setup
from .baskets import BasketEditor, dropdown, message
from .slider import Slider

MENU = {label: entry for topic in TOPICS for label, entry in topic.menu.items()}


class Lab(w.VBox):  # type: ignore[misc]
    """Choose or type baskets, pick an algorithm, move the thresholds, and watch the replay.

    `run` is the current run, and `code` the Python that makes it. Give it baskets to start there.
    """

    run: ItemsetRun | RulesRun | None = None
    code = ""

    def __init__(self, transactions: Baskets | None = None) -> None:
        given = None if transactions is None else as_transactions(transactions)
        self.baskets = BasketEditor(given, self._baskets_changed)
        self.algorithm = dropdown("Algorithm", list(MENU))
        self.controls = {"count": Slider(description="Minimum count", min=1)}
        self.controls |= {c.name: _widget(c) for entry in MENU.values() for c in entry.controls}
        self.change, self._python, self._player = w.HTML(), w.HTML(), w.VBox()
        self._row = w.Box(layout={"flex_flow": "row wrap"})
        self._result: list[str] | None = None
        self._noun, self._settling = "", False
        # Two lines above the player, so that a laptop shows most of it.
        said = w.HBox([self.baskets.status, self.change], layout={"grid_gap": "0 8px"})
        super().__init__([self._row, self.baskets, said, self._player, self._python])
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
        source, entry = self.baskets.source, MENU[self.algorithm.value]
        count, own = self.controls["count"], {c.name: self.controls[c.name] for c in entry.controls}
        baskets = self.baskets.menu, self.baskets.opener
        self._row.children = [*baskets, self.algorithm, count, *own.values()]
        chosen = {name: control.value for name, control in own.items()}
        call = entry.code(Setup(count.value, QUICKEST.mine), **chosen)
        imports = "\n".join(sorted({IMPORT_PACKAGE, *call.imports}))
        self.code = f"{imports}\n\ndb = {source.code}\nrun = {call.text}"
        self._python.value = (
            f'<pre style="white-space:pre-wrap;line-height:1.4">{escape(self.code)}</pre>'
        )
        before = self._player.children
        try:
            self.run = run = call.value({"db": source.db})
            self._player.children = [run.widget(-1)]
            self.change.value = message(self._compare(entry.noun, entry.results(run)))
        except ValueError as error:
            self.run, self._result, self._player.children = None, None, []
            self.change.value = message(str(error), wrong=True)
        for player in before:
            player.close()

    def _compare(self, noun: str, result: list[str]) -> str:
        """Say what the last change did to the result."""
        before = self._result if noun == self._noun else None
        self._noun, self._result, size = noun, result, many(len(result), noun)
        if before is None:
            return f"{size}."
        changes = _missing("New", result, before) + _missing("Gone", before, result)
        return f"{size}, from {len(before):,}.{changes}" if changes else f"The same {size}."


def _widget(control: Control) -> w.Widget:
    if control.choices is None:
        return Slider(description=control.label, value=control.percent)
    return dropdown(control.label, list(control.choices.items()))


def _missing(label: str, these: Sequence[str], others: Sequence[str]) -> str:
    known = set(others)
    missing = sorted((name for name in these if name not in known), key=lambda n: (len(n), n))
    return f" {label}: {listed(missing, 6)}." if missing else ""


def _first_count(db: Transactions) -> int:
    """A threshold that leaves a few items."""
    if db.watchable:
        return max(min(2, len(db)), 3 * len(db) // 10) or 1
    return min(sorted(db.counts.values())[-10:], default=1)
