"""What a student is asked to predict in ECLAT."""

from ...engine.questions import Asker, Question
from . import events


class EclatAsker(Asker):
    """The count of each intersection."""

    def on_intersected(self, e: events.Intersected) -> Question | None:
        return self._count(e.union.itemset, e.union.support) if self.naming.db.watchable else None
