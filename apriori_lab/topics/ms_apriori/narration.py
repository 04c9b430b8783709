"""Narration of MSApriori, where it differs from Apriori's."""

from collections.abc import Mapping
from fractions import Fraction

from ...data.items import Item, Itemset
from ...data.thresholds import Threshold, percent, rounded
from ...data.transactions import Transactions
from ...data.words import listed, many
from ...engine.events import Started
from ...engine.lengths import of_up_to
from ...engine.narrator import Said, in_baskets, say
from ...engine.steps import Listing
from ...engine.text import Phrase, series, sub
from ..apriori.candidate_narration import JOIN
from ..apriori.events import (
    AprioriEnded,
    Judged,
    LevelEnded,
    LevelGenerated,
    LevelPruned,
    LevelStarted,
)
from ..apriori.narration import AprioriNarrator
from ..apriori.strategies import Generation
from ..candidates.events import Joined, Kept, Pruned, SubsetTested
from . import events
from .constraints import Constraints

MS_APRIORI = Listing(
    "ms-apriori(baskets, MIS)",
    scan="count the items; sort them by MIS",
    seeds="L ← the seeds",
    first="F₁ ← the items that reach their MIS",
    generate="for k = 2, …: Cₖ ← from L, or Fₖ₋₁",
    prune="  prune Cₖ",
    count="  count each candidate in Cₖ",
    eliminate="  Fₖ ← those that reach MIS(c[1])",
    done="return F₁ ∪ F₂ ∪ …, filtered",
)
PAIRS = Listing(
    "level-2-candidates(L)",
    each="for each seed a in L:",
    own="  if a misses its MIS: skip it",
    later="  for each seed b after a:",
    rare="    if b misses MIS(a): skip it",
    merge="    make {a, b}",
    apart="    drop it if their supports are far apart",
)
PRUNE = Listing(
    "prune(Cₖ, Fₖ₋₁)",
    each="for each candidate c in Cₖ:",
    subsets="  for each (k − 1)-subset s of c:",
    test="    if s is not in Fₖ₋₁:",
    excuse="      if MIS(s) > MIS(c): go on",
    prune="      else prune c",
    keep="  keep c, to be counted",
)


