"""The counts that rules are made from."""

from collections.abc import Mapping

from ...data.items import Itemset
from ...data.transactions import Transactions


class Supports(dict[Itemset, int]):
    """Counts of itemsets. One that the mining did not keep is counted in the baskets."""

    def __init__(self, db: Transactions, known: Mapping[Itemset, int]) -> None:
        super().__init__(known.items())
        self.db = db

    def __missing__(self, itemset: Itemset) -> int:
        self[itemset] = self.db.count(itemset)
        return self[itemset]
