"""MSApriori on the lattice, where an infrequent itemset no longer takes its supersets with it."""

from ...data.items import Itemset
from ...engine.board import Board
from ...engine.scene import Entry
from ...shapes.evidence import Evidence
from ..apriori.lattice_view import AprioriLattice
from . import events


class MsLattice(AprioriLattice):
    """The items stand in order of minimum support."""

    def __init__(self, board: Board, evidence: Evidence, order: Itemset) -> None:
        excused = [e.subset for e in board.ahead(events.Excused)]
        super().__init__(board, evidence, order, (Entry("implied", "filtered out"),), excused)

    def on_seed_tested(self, e: events.SeedTested) -> None:
        self.lattice.node((e.first,)).flash("thick")
        self.lattice.node((e.item,)).flash("lit")

    def on_seeds_chosen(self, e: events.SeedsChosen) -> None:
        for item in e.seeds:
            self.lattice.node((item,)).flash("ring")

    def on_seed_skipped(self, e: events.SeedSkipped) -> None:
        self.lattice.node((e.item,)).flash("ring")

    def on_partner_too_rare(self, e: events.PartnerTooRare) -> None:
        for item in e.pair:
            self.lattice.node((item,)).flash("ring")

    def on_too_far_apart(self, e: events.TooFarApart) -> None:
        self.lattice.node(e.candidate).show("pruned")
        self.board.decide(e.candidate)
        self._focus(e.candidate)

    def on_excused(self, e: events.Excused) -> None:
        self._focus(e.candidate)
        self._subset(e.subset, e.candidate, "blame")

    def on_filtered_out(self, e: events.FilteredOut) -> None:
        self.lattice.node(e.itemset).show("implied")
        self.lattice.node(e.itemset).flash("ring")
        self.lattice.badge(e.itemset, self.counts[e.itemset])
        self.board.decide(e.itemset)

    def _rule_out(self, itemset: Itemset) -> None:
        """A superset may have a lower minimum, so nothing is ruled out."""
