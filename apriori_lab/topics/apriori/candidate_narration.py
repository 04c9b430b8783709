"""Narration of candidate generation and pruning."""

from ...data.items import Itemset
from ...data.words import agree, many
from ...engine.narrator import Said, in_baskets, say
from ...engine.steps import Listing
from ...engine.text import Phrase, sub
from ..candidates.events import (
    Enumerated,
    Joined,
    Kept,
    PairSkipped,
    Pruned,
    ScanStopped,
    SubsetTested,
)
from ..miner.narration import MinerNarrator
from .strategies import Generation

JOIN = Listing(
    "join(Fₖ₋₁), sorted",
    each="for each A in Fₖ₋₁:",
    later="  for each B after A:",
    differ="    if their first k − 2 items differ:",
    stop="      stop: go on to the next A",
    merge="    add A ∪ B to Cₖ",
)
JOIN_UNORDERED = Listing(
    "join(Fₖ₋₁), unordered",
    each="for each pair A, B in Fₖ₋₁:",
    test="  if they differ in just one item:",
    merge="    add A ∪ B to Cₖ",
)
EXTEND = Listing(
    "extend(Fₖ₋₁, F₁)",
    each="for each A in Fₖ₋₁:",
    item="  for each item i in F₁:",
    test="    if i comes after all of A:",
    merge="      add A ∪ {i} to Cₖ",
)
EXTEND_UNORDERED = Listing(
    "extend(Fₖ₋₁, F₁), unordered",
    each="for each A in Fₖ₋₁:",
    item="  for each item i in F₁, not in A:",
    merge="    add A ∪ {i} to Cₖ",
)
BRUTE_FORCE = Listing(
    "brute-force(items, k)", each="for each choice c of k items:", merge="  add c to Cₖ"
)
PRUNE = Listing(
    "prune(Cₖ, Fₖ₋₁)",
    each="for each candidate c in Cₖ:",
    subsets="  for each (k − 1)-subset s of c:",
    test="    if s is not in Fₖ₋₁:",
    prune="      prune c: go on to the next",
    keep="  keep c, to be counted",
)


class CandidateNarrator(MinerNarrator):
    """Tells how candidates are made and pruned. `counts` has every count so far."""

    generation: Generation
    counts: dict[Itemset, int]
    made: set[Itemset]

    @property
    def listing(self) -> Listing:
        """The pseudocode of this run's way to generate candidates."""
        if self.generation.method == "brute_force":
            return BRUTE_FORCE
        if self.generation.method == "F(k-1)xF1":
            return EXTEND if self.generation.ordered else EXTEND_UNORDERED
        return JOIN if self.generation.ordered else JOIN_UNORDERED

    def on_joined(self, e: Joined) -> Said:
        a, b = self.itemset(e.a, "good"), self.itemset(e.b, "good")
        again = e.candidate in self.made
        self.made.add(e.candidate)
        candidate = self.itemset(e.candidate, "bad" if again else "focus")
        why: Phrase
        if self.listing is EXTEND:
            why = ["The frequent item in ", b, " comes after all of ", a, ", so they make "]
        elif self.listing is EXTEND_UNORDERED:
            why = ["The frequent item in ", b, " is not in ", a, ", so they make "]
        elif len(e.a) == 1:
            why = [a, " and ", b, " are both frequent and have no prefix to match, so they make "]
        elif self.listing is JOIN:
            why = [a, " and ", b, " share the prefix ", self.path(e.a[:-1]), ", so they make "]
        else:
            why = [a, " and ", b, " differ in just one item, so they make "]
        if again:
            end = " again: a duplicate, which keeping to the item order would have avoided."
            return say(self.listing["merge"], why, candidate, end)
        return say(self.listing["merge"], why, "the candidate ", candidate, ".")

    def on_scan_stopped(self, e: ScanStopped) -> Said:
        return say(
            JOIN["stop"],
            "The scan for ",
            self.itemset(e.a, "focus"),
            " stops at ",
            self.itemset(e.b, "good"),
            ", which does not start with ",
            self.path(e.a[:-1]),
            f". {sub('F', len(e.a))} is sorted, so no later itemset does either.",
        )

    def on_pair_skipped(self, e: PairSkipped) -> Said:
        a, b = self.itemset(e.a, "focus"), self.itemset(e.b, "good")
        if self.listing is EXTEND:
            return say(
                EXTEND["test"],
                b,
                " is not added to ",
                a,
                f", because {self.name(e.b[0])} comes before {self.name(e.a[-1])}. "
                "Adding only later items makes no candidate twice.",
            )
        size = len({*e.a, *e.b})
        end = f" are not joined: together they have {size} items, not {len(e.a) + 1}."
        return say(JOIN_UNORDERED["test"], a, " and ", b, end)

    def on_enumerated(self, e: Enumerated) -> Said:
        return say(
            BRUTE_FORCE["merge"],
            self.itemset(e.candidate, "focus"),
            f" is a candidate just because it has {len(e.candidate)} items: brute force lists "
            "every such itemset, whatever is known of its subsets.",
        )

    def on_subset_tested(self, e: SubsetTested) -> Said:
        self.within("prune")
        frequent = sub("F", len(e.subset))
        return say(
            PRUNE["test"],
            self.itemset(e.candidate, "focus"),
            " can be frequent only if its subset ",
            self.itemset(e.subset, "good" if e.frequent else "bad"),
            f" is. That subset is in {frequent}, with a count of {self.counts[e.subset]:,}."
            if e.frequent
            else f" is. That subset is not in {frequent}.",
        )

    def on_pruned(self, e: Pruned) -> Said:
        self.within("prune")
        why: Phrase
        if e.missing in self.counts:
            why = f" is {in_baskets(self.counts[e.missing], few=True)}"
        else:
            rare = next(
                itemset
                for itemset, count in self.counts.items()
                if count < self.threshold.count and set(itemset) < set(e.missing)
            )
            count = in_baskets(self.counts[rare], few=True)
            why = [" contains ", self.itemset(rare, "bad"), f", which is {count}"]
        return say(
            PRUNE["prune"],
            self.itemset(e.candidate, "focus"),
            " is pruned without being counted: its subset ",
            self.itemset(e.missing, "bad"),
            why,
            f", so no superset of it can reach {self.need}.",
        )

    def on_kept(self, e: Kept) -> Said:
        self.within("prune")
        k = len(e.candidate)
        known = self.generation.known(k)
        parents = f" (the {many(known, 'parent').removeprefix('1 ')} that it came from "
        parents += f"{agree(known, 'needs', 'need')} no test)"
        return say(
            PRUNE["keep"],
            self.itemset(e.candidate, "focus"),
            f" is kept: its {k} subsets of {many(k - 1, 'item')} are all frequent"
            f"{parents if known else ''}. Only counting can tell whether it is frequent too.",
        )
