"""What a student is asked to predict in the search for closed and maximal itemsets."""

from ...engine.questions import Asker, Question, choose
from . import events


class CondensedAsker(Asker):
    """Closed or maximal; and the count that is recovered."""

    def on_supersets_checked(self, e: events.SupersetsChecked) -> Question:
        right = 2 if e.maximal else 1 if e.closed else 0
        answers = "neither", "closed only", "maximal"
        return choose(f"Is {self.set(e.itemset)} closed, or maximal?", answers, right)

    def on_recovered(self, e: events.Recovered) -> Question:
        return Question(
            f"What count does {self.set(e.itemset)} get from its supersets?", [str(e.count)]
        )
