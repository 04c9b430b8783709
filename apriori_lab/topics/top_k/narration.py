"""Narration of a search for the top k."""

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...data.words import agree, many
from ...engine.events import Event
from ...engine.narrator import Narrator, Said, in_baskets, say
from ...engine.steps import Fold, Listing, Place
from ...engine.text import Phrase, Role, Span, ordinal, series
from . import events
from .wanted import Wanted

TOP_K = Listing(
    "top-k(baskets, k)",
    start="min ← 1; count the items",
    rank="for each itemset X just counted:",
    rare="  if σ(X) < min: drop X; else X waits",
    join="  if X is long enough, it joins the top",
    rise="  min ← the k-th highest count in the top",
    take="take the commonest waiting itemset A",
    done="if there is none, or σ(A) < min: stop",
    count="count A with each sibling taken; repeat",
)
PRUNING = TOP_K.reworded(
    start="min ← a guess; count the items",
    rare="  X waits, unless rare or sure to stay short",
)


class TopNarrator(Narrator):
    """Tells a run of `top_k`."""

    outline = "by the larger rises of its threshold"

    def __init__(self, db: Transactions, wanted: Wanted, focused: bool, prunes: bool) -> None:
        super().__init__(db)
        self.wanted, self.focused, self.prunes = wanted, focused, prunes
        self.code = PRUNING if prunes else TOP_K
        self.top = f"the top {wanted.k:,}"
        self.told = 1  # the threshold, as of the last step

    def in_order(self, itemset: Itemset, role: Role = "") -> Span:
        """An itemset in item order, as the picture has it, and not in the order of the search."""
        return self.itemset(self.db.itemset(itemset), role)

    def fold(self, event: Event) -> Fold | None:
        """An itemset with no sibling to meet changes nothing."""
        return Fold() if isinstance(event, events.Taken) and not event.siblings else None

    def on_top_started(self, e: events.TopStarted) -> Said:
        self._enter(e.min_count, "start")
        k = self.wanted.k
        goal = agree(k, "the commonest itemset", f"the {k:,} commonest itemsets")
        how = (
            f"The threshold starts at 1, and rises whenever {self.top} shows that a count is too "
            "low to matter. One scan counts the items, which come commonest first."
        )
        if self.prunes:
            how = self._pruning(e.min_count)
        if self.focused:
            how = f"The whole run’s threshold rises to {e.min_count:,}, so this focus starts there."
        return say(self.code["start"], f"The search is for {goal}{self.wanted.lengths}. {how}")

    def on_ranked(self, e: events.Ranked) -> Said:
        self.within("rank")
        if e.count < e.min_count:
            return say(
                self.code["rare"],
                self.in_order(e.itemset, "bad"),
                f" is {in_baskets(e.count, few=True)}, below the threshold of {e.min_count:,}. It "
                "is dropped, and nothing is built on it: adding an item never raises a count.",
            )
        reaches = f" is {in_baskets(e.count)}, which reaches the threshold of {e.min_count:,}"
        if not e.joins:
            waits = "but it waits to be extended"
            if self.focused:  # the whole run may prune it
                waits = "so only a longer itemset that holds it can join"
            return say(
                self.code["rare"],
                self.in_order(e.itemset, "focus"),
                f"{reaches}. It is too short for {self.top}, with min_length="
                f"{self.wanted.min_length}, {waits}.",
            )
        stays = "" if self.focused else " for now"
        ends = ""
        if len(e.itemset) == self.wanted.max_length:
            ends = f" It will not be extended, because max_length={self.wanted.max_length}."
        joins = f"{reaches}, so it joins {self.top}{stays}.{ends}"
        return say(self.code["join"], self.in_order(e.itemset, "good"), joins)

    def on_threshold_raised(self, e: events.ThresholdRaised) -> Said:
        meanwhile = f"The threshold has crept up to {e.before:,}. " if e.before > self.told else ""
        self._enter(e.min_count, "rise")
        fallen: Phrase = ""
        if e.dropped:
            names = series([self.in_order(itemset, "bad") for itemset, _ in e.dropped], most=2)
            fallen = [" That drops ", names, "."]
        highest = "highest" if self.wanted.k == 1 else f"{ordinal(self.wanted.k)} highest"
        return say(
            self.code["rise"],
            f"{meanwhile}With ",
            self.in_order(e.itemset, "good"),
            f", the {highest} count is {e.min_count:,}. Nothing rarer can end in {self.top}, or "
            f"lead to it, so the threshold rises from {e.before:,} to {e.min_count:,}.",
            fallen,
        )

    def on_taken(self, e: events.Taken) -> Said:
        self.within("extend")
        taken = self.in_order(e.itemset, "focus")
        why = f" is taken next: its count of {e.count:,} is the highest of those waiting."
        if not e.siblings:
            alone = " No sibling was taken before it, so there is nothing to combine it with yet."
            return say(self.code["take"], taken, why, alone)
        noun = "item" if len(e.itemset) == 1 else "sibling"
        partners = many(len(e.siblings), noun).removeprefix("1 ")
        how = f" It is combined only with the {partners} taken before it, so nothing is made twice."
        if parent := self.db.itemset(e.itemset[:-1]):
            how += f" A sibling is another itemset made from {self.basket(parent)}."
        return say(self.code["count"], taken, why, how)

    def on_top_ended(self, e: events.TopEnded) -> Said:
        self.place = Place(("done",), "")
        k, found = self.wanted.k, many(e.found, "itemset") + self.wanted.lengths
        if self.focused:
            return say(self.code["done"], f"The search ends with {found} in {self.top}.")
        if not e.found:
            return say(
                self.code["done"], "The search finds nothing, because no basket holds an item."
            )
        if e.found < k:
            return say(
                self.code["done"],
                f"The search ends with only {found}, not {k:,}, because no other is in any basket.",
            )
        ties = (
            f" That is more than {k:,}, because ties with the last are kept." if e.found > k else ""
        )
        return say(
            self.code["done"],
            f"The search ends with {found}, at a threshold of {e.min_count:,}: no itemset that "
            f"reaches it is still waiting, so none was missed.{ties}",
        )

    def _pruning(self, start: int) -> str:
        shortest = self.wanted.min_length
        guess = "1, because no higher guess was reached by enough itemsets"
        if start > 1:
            guess = f"{start:,}, a guess that was halved until enough itemsets reached it"
        return (
            f"Only the baskets with {shortest} or more items are searched, and a branch is dropped "
            f"once too few of them can take it to {shortest}. The threshold starts at {guess}."
        )

    def _enter(self, min_count: int, crumb: str) -> None:
        self.told = min_count
        self.place = Place((f"threshold {min_count:,}", crumb), f"{min_count:,}")
