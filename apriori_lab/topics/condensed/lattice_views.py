"""Closed and maximal itemsets on the lattice, and the way back from them."""

from collections.abc import Iterable

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.fonts import SMALL
from ...engine.scene import MARGIN, Entry, Stage
from ...engine.tracks import HIDDEN
from ...limits import MOST_ON_BORDER
from ...shapes.evidence import Evidence
from ...shapes.lattice_choice import LATTICE, placed_lattice
from ...shapes.names import Names, widest
from . import events
from .algorithm import negative_border
from .results import CondensedResults, Recovery, added
from .supersets import known_style
from .verdicts import verdict

LEGEND = (
    Entry("maximal", "maximal, and so closed"),
    Entry("frequent", "closed"),
    Entry("implied", "not closed"),
    Entry("candidate", "frequent, to test"),
    Entry("unseen", "infrequent"),
    Entry("border", "border", line=True),
)
OUTSIDE = 22  # the height of the line about a superset that reaches outside a focus


class _LatticeView(View):
    """A lattice beside the baskets, if there are any."""

    def __init__(
        self,
        board: Board,
        evidence: Evidence | None,
        results: CondensedResults,
        legend: tuple[Entry, ...],
        frequent: Iterable[Itemset],
        border: Iterable[Itemset] | None = None,
    ) -> None:
        self.board, self.inside = board, {(), *frequent}
        below = 0 if board.db is results.db else OUTSIDE
        drawn, first = self.inside.union(border or ()), None if border is None else self.inside
        self.lattice, space, fits = placed_lattice(board, evidence, drawn, None, first, below)
        scene = self.lattice.scene
        self.foot = scene.height - below
        self.fits = fits and self.lattice.whole and not self.lattice.wrapped
        self.room = max(space.width, scene.width) - 2 * MARGIN
        self.stage = Stage(
            "Itemset lattice", (*space.beside, scene), legend, self.lattice.labels.key
        )

    def _start(self) -> None:
        self.board.show(LATTICE, self.stage)
        for k in range(len(self.lattice.level_y)):
            self.lattice.reveal(k)

    def _fan_out(self, itemset: Itemset, supersets: Iterable[Itemset]) -> None:
        """Flash the edges to some supersets, unless other nodes would be in their way."""
        for superset in () if self.lattice.wrapped else supersets:
            self.lattice.edge(itemset, superset).flash("branch")

    def _larger(self, itemset: Itemset, but: Itemset | None) -> list[Itemset]:
        above = self.lattice.above(itemset)
        return [other for other in above if len(other) == len(itemset) + 1 and other != but]

    def _point(self, itemset: Itemset, superset: Itemset, count: str, edge: str) -> None:
        """Flash the way to a superset. One that reaches outside a focus is told underneath."""
        if superset in self.lattice.nodes:
            self.lattice.point(itemset, superset, edge, superset)
            self.lattice.node(superset).flash("thick about")
            return
        item = added(itemset, superset)
        (name, *_) = Names(self.board.naming, [item], self.room - 320, most_lines=1).of[item]
        words = f"With {name}, from outside the focus, the count is {count}"
        label = self.lattice.scene.label((MARGIN, self.foot), words, HIDDEN)
        label.track.flash("wash about")


class CondenseLattice(_LatticeView):
    """Each frequent itemset against its supersets, inside the border of the frequent ones."""

    def __init__(self, board: Board, evidence: Evidence, results: CondensedResults) -> None:
        frequent = dict(next(board.ahead(events.CondensingStarted)).frequent)
        border = negative_border(board.db, frequent)
        drawn = border if len(border) <= MOST_ON_BORDER else []
        super().__init__(board, evidence, results, LEGEND, frequent, drawn)

    def on_condensing_started(self, e: events.CondensingStarted) -> None:
        self._start()
        self.lattice.scene.edge(self.lattice.border(self.inside), "border")
        for itemset, count in e.frequent:
            self.lattice.node(itemset).show("candidate")
            self.lattice.badge(itemset, count)

    def on_supersets_checked(self, e: events.SupersetsChecked) -> None:
        lattice, others = self.lattice, self._larger(e.itemset, but=e.witness)
        self._fan_out(e.itemset, others)
        for superset in others:
            if superset not in self.inside:
                self._flash_count(superset)
        if e.witness:
            edge = "trail" if e.closed else "lead"
            self._point(e.itemset, e.witness, f"{e.witness_count:,}", edge)
        lattice.node(e.itemset).show(verdict(e).style)
        lattice.node(e.itemset).flash("ring")
        if e.closed:
            lattice.note(e.itemset, "maximal" if e.maximal else "closed")

    def on_condensing_ended(self, e: events.CondensingEnded) -> None:
        self.board.show(LATTICE, self.stage)

    def _flash_count(self, infrequent: Itemset) -> None:
        node, count = self.lattice.nodes[infrequent], f"{self.board.db.count(infrequent):,}"
        width = max(18, widest([count]) + 7)
        centre = node.x + (node.width - width) / 2 + 6, node.top[1] - 2 - self.lattice.lift
        badge = self.lattice.scene.box(centre, width, count, height=17, size=SMALL)
        badge.track.flash("badge badge-bad")
        badge.working = True


class RecoverLattice(_LatticeView):
    """Counts spread from the known itemsets to their subsets. From maximal ones they are bounds."""

    def __init__(
        self, board: Board, evidence: Evidence | None, recovery: Recovery, found: Iterable[Itemset]
    ) -> None:
        legend = (
            Entry(known_style(recovery), f"{recovery.kind}: known"),
            Entry("implied", "recovered" if recovery.exact else "count is only a bound"),
            Entry("unseen", "not known to be frequent"),
        )
        super().__init__(board, evidence, recovery.truth, legend, found)
        self.recovery = recovery

    def on_recovery_started(self, e: events.RecoveryStarted) -> None:
        self._start()
        for itemset, count in e.known:
            self.lattice.node(itemset).show(known_style(self.recovery))
            self.lattice.badge(itemset, count, "badge-good" if self.recovery.exact else "")

    def on_recovered(self, e: events.Recovered) -> None:
        lattice, others = self.lattice, self._larger(e.itemset, but=e.source)
        self._fan_out(e.itemset, (other for other in others if other in self.inside))
        lattice.node(e.itemset).show("implied")
        lattice.node(e.itemset).flash("lit")
        lattice.badge(e.itemset, self.recovery.written(e.itemset))
        self._point(e.itemset, e.source, self.recovery.written(e.source), "lead")
