"""Narration of closed and maximal itemsets, and of the way back from them."""

from collections.abc import Iterable, Mapping

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...data.words import agree, many
from ...engine.naming import Naming
from ...engine.narrator import Narrator, Said, say
from ...engine.steps import Listing, Place
from ...engine.text import Role, Span
from . import events
from .results import added

CONDENSE = Listing(
    "closed-and-maximal(frequent)",
    each="for each frequent itemset X:",
    best="  S ← its commonest frequent",
    best2="    superset with one more item",
    maximal="  if there is none: X is maximal",
    closed="  if none, or σ(S) < σ(X): X is closed",
    neither="  else X is neither",
    done="return those that were asked for",
)
RECOVER = Listing(
    "recover(known)",
    sizes="for k from the largest size down:",
    subsets="  Fₖ ← the known k-itemsets, and",
    subsets2="    the k-item subsets of Fₖ₊₁",
    each="  for each X in Fₖ that is not known:",
    count="    σ(X) ← max σ of its supersets",
    done="return F₁ ∪ F₂ ∪ …",
)


class SupersetNarrator(Narrator):
    """Tells of the itemsets of `db`. If that is a focus, a superset may have items of `whole`."""

    outline = "size by size"

    def __init__(self, db: Transactions, whole: Transactions, kind: str) -> None:
        super().__init__(db)
        self.whole, self.kind, self.focused = Naming(whole), kind, db is not whole
        self.scope = " of the chosen items" if self.focused else ""

    def name(self, item: Item) -> str:
        return self.whole.name(item)

    def whole_name(self, item: Item) -> str:
        return self.whole.whole_name(item)

    def itemset(self, items: Iterable[Item], role: Role = "") -> Span:
        items = tuple(items)
        if self.db.rank.keys() >= set(items):
            return super().itemset(items, role)
        return Span(self.basket(items), role)


class CondenseNarrator(SupersetNarrator):
    """Tells how the closed or the maximal itemsets are picked out."""

    def on_condensing_started(self, e: events.CondensingStarted) -> Said:
        self.place, self.total = Place(("start",), ""), 0
        return say(
            CONDENSE["each"],
            "A frequent itemset is closed if every superset has a lower count, and maximal if no "
            "superset is frequent. Counts never rise as items are added, so testing the supersets "
            "with one more item is enough.",
            " That item may be any, not only a chosen one." if self.focused else "",
        )

    def on_shortlisted(self, e: events.Shortlisted) -> Said:
        tested = sum(number for _, number in e.tested)
        return say(
            CONDENSE["each"],
            f"A shortcut: only {tested:,} of the {e.frequent:,} frequent itemsets "
            f"{agree(tested, 'needs', 'need')} the test. Each of the others lacks an item that is "
            "known to be in every basket of one of its subsets, so it is not closed.",
        )

    def on_supersets_checked(self, e: events.SupersetsChecked) -> Said:
        k = len(e.itemset)
        self.place = Place((f"size {k}",), str(k), level=k)
        itemset = self.itemset(e.itemset, "focus")
        if e.witness is None:
            return say(
                CONDENSE["maximal"],
                itemset,
                " is maximal: no item can be added and leave it frequent. So it is closed too, as "
                f"no superset can match its count of {e.count:,}.",
            )
        if not e.closed:
            extra = added(e.itemset, e.witness)
            return say(
                CONDENSE["neither"],
                itemset,
                " is neither closed nor maximal: ",
                self.itemset(e.witness, "good"),
                f" has the same count, {e.count:,}. Every basket with {self.basket(e.itemset)} "
                f"also holds {self.name(extra)}.",
            )
        return say(
            CONDENSE["closed"],
            itemset,
            f" is closed: its count is {e.count:,}, and no superset has more than "
            f"{e.witness_count:,}. It is not maximal, because ",
            self.itemset(e.witness, "good"),
            " is frequent.",
        )

    def on_size_checked(self, e: events.SizeChecked) -> Said:
        self.place = Place((f"size {e.k}",), str(e.k), level=e.k)
        return say(
            CONDENSE["each"],
            f"Of {many(e.frequent, f'frequent {e.k}-itemset')}{self.scope}, {e.closed:,} "
            f"{agree(e.closed, 'is', 'are')} closed, having no superset with the same count, and "
            f"{e.maximal:,} {agree(e.maximal, 'is', 'are')} maximal, having no frequent superset.",
        )

    def on_nested(self, e: events.Nested) -> Said:
        self.place, self.total = Place(("done",), ""), e.frequent
        return say(
            CONDENSE["done"],
            f"{e.maximal:,} maximal ⊆ {e.closed:,} closed ⊆ {e.frequent:,} frequent",
            ", among the itemsets of the chosen items" if self.focused else "",
            ". A maximal itemset is always closed, because a superset with its count would be "
            "frequent.",
        )

    def on_condensing_ended(self, e: events.CondensingEnded) -> Said:
        self.place = Place(("done",), "")
        if not self.total:
            none = f"No itemset{self.scope} is frequent, so none is {self.kind}."
            return say(CONDENSE["done"], none)
        if self.focused:
            return say(
                CONDENSE["done"],
                f"Of {many(self.total, 'frequent itemset')}{self.scope}, {e.kept:,} "
                f"{agree(e.kept, 'is', 'are')} {self.kind}. Each was set against its supersets in "
                "the whole run, since another item may be the one that extends it.",
            )
        keeps = (
            "Any frequent itemset has the highest count of the closed ones that contain it."
            if self.kind == "closed"
            else "An itemset is frequent just if a maximal one contains it, but its count is lost."
        )
        return say(
            CONDENSE["done"],
            f"{many(e.kept, f'{self.kind} itemset')} {agree(e.kept, 'stands', 'stand')} for "
            f"{many(self.total, 'frequent one')}. {keeps}",
        )


