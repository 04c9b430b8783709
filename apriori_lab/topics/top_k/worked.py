"""The worked solution of a search for the top k."""

from collections.abc import Iterator

from ...engine.worked import Passage, Writer
from . import events


class TopWriter(Writer):
    """A table of the itemsets that are counted under each threshold."""

    def on_ranked(self, e: events.Ranked) -> None:
        verdict = "joins the top" if e.joins else "too short, but waits to be extended"
        if e.count < e.min_count:
            verdict = f"dropped: below {e.min_count:,}"
        self.rows[e.itemset] = [
            self.set(self.naming.db.itemset(e.itemset)),
            f"{e.count:,}",
            verdict,
        ]

    def on_threshold_raised(self, e: events.ThresholdRaised) -> Iterator[Passage]:
        yield from self.table("itemset", "count", "verdict")
        yield self.text

    def on_top_ended(self, e: events.TopEnded) -> Iterator[Passage]:
        return self.table("itemset", "count", "verdict")
