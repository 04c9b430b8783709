"""Each itemset's lattice of rules, with the current rule's table beside it."""

from collections.abc import Container
from fractions import Fraction
from functools import cached_property
from itertools import combinations

from ...data.items import Item, Itemset
from ...data.thresholds import percentage
from ...engine.board import Board, View
from ...engine.scene import HALL, Entry, Scene, Stage, at_most
from ...limits import MOST_ITEMS_WHOLE
from ...measures.cells import Cells
from ...shapes.evidence import Evidence
from ...shapes.labels import Labels
from ...shapes.lattice import Lattice
from ...shapes.lattice_choice import LATTICE
from ..candidates.events import Joined, Kept, Pruned, ScanStopped, SubsetTested
from ..contingency.grid import CellGrid
from ..contingency.views import IN_BASKETS
from . import events
from .goal import Goal
from .splits import rule_text, splits

TABLE_WIDTH = 300
LEGEND = (
    Entry("frequent", "kept"),
    Entry("infrequent", "not confident"),
    Entry("candidate", "candidate"),
    Entry("pruned", "pruned"),
    Entry("ruled-out", "beneath a failed rule"),
    Entry("ruled-out struck", "ruled out now"),
    Entry("unseen", "not reached"),
    *IN_BASKETS,
)
BRIEF_LEGEND = (  # for the one line of a slide
    Entry("frequent", "kept"),
    Entry("infrequent", "fails"),
    Entry("candidate", "to test"),
    Entry("pruned", "pruned"),
    Entry("ruled-out", "ruled out"),
    Entry("ruled-out struck", "ruled out now"),
    Entry("unseen", "not reached"),
)


def rule_texts(
    labels: Labels, itemset: Itemset, consequents: Container[Item] | None = None
) -> dict[Itemset, str]:
    """An itemset's rules by their consequents, under the itemset itself."""
    rules = splits(itemset, consequents)
    return {(): labels(itemset)} | {h: rule_text(labels, x, h) for x, h in rules}


