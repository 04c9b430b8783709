"""The worked solution of MSApriori."""

from collections.abc import Mapping, Sequence

from ...data.items import Item, Itemset
from ...engine.naming import Naming
from ...engine.worked import Passage
from ..apriori.worked import LevelWriter
from . import events


class MsWriter(LevelWriter):
    """Apriori's tables, with the seeds, the exceptions and the filters in words."""

    def __init__(self, naming: Naming, needs: Mapping[Item, int]) -> None:
        super().__init__(naming)
        self.needs = needs

    def on_too_far_apart(self, e: events.TooFarApart) -> None:
        self.rows[e.candidate][-1] = "dropped: the supports are too far apart"

    def on_items_sorted(
        self,
        e: events.ItemsSorted
        | events.SeedsChosen
        | events.Excused
        | events.FilteredOut
        | events.FiltersApplied,
    ) -> Sequence[Passage]:
        return [self.text]

    def _need(self, candidate: Itemset) -> str:
        """That of its first item, which has the lowest minimum."""
        first = candidate[0]
        whose = f", for {self.naming.name(first)}" if len(candidate) > 1 else ""
        return f"{self.needs[first]:,}{whose}"
