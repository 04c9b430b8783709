"""What happened at each level of a level-wise run."""

from dataclasses import dataclass
from functools import cached_property

from ...data.items import Itemset
from ...data.thresholds import whole_number
from ...data.transactions import Transactions
from ...data.words import many
from ...engine.events import Event
from ...engine.recording import record
from ...limits import MOST_ITEMSETS_DRAWN
from ...runs.itemsets import Itemsets
from ...runs.run import Run
from ..hash_tree.events import CandidatePlaced
from .events import LevelCounted, LevelEnded, LevelGenerated


@dataclass(frozen=True, repr=False)
class Level:
    """One level: the candidates `joined`, those `pruned`, and the rest's `counts`."""

    k: int
    joined: list[Itemset]
    pruned: list[Itemset]
    counts: Itemsets
    frequent: Itemsets

    def __repr__(self) -> str:
        return (
            f"Level {self.k}: {many(len(self.joined), 'candidate')}, {len(self.pruned):,} pruned, "
            f"{len(self.counts):,} counted, {len(self.frequent):,} frequent"
        )


class LevelWise(Run):
    """Apriori, or MSApriori."""

    db: Transactions

    def level(self, k: int) -> Level:
        """What happened at level k. At level 1 every item is a candidate."""
        if whole_number("k", k, 1) > len(self.levels):
            raise ValueError(f"There is no level {k}: this run ended at level {len(self.levels)}.")
        return self.levels[int(k) - 1]

    @cached_property
    def levels(self) -> list[Level]:
        """Every level, from the first."""
        events = record(self._mine, details=False).events
        joined = {e.k: e.candidates for e in events if isinstance(e, LevelGenerated)}
        counts = {e.k: dict(e.counts) for e in events if isinstance(e, LevelCounted)}
        frequent = {e.k: dict(e.frequent) for e in events if isinstance(e, LevelEnded)}
        levels = []
        for k, candidates in ({1: tuple(counts[1])} | joined).items():
            counted = counts.get(k, {})
            pruned = [candidate for candidate in candidates if candidate not in counted]
            tables = (Itemsets.sorting(self.db, table) for table in (counted, frequent.get(k, {})))
            levels.append(Level(k, list(candidates), pruned, *tables))
        return levels

    def _drawable(self, events: list[Event]) -> bool:
        drawn = len(self.db.items)
        drawn += sum(len(e.candidates) for e in events if isinstance(e, LevelGenerated))
        drawn += sum(isinstance(e, CandidatePlaced) for e in events)
        return drawn <= MOST_ITEMSETS_DRAWN