class RuleLatticeView(View):
    """A node is a rule, found by its consequent; m is the consequent's size.

    On a slide the lattice stands alone, for the sentence has the two counts.
    """

    def __init__(self, board: Board, evidence: Evidence, goal: Goal) -> None:
        self.board, self.evidence, self.goal = board, evidence, goal
        self.itemsets = [e.itemset for e in board.ahead(events.ItemsetTaken)]
        items = board.db.itemset({item for itemset in self.itemsets for item in itemset})
        self.labels = Labels(board.naming, items)
        self.small = len(self.itemsets[-1]) <= MOST_ITEMS_WHOLE
        self.alone = board.room == HALL

    @cached_property
    def grid(self) -> CellGrid:
        names = {self._sides(e) for e in self.board.ahead(events.RuleTested)}
        return CellGrid(self.board.clock, sorted(names), len(self.board.db), TABLE_WIDTH)

    @cached_property
    def fits(self) -> bool:
        """Is there room for every itemset's lattice, with one line for each size of consequent?"""
        if self.alone:
            width, height = self.board.room
            scenes = (self._lattice(itemset, width).scene for itemset in reversed(self.itemsets))
            return all(scene.height <= height and scene.width <= width for scene in scenes)
        largest = self._lattice(self.itemsets[-1], self.evidence.room)  # quicker than the table
        if largest.wrapped:
            return False
        return all(map(self._fits, reversed(self.itemsets)))

    def on_rules_started(self, e: events.RulesStarted) -> None:
        self._enter(self.itemsets[0])

    def on_itemset_taken(self, e: events.ItemsetTaken) -> None:
        self._enter(e.itemset)
        self.grid.hide()
        self.lattice.node(()).flash("about")
        for item in self.goal.movable(e.itemset):
            self.lattice.node((item,)).show("candidate")

    def on_rule_tested(self, e: events.RuleTested) -> None:
        h = e.consequent
        confidence = percentage(Fraction(e.count, e.antecedent_count), self.goal.min_confidence)
        passing = "frequent" if self.goal.min_lift is None else "candidate"
        self._settle(h, passing if e.confident else "infrequent", "ring")
        self.lattice.badge(h, confidence, "badge-good" if e.confident else "badge-bad")
        if not e.confident:
            for beneath in self.lattice.rule_out(h):
                self.lattice.nodes[beneath].decided = self.board.clock.now
        cells = Cells.of(e.count, e.antecedent_count, e.consequent_count, len(self.board.db))
        self.grid.write(*self._sides(e), cells, marks={"f11": "chosen", "f1_": "chosen"})

    def on_lift_tested(self, e: events.LiftTested) -> None:
        self._settle(e.consequent, "frequent" if e.kept else "lost", "ring")
        cells = Cells.of(e.count, e.antecedent_count, e.consequent_count, e.baskets)
        marks = dict.fromkeys(("f11", "f1_", "f_1", "N"), "chosen")
        self.grid.write(*self._sides(e), cells, marks=marks)

    def on_itemset_done(self, e: events.ItemsetDone) -> None:
        self.lattice.node(()).flash("about")

    def on_joined(self, e: Joined) -> None:
        self.grid.hide()
        self.lattice.node(e.candidate).show("candidate")
        self.lattice.node(e.candidate).flash("lit")
        for parent in e.a, e.b:
            self.lattice.point(parent, e.candidate, "lead", parent)

    def on_scan_stopped(self, e: ScanStopped) -> None:
        self.grid.hide()
        self.lattice.node(e.a).flash("lit")
        self.lattice.node(e.b).flash("thick")

    def on_subset_tested(self, e: SubsetTested) -> None:
        self.lattice.node(e.candidate).flash("lit")
        self.lattice.point(e.subset, e.candidate, "trail" if e.frequent else "blame", e.subset)

    def on_pruned(self, e: Pruned) -> None:
        self._settle(e.candidate, "pruned", "lit")
        self.lattice.point(e.missing, e.candidate, "blame", e.missing)

    def on_kept(self, e: Kept) -> None:
        self.lattice.node(e.candidate).flash("lit")
        for above in combinations(e.candidate, len(e.candidate) - 1):
            self.lattice.point(above, e.candidate, "trail", above)

    def _sides(self, e: events.RuleTested | events.LiftTested) -> tuple[str, str]:
        return self.labels(e.antecedent), self.labels(e.consequent)

    def _settle(self, consequent: Itemset, style: str, mark: str) -> None:
        node = self.lattice.nodes[consequent]
        node.decided = self.board.clock.now
        node.track.show(style)
        node.track.flash(mark)

    def _fits(self, itemset: Itemset) -> bool:
        lattice = self._lattice(itemset, self.evidence.room - self.grid.scene.width)
        return (
            not lattice.wrapped
            and lattice.scene.width + self.grid.scene.width <= self.evidence.room
            and max(lattice.scene.height, self.grid.scene.height) <= self.board.room.height
        )

    def _lattice(self, itemset: Itemset, width: float) -> Lattice:
        texts = rule_texts(self.labels, itemset, self.goal.consequents)
        height = self.board.room.height
        return Lattice(self.board.scene(), texts, letter="m", width=width, height=height, lift=3)

    def _for_slide(self, itemset: Itemset) -> Lattice:
        """One whose levels would be broken up takes all the width there is."""
        lattice = self._lattice(itemset, HALL.width)
        if lattice.wrapped:
            return self._lattice(itemset, at_most(HALL).width)
        return lattice

    def _enter(self, itemset: Itemset) -> None:
        scenes: tuple[Scene, ...]
        if self.alone:
            self.lattice = self._for_slide(itemset)
            scenes = (self.lattice.scene,)
        else:
            self.lattice = self._lattice(itemset, self.evidence.room - self.grid.scene.width)
            scenes = *self.evidence.scenes, self.lattice.scene, self.grid.scene
        for h, node in self.lattice.nodes.items():
            node.itemset = tuple(item for item in itemset if item not in h)
        title = f"Lattice of the rules of {self.board.naming.basket(itemset)}"
        legend: tuple[Entry, ...] = BRIEF_LEGEND if self.alone else LEGEND
        if self.goal.min_lift is not None:
            legend = legend[0], Entry("lost", "low lift"), *legend[1:]
        self.board.show(LATTICE, Stage(title, scenes, legend, self.labels.key))
