"""What a student is asked to predict in MSApriori."""

from ...data.items import Item, Itemset
from ...data.thresholds import percent
from ...data.words import listed, many
from ...engine.naming import Naming
from ...engine.questions import Question, choose, whether
from ..apriori.questions import LevelAsker
from ..candidates.events import Joined, Kept, Pruned
from . import events
from .constraints import Constraints

UNJOINED, CANDIDATE, FAR_APART = range(3)
OUTCOMES = "not joined", "joined"
LIMITED_OUTCOMES = "not joined", "joined, and close enough", "joined, but too far apart"


class MsAsker(LevelAsker):
    """Apriori's questions, with each item's minimum; and those on seeds and constraints."""

    def __init__(self, naming: Naming, given: Constraints) -> None:
        super().__init__(naming)
        self.given = given
        self.seeds: Itemset = ()

    def on_seed_tested(self, e: events.SeedTested) -> Question:
        return whether(f"Does {self.set((e.item,))} join the seed list L?", e.seed)

    def on_seeds_chosen(self, e: events.SeedsChosen) -> None:
        self.seeds = e.seeds

    def on_seed_skipped(self, e: events.SeedSkipped) -> Question | None:
        later = self.seeds[self.seeds.index(e.item) + 1 :]
        return self._join((e.item,), later[:1], []) if later else None

    def on_partner_too_rare(self, e: events.PartnerTooRare) -> Question:
        return self._join(e.pair[:1], e.pair[1:], [])

    def on_joined(self, e: Joined) -> Question | None:
        """Most pairs are joined. Of those with a frequent partner, only a seed's first is asked."""
        question = self._join(e.a, e.b, [e.candidate])
        if len(e.a) > 1 or question.overruled or e.b not in self.frequent[1]:
            return question
        return question if self.seeds.index(e.b[0]) == self.seeds.index(e.a[0]) + 1 else None

    def on_pruned(self, e: Pruned | Kept | events.Excused) -> Question | None:
        """A candidate that is excused is then kept, and the excuse has answered for both."""
        answered = isinstance(self.sight.board.events[self.shown], events.Excused)
        return None if answered else self._prune(e.candidate)

    def on_filtered_out(self, e: events.FilteredOut) -> Question | None:
        """Only what is left out has a step, so it is set beside an itemset that stays."""
        db, given = self.naming.db, self.given
        found = (db.itemset(itemset) for level in self.frequent.values() for itemset in level)
        kept = sorted(filter(given.allows, found), key=db.sort_key)
        if not kept:
            return None
        left_out = db.itemset(e.itemset)
        pair = sorted([left_out, kept[self.step % len(kept)]], key=db.sort_key)
        rules = [f"may not hold all of {self.naming.basket(c)}" for c in given.cannot_be_together]
        if given.must_have:
            rules.insert(0, f"must hold an item of {self.naming.basket(given.must_have)}")
        prompt = f"A result {', and '.join(rules)}. Which of these is left out?"
        return choose(prompt, list(map(self.naming.basket, pair)), pair.index(left_out))

    def _join(self, a: Itemset, b: Itemset, made: list[Itemset]) -> Question:
        db, limited = self.naming.db, self.given.max_difference is not None
        if len(a) > 1 and not limited:
            return super()._join(a, b, made)
        prompt = f"What becomes of {self.set(a)} and {self.set(b)}? Their "
        prompt += "counts are " if len(a) == 1 else "last items have the counts "
        prompt += f"{db.counts[a[-1]]:,} and {db.counts[b[-1]]:,}"
        if len(a) == 1:
            prompt += f", and their minimums {self._minimum(a[0])} and {self._minimum(b[0])}"
        prompt += "."
        if limited:
            prompt += f" Counts may differ by up to {many(self.given.gap(len(db)), 'basket')}."
        dropped = isinstance(self.sight.board.events[self.step + 1], events.TooFarApart)
        outcome = FAR_APART if dropped else CANDIDATE if made else UNJOINED
        question = choose(prompt, LIMITED_OUTCOMES if limited else OUTCOMES, outcome)
        return question._replace(overruled=dropped)

    def _prunes(self, subset: Itemset, candidate: Itemset) -> bool:
        same_minimum = self.given.mis[subset[0]] == self.given.mis[candidate[0]]
        return same_minimum and super()._prunes(subset, candidate)

    def _needs(self, itemset: Itemset) -> str:
        whose = "It needs" if len(itemset) == 1 else "Its items need"
        return f" {whose} {listed([self._minimum(item) for item in itemset])}."

    def _minimum(self, item: Item) -> str:
        return f"{self.given.minimum[item].count:,} (MIS {percent(self.given.mis[item])})"
