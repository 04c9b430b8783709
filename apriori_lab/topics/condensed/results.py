"""What the pictures look up about an itemset's supersets. In a focus, it is the whole run's."""

from typing import NamedTuple

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...limits import MOST_SUPERSETS_COUNTED
from ...runs.itemsets import Itemsets


class CondensedResults:
    """A miner's baskets, and what it found in them. `items` are those worth trying to add."""

    def __init__(self, db: Transactions, frequent: Itemsets, min_count: int) -> None:
        self.db, self.frequent, self.min_count = db, frequent, min_count
        self.items = db.items
        if len(db.items) > MOST_SUPERSETS_COUNTED:
            self.items = db.itemset(item for item, n in db.counts.items() if n >= min_count)

    def extensions(self, itemset: Itemset) -> dict[Item, int]:
        """The count with each other item added. An item that is left out makes it infrequent."""
        if len(self.items) > MOST_SUPERSETS_COUNTED:
            return self.among(self.frequent, itemset)
        baskets, others = self.db.holding(itemset), (i for i in self.items if i not in itemset)
        return {item: (baskets & self.db.bitmap(item)).bit_count() for item in others}

    def among(self, counts: Itemsets, itemset: Itemset) -> dict[Item, int]:
        """The supersets with one more item that some counts have, by the item that they add."""
        found = ((item, counts.get((*itemset, item))) for item in self.items if item not in itemset)
        return {item: count for item, count in found if count}


class Recovery(NamedTuple):
    """The `known` itemsets of some kind, all that are `derived` from them, and the truth."""

    kind: str
    known: Itemsets
    derived: Itemsets
    truth: CondensedResults

    @property
    def exact(self) -> bool:
        return self.kind == "closed"

    def extensions(self, itemset: Itemset) -> dict[Item, int]:
        """What is derived for each frequent superset, by the item that it adds."""
        return self.truth.among(self.derived, itemset)

    def written(self, itemset: Itemset) -> str:
        """An itemset's count, or its bound."""
        count = self.derived[itemset]
        return f"{count:,}" if self.exact or itemset in self.known else f"≥{count:,}"


def added(itemset: Itemset, superset: Itemset) -> Item:
    """The one item that a superset adds."""
    (item,) = (item for item in superset if item not in itemset)
    return item
