"""Narration of ECLAT."""

from ...data.items import Itemset
from ...data.thresholds import Threshold
from ...data.words import agree, listed, many
from ...engine.events import Event, Started
from ...engine.naming import Naming
from ...engine.narrator import Said, in_baskets, say
from ...engine.steps import Fold, Listing, Place
from ...engine.text import Phrase, Span, series
from ...limits import LONGEST_PREFIX_TOLD
from ..miner.events import BasketRead
from ..miner.narration import MinerNarrator
from . import events
from .plan import Plan


def _listing(title: str, lists: str, combine: str, count: str) -> Listing:
    return Listing(
        title,
        scan="scan: give each item its tid-list",
        lists=lists,
        each="search(P): for each A in P:",
        later="  for each B after A in P:",
        combine=f"    {combine}",
        keep=f"    if {count} ≥ min: AB joins P′",
        recurse="  search(P′), then free its lists",
        done="return every member of every P",
    )


TIDSETS = _listing(
    "eclat(baskets, min count)", "P ← the frequent items", "t(AB) ← t(A) ∩ t(B)", "|t(AB)|"
)
DIFFSETS = _listing(
    "declat(baskets, min count)",
    "P ← frequent items, with diffsets",
    "d(AB) ← d(B) − d(A)",
    "σ(A) − |d(AB)|",
)


def parents_told(naming: Naming, a: Itemset, b: Itemset) -> tuple[Span, Span]:
    """Two siblings. A long prefix is left out, since their union is named in full beside them."""
    first, second = naming.itemset(a), naming.itemset(b)
    if len(naming.names(a[:-1])) <= LONGEST_PREFIX_TOLD:
        return first, second
    return (
        first._replace(text=f"{{…, {naming.name(a[-1])}}}"),
        second._replace(text=f"{{…, {naming.name(b[-1])}}}"),
    )


