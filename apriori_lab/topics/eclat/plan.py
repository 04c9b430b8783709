"""How a run of ECLAT searches: its options, and their defaults."""

from collections.abc import Iterable
from typing import Literal

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...limits import MOST_ECLAT_ITEMS

type Order = Literal["items", "rarest_first"]
ORDERS: tuple[Order, ...] = ("items", "rarest_first")


class Plan:
    """The options of a search of these baskets. One that is None is the book's, on small data."""

    def __init__(
        self,
        db: Transactions,
        min_count: int,
        diffsets: bool,
        order: Order | None,
        shortcuts: bool | None,
    ) -> None:
        self.db, self.counts, self.diffsets = db, db.counts, diffsets
        self.frequent = [item for item, count in self.counts.items() if count >= min_count]
        self.wide = len(self.frequent) > MOST_ECLAT_ITEMS
        self.order: Order = order or ("items" if db.watchable else "rarest_first")
        self.shortcuts = self.wide if shortcuts is None else shortcuts

    @property
    def rarest_first(self) -> bool:
        return self.order == "rarest_first"

    @property
    def words(self) -> list[str]:
        """Each way in which this is not the book's plain search."""
        ways = {
            "diffsets": self.diffsets,
            "rarest first": self.rarest_first,
            "shortcuts": self.shortcuts,
        }
        return [word for word, taken in ways.items() if taken]

    def in_order(self, items: Iterable[Item]) -> Itemset:
        """Items that are in item order, in the order of the search's first class."""
        return tuple(sorted(items, key=self.counts.__getitem__) if self.rarest_first else items)

    def list_of(self, item: Item) -> int:
        """An item's tid-list or diffset. The shortcuts need none."""
        if self.shortcuts:
            return 0
        tids = self.db.bitmap(item)
        return self.db.holding(()) & ~tids if self.diffsets else tids

    def path(self, itemset: Itemset) -> Itemset:
        """An itemset's items in the order in which the search adds them; any set aside are last."""
        path = list(self.in_order(itemset))
        if self.shortcuts:
            for k in range(1, len(path)):
                path[k:] = self._in_class(tuple(path[:k]), path[k:])
        return tuple(path)

    def _in_class(self, prefix: Itemset, items: list[Item]) -> list[Item]:
        counts = {item: self.db.count((*prefix, item)) for item in items}
        if self.rarest_first:
            return sorted(items, key=counts.__getitem__)
        whole = self.db.count(prefix)
        return sorted(items, key=lambda item: counts[item] == whole)
