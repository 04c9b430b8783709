"""What becomes of an itemset in a run with a student's function."""

from itertools import combinations

from ....data.items import Itemset
from ....engine.board import Board
from ....engine.narrator import in_baskets
from ....engine.text import Phrase, plain_text, text
from ....runs.moments import first_step
from ...miner.fates import Fates, Verdict
from ..events import Judged, LevelEnded
from .audit import Audit
from .events import LevelCompared, LostInTurn, Missed, Unpruned
from .wording import Faults


class OwnFates(Fates):
    """Nobody can see whether the function pruned an itemset, or never made it."""

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit.db)
        self.audit, levels = audit, audit.levels.values()
        self.given = {c for level in levels for c in level.given}
        faults = (fault for level in levels for fault in level.faults)
        self.faults = {f.candidate: f for f in faults if isinstance(f, Missed | Unpruned)}

    def need(self, itemset: Itemset) -> int:
        return self.audit.min_count

    def verdict(self, itemset: Itemset) -> Verdict:
        fault, faults = self.faults.get(itemset), Faults(self.naming, self.audit)
        if isinstance(fault, Missed):
            return Verdict(itemset, "lost" if fault.lost else "missed", _plain(faults.tell(fault)))
        if len(itemset) == 1 or itemset in self.given:
            verdict = self.counted(itemset)
            more = f" {_plain(faults.tell(fault))}" if fault else ""
            return verdict._replace(sentence=verdict.sentence + more)
        subsets = list(combinations(itemset, len(itemset) - 1))
        if rare := self.first_failed(subsets):
            return self._ruled_out(itemset, rare)
        lost = next(subset for subset in subsets if subset in self.audit.lost)
        count = self.db.count(itemset)
        if itemset in self.audit.lost:
            told = _plain(faults.lost_in_turn(LostInTurn(itemset, lost, count)))
            return Verdict(itemset, "lost", told, lost, blames=True)
        told = (
            f"{self.name(itemset)} is never counted, because its subset {self.name(lost)} was "
            f"lost. By luck it is infrequent anyway: it is {in_baskets(count, few=True)}."
        )
        return Verdict(itemset, "infrequent", told, lost, blames=True)

    def step(self, verdict: Verdict, board: Board) -> int | None:
        missed = verdict.fate in ("lost", "missed")
        if board.detailed:
            return first_step(board, Missed if missed else Judged, candidate=verdict.itemset)
        return first_step(board, LevelCompared if missed else LevelEnded, k=len(verdict.itemset))

    def _ruled_out(self, itemset: Itemset, subset: Itemset) -> Verdict:
        told = f"is no candidate, and rightly: its subset {self.name(subset)} is infrequent."
        return Verdict(itemset, "infrequent", f"{self.name(itemset)} {told}", subset, blames=True)


def _plain(phrase: Phrase) -> str:
    return plain_text(text(phrase))
