"""What a student is asked to predict in Apriori."""

from collections.abc import Sequence

from ...data.items import Itemset
from ...data.words import many
from ...engine.naming import Naming
from ...engine.questions import NO, YES, Asker, Question, how_many, parts, whether
from ...engine.text import ordinal
from ..candidates.events import Joined, Kept, Pruned, ScanStopped
from . import events


class LevelAsker(Asker):
    """Joins, prunes, counts and verdicts."""

    def __init__(self, naming: Naming) -> None:
        super().__init__(naming)
        self.frequent: dict[int, set[Itemset]] = {}  # by level
        self.candidates: Sequence[Itemset] = ()
        self.taken = 0  # the step at which the basket's turn started

    def on_level_ended(self, e: events.LevelEnded) -> None:
        self.frequent[e.k] = {itemset for itemset, _ in e.frequent}

    def on_joined(self, e: Joined) -> Question | None:
        return self._join(e.a, e.b, [e.candidate])

    def on_scan_stopped(self, e: ScanStopped) -> Question:
        return self._join(e.a, e.b, [])

    def on_pruned(self, e: Pruned | Kept) -> Question | None:
        return self._prune(e.candidate)

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        self.candidates = e.candidates

    def on_basket_taken(self, e: events.BasketTaken) -> None:
        self.taken = self.step

    def on_basket_counted(self, e: events.BasketCounted) -> Question:
        """About all the candidates, if they are in view; or else about one, held or not."""
        basket = f"basket {self.naming.tid(e.tid)}, {self.naming.basket(e.basket)},"
        held = [candidate for candidate, _ in e.matched]
        if self.sight.has(self.taken, self.candidates):
            question = how_many(f"How many of the candidates does {basket} hold?", len(held))
        else:
            others = [candidate for candidate in self.candidates if candidate not in held]
            nearest = max(others or held, key=lambda c: len(set(c).intersection(e.basket)))
            one = held[0] if held and self.naming.db.tids.index(e.tid) % 3 else nearest
            question = whether(f"Does {basket} add to the count of {self.set(one)}?", one in held)
        return question._replace(picture=self.taken)

    def on_bitmap_counted(self, e: events.BitmapCounted) -> Question | None:
        return self._count(e.candidate, e.count) if self.naming.db.watchable else None

    def on_judged(self, e: events.Judged) -> Question:
        prompt = f"{self.set(e.candidate)} is in {many(e.count, 'basket')}. Is it frequent?"
        return whether(prompt + self._needs(e.candidate), e.frequent)

    def _join(self, a: Itemset, b: Itemset, made: list[Itemset]) -> Question:
        prompt = f"Which candidate do {self.set(a)} and {self.set(b)} make, if any?"
        return self._pick(prompt, set(b).union(*self.frequent[len(a)]), made)

    def _prune(self, candidate: Itemset) -> Question:
        causes = [subset for subset in parts(candidate) if self._prunes(subset, candidate)]
        prompt = (
            f"Will {self.set(candidate)} be pruned? Say yes or no, or pick a subset that prunes it."
            f"{self._subset_counts(candidate)}{self._needs(candidate)}"
        )
        question = self._pick(prompt, candidate, causes)
        right = [YES, *question.right] if causes else [NO]
        return question._replace(right=right, words=(YES, NO), clicks=True)

    def _prunes(self, subset: Itemset, candidate: Itemset) -> bool:
        return subset not in self.frequent[len(subset)]

    def _subset_counts(self, candidate: Itemset) -> str:
        """What has to be said, unless the picture lists the whole of the level before."""
        k, db = len(candidate), self.naming.db
        if k > 2 and self.sight.has(self.shown, self.frequent[k - 1]):
            return ""
        counts = [db.count(candidate[:i] + candidate[i + 1 :]) for i in range(k)]
        others = "".join(f"; its {ordinal(i + 1)}, {counts[i]:,}" for i in range(1, k))
        return f" Without its 1st item it is in {many(counts[0], 'basket')}{others}."

    def _needs(self, itemset: Itemset) -> str:
        """What there is to say of the threshold. One for all is in the player's top line."""
        return ""