class EclatNarrator(MinerNarrator):
    """Tells a run of ECLAT."""

    outline = "item by item"

    def __init__(self, plan: Plan, threshold: Threshold, max_length: int) -> None:
        super().__init__(plan.db, threshold, max_length)
        self.diffsets, self.rarest_first = plan.diffsets, plan.rarest_first
        self.code = DIFFSETS if plan.diffsets else TIDSETS
        if self.capped:
            self.code = self.code.reworded(later="  if |A| < max length, for each later B:")
        self.first_at_cap: Event | None = None
        self.kind = "diffset" if plan.diffsets else "tid-list"
        self.searching = False

    def fold(self, event: Event) -> Fold | None:
        """The story is each class and its intersections. The picture says why a branch is done."""
        if isinstance(event, BasketRead):
            return Fold("first scan")
        if event is self.first_at_cap:
            return None
        last = isinstance(event, events.ClassOpened) and not event.later
        return Fold() if last or isinstance(event, events.ClassClosed) else None

    def on_started(self, e: Started) -> Said:
        self.place = Place(("lists",), "lists")
        return say(
            self.code["scan"],
            self.goal(),
            " ECLAT first turns the table on its side, so that counts can come from lists of "
            "basket ids (tids) instead of scans.",
        )

    def on_basket_read(self, e: BasketRead) -> Said:
        tid = self.tid(e.tid)
        if not e.counts:
            return say(self.code["scan"], f"Basket {tid} is empty, so it is on no item’s list.")
        items = series([self.item(item, "focus") for item, _ in e.counts], most=8)
        lists = agree(len(e.counts), "its tid-list", "their tid-lists")
        return say(self.code["scan"], f"Basket {tid} holds ", items, f", so its id joins {lists}.")

    def on_lists_made(self, e: events.ListsMade) -> Said:
        self.highest = max((count for _, count in e.dropped), default=0)
        dropped = self.dropped(e.dropped)
        if not e.order:
            return say(self.code["lists"], "There is no frequent item to search from.", dropped)
        order = " The rarest go first, to keep the lists short." if self.rarest_first else ""
        if e.shortcuts:
            return say(
                self.code["lists"],
                f"The search of {many(len(e.order), 'frequent item')} takes two shortcuts. Each "
                "item’s class is made from its own baskets alone, which shortens the lists. And an "
                "item that is in every basket of a class is set aside: adding it changes no count.",
                order,
            )
        what = (
            "keeps its diffset, the baskets that lack it"
            if self.diffsets
            else "keeps its tid-list, whose length is its count"
        )
        return say(
            self.code["lists"],
            f"Each frequent item {what}: {many(e.held, 'tid')} in all.",
            dropped,
            order,
        )

    def on_class_opened(self, e: events.ClassOpened) -> Said:
        self._enter(e.prefix.itemset)
        prefix = self.itemset(e.prefix.itemset, "focus")
        if len(e.prefix.itemset) == self.max_length:
            self.first_at_cap = self.first_at_cap or e
            end = (
                f" is frequent, but is not extended: it has {many(self.max_length, 'item')} "
                f"already, and max_length={self.max_length}."
            )
            return say(self.code["later"], prefix, end)
        if not e.later:
            end = " is the last of its class, so no later sibling is left to extend it."
            return say(self.code["each"], prefix, end)
        siblings = "later sibling" if e.later == 1 else many(e.later, "later sibling")
        return say(
            self.code["each"],
            prefix,
            f" is frequent, so it is worth extending. It is combined with its {siblings}; "
            "earlier ones are skipped, so that no itemset is made twice.",
        )

    def on_intersected(self, e: events.Intersected) -> Said:
        (a, b), count = parents_told(self, e.a.itemset, e.b.itemset), e.union.support
        how: Phrase = ["The lists of ", a, " and ", b, f" share {self._tids(e.union.bitmap)}, so "]
        if self.diffsets:
            lost = e.a.support - count
            how = ["The diffset of ", b, ", less that of ", a, ", leaves the baskets with "]
            how += [a, f" that lack {self.name(e.b.itemset[-1])}: {self._tids(e.union.bitmap)}. "]
            how.append(f"The count falls from {e.a.support:,} by {lost:,}, so ")
        return say(
            self.code["keep" if e.frequent else "combine"],
            how,
            self.itemset(e.union.itemset, "good" if e.frequent else "bad"),
            f" is {in_baskets(count, few=not e.frequent)}: ",
            f"frequent, with {self.need} needed. Its {self.kind} is kept."
            if e.frequent
            else f"below {self.need}. It is dropped, and nothing is built on it.",
        )

    def on_class_closed(self, e: events.ClassClosed) -> Said:
        self._enter(e.prefix)
        extent = " up to the max length" if self.capped else ""
        return say(
            self.code["recurse"],
            "Everything that starts with ",
            self.itemset(e.prefix, "focus"),
            f" has been searched{extent}, so the {self.kind}s of its class are freed: "
            f"{many(e.freed, 'tid')}.",
        )

    def on_prefix_mined(self, e: events.PrefixMined) -> Said:
        if self.searching:
            self._enter((e.item,))
        else:
            crumbs = "search", f"prefix {self.basket((e.item,))}"
            self.place = Place(crumbs, "search", prefix=(e.item,))
        return say(
            self.code["each"],
            f"In the search’s order, {self.sought(e.found)} "
            f"{agree(e.found, 'starts', 'start')} with ",
            self.item(e.item, "focus"),
            ". No later itemset holds that item, so the search is done with it.",
        )

    def on_eclat_ended(self, e: events.EclatEnded) -> Said:
        self.place = Place(("done",), "")
        if not e.found:
            return say(self.code["done"], self.nothing_frequent(self.highest))
        work = many(e.intersections, "difference" if self.diffsets else "intersection")
        return say(
            self.code["done"],
            f"ECLAT ends with {self.sought(e.found)}, from one scan and {work}. The "
            f"price is memory: at the peak, its {self.kind}s held {many(e.peak, 'tid')}.",
            self.cap(),
        )

    def _enter(self, prefix: Itemset) -> None:
        self.searching = True
        crumbs = [f"prefix {self.basket(part)}" for part in dict.fromkeys([prefix[:1], prefix])]
        self.place = Place(tuple(crumbs), self.name(prefix[0]), prefix=prefix)

    def _tids(self, baskets: int) -> str:
        count = baskets.bit_count()
        if count == 0 or count > 10:
            return many(count, "tid") if count else "no tid"
        return f"{agree(count, 'tid', 'tids')} {listed(self.tids(baskets))}"
