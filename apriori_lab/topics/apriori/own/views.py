"""Apriori's pictures, with a function's faults drawn in."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from ....data.items import Itemset
from ....engine.board import Board
from ....engine.scene import PLAYER, Entry, Stage
from ....engine.text import Span
from ....shapes.evidence import Evidence, Space
from ....shapes.labels import Labels
from ....shapes.lattice_choice import LATTICE
from ....shapes.results import results_stage
from ....shapes.sheets import itemsets_sheet
from ...candidates.events import Enumerated
from .. import events
from ..lattice_view import AprioriLattice
from ..level_state import Candidate, LevelPicture, SubsetCheck
from ..tables import AprioriTables
from ..views import LEVELS, CountingLevelsView, LevelsView
from .audit import Audit
from .events import LevelCompared, LostInTurn, Missed, Repeated, Unpruned
from .wording import incomplete

LOST = Entry("lost", "frequent, but lost")
LEGEND = LOST, Entry("missed", "missed, but infrequent"), Entry("wasted", "wasted counting")


def marked(stage: Stage, board: Board, audit: Audit) -> Stage:
    """A picture with the faults in its legend, and a warning under it if anything is lost.

    A slide has that warning in its title, and no room for another.
    """
    warning = incomplete(audit) if board.room == PLAYER else ""
    key = " · ".join(filter(None, [warning, stage.key]))
    return replace(stage, legend=stage.legend + LEGEND, key=key)


def _style(e: Missed) -> str:
    return "lost" if e.lost else "missed"


class OwnLevels(LevelsView):
    """What is missed or lost stands with the candidates, in a style of its own."""

    def __init__(self, board: Board, evidence: Evidence, audit: Audit) -> None:
        super().__init__(board, evidence, board.db.items)
        self.audit = audit

    def on_missed(self, e: Missed) -> None:
        self.level.candidates[e.candidate] = Candidate((e.a, e.b), count=e.count)
        self._settle(e.candidate, _style(e), _style(e))
        subsets = combinations(e.candidate, len(e.candidate) - 1)
        self._blame(e.candidate, self._checks(e.candidate, subsets))
        self.evidence.light(e.candidate)

    def on_unpruned(self, e: Unpruned) -> None:
        state = self.level.candidates[e.candidate]
        state.style, state.status = ("wasted", "wasted") if e.wasted else ("candidate", "unpruned")
        why = f"has a count of {e.missing_count:,}" if e.wasted else "was lost"
        self._blame(e.candidate, [SubsetCheck(e.missing, False, why)])
        self.evidence.light(e.missing)

    def on_repeated(self, e: Repeated) -> None:
        self.level.candidates[e.candidate].status = f"{e.times:,} times"
        self._blame(e.candidate, [])

    def on_lost_in_turn(self, e: LostInTurn) -> None:
        self.level.candidates[e.candidate] = Candidate(count=e.count)
        self._settle(e.candidate, "lost", "lost in turn")
        self._blame(e.candidate, [SubsetCheck(e.missing, False, "was lost")])
        self.evidence.light(e.candidate)

    def on_level_compared(self, e: LevelCompared) -> None:
        self._draw()

    def on_apriori_ended(self, e: events.AprioriEnded) -> None:
        lost = self.audit.lost
        if not lost:
            super().on_apriori_ended(e)
            return
        title = f"Only {len(self.found):,} found, and {len(lost):,} lost. Frequent itemsets"
        styles = dict.fromkeys(lost, "lost")
        stage = results_stage(self.board, title, (self.found | lost).items(), own_styles=styles)
        stage = replace(stage, title="Frequent itemsets", legend=(Entry("frequent", "found"),))
        self.board.show(LEVELS, marked(stage, self.board, self.audit))

    def _blame(self, candidate: Itemset, checks: Sequence[SubsetCheck]) -> None:
        """As `_about`, but the candidate's own style shows through its mark."""
        marks = dict.fromkeys((candidate, *self.level.candidates[candidate].parents), "ring")
        self._draw(marks, candidate, checks)

    def _settle(self, candidate: Itemset, style: str, status: str) -> None:
        if self.level.candidates[candidate].style == "wasted":
            style = status = "wasted"
        super()._settle(candidate, style, status)

    def _picture(self, candidates: Sequence[Itemset]) -> tuple[LevelPicture, Space]:
        faulty = (fault.candidate for fault in self.audit.levels[self.level.k].faults)
        return super()._picture(list(dict.fromkeys([*candidates, *faulty])))

    def _triangle_title(self, items: Itemset) -> str:
        return "C₂: the pairs that your function gives"

    def _enter(self, title: str, picture: LevelPicture, space: Space) -> None:
        super()._enter(title, picture, space)
        self.stage = marked(self.stage, self.board, self.audit)


