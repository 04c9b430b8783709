"""What a student is asked to predict in the search for closed and maximal itemsets."""

from ...engine.questions import Asker, Question, choose, how_many
from . import events
from .views import SUPERSETS

VERDICTS = "neither", "closed, but not maximal", "closed and maximal"


class CondensedAsker(Asker):
    """Closed or maximal; and the count that is recovered. Each is asked over its own supersets."""

    def on_supersets_checked(self, e: events.SupersetsChecked) -> Question:
        prompt = f"{self.set(e.itemset)} has a count of {e.count:,}. Is it closed? Is it maximal?"
        right = 2 if e.maximal else 1 if e.closed else 0
        return choose(prompt, VERDICTS, right)._replace(picture=self.step, choice=SUPERSETS)

    def on_recovered(self, e: events.Recovered) -> Question:
        prompt = f"What count does {self.set(e.itemset)} get from its supersets?"
        return how_many(prompt, e.count)._replace(picture=self.step, choice=SUPERSETS)
