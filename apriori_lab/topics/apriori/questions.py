"""What a student is asked to predict in Apriori."""

from itertools import combinations

from ...data.items import Itemset
from ...engine.naming import Naming
from ...engine.questions import Asker, Question, choose
from ..candidates.events import Joined, Kept, Pruned, ScanStopped
from . import events


class LevelAsker(Asker):
    """Joins, prunes, counts and verdicts."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.frequent: set[Itemset] = set()
        self.excused: set[Itemset] = set()  # subsets that prune nothing

    def on_level_ended(self, e: events.LevelEnded) -> None:
        self.frequent = {itemset for itemset, _ in e.frequent}

    def on_joined(self, e: Joined) -> Question | None:
        return self._join(e.a, e.b, [e.candidate])

    def on_scan_stopped(self, e: ScanStopped) -> Question | None:
        return self._join(e.a, e.b, [])

    def on_pruned(self, e: Pruned) -> Question:
        subsets = combinations(e.candidate, len(e.candidate) - 1)
        missing = [s for s in subsets if s not in self.frequent and s not in self.excused]
        return self._prune(e.candidate, [e.missing, *missing])

    def on_kept(self, e: Kept) -> Question:
        return self._prune(e.candidate, [])

    def on_basket_counted(self, e: events.BasketCounted) -> Question | None:
        prompt = (
            f"How many candidates does basket {self.naming.tid(e.tid)}, {self.set(e.basket)}, hold?"
        )
        unseen = isinstance(self.before, events.BasketTaken)
        return Question(prompt, [str(len(e.matched))]) if unseen else None

    def on_bitmap_counted(self, e: events.BitmapCounted) -> Question | None:
        return self._count(e.candidate, e.count) if self.naming.db.watchable else None

    def on_judged(self, e: events.Judged) -> Question:
        return choose(f"Is {self.set(e.candidate)} frequent?", ("no", "yes"), e.frequent)

    def _join(self, a: Itemset, b: Itemset, made: list[Itemset]) -> Question:
        prompt = f"Which candidate do {self.set(a)} and {self.set(b)} make, if any?"
        return Question(prompt, [] if made else ["none"], made, ["none"])

    def _prune(self, candidate: Itemset, missing: list[Itemset]) -> Question:
        prompt = (
            f"Will {self.set(candidate)} be pruned? If so, click or type a subset that prunes it."
        )
        return Question(prompt, [] if missing else ["not pruned"], missing, ["not pruned"])
