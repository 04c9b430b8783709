"""What every miner tells: its threshold, and its first scan."""

from ...data.digits import apart
from ...data.thresholds import Threshold, decimal, percent
from ...data.transactions import Transactions
from ...data.words import agree, many
from ...engine.events import ItemCounts
from ...engine.lengths import ANY_LENGTH, of_up_to
from ...engine.narrator import Narrator, Said, in_baskets, say
from ...engine.steps import Line
from ...engine.text import Phrase, series
from .events import BasketRead


class MinerNarrator(Narrator):
    """Tells what every miner does: state its threshold, and scan the baskets."""

    scan_line: Line

    def __init__(
        self, db: Transactions, threshold: Threshold, max_length: int = ANY_LENGTH
    ) -> None:
        super().__init__(db)
        self.threshold, self.max_length = threshold, max_length
        self.need = f"{threshold.count:,}"

    @property
    def capped(self) -> bool:
        return self.max_length != ANY_LENGTH

    def sought(self, number: int) -> str:
        """So many of the itemsets that this run looks for."""
        return many(number, "frequent itemset") + of_up_to(self.max_length)

    def cap(self) -> str:
        """A sentence on the cap, if there is one."""
        if not self.capped:
            return ""
        most = many(self.max_length, "item")
        return f" With max_length={self.max_length}, no itemset of more than {most} is looked for."

    def goal(self) -> str:
        """What this run looks for."""
        return self._frequent() + self.cap()

    def _frequent(self) -> str:
        """What frequent means in this run, with the arithmetic behind the count."""
        n, support = len(self.db), self.threshold.support
        if n == 0:
            return "There are no baskets, so no itemset can be frequent."
        if self.threshold.count > n:
            return (
                f"A frequent itemset must be in at least {self.need} baskets, but there "
                f"{agree(n, 'is', 'are')} only {n:,}."
            )
        goal = f"An itemset is frequent if it is in at least {self.need} of the {many(n, 'basket')}"
        if support is None:
            return goal + "."
        exact = support * n
        rounded = "" if exact.denominator == 1 else ", rounded up"
        amount = decimal(exact) or f"about {apart(exact, round(exact), places=2)}"
        return f"{goal} ({percent(support)} of {n:,} is {amount}{rounded})."

    def dropped(self, counts: ItemCounts) -> Phrase:
        """A sentence on the infrequent items, if there are any."""
        rare = series([self.item(item, "bad") for item, _ in counts], most=3)
        return [f" Dropped, for a count below {self.need}: ", rare, "."] if counts else ""

    def nothing_frequent(self, highest: int) -> str:
        """Why a run found nothing, given the highest count of any item."""
        if not self.db.items:
            lacking = "the baskets hold no items" if len(self.db) else "there are no baskets"
            return f"No itemset is frequent, because {lacking}."
        return (
            f"No itemset is frequent: even the commonest item is {in_baskets(highest, few=True)}, "
            f"and the threshold is {self.need}. Lower it to {highest:,} or less to find one."
        )

    def on_basket_read(self, e: BasketRead) -> Said:
        basket = f"Basket {self.tid(e.tid)}"
        if not e.counts:
            return say(
                self.scan_line,
                f"{basket} is empty, so no count changes. It is still one of the "
                f"{many(len(self.db), 'basket')}.",
            )
        items = series([self.item(item, "focus") for item, _ in e.counts], most=8)
        counts = series([f"{count:,}" for _, count in e.counts], most=8)
        rises = agree(len(e.counts), "its count rises", "their counts rise")
        return say(
            self.scan_line, f"{basket} holds ", items, f", so {rises} by 1, to ", counts, "."
        )
