"""The worked solution of the search for closed and maximal itemsets."""

from collections.abc import Iterator, Sequence

from ...engine.worked import Passage, Writer
from . import events


class CondensedWriter(Writer):
    """Closed and maximal itemsets, or the way back from them."""

    def on_supersets_checked(self, e: events.SupersetsChecked) -> None:
        witness = self.counts(((e.witness, e.witness_count),)) if e.witness else "none"
        closed, maximal = ("yes" if v else "no" for v in (e.closed, e.maximal))
        self.rows[e.itemset] = [self.set(e.itemset), f"{e.count:,}", witness, closed, maximal]

    def on_nested(self, e: events.Nested) -> Iterator[Passage]:
        yield from self.table(
            "itemset", "count", "commonest frequent superset", "closed", "maximal"
        )
        yield self.text

    def on_recovery_started(self, e: events.RecoveryStarted) -> Sequence[Passage]:
        return [f"Known: {self.counts(e.known) or 'none'}."]

    def on_recovered(self, e: events.Recovered) -> None:
        self.rows[e.itemset] = [self.set(e.itemset), self.set(e.source), f"{e.count:,}"]

    def on_recovery_ended(self, e: events.RecoveryEnded) -> Iterator[Passage]:
        return self.table("itemset", "commonest superset", "its count")
