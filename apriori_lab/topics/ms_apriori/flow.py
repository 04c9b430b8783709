"""The flow of MSApriori: baskets → C₁ → L → F₁ → C₂ → F₂ …"""

from collections.abc import Mapping
from fractions import Fraction

from ...data.items import Item, Itemset
from ...data.thresholds import Threshold, percent
from ...engine.board import Board
from ...engine.flow import Arrow, Flow, FlowTable
from ...engine.handouts import Asked, given_form
from ...engine.text import Phrase, sub, text
from ..apriori.events import Judged
from ..apriori.flow import AprioriFlow, Listed, Row
from ..apriori.strategies import Generation
from . import events


class MsFlow(AprioriFlow):
    """Each candidate has the count that it needs, and the pairs come from the seeds L."""

    def __init__(self, board: Board, minimum: Mapping[Item, Threshold]) -> None:
        super().__init__(board, Generation(), scans=False)
        self.minimum = minimum

    def blank(self, asked: Asked) -> Flow:
        """The settings have any limit on the difference of supports."""
        return super().blank(asked)._replace(key=self._key(self.board.settings))

    def on_items_sorted(self, e: events.ItemsSorted) -> None:
        self._tell(
            f"One scan counts every item. {sub('C', 1)} has them in order of minimum support "
            "(MIS), so that an itemset needs the count of its first item’s MIS."
        )

    def on_seed_tested(self, e: events.SeedTested) -> None:
        if not e.seed:
            self.candidates.rows[e.item,] = Row(e.count, "no seed", True)

    def on_seeds_chosen(self, e: events.SeedsChosen) -> None:
        self._start("L", 1)
        self.lists[-1].rows = {(i,): Row(self.candidates.rows[i,].count) for i in e.seeds}

    def on_judged(self, e: Judged) -> None:
        """A seed that is infrequent is not struck out, because it may still join a pair."""
        if len(e.candidate) > 1:
            super().on_judged(e)
        elif not e.frequent and (seed := self.lists[-1].rows.get(e.candidate)):
            seed.fate = "seed only"

    def on_too_far_apart(self, e: events.TooFarApart) -> None:
        self.candidates.rows[e.candidate] = Row(None, "too far apart", True)
        self._tell()

    def on_excused(self, e: events.Excused) -> None:
        self.candidates.rows[e.candidate].fate = [self._span(e.subset), " excused"]

    def on_filtered_out(self, e: events.FilteredOut) -> None:
        for listed in self.lists:
            if listed.kind == "F" and e.itemset in listed.rows:
                listed.rows[e.itemset].fate = "filtered at the end"

    def _source(self, k: int) -> str:
        return "Pairing the seeds of L" if k == 2 else super()._source(k)

    def _why_dropped(self, k: int) -> str:
        apart = {e.candidate for e in self.board.events if isinstance(e, events.TooFarApart)}
        dropped = {c for c, row in self.candidates.rows.items() if row.struck}
        reasons = []
        if dropped & apart:
            reasons.append("items whose supports are too far apart")
        if dropped - apart:
            reasons.append(f"a subset with the same minimum that is not in {sub('F', k - 1)}")
        return f"dropped, uncounted, for having {', or '.join(reasons)}"

    def _none_kept(self) -> str:
        return "no candidate has the count that it needs"

    def _making(self, k: int) -> tuple[str, ...]:
        return ("pair up L,", f"not {sub('F', 1)}") if k == 2 else super()._making(k)

    def _keeping(self) -> Arrow:
        return Arrow(("keep if it", "reaches"), ("its MIS",))

    def _arrow(self, kind: str, k: int, counted: bool = True) -> Arrow:
        if kind == "L":
            return Arrow(("choose",), ("the seeds",))
        if kind == "C" and k > 1:
            return Arrow(self._making(k), ("count",) if counted else ())
        return super()._arrow(kind, k, counted)

    def _table(self, listed: Listed) -> FlowTable:
        pairs = (listed.kind, listed.k) == ("C", 2)
        return super()._table(listed)._replace(back=2 if pairs else 1)

    def _cells(self, listed: Listed, itemset: Itemset, row: Row) -> dict[str, Phrase]:
        cells = super()._cells(listed, itemset, row)
        if listed.kind == "F":
            return cells
        share = self._share(itemset[0]) if (listed.kind, listed.k) == ("C", 1) else ""
        needs = f"{self.minimum[itemset[0]].count:,}"
        return {"itemset": cells["itemset"], "MIS": share, "needs": needs} | cells

    def _empty_level(self, k: int) -> list[FlowTable]:
        if k > 1:
            more = ["needs", "count", "pruned by"] if k > 2 else ["needs", "count"]
            return [self._empty("C", k, more), self._empty("F", k)]
        minimums = [(self._span((item,)).text, self._share(item)) for item in self.board.db.items]
        form = given_form(
            sub("C", 1), ("itemset", "MIS", "needs", "count"), minimums, len(minimums)
        )
        rows = tuple((text(name), text(share), (), ()) for name, share in form.rows)
        given = FlowTable(self._arrow("C", 1), form.title, form.columns, rows, 1, sample=("",) * 4)
        return [given, self._empty("L", 1), self._empty("F", 1)]

    def _share(self, item: Item) -> str:
        return percent(self.minimum[item].support or Fraction())