class MsNarrator(AprioriNarrator):
    """Tells a run of MSApriori."""

    main = MS_APRIORI
    scan_line = MS_APRIORI["scan"]
    capped_lines: Mapping[str, str] = {"generate": "for k = 2 … max: Cₖ ← from L, or Fₖ₋₁"}

    def __init__(self, db: Transactions, constraints: Constraints) -> None:
        super().__init__(
            db, Threshold(1), Generation(), "bitmaps", max_length=constraints.max_length
        )
        self.constraints, self.minimum = constraints, constraints.minimum
        self.rare: set[Itemset] = set()  # the items that miss their own minimum
        self.excused: dict[Itemset, Itemset] = {}  # a subset by which Apriori would have pruned

    def on_started(self, e: Started) -> Said:
        self._enter(1, "first scan")
        return say(
            self.scan_line,
            "Each item has its own minimum support (MIS), and an itemset needs only the lowest MIS "
            "among its items. So a rare item can be in a pattern without letting in every "
            "combination of common ones.",
            self.cap(),
        )

    def on_items_sorted(self, e: events.ItemsSorted) -> Said:
        self.within("sort")
        order = listed([f"{self.name(i)} {self._share(i)}" for i in e.order], most=6)
        return say(
            self.scan_line,
            f"The items are sorted by MIS: {order or 'there are none'}. An itemset’s first item "
            "then sets its threshold.",
        )

    def on_seed_tested(self, e: events.SeedTested) -> Said:
        self.within("seeds")
        item, has = self.item(e.item, "focus"), f" is {in_baskets(e.count, few=not e.seed)}"
        if e.first == e.item:
            then = (
                "It is the first item to reach its own minimum, so it starts the seed list L."
                if e.seed
                else "It is no seed, and no item before it is frequent, so it is in no result."
            )
            return say(self.main["seeds"], item, f"{has}, and needs {self._need(e.item)}. {then}")
        bar = f"the {self._need(e.first)} of {self.name(e.first)}, the first seed"
        if not e.seed:
            return say(self.main["seeds"], item, f"{has}, below even {bar}, so it is no seed.")
        own = self.minimum[e.item].count
        though = f", although it misses its own {own:,}" if e.count < own else ""
        return say(self.main["seeds"], item, f"{has}. That reaches {bar}, so it is a seed{though}.")

    def on_seeds_chosen(self, e: events.SeedsChosen) -> Said:
        self.within("seeds")
        if not e.seeds:
            return say(self.main["seeds"], "L is empty, because no item reaches its own minimum.")
        return say(
            self.main["seeds"],
            "The seed list L is ",
            self.path(e.seeds, "good"),
            ". Pairs come from L and not from F₁, because an item that misses its own minimum may "
            "still reach a partner’s lower one.",
        )

    def on_judged(self, e: Judged) -> Said:
        self.within("eliminate")
        line, first = self.main["first" if self.k == 1 else "eliminate"], e.candidate[0]
        whose = "its minimum" if self.k == 1 else f"the minimum of {self.name(first)}"
        told: Phrase = [
            self.itemset(e.candidate, "good" if e.frequent else "bad"),
            f" is {'frequent' if e.frequent else 'infrequent'}: it is "
            f"{in_baskets(e.count, few=not e.frequent)}, and {whose} is {self._need(first)}.",
        ]
        if not e.frequent and self.k == 1:
            self.rare.add(e.candidate)
        lost = self.excused.get(e.candidate) or e.candidate[1:]
        if e.frequent and (e.candidate in self.excused or lost in self.rare):
            why = self.itemset(lost, "bad")
            return say(
                line, told, " Plain Apriori would have lost it, as ", why, " is not frequent."
            )
        return say(line, told)

    def on_level_started(self, e: LevelStarted) -> Said:
        self._enter(e.k, "generate")
        if e.k == 2:
            return say(
                PAIRS["each"],
                f"Level 2 pairs up the {many(e.previous, 'seed')}. The first item of a pair sets "
                "its minimum, so both items have to reach that.",
            )
        return say(
            JOIN["each"],
            f"Level {e.k} joins itemsets of {sub('F', e.k - 1)} as Apriori does. That misses "
            "nothing, because both parents keep a candidate’s first item, and so its minimum.",
        )

    def on_seed_skipped(self, e: events.SeedSkipped) -> Said:
        return say(
            PAIRS["own"],
            self.item(e.item, "bad"),
            f" starts no pair: such a pair would need its minimum of {self._need(e.item)}, which "
            f"it misses even alone, with {self.counts[e.item,]:,}.",
        )

    def on_partner_too_rare(self, e: events.PartnerTooRare) -> Said:
        first, second = e.pair
        return say(
            PAIRS["rare"],
            self.itemset(e.pair, "focus"),
            f" is not made: it would need {self._need(first)}, and ",
            self.item(second, "bad"),
            f" is {in_baskets(self.counts[second,], few=True)}.",
        )

    def on_joined(self, e: Joined) -> Said:
        if self.k > 2:
            return super().on_joined(e)
        return say(
            PAIRS["merge"],
            self.itemset(e.a, "good"),
            " and ",
            self.itemset(e.b, "good"),
            f" both reach {self._need(e.a[0])}, the minimum of the first, so they make ",
            self.itemset(e.candidate, "focus"),
            ".",
        )

    def on_too_far_apart(self, e: events.TooFarApart) -> Said:
        a, b = e.candidate[-2:]
        most = self.constraints.max_difference or Fraction()
        apart = abs(self.counts[a,] - self.counts[b,])
        return say(
            PAIRS["apart"] if self.k == 2 else self.main["generate"],
            self.itemset(e.candidate, "bad"),
            f" is dropped: the supports of {self.name(a)} and {self.name(b)} differ by "
            f"{apart:,}/{len(self.db):,} {rounded(Fraction(apart, len(self.db)), most)}, and "
            f"only {percent(most)} is allowed.",
        )

    def on_level_generated(self, e: LevelGenerated) -> Said:
        self._enter(e.k, "generate")
        self.candidates, self.why_empty = len(e.candidates), "no candidate could be generated"
        source = "the seed list L" if e.k == 2 else f"joining {sub('F', e.k - 1)}"
        close = "" if self.constraints.max_difference is None else " with items close in support"
        return say(
            self.main["generate"],
            f"{sub('C', e.k)} has {many(self.candidates, 'candidate')}: that is all that {source} "
            f"gives{close}.",
        )

    def on_subset_tested(self, e: SubsetTested) -> Said:
        self.within("prune")
        return say(
            PRUNE["test"],
            "The subset ",
            self.itemset(e.subset, "good" if e.frequent else "bad"),
            " of ",
            self.itemset(e.candidate, "focus"),
            f" is in {sub('F', self.k - 1)}, so it gives no reason to prune."
            if e.frequent
            else f" is not in {sub('F', self.k - 1)}, so its minimum has to be looked at.",
        )

    def on_excused(self, e: events.Excused) -> Said:
        self.excused[e.candidate] = e.subset
        theirs, ours = e.subset[0], e.candidate[0]
        why = (
            f"But that subset needs {self._need(theirs)} and the candidate only "
            f"{self._need(ours)}, so it proves nothing."
        )
        if self.minimum[theirs].count == self.minimum[ours].count:
            why = (
                f"MSApriori does not, since its MIS of {self._share(theirs)} is above "
                f"{self._share(ours)}, though on these baskets both come to the same count."
            )
        return say(
            PRUNE["excuse"],
            "Plain Apriori would prune ",
            self.itemset(e.candidate, "focus"),
            " here, as ",
            self.itemset(e.subset, "bad"),
            f" is not frequent. {why}",
        )

    def on_pruned(self, e: Pruned) -> Said:
        self.within("prune")
        return say(
            PRUNE["prune"],
            self.itemset(e.candidate, "focus"),
            " is pruned without being counted: its subset ",
            self.itemset(e.missing, "bad"),
            f" has the same minimum, {self._need(e.missing[0])}, and is not in "
            f"{sub('F', len(e.missing))}.",
        )

    def on_kept(self, e: Kept) -> Said:
        self.within("prune")
        end = " is kept, to be counted: every subset that shares its minimum is frequent."
        return say(PRUNE["keep"], self.itemset(e.candidate, "focus"), end)

    def on_level_pruned(self, e: LevelPruned) -> Said:
        self.within("prune")
        pruned, self.candidates = self.candidates - len(e.candidates), len(e.candidates)
        self.why_empty = "every candidate was pruned"
        told = (
            "Pairs need no pruning: both their items were checked as they were made."
            if e.k == 2
            else f"{many(pruned, 'candidate') if pruned else 'No candidate'} had an infrequent "
            "subset with the same minimum."
        )
        return say(self.main["prune"], f"{told} That leaves {self.candidates:,} to count.")

    def on_level_ended(self, e: LevelEnded) -> Said:
        self.within("eliminate")
        self.why_empty, found = "no candidate reached its minimum", len(e.frequent)
        if found:
            self.last_filled = e.k
        return say(
            self.main["first" if e.k == 1 else "eliminate"],
            f"{sub('F', e.k)} has the candidates that reach their own minimum: {found:,} of "
            f"{self.candidates:,}.",
        )

    def on_filtered_out(self, e: events.FilteredOut) -> Said:
        self.within("filter")
        wanted = [self.item(item) for item in self.constraints.must_have or ()]
        why: Phrase = [
            "it has none of the items that a result must have: ",
            series(wanted) or "no basket has any",
        ]
        if e.forbidden:
            why = ["the items of ", self.itemset(e.forbidden, "bad"), " cannot be together"]
        itemset = self.itemset(e.itemset, "focus")
        return say(self.main["done"], itemset, " is frequent, but is left out: ", why, ".")

    def on_filters_applied(self, e: events.FiltersApplied) -> Said:
        self.within("filter")
        return say(
            self.main["done"],
            f"The filters keep {e.kept:,} of {self.sought(e.frequent)}. They come "
            "last, because an itemset that fails one may be needed to build or check another.",
        )

    def on_apriori_ended(self, e: AprioriEnded) -> Said:
        self.within("done")
        if self.stopped_by_cap(e.k):
            found = many(e.found, "itemset") + of_up_to(self.max_length)
            return say(self.main["done"], f"MSApriori ends with {found}. {self.stop()}")
        return say(
            self.main["done"],
            f"MSApriori ends with {many(e.found, 'itemset')}. At level {e.k} {self.why_empty}, "
            f"and a larger frequent itemset would need a frequent {e.k}-itemset as its start.",
        )

    def _share(self, item: Item) -> str:
        return percent(self.minimum[item].support or Fraction())

    def _need(self, item: Item) -> str:
        return f"{self.minimum[item].count:,} (MIS {self._share(item)})"
