"""Narration of Apriori with a student's function."""

from ....data.thresholds import Threshold
from ....data.transactions import Transactions
from ....data.words import agree, many
from ....engine.events import Event, Started
from ....engine.narrator import Said, say
from ....engine.steps import Fold, Listing
from ....engine.text import Phrase, plain_text, series, sub, text
from ...candidates.events import Enumerated
from .. import events
from ..narration import AprioriNarrator
from ..procedures import Counted
from ..strategies import Counting, Generation
from .audit import Audit
from .events import LevelCompared, LostInTurn, Missed, Repeated, Unpruned
from .wording import Faults, level_faults, verdict

OWN_APRIORI = Listing(
    "apriori(baskets, min count)",
    scan="scan the baskets, counting each item",
    first="F₁ ← the items that reach min count",
    loop="for k = 2, 3, … while Fₖ₋₁ ≠ ∅:",
    generate="  Cₖ ← your function(Fₖ₋₁)",
    count="  count each candidate in Cₖ",
    eliminate="  Fₖ ← those that reach min count",
    done="return F₁ ∪ F₂ ∪ …",
)


class OwnNarrator(AprioriNarrator):
    """Says nothing of Fₖ or of the result that would be true only of the right apriori-gen."""

    main = OWN_APRIORI
    scan_line = OWN_APRIORI["scan"]

    def __init__(
        self, db: Transactions, threshold: Threshold, count: Counting, audit: Audit, max_length: int
    ) -> None:
        super().__init__(
            db, threshold, Generation(), count.method, count.hashing, count.chosen, max_length
        )
        self.audit, self.faults = audit, Faults(self, audit)
        self.any_told = False  # an outline has no step for a fault

    def fold(self, event: Event) -> Fold | None:
        """The function gives its candidates all at once."""
        if isinstance(event, Enumerated | events.LevelStarted | events.LevelPruned):
            return Fold()
        return super().fold(event)

    def on_started(self, e: Started) -> Said:
        self._enter(1, "first scan")
        plan = " From level 2 on, your function makes the candidates"
        if self.max_length == 1:
            plan = " So your function, which starts at level 2, is not needed"
        if level := self.audit.parts_at:
            plan += f". It first parts from the right apriori-gen at level {level}"
        return say(self.scan_line, self.goal(), f"{plan}.")

    def on_level_started(self, e: events.LevelStarted) -> Said:
        self._enter(e.k, "generate")
        return say(
            self.main["generate"],
            f"Level {e.k} calls your function with {sub('F', e.k - 1)} "
            f"({many(e.previous, 'itemset')}). It has to both join and prune.",
        )

    def on_enumerated(self, e: Enumerated) -> Said:
        return say(
            self.main["generate"], "Your function gives ", self.itemset(e.candidate, "focus"), "."
        )

    def on_level_generated(self, e: events.LevelGenerated) -> Said:
        self._enter(e.k, "generate")
        self.candidates = len(e.candidates)
        given = f"Given {sub('F', e.k - 1)} ({many(self.previous, 'itemset')}), your function"
        if not e.candidates:
            self.why_empty = "your function gave no candidate"
            return say(
                self.main["generate"], f"{given} gives no candidate, so {sub('C', e.k)} is empty."
            )
        repeats = f" and {many(e.duplicates, 'duplicate')}" if e.duplicates else ""
        return say(
            self.main["generate"],
            f"{given} gives {many(self.candidates, 'candidate')}{repeats}. "
            f"{agree(self.candidates, 'That candidate is', 'Those candidates are')} "
            f"{sub('C', e.k)}, right or wrong.",
        )

    def on_missed(self, e: Missed | Unpruned | Repeated | LostInTurn) -> Said:
        self.within("compare")
        first = "" if self.any_told else "First difference from apriori-gen. "
        self.any_told = True
        return say(self.main["generate"], first, self.faults.tell(e))

    def on_level_compared(self, e: LevelCompared) -> Said:
        self.within("compare")
        told: list[Phrase]
        if e.agrees:
            told = [f"Given the same {sub('F', e.k - 1)}, the right apriori-gen agrees."]
        elif e.k == self.audit.parts_at:
            told = [f"At level {e.k} your function first parts from apriori-gen: it "]
        else:
            told = [f"At level {e.k} your function parts from apriori-gen again: it "]
        if not e.agrees:
            told += [level_faults(e), "."]
        if e.lost_in_turn:
            lost = many(e.lost_in_turn, f"frequent {e.k}-itemset")
            told.append(
                f" {'But' if e.agrees else 'And'} {lost} {agree(e.lost_in_turn, 'is', 'are')} "
                f"lost in turn, because {sub('F', e.k - 1)} is incomplete."
            )
        return say(self.main["generate"], told)

    def on_level_pruned(self, e: events.LevelPruned) -> Said:
        self.within("count")
        return say(
            self.main["count"],
            "Pruning was your function’s job, so Apriori counts all that it gave: "
            f"{many(len(e.candidates), 'candidate')}.",
        )

    def on_level_ended(self, e: events.LevelEnded) -> Said:
        code, sentence = super().on_level_ended(e)
        if not (lost := self.audit.lost_at(e.k)):
            return Said(code, sentence)
        lacks = f" But {sub('F', e.k)} should also have {self._some(lost)}."
        return say(code, list(sentence), lacks)

    def on_apriori_ended(self, e: events.AprioriEnded) -> Said:
        lost = self.audit.lost
        if not e.found:
            code, sentence = super().on_apriori_ended(e)
            return say(code, list(sentence), " Your function is never called.")
        self.within("done")
        if not lost:
            ends = f"Apriori ends with {many(e.found, 'frequent itemset')}."
            if self.stopped_by_cap(e.k):
                ends = f"Apriori ends with {self.sought(e.found)}. {self.stop()}"
            return say(self.main["done"], f"{ends} {verdict(self.audit)}")
        return say(
            self.main["done"],
            f"This result is incomplete: Apriori finds only {e.found:,} of the "
            f"{self.sought(e.found + len(lost))}. Your function first parts from "
            f"apriori-gen at level {self.audit.parts_at}, and loses {self._some(lost)}.",
        )

    def _some(self, itemsets: Counted) -> str:
        return plain_text(text(series([self.basket(c) for c in itemsets], most=2)))
