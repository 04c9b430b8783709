"""Apriori, drawn on the lattice."""

from collections.abc import Sequence

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board, View
from ...engine.events import Started
from ...engine.scene import Entry, Stage, node_width
from ...shapes.evidence import Evidence
from ...shapes.lattice import GUTTER
from ...shapes.lattice_choice import LATTICE, placed_lattice
from ..candidates.events import (
    Enumerated,
    Joined,
    Kept,
    PairSkipped,
    Pruned,
    ScanStopped,
    SubsetTested,
)
from ..miner.events import BasketRead
from . import events

LEGEND = (
    Entry("frequent", "frequent"),
    Entry("infrequent", "infrequent"),
    Entry("candidate", "candidate"),
    Entry("pruned", "pruned"),
    Entry("ruled-out", "ruled out"),
    Entry("ruled-out struck", "ruled out now"),
    Entry("unseen", "not generated"),
)


class AprioriLattice(View):
    """Each itemset's state, and the edges behind the current decision."""

    def __init__(
        self,
        board: Board,
        evidence: Evidence,
        order: Itemset | None = None,
        more: tuple[Entry, ...] = (),
        others: Sequence[Itemset] = (),
    ) -> None:
        """`more` goes on the legend, and the `others` are drawn though they are not generated."""
        self.board = board
        generated = [c for e in board.ahead(events.LevelGenerated) for c in e.candidates]
        generated += [e.candidate for e in board.ahead(Joined)]
        generated += [e.missing for e in board.ahead(Pruned)]
        generated += others
        singles = [(item,) for item in board.db.items]
        visited = [*singles, *generated]
        self.lattice, space, self.fits = placed_lattice(board, evidence, visited, order)
        scenes = *space.beside, self.lattice.scene
        self.stage = Stage("Itemset lattice", scenes, LEGEND + more, self.lattice.labels.key)
        self.counts: dict[Itemset, int] = {}
        self.parents: dict[Itemset, tuple[Itemset, ...]] = {}

    def on_started(self, e: Started) -> None:
        self.board.show(LATTICE, self.stage)
        self.lattice.reveal(1)
        for item in self.board.db.items:
            self.lattice.node((item,)).show("candidate")

    def on_basket_read(self, e: BasketRead) -> None:
        for item, count in e.counts:
            self._count((item,), count)

    def on_level_started(self, e: events.LevelStarted) -> None:
        for itemset, node in self.lattice.nodes.items():
            if len(itemset) == e.k - 1 and node.track.style == "frequent":
                node.track.flash("thick")

    def on_joined(self, e: Joined) -> None:
        self.parents[e.candidate] = e.a, e.b
        self.lattice.node(e.candidate).show("candidate")
        self._focus(e.candidate)

    def on_enumerated(self, e: Enumerated) -> None:
        self.lattice.node(e.candidate).show("candidate")
        self._focus(e.candidate)

    def on_scan_stopped(self, e: ScanStopped | PairSkipped) -> None:
        self.lattice.node(e.a).flash("lit")
        self.lattice.node(e.b).flash("thick")

    def on_level_generated(self, e: events.LevelGenerated | events.LevelPruned) -> None:
        self.lattice.reveal(e.k)
        for candidate in e.candidates:
            self.lattice.node(candidate).flash("thick")

    def on_subset_tested(self, e: SubsetTested) -> None:
        self._focus(e.candidate)
        self._subset(e.subset, e.candidate, "trail" if e.frequent else "blame")

    def on_pruned(self, e: Pruned) -> None:
        self.lattice.node(e.candidate).show("pruned")
        self.board.decide(e.candidate)
        self._focus(e.candidate)
        self._subset(e.missing, e.candidate, "blame")

    def on_kept(self, e: Kept) -> None:
        self.lattice.node(e.candidate).flash("lit")
        for i in range(len(e.candidate)):
            subset = e.candidate[:i] + e.candidate[i + 1 :]
            if subset in self.lattice.nodes and self.lattice.node(subset).style == "frequent":
                self._subset(subset, e.candidate, "trail")

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        for candidate, count in e.matched:
            self._count(candidate, count)

    def on_bitmap_counted(self, e: events.BitmapCounted) -> None:
        self._count(e.candidate, e.count)

    def on_level_counted(self, e: events.LevelCounted) -> None:
        self.board.show(LATTICE, self.stage)
        self.counts.update(e.counts)
        for candidate, count in e.counts:
            self.lattice.badge(candidate, count)

    def on_judged(self, e: events.Judged) -> None:
        node = self.lattice.node(e.candidate)
        node.show("frequent" if e.frequent else "infrequent")
        node.flash("ring")
        self.lattice.badge(e.candidate, e.count, "badge-good" if e.frequent else "badge-bad")
        self.board.decide(e.candidate)
        if not e.frequent:
            self._rule_out(e.candidate)

    def on_level_ended(self, e: events.LevelEnded) -> None:
        for itemset, _ in e.frequent:
            self.lattice.node(itemset).flash("thick")

    def _count(self, itemset: Itemset, count: int) -> None:
        self.lattice.badge(itemset, count)
        self.lattice.node(itemset).flash("lit")

    def _focus(self, candidate: Itemset) -> None:
        self.lattice.node(candidate).flash("lit")
        for parent in self.parents.get(candidate, ()):
            self._subset(parent, candidate, "lead")

    def _subset(self, subset: Itemset, candidate: Itemset, edge: str) -> None:
        if subset in self.lattice.nodes and not self.lattice.node(subset).style:
            self.lattice.node(subset).show("unseen")
        self.lattice.point(subset, candidate, edge, subset)

    def _rule_out(self, itemset: Itemset) -> None:
        if not self.lattice.whole:
            self._rule_out_undrawn(itemset)
            return
        for superset in self.lattice.rule_out(itemset):
            self.board.decide(superset)

    def _rule_out_undrawn(self, itemset: Itemset) -> None:
        """One box stands for all the supersets, where the next level has yet to appear."""
        supersets = 2 ** (len(self.board.db.items) - len(itemset)) - 1
        if supersets:
            scene, node = self.lattice.scene, self.lattice.nodes[itemset]
            text = many(supersets, "superset")
            half = node_width([text]) / 2
            x = max(GUTTER + half, min(node.x, scene.width - half - 14))
            box = scene.box((x, self.lattice.level_y[len(itemset) + 1]), 2 * half, text)
            box.track.flash("ruled-out struck")
            fan = [(node.bottom, (x + half * share, box.top[1])) for share in (-0.7, 0, 0.7)]
            scene.edge(fan).flash("fallout")
