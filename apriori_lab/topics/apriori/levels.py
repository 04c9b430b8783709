"""What happened at each level of a level-wise run."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...data.items import Itemset
from ...data.thresholds import whole_number
from ...data.transactions import Transactions
from ...data.words import many
from ...engine.events import Event, Size
from ...engine.recording import record
from ...engine.steps import Step
from ...limits import MOST_CANDIDATES_DRAWN, MOST_ITEMSETS_DRAWN
from ...runs.itemsets import Itemsets
from ...runs.run import Run
from ..candidates.events import Enumerated, Joined, Kept, Pruned
from .events import (
    BasketCounted,
    BasketTaken,
    BitmapCounted,
    CountsInferred,
    Judged,
    LevelCounted,
    LevelEnded,
    LevelGenerated,
    LevelPruned,
    LevelStarted,
)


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


class _Outcomes:
    """The events that end each step of each level. A level is listed when it is asked for."""

    def __init__(self, db: Transactions, events: list[Event]) -> None:
        self.counts = {e.k: e.counts for e in events if isinstance(e, LevelCounted)}
        self.frequent = {e.k: e.frequent for e in events if isinstance(e, LevelEnded)}
        self.joined: dict[int, Sequence[Itemset]] = {1: [item for item, _ in self.counts[1]]}
        self.joined |= {e.k: e.candidates for e in events if isinstance(e, LevelGenerated)}
        self._db = db
        self._listed: dict[int, Level] = {}

    def level(self, k: int) -> Level:
        if k not in self._listed:
            joined, counts = list(self.joined[k]), dict(self.counts.get(k, ()))
            self._listed[k] = Level(
                k,
                joined,
                [candidate for candidate in joined if candidate not in counts],
                Itemsets.sorting(self._db, counts),
                Itemsets.sorting(self._db, dict(self.frequent.get(k, ()))),
            )
        return self._listed[k]


class LevelWise(Run):
    """Apriori, or MSApriori."""

    db: Transactions

    def level(self, k: int) -> Level:
        """What happened at level k. At level 1 every item is a candidate."""
        k, last = whole_number("k", k, 1), len(self._outcomes.joined)
        if k > last:
            raise ValueError(f"There is no level {k}: this run ended at level {last}.")
        return self._outcomes.level(k)

    @property
    def levels(self) -> list[Level]:
        """Every level, from the first."""
        return [self.level(k) for k in self._outcomes.joined]

    @cached_property
    def _outcomes(self) -> "_Outcomes":
        return _Outcomes(self.db, record(self._mine, details=False).events)

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        """How each level ends; and once each, a join, a prune and the two verdicts on a count."""
        if not step.in_story:
            return None
        match step.event, self.trace.finest != Size.PHASE:
            case LevelEnded(frequent=[]), False:  # the last step has the same picture
                return None
            case BitmapCounted(count=0) | BasketCounted(matched=[]), _:
                return None
            case LevelEnded(k=k), _:
                return number if self._outcomes.counts.get(k) else None
            case Judged(candidate=[_], frequent=True), _:
                return None
            case Judged(frequent=frequent), _:
                return Judged, frequent
            case LevelPruned(k=k, candidates=left), True:
                return number if self._outcomes.joined[k] and not left else None
            case LevelCounted(k=1) | LevelGenerated(k=2), True:
                return number
            case Joined() | Enumerated() | Kept() | Pruned() as event, _:
                return event.kind
            case LevelStarted() | LevelGenerated() | LevelPruned() | LevelCounted(), _:
                return None
            case BasketTaken() | CountsInferred(), _:
                return None
        return step.event.kind, step.code

    def _drawable(self, events: list[Event]) -> bool:
        candidates = sum(len(e.candidates) for e in events if isinstance(e, LevelGenerated))
        frequent = sum(len(e.frequent) for e in events if isinstance(e, LevelEnded))
        return frequent <= MOST_ITEMSETS_DRAWN and candidates <= MOST_CANDIDATES_DRAWN