class OwnCountingLevels(OwnLevels, CountingLevelsView):
    """The same, where the way of counting has no picture of its own."""


class OwnLattice(AprioriLattice):
    """The lattice has a node for all that is missed or lost."""

    def __init__(self, board: Board, evidence: Evidence, audit: Audit) -> None:
        faults = [fault for level in audit.levels.values() for fault in level.faults]
        others = [*audit.lost, *(fault.candidate for fault in faults)]
        others += [fault.missing for fault in faults if isinstance(fault, Unpruned)]
        super().__init__(board, evidence, others=others)
        self.audit, self.stage = audit, marked(self.stage, board, audit)

    def on_missed(self, e: Missed) -> None:
        self._mark(e.candidate, _style(e))
        self.lattice.badge(e.candidate, e.count)
        for parent in e.a, e.b:
            self._subset(parent, e.candidate, "lead")

    def on_unpruned(self, e: Unpruned) -> None:
        self._mark(e.candidate, "wasted" if e.wasted else "candidate")
        self._subset(e.missing, e.candidate, "blame")

    def on_repeated(self, e: Repeated) -> None:
        self.lattice.node(e.candidate).flash("lit")

    def on_lost_in_turn(self, e: LostInTurn) -> None:
        self._mark(e.candidate, "lost")
        self.lattice.badge(e.candidate, e.count)
        self._subset(e.missing, e.candidate, "blame")

    def on_judged(self, e: events.Judged) -> None:
        node = self.lattice.node(e.candidate)
        wasted = node.style == "wasted"
        super().on_judged(e)
        if wasted:
            node.show("wasted")

    def on_apriori_ended(self, e: events.AprioriEnded) -> None:
        self.board.show(LATTICE, self.stage)
        for itemset, count in self.audit.lost.items():
            self.lattice.reveal(len(itemset))
            self.lattice.node(itemset).show("lost")
            self.lattice.badge(itemset, count)

    def _mark(self, itemset: Itemset, style: str) -> None:
        self.lattice.node(itemset).show(style)
        self.lattice.node(itemset).flash("ring")


class OwnTables(AprioriTables):
    """A candidate comes from the function, and its status is its fault."""

    def __init__(self, board: Board, labels: Labels, method: str, audit: Audit) -> None:
        super().__init__(board, labels, method)
        self.audit = audit

    def on_enumerated(self, e: Enumerated) -> None:
        self.origins[e.candidate] = ["your function"]
        self._status(e.candidate, "")

    def on_missed(self, e: Missed) -> None:
        self.origins[e.candidate] = [f"{self.labels(e.a)} + {self.labels(e.b)}"]
        self._status(e.candidate, Span("missed, and lost" if e.lost else "missed", "bad"))

    def on_unpruned(self, e: Unpruned) -> None:
        self._status(e.candidate, ["should be pruned by ", self.labels.span(e.missing)])

    def on_repeated(self, e: Repeated) -> None:
        self._status(e.candidate, f"made {e.times:,} times")

    def on_lost_in_turn(self, e: LostInTurn) -> None:
        self.origins[e.candidate] = []
        self._status(e.candidate, ["lost with ", self.labels.span(e.missing)])

    def on_apriori_ended(self, e: events.AprioriEnded) -> None:
        super().on_apriori_ended(e)
        if self.audit.lost:
            self.board.sheets = (
                itemsets_sheet(self.board, "Frequent, but lost", self.audit.lost.items()),
                itemsets_sheet(self.board, "Found (incomplete)", self.found),
            )
