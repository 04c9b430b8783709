"""MSApriori a level at a time, with each item's minimum in the picture."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from ...data.items import Item, Itemset
from ...data.thresholds import Threshold, percent
from ...engine.board import Board
from ...engine.scene import PLAYER
from ...shapes.evidence import Evidence
from ..apriori.events import Judged
from ..apriori.level_state import SubsetCheck
from ..apriori.views import LevelsView
from . import events

MIS, SEED = "MIS", "in L?"


class MsLevelsView(LevelsView):
    """Level 1 sets each item's place in L beside its place in F₁, and says why they differ."""

    pairs_title = "C₂: pairs from the seed list L"

    def __init__(
        self, board: Board, evidence: Evidence, order: Itemset, minimum: Mapping[Item, Threshold]
    ) -> None:
        super().__init__(board, evidence, order)
        self.needs = {item: minimum[item].count for item in order}
        self.seeds: Itemset = ()
        self.excused: set[tuple[Itemset, Itemset]] = set()  # a candidate, and its subset
        shares = {item: percent(minimum[item].support or Fraction()) for item in order}
        self.columns[MIS] = {item: f"{shares[item]} → {self.needs[item]:,}" for item in order}
        self.columns[SEED] = {}

    def on_items_sorted(self, e: events.ItemsSorted) -> None:
        self._draw()

    def on_filters_applied(self, e: events.FiltersApplied) -> None:
        if self.found and self.board.room != PLAYER:
            self._show_found(self.found)
        else:
            self._draw()

    def on_seed_tested(self, e: events.SeedTested) -> None:
        bar = self.needs[e.first]
        self.columns[SEED][e.item] = f"yes, ≥ {bar:,}" if e.seed else f"no, < {bar:,}"
        self._draw({(e.first,): "thick about", (e.item,): "lit"})
        self.evidence.light((e.item,))

    def on_seeds_chosen(self, e: events.SeedsChosen) -> None:
        self.seeds = e.seeds
        self._draw({(item,): "ring" for item in e.seeds})

    def on_judged(self, e: Judged) -> None:
        super().on_judged(e)
        if len(e.candidate) == 1:
            need, sign = self.needs[e.candidate[0]], "≥" if e.frequent else "<"
            where = "in F₁" if e.frequent else "not in F₁"
            self.level.candidates[e.candidate].status = f"{where}, {sign} {need:,}"
            self._draw({e.candidate: "ring"}, e.candidate)

    def on_seed_skipped(self, e: events.SeedSkipped) -> None:
        self._draw({(e.item,): "ring"})
        self.evidence.light((e.item,))

    def on_partner_too_rare(self, e: events.PartnerTooRare) -> None:
        self._draw({e.pair: "ring"}, e.pair)
        self.evidence.light(e.pair[1:])

    def on_too_far_apart(self, e: events.TooFarApart) -> None:
        self._settle(e.candidate, "pruned", "far apart")
        self._about(e.candidate)

    def on_excused(self, e: events.Excused) -> None:
        self.excused.add((e.candidate, e.subset))
        self._about(e.candidate, [_excuse(e.subset)])
        self.evidence.light(e.subset)

    def on_filtered_out(self, e: events.FilteredOut) -> None:
        self._show_found(self.found, lit=e.itemset)
        del self.found[e.itemset]
        self.board.decide(e.itemset)

    def _sources(self) -> set[Item]:
        return set(self.seeds)

    def _checks(self, candidate: Itemset, subsets: Iterable[Itemset]) -> list[SubsetCheck]:
        return [
            _excuse(check.subset) if (candidate, check.subset) in self.excused else check
            for check in super()._checks(candidate, subsets)
        ]


def _excuse(subset: Itemset) -> SubsetCheck:
    return SubsetCheck(subset, True, "is excused: its MIS is higher")
