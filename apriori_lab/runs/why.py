"""Why an itemset or a rule is in a result, or is not."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from itertools import combinations
from typing import TYPE_CHECKING, Any

from ..data.items import Itemset
from ..data.transactions import Transactions
from ..mining import apriori, candidates
from ..mining import ms_apriori as ms
from ..mining.events import Event
from ..player import page
from ..render.figure import Figure
from ..trace.naming import Naming
from ..trace.narrator import in_baskets
from ..views.kin import Kin, kin_stage
from ..views.labels import Labels
from ..views.scene import Entry, Stage

if TYPE_CHECKING:
    from .run import Run

LEGEND = (
    Entry("frequent", "frequent"),
    Entry("infrequent", "infrequent"),
    Entry("pruned", "never counted"),
)


@dataclass(frozen=True, repr=False)
class Why:
    """`fate` is a word for what happened, and `cause` the itemset or consequent behind it.

    `str` of it is the explanation. `run` and `step` lead to the moment in a replay.
    """

    fate: str
    text: str
    cause: Itemset | None
    _stage: Callable[[], Stage]
    _moment: "Callable[[], tuple[Run, int | None]]"

    @cached_property
    def _found(self) -> "tuple[Run, int | None]":
        return self._moment()

    @property
    def run(self) -> "Run":
        """The run that shows the step: a large run's is its focus on these items."""
        return self._found[0]

    @property
    def step(self) -> int:
        """The step of `run` that decides it; its last, if no single step does."""
        step = self._found[1]
        return len(self.run.trace) - 1 if step is None else step

    def figure(self, **options: Any) -> Figure:
        """The small picture."""
        return Figure.of(self._stage(), self.text, **options)

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        figure = self.figure()
        html = self._html(figure)
        return {"text/plain": self.text, "text/html": html, "image/png": figure.preview()}

    def _html(self, figure: Figure) -> str:
        player = page.fragment(self.run._replay, f' data-start="{self.step}"')
        return (
            f'<div class="mathjax_ignore tex2jax_ignore"><p>{escape(self.text)}</p>{figure.html()}'
            f"<details><summary>Show step {self.step}</summary>{player}</details></div>"
        )


class Inquiry:
    """Reads an itemset's fate from the events of a run on its items alone.

    `need` gives an itemset's threshold. `parents` gives the itemsets that must be frequent for it
    to be made, or None if that is not so simple to say.
    """

    def __init__(
        self,
        db: Transactions,
        events: Iterable[Event],
        need: Callable[[Itemset], int],
        parents: Callable[[Itemset], Sequence[Itemset] | None],
    ) -> None:
        self.db, self.naming, self.need, self.parents = db, Naming(db), need, parents
        self.last: dict[Itemset, Event] = {}
        kinds = apriori.Judged, candidates.Pruned, ms.TooFarApart, ms.PartnerTooRare, ms.FilteredOut
        for event in events:
            if isinstance(event, kinds):
                self.last[db.itemset(next(iter(vars(event).values())))] = event

    def failed(self, itemset: Itemset) -> bool:
        """Was it kept from being built on?"""
        event = self.last.get(itemset)
        passed = isinstance(event, ms.FilteredOut) or getattr(event, "frequent", False)
        return not passed if self.last else self.db.count(itemset) < self.need(itemset)

    def fate(self, itemset: Itemset) -> tuple[str, str, Itemset | None]:
        """A word, the explanation, and the itemset behind it."""
        name, event = self.naming.basket(itemset), self.last.get(itemset)
        count, need = self.db.count(itemset), self.need(itemset)
        if isinstance(event, ms.FilteredOut):
            forbidden = event.forbidden and self.naming.basket(event.forbidden)
            why = f"{forbidden} cannot be together" if forbidden else "it has no must-have item"
            return "filtered", f"{name} is frequent, but is left out: {why}.", event.forbidden
        if isinstance(event, ms.TooFarApart):
            pair = self.db.itemset(event.candidate[-2:])
            why = f"the supports of the items in {self.naming.basket(pair)} differ by too much"
            return "too far apart", f"{name} is dropped without being counted: {why}.", pair
        if isinstance(event, ms.PartnerTooRare):
            rare = event.pair[1:]
            why = f"{self.naming.basket(rare)} is {in_baskets(self.db.count(rare), few=True)}"
            return "never made", f"{name} is never made: it would need {need:,}, and {why}.", rare
        if isinstance(event, candidates.Pruned):
            cause = self.db.itemset(event.missing)
            why = f"its subset {self.naming.basket(cause)} failed. {self.fate(cause)[1]}"
            return "pruned", f"{name} is made, but pruned without being counted: {why}", cause
        if not self.failed(itemset):
            tids = self.naming.first_tids(self.db.holding(itemset), 10)
            where = f"TID{'s' * (count > 1)} {tids}"
            told = f"it needs {need:,}, and is {in_baskets(count)} ({where})"
            return "frequent", f"{name} is frequent: {told}.", None
        parents = self.parents(itemset) if itemset[1:] and not event else None
        subsets = () if event else combinations(itemset, len(itemset) - 1)
        cause = next((c for c in parents or subsets if c and self.failed(c)), ())
        if cause:
            what = "never made, because its parent" if parents else "infrequent, because its subset"
            why = f"{self.naming.basket(cause)} failed. {self.fate(cause)[1]}"
            return "never made" if parents else "infrequent", f"{name} is {what} {why}", cause
        told = f"it is {in_baskets(count, few=True)}, and needs {need:,}"
        return "too rare", f"{name} is counted, and is too rare: {told}.", None

    def stage(self, itemset: Itemset, cause: Itemset | None) -> Stage:
        """The itemset under its subsets, and under the one at the root of its failure."""
        labels = Labels(self.naming, itemset, room=90 if len(itemset) < 4 else 30)

        root = cause
        while root and self.fate(root)[2] not in (None, root):
            root = self.fate(root)[2]

        def kin(items: Itemset) -> Kin:
            count, edge = self.db.count(items), "blame" if items == root else "branch"
            if self.fate(items)[0] in ("pruned", "never made", "too far apart"):
                return Kin(labels(items), "pruned", edge=edge)
            style = "frequent" if count >= self.need(items) else "infrequent"
            return Kin(labels(items), style, f"{count:,}", edge)

        subsets = [s for s in combinations(itemset, len(itemset) - 1) if s]
        subsets = sorted(subsets, key=lambda s: s != cause)[:6] if subsets[6:] else subsets
        shown = dict.fromkeys([root, *subsets] if root and root != itemset else subsets)
        return kin_stage(kin(itemset), [kin(subset) for subset in shown], LEGEND, labels.key)
