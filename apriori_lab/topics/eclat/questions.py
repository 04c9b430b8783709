"""What a student is asked to predict in ECLAT."""

from collections import defaultdict

from ...data.items import Itemset
from ...engine.naming import Naming
from ...engine.questions import Asker, Question, how_many
from . import events


class EclatAsker(Asker):
    """How far a class reaches, and the count of each intersection."""

    def __init__(self, naming: Naming, max_length: int) -> None:
        super().__init__(naming)
        self.max_length = max_length
        self.classes: dict[Itemset, list[Itemset]] = defaultdict(list)  # by their prefixes

    def on_lists_made(self, e: events.ListsMade) -> None:
        self.classes.clear()
        self.classes[()] = [member.itemset for member in e.members]

    def on_class_opened(self, e: events.ClassOpened) -> Question | None:
        prefix = e.prefix.itemset
        if len(prefix) == self.max_length:
            return None
        if not self.sight.has(self.shown, self.classes[prefix[:-1]]):
            return None
        prompt = f"{self.set(prefix)} is next. With how many itemsets will it be combined?"
        return how_many(prompt, e.later)

    def on_intersected(self, e: events.Intersected) -> Question | None:
        a, b = e.a.itemset, e.b.itemset
        if e.frequent:
            self.classes[a].append(e.union.itemset)
        if not (self.naming.db.watchable and self.sight.has(self.shown, [a, b])):
            return None
        union = self.naming.basket(e.union.itemset)
        prompt = f"{self.set(a)} and {self.set(b)} make {union}. What is its count?"
        return how_many(prompt, e.union.support)
