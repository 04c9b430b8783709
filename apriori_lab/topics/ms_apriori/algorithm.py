"""MSApriori: a minimum support for each item (Liu, Hsu and Ma, 1999; Liu, Web Data Mining, 2.4).

Itemsets are tuples in order of minimum support, so the first item sets an itemset's threshold.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice

from ...data.items import Item, Itemset
from ...data.thresholds import Threshold
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit, Started
from ...engine.guard import Guard
from ..apriori.algorithm import count_by_bitmaps
from ..apriori.events import (
    AprioriEnded,
    Judged,
    LevelCounted,
    LevelEnded,
    LevelGenerated,
    LevelPruned,
    LevelStarted,
)
from ..candidates.algorithm import join
from ..candidates.events import Joined, Kept, Pruned, SubsetTested
from ..miner.algorithm import first_scan
from .events import (
    Excused,
    FilteredOut,
    FiltersApplied,
    ItemsSorted,
    PartnerTooRare,
    SeedsChosen,
    SeedSkipped,
    SeedTested,
    TooFarApart,
)


@dataclass(frozen=True)
class Constraints:
    """Each item's minimum, and the optional conditions on a result."""
    minimum: Mapping[Item, Threshold]
    max_difference: Fraction | None = None
    must_have: Itemset | None = None
    cannot_be_together: tuple[Itemset, ...] = ()

    def in_order(self, items: Iterable[Item]) -> list[Item]:
        """Items by ascending minimum support."""
        return sorted(items, key=lambda item: self.minimum[item].support or 0)

    def gap(self, baskets: int) -> int:
        """The most by which the counts of two items in an itemset may differ."""
        return baskets if self.max_difference is None else int(self.max_difference * baskets)

    def forbidden_in(self, itemset: Itemset) -> Itemset | None:
        """The first items in it that cannot be together."""
        return next(filter(set(itemset).issuperset, self.cannot_be_together), None)


def ms_apriori(
    db: Transactions, constraints: Constraints,
    guard: Guard, emit: Emit = SILENT
) -> dict[Itemset, int]:
    """Every itemset whose count reaches the lowest minimum of its items."""
    need = {item: threshold.count for item, threshold in constraints.minimum.items()}
    mis = {item: least.support or Fraction() for item, least in constraints.minimum.items()}
    if emit.phases: emit(Started(len(db), len(db.items), min(need.values(), default=1)))
    support = first_scan(db, emit)
    if constraints.max_difference is None:
        guard.explosion(db, support, max(need.values(), default=1))
    order = constraints.in_order(db.items)
    counts: dict[Itemset, int] = {(item,): support[item] for item in order}
    if emit.phases: emit(LevelCounted(1, tuple(counts.items()), 0, True))
    if emit.phases: emit(ItemsSorted(tuple(order)))
    seeds = choose_seeds(order, support, need, emit)
    if emit.phases: emit(SeedsChosen(tuple(seeds)))
    gap = constraints.gap(len(db))
    result: dict[Itemset, int] = {}
    k = 1

    while True:
        frequent = {}
        for candidate, count in counts.items():
            if emit.details: emit(Judged(candidate, count, count >= need[candidate[0]]))
            if count >= need[candidate[0]]:
                frequent[candidate] = count
        if emit.phases: emit(LevelEnded(k, tuple(frequent.items())))
        result |= frequent
        guard.found(len(result))
        if not frequent:
            break

        k += 1
        if emit.details: emit(LevelStarted(k, len(seeds if k == 2 else frequent)))
        made = pairs(seeds, support, need, emit) if k == 2 else join(list(frequent), emit)
        joined = list(islice(close_in_support(made, support, gap, emit), guard.limit + 1))
        guard.size(len(joined), f"candidates at level {k}")
        if emit.phases: emit(LevelGenerated(k, tuple(joined), 0))
        if not joined:
            break
        candidates = joined if k == 2 else list(ms_prune(joined, frequent, mis, emit))
        if emit.phases: emit(LevelPruned(k, tuple(candidates)))
        if not candidates:
            break
        counts, work = count_by_bitmaps(db, candidates)
        if emit.phases: emit(LevelCounted(k, tuple(counts.items()), work, False))

    if constraints.must_have is not None or constraints.cannot_be_together:
        kept = {c: n for c, n in result.items() if passes(c, constraints, emit)}
        if emit.phases: emit(FiltersApplied(len(result), len(kept)))
        result = kept
    if emit.phases: emit(AprioriEnded(k, len(result)))
    return result


def choose_seeds(
    order: list[Item], support: Mapping[Item, int], need: Mapping[Item, int], emit: Emit = SILENT
) -> list[Item]:
    """L: the first item that reaches its own minimum, and each later one that reaches that too."""
    seeds: list[Item] = []
    for item in order:
        first = seeds[0] if seeds else item
        if emit.details: emit(SeedTested(item, support[item], first, support[item] >= need[first]))
        if support[item] >= need[first]:
            seeds.append(item)
    return seeds


def pairs(
    seeds: list[Item], support: Mapping[Item, int], need: Mapping[Item, int], emit: Emit = SILENT
) -> Iterator[Itemset]:
    """Level 2: a frequent seed, with each later seed that reaches the first one's minimum."""
    for i, first in enumerate(seeds):
        if support[first] < need[first]:
            if emit.details: emit(SeedSkipped(first))
            continue
        for second in seeds[i + 1:]:
            if support[second] >= need[first]:
                if emit.details: emit(Joined((first,), (second,), (first, second)))
                yield first, second
            elif emit.details: emit(PartnerTooRare((first, second)))


def close_in_support(
    candidates: Iterable[Itemset], support: Mapping[Item, int], gap: int, emit: Emit = SILENT
) -> Iterator[Itemset]:
    """The support difference constraint. Only the last two items have not met before."""
    for candidate in candidates:
        if abs(support[candidate[-1]] - support[candidate[-2]]) <= gap:
            yield candidate
        elif emit.details: emit(TooFarApart(candidate))


def ms_prune(
    candidates: Iterable[Itemset], frequent: Container[Itemset], mis: Mapping[Item, Fraction],
    emit: Emit = SILENT,
) -> Iterator[Itemset]:
    """A missing subset prunes only if it has the candidate's own minimum."""
    for c in candidates:
        for subset in islice(combinations(c, len(c) - 1), 2, None):
            if emit.details: emit(SubsetTested(c, subset, subset in frequent))
            if subset not in frequent:
                if mis[subset[0]] == mis[c[0]]:
                    if emit.details: emit(Pruned(c, subset))
                    break
                if emit.details: emit(Excused(c, subset))
        else:
            if emit.details: emit(Kept(c))
            yield c


def passes(itemset: Itemset, constraints: Constraints, emit: Emit = SILENT) -> bool:
    """The filters choose among the results. They cannot prune: a superset may gain an item."""
    forbidden, wanted = constraints.forbidden_in(itemset), constraints.must_have
    if forbidden or (wanted is not None and set(itemset).isdisjoint(wanted)):
        if emit.details: emit(FilteredOut(itemset, forbidden))
        return False
    return True
