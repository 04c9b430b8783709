"""Apriori (Agrawal and Srikant, 1994), as in Tan et al., Algorithm 5.1, and its ways to count."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from math import comb

from ...data.items import Itemset, Tid
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit, Started
from ..hash_tree.algorithm import HashTree, compare
from ..miner.algorithm import first_scan
from .bitmaps import Bitmaps
from .events import (
    AprioriEnded,
    BasketCounted,
    BasketTaken,
    BitmapCounted,
    Judged,
    LevelCounted,
    LevelEnded,
    LevelStarted,
    PrefixChosen,
    SubsetLookedUp,
)
from .procedures import Counted, Procedures

type Held = tuple[list[Itemset], int]  # a basket's candidates, and how many were tried


def apriori[C: Sequence[Itemset], N](
    db: Transactions, min_count: int, max_length: int, how: Procedures[C, N], emit: Emit = SILENT
) -> Counted:
    """Every frequent itemset with its count, level by level."""
    if emit.phases: emit(Started(len(db), len(db.items), min_count))
    k = 1
    singles = count_items(db, emit)
    frequent = eliminate(k, singles, min_count, emit)
    found = dict(frequent)
    while frequent and k < max_length:
        k += 1
        if emit.details: emit(LevelStarted(k, len(frequent)))
        candidates = how.generate(k, frequent)
        if candidates:
            candidates = how.prune(k, candidates, frequent)
        if not candidates:
            break
        counts = how.count(k, candidates)
        frequent = how.eliminate(k, counts, min_count)
        found |= frequent
    if emit.phases: emit(AprioriEnded(k, len(found)))
    return found


def count_items(db: Transactions, emit: Emit = SILENT) -> Counted:
    """At level 1 every item is a candidate, and one scan counts them all."""
    counts: Counted = {(item,): count for item, count in first_scan(db, emit).items()}
    if emit.phases: emit(LevelCounted(1, tuple(counts.items()), work=0, scanned=True))
    return counts


def eliminate(k: int, counts: Counted, min_count: int, emit: Emit = SILENT) -> Counted:
    """Keep the candidates whose count reaches the threshold."""
    frequent = {}
    for c, count in counts.items():
        if emit.details: emit(Judged(c, count, count >= min_count))
        if count >= min_count:
            frequent[c] = count
    if emit.phases: emit(LevelEnded(k, tuple(frequent.items())))
    return frequent


def scan(
    baskets: Iterable[tuple[Tid, Itemset]], candidates: list[Itemset],
    subset: Callable[[Itemset], Held], emit: Emit = SILENT,
) -> Counted:
    """One pass over the baskets. `subset` finds the candidates that a basket t holds."""
    counts = dict.fromkeys(candidates, 0)
    for tid, t in baskets:
        if emit.details: emit(BasketTaken(tid, t))
        held, tried = subset(t)
        for c in held:
            counts[c] += 1
        if emit.details: emit(BasketCounted(tid, t, tuple((c, counts[c]) for c in held), tried))
    return counts


def subset_naively(candidates: list[Itemset], t: Itemset, emit: Emit = SILENT) -> Held:
    """Compare the basket with every candidate."""
    return compare(candidates, set(t), emit), len(candidates)


def subset_by_hash_tree(tree: HashTree, t: Itemset, emit: Emit = SILENT) -> Held:
    """Compare the basket only with the candidates in the leaves that it reaches."""
    items = set(t)
    held, reached = [], []
    for leaf in tree.probe(t, emit):
        reached += leaf.candidates
        held += compare(leaf.candidates, items, emit)
    return held, len(reached)


def subset_by_listing(candidates: Set[Itemset], k: int, t: Itemset, emit: Emit = SILENT) -> Held:
    """List the basket's subsets of k items, and look each up among the candidates."""
    held = []
    for s in subsets((), t, k, emit):
        if emit.details: emit(SubsetLookedUp(s, s in candidates))
        if s in candidates:
            held.append(s)
    return held, comb(len(t), k)


def subsets(prefix: Itemset, rest: Itemset, k: int, emit: Emit = SILENT) -> Iterator[Itemset]:
    """Every way to complete a prefix to k items, in lexicographic order.

    >>> list(subsets((), (1, 2, 3), 2))
    [(1, 2), (1, 3), (2, 3)]
    """
    if len(prefix) == k:
        yield prefix
        return
    if emit.details and prefix: emit(PrefixChosen(prefix, rest))
    to_follow = k - len(prefix) - 1  # the items that must come after the next one
    for i in range(len(rest) - to_follow):
        yield from subsets((*prefix, rest[i]), rest[i + 1:], k, emit)


def count_by_bitmaps(
    candidates: Iterable[Itemset], bitmaps: Bitmaps, emit: Emit = SILENT
) -> Counted:
    """An item's bitmap has a 1 for each basket that holds it, so no scan is needed."""
    counts = {}
    for c in candidates:
        b = bitmaps.and_of(c)
        counts[c] = b.bit_count()
        if emit.details: emit(BitmapCounted(c, b, counts[c], bitmaps.ands))
    return counts
