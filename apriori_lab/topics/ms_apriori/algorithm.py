"""MSApriori: a minimum support for each item (Liu, Hsu and Ma, 1999; Liu, Web Data Mining, 2.4).

Itemsets are tuples in order of minimum support, so the first item sets an itemset's threshold.
`need` has the count that each item's minimum comes to.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import combinations, islice

from ...data.items import Item, Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit, Started
from ..apriori.events import (
    AprioriEnded,
    Judged,
    LevelCounted,
    LevelEnded,
    LevelPruned,
    LevelStarted,
)
from ..apriori.procedures import Counted
from ..candidates.algorithm import join
from ..candidates.events import Joined, Kept, Pruned, SubsetTested
from ..miner.algorithm import first_scan
from .constraints import Constraints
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
from .procedures import MsProcedures

type PerItem = Mapping[Item, int]


def ms_apriori(
    db: Transactions, given: Constraints, how: MsProcedures, emit: Emit = SILENT
) -> Counted:
    """Every itemset whose count reaches the lowest minimum of its items."""
    need, gap = given.need, given.gap(len(db))
    if emit.phases: emit(Started(len(db), len(db.items), min(need.values(), default=1)))
    k = 1
    support = count_and_sort(db, given, emit)
    seeds = choose_seeds(list(support), support, need, emit)
    frequent = eliminate(k, {(item,): n for item, n in support.items()}, need, emit)
    found = dict(frequent)
    while frequent and k < given.max_length:
        k += 1
        if emit.details: emit(LevelStarted(k, len(seeds if k == 2 else frequent)))
        made = pairs(seeds, support, need, emit) if k == 2 else join(list(frequent), emit)
        candidates = how.collect(k, close_in_support(made, support, gap, emit), frequent)
        if not candidates:
            break
        if k > 2:
            candidates = list(ms_prune(candidates, frequent, given.mis, emit))
        if emit.phases: emit(LevelPruned(k, tuple(candidates)))
        if not candidates:
            break
        frequent = eliminate(k, how.count(k, candidates), need, emit)
        found |= frequent
    found = apply_filters(found, given, emit)
    if emit.phases: emit(AprioriEnded(k, len(found)))
    return found


def count_and_sort(db: Transactions, given: Constraints, emit: Emit = SILENT) -> dict[Item, int]:
    """M: the items by ascending minimum support, with their counts."""
    counts = first_scan(db, emit)
    order = given.in_order(db.items)
    if emit.phases:
        emit(LevelCounted(1, tuple(((i,), counts[i]) for i in order), work=0, scanned=True))
        emit(ItemsSorted(tuple(order)))
    return {item: counts[item] for item in order}


def choose_seeds(
    order: list[Item], support: PerItem, need: PerItem, emit: Emit = SILENT
) -> list[Item]:
    """L: the first item that reaches its own minimum, and each later one that reaches that too."""
    seeds: list[Item] = []
    for item in order:
        first = seeds[0] if seeds else item
        if emit.details: emit(SeedTested(item, support[item], first, support[item] >= need[first]))
        if support[item] >= need[first]:
            seeds.append(item)
    if emit.phases: emit(SeedsChosen(tuple(seeds)))
    return seeds


def eliminate(k: int, counts: Counted, need: PerItem, emit: Emit = SILENT) -> Counted:
    """Keep the candidates that reach the minimum of their first item."""
    frequent = {}
    for c, count in counts.items():
        if emit.details: emit(Judged(c, count, count >= need[c[0]]))
        if count >= need[c[0]]:
            frequent[c] = count
    if emit.phases: emit(LevelEnded(k, tuple(frequent.items())))
    return frequent


def pairs(
    seeds: list[Item], support: PerItem, need: PerItem, emit: Emit = SILENT
) -> Iterator[Itemset]:
    """Level 2: a frequent seed, with each later seed that reaches the first one's minimum."""
    for i, a in enumerate(seeds):
        if support[a] < need[a]:
            if emit.details: emit(SeedSkipped(a))
            continue
        for b in seeds[i + 1:]:
            if support[b] < need[a]:
                if emit.details: emit(PartnerTooRare((a, b)))
                continue
            if emit.details: emit(Joined((a,), (b,), (a, b)))
            yield a, b


def close_in_support(
    candidates: Iterable[Itemset], support: PerItem, gap: int, emit: Emit = SILENT
) -> Iterator[Itemset]:
    """The support difference constraint. Only the last two items have not met before."""
    for c in candidates:
        if abs(support[c[-1]] - support[c[-2]]) <= gap:
            yield c
        elif emit.details: emit(TooFarApart(c))


def ms_prune(
    candidates: Iterable[Itemset], frequent: Container[Itemset], mis: Mapping[Item, Fraction],
    emit: Emit = SILENT,
) -> Iterator[Itemset]:
    """A missing subset prunes only if it has the candidate's own minimum."""
    for c in candidates:
        subsets = combinations(c, len(c) - 1)
        for s in islice(subsets, 2, None):  # the first two are its parents
            if emit.details: emit(SubsetTested(c, s, s in frequent))
            if s not in frequent:
                if mis[s[0]] == mis[c[0]]:
                    if emit.details: emit(Pruned(c, s))
                    break
                if emit.details: emit(Excused(c, s))
        else:  # no subset pruned it
            if emit.details: emit(Kept(c))
            yield c


def apply_filters(found: Counted, given: Constraints, emit: Emit = SILENT) -> Counted:
    """The filters choose among the results. They cannot prune: a superset may gain an item."""
    if given.must_have is None and not given.cannot_be_together:
        return found
    kept = {}
    for itemset, count in found.items():
        if given.allows(itemset):
            kept[itemset] = count
        elif emit.details: emit(FilteredOut(itemset, given.forbidden_in(itemset)))
    if emit.phases: emit(FiltersApplied(len(found), len(kept)))
    return kept
