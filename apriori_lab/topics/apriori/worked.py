"""The worked solution of Apriori."""

from collections.abc import Iterator, Sequence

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
        row = self.rows.setdefault(e.candidate, [self.set(e.candidate), "", "", ""])
        row[1] = f"{row[1]}; {origin}" if row[1] else origin

    def on_enumerated(self, e: Enumerated) -> None:
        self.rows[e.candidate] = [self.set(e.candidate), "", "", ""]

    def on_pruned(self, e: Pruned) -> None:
        self.rows[e.candidate][3] = f"pruned: {self.set(e.missing)} is not frequent"

    def on_level_counted(self, e: events.LevelCounted) -> Sequence[Passage]:
        return [Heading("Level 1")] if e.k == 1 else []

    def on_judged(self, e: events.Judged) -> None:
        row = self.rows.setdefault(e.candidate, [self.set(e.candidate), "", "", ""])
        row[2:] = f"{e.count:,}", "frequent" if e.frequent else "infrequent"

    def on_level_ended(self, e: events.LevelEnded) -> Iterator[Passage]:
        yield from self.table(sub("C", e.k), "joined from", "count", "verdict")
        yield f"{sub('F', e.k)}: {self.counts(e.frequent) or 'none'}."

    def on_level_generated(
        self, e: events.LevelGenerated | events.LevelPruned
    ) -> Iterator[Passage]:
        if not e.candidates:
            yield from self.table(sub("C", e.k), "joined from", "count", "verdict")
            yield self.text
