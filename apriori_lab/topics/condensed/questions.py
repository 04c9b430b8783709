"""What a student is asked to predict in the search for closed and maximal itemsets."""

from ...engine.questions import Asker, Question, choose
from . import events


class CondensedAsker(Asker):
    """Closed or maximal; and the count that is recovered."""

    def on_supersets_checked(self, e: events.SupersetsChecked) -> Question:
        right = e.closed + e.maximal
        return choose(
            f"Is {self.set(e.itemset)} closed, or maximal?",
            ("neither", "closed only", "maximal"),
            right,
        )

    def on_recovered(self, e: events.Recovered) -> Question:
        return Question(
            f"What count does {self.set(e.itemset)} get from its supersets?", [str(e.count)]
        )
