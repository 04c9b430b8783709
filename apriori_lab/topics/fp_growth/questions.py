"""What a student is asked to predict in FP-Growth."""

from ...data.items import Itemset
from ...engine import fields
from ...engine.lengths import of_up_to, ways_to_choose
from ...engine.naming import Naming
from ...engine.questions import NONE, Asker, Question, how_many
from . import events


class FpAsker(Asker):
    """Paths, nodes, pattern bases and counts."""

    def __init__(self, naming: Naming, max_length: int) -> None:
        super().__init__(naming)
        self.max_length = max_length
        self.path: Itemset = ()  # that is going into a tree
        self.times = 1

    def on_basket_sorted(self, e: events.BasketSorted) -> Question | None:
        self.path, self.times = e.path, e.count
        if not e.basket:
            return None
        self.named.append(e.basket)
        prompt = (
            f"Which path does basket {self.naming.tid(e.tid)} give? Pick the items that stay, "
            "from the root down."
        )
        right = fields.key(self.naming, e.path) or NONE
        return Question(prompt, fields.path(self.naming, e.basket), [right], words=[NONE])

    def on_path_filtered(self, e: events.PathFiltered) -> None:
        self.path, self.times = e.path, e.count

    def on_node_created(self, e: events.NodeCreated | events.NodeShared) -> Question:
        self.named.append(e.path[-1:])
        prompt = (
            f"The path {self.naming.path(self.path).text}:{self.times:,} is going in. "
            f"What count will its node for {self.naming.name(e.path[-1])} then have?"
        )
        # With this step's marks, a ring would say whether the node is there already.
        return how_many(prompt, e.count)._replace(picture=self.shown)

    def on_base_collected(self, e: events.BaseCollected) -> Question:
        prompt = f"How many prefix paths has {self.set(e.suffix)}? An empty one does not count."
        return how_many(prompt, len(e.base))

    def on_base_recounted(self, e: events.BaseRecounted) -> Question:
        kept = tuple(item for item, _ in e.kept)
        prompt = "Count the items in this pattern base. Which of them stay?"
        return self._pick(prompt, dict(e.kept + e.dropped), [kept] if kept else [])

    def on_single_path_found(self, e: events.SinglePathFound) -> Question | None:
        prompt = (
            f"The tree of {self.set(e.suffix)} is a single path. "
            f"How many more frequent itemsets{of_up_to(self.max_length)} can be read off it?"
        )
        choices = ways_to_choose(len(e.path), self.max_length - len(e.suffix)) - 1
        return how_many(prompt, choices) if len(e.path) > 1 else None

    def on_combination_found(self, e: events.CombinationFound) -> Question:
        return self._count(e.nodes + e.suffix, e.count)
