"""What a student is asked to predict in FP-Growth."""

from ...data.items import Itemset
from ...engine.naming import Naming
from ...engine.questions import Asker, Question
from . import events


class FpAsker(Asker):
    """Nodes, pattern bases and counts."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.path: Itemset = ()

    def on_basket_sorted(self, e: events.BasketSorted | events.PathFiltered) -> None:
        self.path = e.path

    def on_node_created(self, e: events.NodeCreated | events.NodeShared) -> Question:
        after = f"after {self.naming.name(e.path[-2])}" if len(e.path) > 1 else "first"
        prompt = (
            f"The path {self.naming.path(self.path).text} is going in. Which node comes {after}, "
            "and what will its count be? Type it as item:count."
        )
        return Question(
            prompt, [f"{name}:{e.count}" for name in self.naming.spellings(e.path[-1:])]
        )

    def on_base_collected(self, e: events.BaseCollected) -> Question:
        return Question(f"How many prefix paths has {self.set(e.suffix)}?", [str(len(e.base))])

    def on_base_recounted(self, e: events.BaseRecounted) -> Question:
        kept = tuple(item for item, _ in e.kept)
        prompt = "Count the items in this pattern base. Which of them stay? Type them all."
        return Question(prompt, [] if kept else ["none"], [kept] if kept else [], ["none"])

    def on_combination_found(self, e: events.CombinationFound) -> Question:
        return self._count(e.nodes + e.suffix, e.count)
