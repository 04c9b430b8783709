"""What a student is asked to predict in a search for the top k."""

from ...engine.questions import Asker, Question, how_many
from . import events


class TopAsker(Asker):
    """The count of each union, and each new threshold."""

    def on_ranked(self, e: events.Ranked) -> Question | None:
        if len(e.itemset) == 1 or not self.naming.db.watchable:
            return None
        return self._count(self.naming.db.itemset(e.itemset), e.count)

    def on_threshold_raised(self, e: events.ThresholdRaised) -> Question | None:
        if not self.sight.has(self.shown, [itemset for itemset, _ in e.top]):
            return None
        return how_many("What is the threshold now?", e.min_count)
