"""What MSApriori is handed."""

from collections.abc import Iterable

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from ..apriori.events import LevelCounted, LevelGenerated
from ..apriori.procedures import Counted
from ..apriori.strategies import by_bitmaps
from ..apriori.watch import LevelWatch


class MsProcedures:
    """Gathers a level's candidates within the limit, and counts them with bitmaps."""

    def __init__(self, db: Transactions, watch: LevelWatch, emit: Emit) -> None:
        self.db, self.watch, self.emit = db, watch, emit

    def collect(self, k: int, made: Iterable[Itemset], frequent: Counted) -> list[Itemset]:
        """The candidates that are made from the `frequent` itemsets, as a list."""
        self.watch.found(len(frequent))
        candidates = self.watch.collect(k, made)
        if self.emit.phases:
            self.emit(LevelGenerated(k, tuple(candidates), duplicates=0))
        return candidates

    def count(self, k: int, candidates: list[Itemset]) -> Counted:
        """How many baskets hold each. The ANDs are Apriori's story, and are not told again."""
        counts, ands = by_bitmaps(self.db, candidates, SILENT)
        if self.emit.phases:
            self.emit(LevelCounted(k, tuple(counts.items()), ands, scanned=False))
        return counts
