"""Narration of Apriori's levels."""

from collections.abc import Mapping
from math import comb

from ...data.thresholds import Threshold
from ...data.transactions import Transactions
from ...data.words import agree, many
from ...engine.events import Event, Started
from ...engine.lengths import ANY_LENGTH
from ...engine.narrator import Said, in_baskets, say
from ...engine.steps import Fold, Listing, Place
from ...engine.text import Phrase, series, sub
from ..candidates.events import Joined, ScanStopped
from ..hash_tree import events as tree
from ..hash_tree.nodes import Hashing
from ..miner.events import BasketRead
from . import events
from .arrays import OnDemand
from .candidate_narration import (
    BRUTE_FORCE,
    EXTEND,
    EXTEND_UNORDERED,
    JOIN,
    JOIN_UNORDERED,
    CandidateNarrator,
)
from .counting_narration import CountingNarrator
from .strategies import Generation

APRIORI = Listing(
    "apriori(baskets, min count)",
    scan="scan the baskets, counting each item",
    first="F₁ ← the items that reach min count",
    loop="for k = 2, 3, … while Fₖ₋₁ ≠ ∅:",
    generate="  Cₖ ← generate candidates",
    prune="  prune Cₖ",
    count="  count each candidate in Cₖ",
    eliminate="  Fₖ ← those that reach min count",
    done="return F₁ ∪ F₂ ∪ …",
)
COUNTING_NAMES = {
    "hash_tree": "a hash tree",
    "naive": "naive matching",
    "subsets": "each basket’s subsets",
    "bitmaps": "bitmaps",
}
FOLDED_COUNTING = {"hash_tree": Fold("hash tree")}
COUNTING = (
    tree.HashTreeStarted,
    tree.CandidateHashed,
    tree.CandidatePlaced,
    tree.LeafSplit,
    tree.HashTreeBuilt,
    tree.ItemHashed,
    tree.ItemsSkipped,
    tree.LeafReached,
    tree.CandidateCompared,
    events.BasketTaken,
    events.BasketCounted,
    events.BitmapCounted,
    events.LevelCounted,
)
PAIRING = events.LevelStarted, Joined, events.LevelPruned  # which the triangle shows at a glance


