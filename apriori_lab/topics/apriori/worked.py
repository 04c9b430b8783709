"""The worked solution of Apriori."""

from collections.abc import Iterator, Sequence

from ...data.items import Itemset
from ...engine.text import sub
from ...engine.worked import Heading, Passage, Writer
from ..candidates.events import Enumerated, Joined, Pruned
from . import events


class LevelWriter(Writer):
    """A table of candidates for each level."""

    def on_level_started(self, e: events.LevelStarted) -> Sequence[Passage]:
        return Heading(f"Level {e.k}"), self.text

    def on_joined(self, e: Joined) -> None:
        origin = f"{self.set(e.a)} + {self.set(e.b)}"
        row = self._row(e.candidate)
        row[1] = f"{row[1]}; {origin}" if row[1] else origin

    def on_enumerated(self, e: Enumerated) -> None:
        self._row(e.candidate)

    def on_pruned(self, e: Pruned) -> None:
        self.rows[e.candidate][-1] = f"pruned: {self.set(e.missing)} is not frequent"

    def on_level_counted(self, e: events.LevelCounted) -> Sequence[Passage]:
        return [Heading("Level 1")] if e.k == 1 else []

    def on_judged(self, e: events.Judged) -> None:
        verdict = "frequent" if e.frequent else "infrequent"
        self._row(e.candidate)[2:] = f"{e.count:,}", self._need(e.candidate), verdict

    def on_level_ended(self, e: events.LevelEnded) -> Iterator[Passage]:
        yield from self._candidates(e.k)
        yield f"{sub('F', e.k)}: {self.counts(e.frequent) or 'none'}."

    def on_level_generated(
        self, e: events.LevelGenerated | events.LevelPruned
    ) -> Iterator[Passage]:
        if not e.candidates:
            yield from self._candidates(e.k)
            yield self.text

    def _row(self, candidate: Itemset) -> list[str]:
        return self.rows.setdefault(candidate, [self.set(candidate), "", "", "", ""])

    def _need(self, candidate: Itemset) -> str:
        """The count that a candidate needs, if that is not the same for all."""
        return ""

    def _candidates(self, k: int) -> Iterator[Passage]:
        return self.table(sub("C", k), "joined from", "count", "needs", "verdict")
