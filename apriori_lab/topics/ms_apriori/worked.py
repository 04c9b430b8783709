"""The worked solution of MSApriori."""

from collections.abc import Sequence

from ...engine.worked import Passage
from ..apriori.worked import LevelWriter
from . import events


class MsWriter(LevelWriter):
    """Apriori's tables, with the seeds, the exceptions and the filters in words."""

    def on_too_far_apart(self, e: events.TooFarApart) -> None:
        self.rows[e.candidate][3] = "dropped: the supports are too far apart"

    def on_items_sorted(
        self,
        e: events.ItemsSorted
        | events.SeedsChosen
        | events.Excused
        | events.FilteredOut
        | events.FiltersApplied,
    ) -> Sequence[Passage]:
        return [self.text]