class AprioriNarrator(CandidateNarrator, CountingNarrator):
    """Tells a run of Apriori."""

    outline = "level by level"
    main = APRIORI
    scan_line = APRIORI["scan"]
    capped_lines: Mapping[str, str] = {"loop": "for k = 2 … max length, while Fₖ₋₁ ≠ ∅:"}

    def __init__(
        self,
        db: Transactions,
        threshold: Threshold,
        generation: Generation,
        method: str,
        hashing: Hashing | None = None,
        counting_told: bool = False,
        max_length: int = ANY_LENGTH,
    ) -> None:
        super().__init__(db, threshold, max_length)
        if self.capped:
            self.main = self.main.reworded(**self.capped_lines)
            self.scan_line = self.main["scan"]
        self.generation = generation
        self.method, self.counting_told = method, counting_told
        if hashing:
            self.hashing = hashing
        self.counts, self.made = {}, set()
        self.previous = 0  # frequent itemsets at the level before
        self.last_filled = 0  # the last level that has a frequent itemset
        self.inferred = 0  # counts at this level
        self.why_empty = ""

    def fold(self, event: Event) -> Fold | None:
        """The story is join, prune, count and keep. A way that the user chose is told in full."""
        if isinstance(event, BasketRead):
            return Fold("first scan")
        if self.k > 1 and isinstance(event, COUNTING):
            return None if self.counting_told else FOLDED_COUNTING.get(self.method, Fold())
        if self.listing is JOIN and isinstance(event, ScanStopped):
            return Fold()
        if self.listing is JOIN and self.k == 2 and isinstance(event, PAIRING):
            return Fold()
        return None

    def on_started(self, e: Started) -> Said:
        self._enter(1, "first scan")
        return say(
            self.main["scan"],
            self.goal(),
            " Apriori starts with single items, because a frequent itemset can be made only of "
            "frequent ones.",
        )

    def on_level_started(self, e: events.LevelStarted) -> Said:
        self._enter(e.k, "generate")
        previous = f"{sub('F', e.k - 1)} ({many(e.previous, 'itemset')})"
        plan = {
            JOIN: f"looks in {previous} for pairs that differ only in their last item",
            JOIN_UNORDERED: f"looks in {previous} for pairs that differ in any one item",
            EXTEND: f"extends each itemset of {previous} with each later frequent item",
            EXTEND_UNORDERED: f"extends each itemset of {previous} with each other frequent item",
        }.get(self.listing)
        if plan is None:
            return say(
                BRUTE_FORCE["each"],
                f"{sub('F', e.k - 1)} is not empty, so there may be frequent {e.k}-itemsets. "
                f"Brute force lists every choice of {e.k} from {many(len(self.db.items), 'item')}.",
            )
        return say(
            self.listing["each"],
            f"Level {e.k} {plan}. That misses no frequent {e.k}-itemset, because "
            "all the subsets of one are frequent too.",
        )

    def on_level_generated(self, e: events.LevelGenerated) -> Said:
        self._enter(e.k, "generate")
        self.candidates, items = len(e.candidates), len(self.db.items)
        made = f"{sub('C', e.k)} has {many(self.candidates, 'candidate')}"
        if not e.candidates:
            self.why_empty = "no candidate could be generated"
            return say(self.main["generate"], f"{sub('C', e.k)} is empty: {self._why_none(e.k)}.")
        if self.listing is BRUTE_FORCE:
            return say(
                self.main["generate"], f"{made}: every choice of {e.k} from {items:,} items."
            )
        if e.duplicates:
            return say(
                self.main["generate"],
                f"{made}, but {self.candidates + e.duplicates:,} were generated. With no order to "
                "keep to, the same candidate can come from different pairs: "
                f"{many(e.duplicates, 'duplicate')} had to be found and dropped.",
            )
        possible = comb(items, e.k)
        return say(
            self.main["generate"],
            f"{made}, generated from {sub('F', e.k - 1)} with no duplicate. ",
            f"The other {possible - self.candidates:,} of the {possible:,} possible {e.k}-itemsets "
            f"{agree(possible - self.candidates, 'was', 'were')} never generated, for having "
            "an infrequent subset."
            if possible > self.candidates
            else f"No other {e.k}-itemset can be made of {items:,} items.",
        )

    def on_level_pruned(self, e: events.LevelPruned) -> Said:
        self.within("prune")
        before, self.candidates = self.candidates, len(e.candidates)
        pruned, frequent = before - self.candidates, sub("F", e.k - 1)
        left = f"{many(self.candidates, 'candidate')} must be counted"
        if self.generation.known(e.k) == e.k:
            told = f"Nothing can be pruned: a pair’s subsets are its two frequent items. {left}."
        elif not pruned:
            told = f"Nothing is pruned: every {e.k - 1}-item subset is in {frequent}. {left}."
        else:
            self.why_empty = "every candidate was pruned"
            told = (
                f"{pruned:,} of {many(before, 'candidate')} {agree(pruned, 'is', 'are')} pruned, "
                f"for having a subset that is not in {frequent}. "
                f"{left if e.candidates else 'None is left to count'}."
            )
        return say(self.main["prune"], told)

    def on_counts_inferred(self, e: events.CountsInferred) -> Said:
        self.within("count")
        self.inferred = e.inferred
        return say(
            self.main["count"],
            f"A shortcut infers the count of {e.inferred:,} of {many(self.candidates, 'candidate')}"
            ". The subsets’ counts show that such a candidate has an item that is in every basket "
            "of its other items, so its count is the lowest among its subsets.",
        )

    def on_level_counted(self, e: events.LevelCounted) -> Said:
        if not isinstance(e.counts, OnDemand):  # those are many, and no later sentence names one
            self.counts.update(e.counts)
        inferred, self.inferred = self.inferred, 0
        self.candidates, n = len(e.counts), len(self.db)
        if e.k == 1:
            unseen = "" if self.db.watchable else " (too many to show one by one)"
            return say(
                self.main["scan"],
                f"One scan of the {many(n, 'basket')}{unseen} has counted "
                f"{many(self.candidates, 'item')}. A single item has no smaller itemset to rule it "
                "out, so each is a candidate.",
            )
        self.within("count")
        counted, naive = many(self.candidates, "candidate"), n * self.candidates
        if inferred == self.candidates:
            told = "Every count at this level was inferred, so no bitmap was needed."
        elif inferred:
            others = many(self.candidates - inferred, "other candidate")
            told = f"Bitmaps counted the {others} in {many(e.work, 'AND')}, with no new scan."
        elif self.method == "bitmaps" and e.scanned:
            told = (
                f"One more scan counted {counted}. With so many pairs, it is quicker to count "
                "those in each basket than to AND two bitmaps for each."
            )
        elif self.method == "bitmaps":
            told = (
                f"Bitmaps counted {counted} in {many(e.work, 'AND')}. That needs no new scan, "
                "because an item’s bitmap already says which baskets hold it."
            )
        elif self.method == "naive":
            told = (
                f"One scan counted {counted} in {n:,} × {self.candidates:,} = "
                f"{many(naive, 'comparison')}, because every basket met every candidate."
            )
        else:
            work = many(e.work, "comparison" if self.method == "hash_tree" else "look-up")
            told = (
                f"One scan counted {counted} in {work}, using {COUNTING_NAMES[self.method]}. "
                f"Comparing every basket with every candidate takes {n:,} × {self.candidates:,} = "
                f"{naive:,}."
            )
        return say(self.main["count"], told)

    def on_judged(self, e: events.Judged) -> Said:
        self.within("eliminate")
        line = self.main["first" if self.k == 1 else "eliminate"]
        if e.frequent:
            enough = "exactly" if e.count == self.threshold.count else "more than"
            return say(
                line,
                self.itemset(e.candidate, "good"),
                f" is frequent: it is {in_baskets(e.count)}, {enough} the {self.need} needed.",
            )
        supersets = 2 ** (len(self.db.items) - self.k) - 1
        return say(
            line,
            self.itemset(e.candidate, "bad"),
            f" is infrequent: it is {in_baskets(e.count, few=True)}, and needs {self.need}.",
            f" That rules out its {many(supersets, 'superset').removeprefix('1 ')} too, because "
            "adding an item can never raise a count."
            if supersets
            else "",
        )

    def on_level_ended(self, e: events.LevelEnded) -> Said:
        self.within("eliminate")
        self.previous = found = len(e.frequent)
        line, frequent = self.main["first" if e.k == 1 else "eliminate"], sub("F", e.k)
        if not found:
            self.why_empty = f"no candidate reached {self.need}"
            if not self.db.items:
                return say(line, f"{frequent} is empty, because there are no items.")
            return say(
                line, f"{frequent} is empty: no candidate is in {self.need} or more baskets."
            )
        self.last_filled = e.k
        top = max(e.frequent, key=lambda pair: pair[1])
        members: Phrase = (
            [": ", series([self.itemset(itemset, "good") for itemset, _ in e.frequent]), "."]
            if found * e.k <= 8
            else [". The highest count is ", f"{top[1]:,}, for ", self.itemset(top[0], "good"), "."]
        )
        return say(
            line,
            f"{found:,} of {many(self.candidates, 'candidate')} {agree(found, 'is', 'are')} in "
            f"{self.need} or more baskets, and so {agree(found, 'makes', 'make')} up {frequent}",
            members,
        )

    def on_apriori_ended(self, e: events.AprioriEnded) -> Said:
        self.within("done")
        if not e.found:
            return say(
                self.main["done"], self.nothing_frequent(max(self.counts.values(), default=0))
            )
        if self.stopped_by_cap(e.k):
            return say(
                self.main["done"], f"Apriori ends with {self.sought(e.found)}. {self.stop()}"
            )
        return say(
            self.main["done"],
            f"Apriori ends with {many(e.found, 'frequent itemset')}. At level {e.k} "
            f"{self.why_empty}, and with no frequent {e.k}-itemset to be its subset, no larger "
            "itemset can be frequent.",
        )

    def stopped_by_cap(self, k: int) -> bool:
        """Could the last level, k, have been built on?"""
        return self.last_filled == k

    def stop(self) -> str:
        """Why a capped run goes no further."""
        return (
            f"It stops after level {self.max_length} because max_length={self.max_length}, though "
            f"{sub('F', self.max_length)} is not empty. Longer itemsets were not looked for."
        )

    def _enter(self, k: int, crumb: str) -> None:
        self.k = k
        self.place = Place((f"level {k}", crumb), str(k), level=k)

    def _why_none(self, k: int) -> str:
        previous = sub("F", k - 1)
        if self.listing is BRUTE_FORCE:
            return f"there are fewer than {k} items"
        if self.listing is EXTEND:
            return f"no frequent item comes after the last item of an itemset in {previous}"
        if self.listing is EXTEND_UNORDERED:
            return "no frequent item is left to add"
        if self.previous == 1:
            return f"a join takes two itemsets, and {previous} has only one"
        if self.listing is JOIN:
            return f"no two itemsets in {previous} differ only in their last item"
        return f"no two itemsets in {previous} differ in just one item"