class RecoverNarrator(SupersetNarrator):
    """Tells the way back. `truth` has the real counts, to show what maximal itemsets lose."""

    def __init__(
        self,
        db: Transactions,
        whole: Transactions,
        kind: str,
        truth: Mapping[Itemset, int],
        lost: int,
    ) -> None:
        super().__init__(db, whole, kind)
        self.truth, self.lost = truth, lost

    def on_recovery_started(self, e: events.RecoveryStarted) -> Said:
        self.place, self.known = Place(("start",), ""), len(e.known)
        left = f"{many(self.known, f'{self.kind} itemset')} {agree(self.known, 'is', 'are')} left"
        if self.focused:
            left = f"the {self.kind} itemsets are left, {self.known:,} of them within the focus"
        return say(
            RECOVER["sizes"],
            f"Suppose that the baskets are gone, and only {left}. "
            "Every frequent itemset is a subset of one, so the search goes from the largest down.",
        )

    def on_recovered(self, e: events.Recovered) -> Said:
        k = len(e.itemset)
        self.place = Place((f"size {k}",), str(k), level=k)
        itemset, source = self.itemset(e.itemset, "focus"), self.itemset(e.source, "good")
        if self.kind == "closed":
            return say(
                RECOVER["count"],
                itemset,
                " is not closed, so it has the same count as one of its supersets, and none has "
                f"more. The highest is {e.count:,}, for ",
                source,
                f", so its count is {e.count:,}.",
            )
        true = self.truth[e.itemset]
        return say(
            RECOVER["count"],
            itemset,
            " is frequent, as a subset of ",
            source,
            f", but that says only that its count is at least {e.count:,}. ",
            f"It really is {true:,}, which cannot be known from here."
            if true == e.count
            else f"In fact it is {true:,}: that is lost.",
        )

    def on_size_recovered(self, e: events.SizeRecovered) -> Said:
        self.place = Place((f"size {e.k}",), str(e.k), level=e.k)
        total = e.known + e.derived
        return say(
            RECOVER["subsets"],
            f"There {agree(total, 'is', 'are')} {many(total, f'frequent {e.k}-itemset')}"
            f"{self.scope}: "
            f"{e.known:,} known already, for being {self.kind}, and {e.derived:,} found as "
            f"{agree(e.derived, 'a subset', 'subsets')} of a larger one.",
        )

    def on_recovery_ended(self, e: events.RecoveryEnded) -> Said:
        self.place = Place(("done",), "")
        if not e.found:
            none = f"No itemset{self.scope} is frequent, so there is nothing to recover."
            return say(RECOVER["done"], none)
        source = (
            f"the whole run’s {self.kind} ones" if self.focused else f"{self.known:,} {self.kind}"
        )
        back = f"That makes {many(e.found, 'frequent itemset')}{self.scope}, from {source}"
        if self.kind == "closed" or e.found == self.known:
            return say(RECOVER["done"], f"{back}, each with its exact count: nothing was lost.")
        derived = e.found - self.known
        return say(
            RECOVER["done"],
            f"{back}. But {derived:,} {agree(derived, 'has', 'have')} only a lower bound for a "
            f"count, and for {self.lost:,} the true count is higher.",
        )
