"""Narration of support counting."""

from ...data.words import agree, many
from ...engine.narrator import Said, in_baskets, say
from ...engine.steps import Listing
from ...engine.text import Phrase, series
from ..hash_tree.narration import PROBE, HashTreeNarrator
from . import events

NAIVE = Listing(
    "count-naively(Cₖ)",
    each="for each basket t:",
    candidates="  for each candidate c:",
    compare="    compare c with t",
    done="  add 1 to each c that matched",
)
SUBSETS = Listing(
    "count-by-subsets(Cₖ)",
    each="for each basket t:",
    prefix="  list t’s k-item subsets, by prefix",
    look="  look each one up in Cₖ",
    done="  add 1 to each that is there",
)
BITMAPS = Listing(
    "count-by-bitmaps(Cₖ)",
    each="for each candidate c:",
    both="  b ← the AND of its items’ bitmaps",
    done="  count(c) ← the number of 1s in b",
)


class CountingNarrator(HashTreeNarrator):
    """Tells how the `candidates` of a level are counted, by any `method`."""

    method: str
    candidates: int

    def on_basket_taken(self, e: events.BasketTaken) -> Said:
        self.within("count")
        basket = f"Basket {self.tid(e.tid)} is {self.basket(e.basket)}."
        if self.method == "naive":
            self.compare_line = NAIVE["compare"]
            return say(
                NAIVE["each"],
                f"{basket} Naive counting cannot tell which candidates it might hold, so it "
                "compares the basket with every one.",
            )
        line = PROBE["start"] if self.method == "hash_tree" else SUBSETS["each"]
        if len(e.basket) < self.k:
            return say(line, f"{basket} It has too few items to have a subset of {self.k}.")
        then = (
            "it follows every branch that such a subset would take"
            if self.method == "hash_tree"
            else "those are listed, in order"
        )
        return say(line, f"{basket} It can hold only its own {self.k}-item subsets, so {then}.")

    def on_prefix_chosen(self, e: events.PrefixChosen) -> Said:
        return say(
            SUBSETS["prefix"],
            "The subsets that start with ",
            self.path(e.prefix, "focus"),
            f" take {many(self.k - len(e.prefix), 'more item')} from {self.basket(e.rest)}. "
            "Taking only later items lists no subset twice.",
        )

    def on_subset_looked_up(self, e: events.SubsetLookedUp) -> Said:
        return say(
            SUBSETS["look"],
            "The subset ",
            self.itemset(e.subset, "good" if e.is_candidate else "focus"),
            " is a candidate, so this basket counts towards it."
            if e.is_candidate
            else " is not a candidate, so it has no count to raise.",
        )

    def on_basket_counted(self, e: events.BasketCounted) -> Said:
        self.within("count")
        line = {"hash_tree": PROBE, "naive": NAIVE, "subsets": SUBSETS}[self.method]["done"]
        held: Phrase = "no candidate, so no count changes."
        if e.matched:
            rises = agree(len(e.matched), "its count rises", "their counts rise")
            itemsets = series([self.itemset(c, "good") for c, _ in e.matched], most=3)
            held = [itemsets, f", so {rises} by 1."]
        if self.method == "naive":
            work = f"That took {many(e.comparisons, 'comparison')}, one for each candidate."
        elif len(e.basket) < self.k:
            work = f"It has fewer than {self.k} items, so nothing was compared."
        elif self.method == "subsets":
            work = f"That took {many(e.comparisons, 'look-up')}, one for each of its subsets."
        else:
            work = (
                f"It was compared with {e.comparisons:,} of {many(self.candidates, 'candidate')}: "
                f"{many(self.candidates - e.comparisons, 'comparison')} saved."
            )
        return say(line, f"Basket {self.tid(e.tid)} holds ", held, " ", work)

    def on_bitmap_counted(self, e: events.BitmapCounted) -> Said:
        self.within("count")
        return say(
            BITMAPS["done"],
            self.itemset(e.candidate, "focus"),
            f" is {in_baskets(e.count)}: its items’ bitmaps have a bit for each basket, and the "
            f"AND of them has {many(e.count, 'bit')} set.",
        )
