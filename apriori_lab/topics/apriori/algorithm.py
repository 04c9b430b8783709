"""Apriori (Agrawal and Srikant, 1994), as in Tan et al., Algorithm 5.1."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import chain, combinations
from math import comb
from operator import and_
from typing import TYPE_CHECKING, TypeAlias

from ...data.items import Itemset
from ...data.progress import progress
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit, Started
from ...engine.guard import Guard
from ..candidates.algorithm import prune
from ..hash_tree.algorithm import Hashing, HashTree, compare
from ..miner.algorithm import first_scan
from .events import (
    AprioriEnded,
    BasketCounted,
    BasketTaken,
    BitmapCounted,
    Judged,
    LevelCounted,
    LevelEnded,
    LevelGenerated,
    LevelPruned,
    LevelStarted,
    PrefixChosen,
    SubsetLookedUp,
)

if TYPE_CHECKING:
    from .strategies import Counting, Generation

MANY_ITEMS = 25  # frequent ones; with more, bitmaps give way to one scan for the pairs

Tally: TypeAlias = tuple[dict[Itemset, int], int]  # the counts, and the comparisons they took


def apriori(
    db: Transactions, min_count: int, generate: "Generation", count: "Counting",
    guard: Guard, emit: Emit = SILENT,
) -> dict[Itemset, int]:
    """Every frequent itemset with its count, level by level."""
    if emit.phases: emit(Started(len(db), len(db.items), min_count))
    k = 1
    item_counts = first_scan(db, emit)
    guard.explosion(db, item_counts, min_count)
    counts: dict[Itemset, int] = {(item,): n for item, n in item_counts.items()}
    if emit.phases: emit(LevelCounted(k, tuple(counts.items()), 0, True))
    frequent = eliminate(counts, min_count, emit)
    if emit.phases: emit(LevelEnded(k, tuple(frequent.items())))
    singles, result = list(frequent), dict(frequent)
    if len(singles) > MANY_ITEMS and generate == type(generate)() and count.method == "bitmaps":
        k, frequent = 2, frequent_pairs(db, singles, min_count, guard, emit)
        result |= frequent

    while frequent:
        k += 1
        if emit.details: emit(LevelStarted(k, len(frequent)))
        made = generate(list(frequent), singles, db, guard, emit)
        joined = made if generate.ordered else sorted(set(made), key=db.sort_key)
        if emit.phases: emit(LevelGenerated(k, tuple(joined), len(made) - len(joined)))
        if not joined:
            break

        known = generate.known(k)
        candidates = joined if known == k else list(prune(joined, frequent, known, emit))
        if emit.phases: emit(LevelPruned(k, tuple(candidates)))
        if not candidates:
            break

        guard.expect(len(result) + len(candidates))
        counts, work = count(db, candidates, guard, emit)
        if emit.phases: emit(LevelCounted(k, tuple(counts.items()), work, count.method != "bitmaps"))

        frequent = eliminate(counts, min_count, emit)
        if emit.phases: emit(LevelEnded(k, tuple(frequent.items())))
        result |= frequent
        guard.found(len(result))

    if emit.phases: emit(AprioriEnded(k, len(result)))
    return result


def frequent_pairs(
    db: Transactions, singles: list[Itemset], min_count: int, guard: Guard, emit: Emit = SILENT
) -> dict[Itemset, int]:
    """Level 2 in bulk. Every pair is a candidate, so one scan counts the pairs in each basket."""
    guard.size(comb(len(singles), 2), "candidates at level 2", "Use eclat, raise min_support")
    baskets, frequent, counts = db.encoded(item for (item,) in singles), {}, []
    for i, first in enumerate(singles):
        with_first = baskets.pair_counts(i)
        for j in (with_first >= min_count).nonzero()[0].tolist():
            frequent[first + singles[i + 1 + j]] = int(with_first[j])
        if emit.phases: counts += with_first.tolist()
    if emit.phases:
        pairs = tuple(combinations([item for (item,) in singles], 2))
        emit(LevelGenerated(2, pairs, 0))
        emit(LevelPruned(2, pairs))
        emit(LevelCounted(2, tuple(zip(pairs, counts, strict=True)), 0, True))
        emit(LevelEnded(2, tuple(frequent.items())))
    return frequent


def eliminate(counts: dict[Itemset, int], min_count: int, emit: Emit = SILENT) -> dict[Itemset, int]:
    """Keep the candidates whose count reaches the threshold."""
    frequent = {}
    for candidate, count in counts.items():
        if emit.details: emit(Judged(candidate, count, count >= min_count))
        if count >= min_count:
            frequent[candidate] = count
    return frequent


def scan(
    db: Transactions, candidates: list[Itemset],
    subset: Callable[[Itemset], tuple[list[Itemset], int]], emit: Emit = SILENT,
) -> Tally:
    """One pass over the baskets. `subset` finds those candidates that a basket holds."""
    counts = dict.fromkeys(candidates, 0)
    work = 0
    for tid, basket in progress(db.rows(), "baskets", slow=len(db) * len(candidates) > 10**7):
        if emit.details: emit(BasketTaken(tid, basket))
        held, comparisons = subset(basket)
        for candidate in held:
            counts[candidate] += 1
        work += comparisons
        if emit.details: emit(BasketCounted(tid, basket, tuple((c, counts[c]) for c in held), comparisons))
    return counts, work


def count_naively(db: Transactions, candidates: list[Itemset], emit: Emit = SILENT) -> Tally:
    """Compare every basket with every candidate."""
    return scan(db, candidates, partial(compare, candidates, emit=emit), emit)


def count_by_hash_tree(
    db: Transactions, candidates: list[Itemset], hashing: Hashing, emit: Emit = SILENT
) -> Tally:
    """Compare a basket only with the candidates in the leaves that it reaches."""
    tree = HashTree(candidates, hashing, emit)

    def subset(basket: Itemset) -> tuple[list[Itemset], int]:
        reached = (c for leaf in tree.probe(basket, emit) for c in leaf.candidates)
        return compare(reached, basket, emit)

    return scan(db, candidates, subset, emit)


def subsets(prefix: Itemset, rest: Itemset, k: int, emit: Emit = SILENT) -> Iterator[Itemset]:
    """Every way to complete a prefix to k items, in lexicographic order.

    >>> list(subsets((), (1, 2, 3), 2))
    [(1, 2), (1, 3), (2, 3)]
    """
    if len(prefix) == k:
        yield prefix
        return
    if emit.details and prefix: emit(PrefixChosen(prefix, rest))
    for i in range(len(rest) - (k - len(prefix) - 1)):
        yield from subsets((*prefix, rest[i]), rest[i + 1:], k, emit)


def count_by_subsets(db: Transactions, candidates: list[Itemset], emit: Emit = SILENT) -> Tally:
    """List each basket's subsets of k items, and look each up among the candidates."""
    wanted, k = set(candidates), len(candidates[0])

    def look_up(basket: Itemset) -> tuple[list[Itemset], int]:
        held = []
        for subset in subsets((), basket, k, emit):
            if emit.details: emit(SubsetLookedUp(subset, subset in wanted))
            if subset in wanted:
                held.append(subset)
        return held, comb(len(basket), k)

    return scan(db, candidates, look_up, emit)


def count_by_bitmaps(db: Transactions, candidates: list[Itemset], emit: Emit = SILENT) -> Tally:
    """AND the bitmaps of a candidate's items. Neighbours share the AND of their prefix."""
    bitmaps = {item: db.bitmap(item) for item in set(chain.from_iterable(candidates))}
    counts, ands = {}, 0
    prefix: Itemset = ()
    for candidate in progress(candidates, "candidates", slow=len(db) * len(candidates) > 10**10):
        if candidate[:-1] != prefix:
            if candidate[:-2] != prefix[:-1] or not prefix:
                stem = reduce(and_, map(bitmaps.__getitem__, candidate[:-2]), -1)
                ands += max(0, len(candidate) - 3)
            prefix = candidate[:-1]
            shared = stem & bitmaps[prefix[-1]]
            ands += len(prefix) > 1
        bitmap = shared & bitmaps[candidate[-1]]
        counts[candidate] = bitmap.bit_count()
        if emit.details: emit(BitmapCounted(candidate, bitmap, counts[candidate], ands + len(counts)))
    return counts, ands + len(counts)
