"""Apriori (Agrawal and Srikant, 1994), as in Tan et al., Algorithm 5.1."""

from itertools import combinations
from math import comb

from ..data.items import Itemset
from ..data.transactions import Transactions
from .candidates import Generation, prune
from .counting import Counting
from .events import Counts, Decision, Emit, Phase, Started
from .limits import Guard
from .scan import first_scan

MANY_ITEMS = 25  # frequent ones; with more, bitmaps give way to one scan for the pairs


class LevelStarted(Decision):
    """Level k starts from this many frequent itemsets of the level before."""
    k: int
    previous: int


class LevelGenerated(Phase):
    """These distinct candidates were generated, some of them `duplicates` more times."""
    k: int
    candidates: tuple[Itemset, ...]
    duplicates: int


class LevelPruned(Phase):
    """These candidates are left after pruning."""
    k: int
    candidates: tuple[Itemset, ...]


class LevelCounted(Phase):
    """Every candidate has its count, for this many comparisons (with bitmaps, ANDs)."""
    k: int
    counts: Counts
    work: int
    scanned: bool


class Judged(Decision):
    """A candidate's count was set against the threshold."""
    candidate: Itemset
    count: int
    frequent: bool

    def holds_beyond_focus(self) -> bool:
        return self.frequent


class LevelEnded(Phase):
    """These are all the frequent itemsets of k items."""
    k: int
    frequent: Counts


class AprioriEnded(Phase):
    """Level k has no frequent itemset, so no later level has one."""
    k: int
    found: int


def apriori(
    db: Transactions, min_count: int, generate: Generation, count: Counting,
    guard: Guard, emit: Emit = None, outline: bool = False,
) -> dict[Itemset, int]:
    """Every frequent itemset with its count, level by level."""
    detail = None if outline else emit
    if emit: emit(Started(len(db), len(db.items), min_count))
    k = 1
    item_counts = first_scan(db, detail)
    guard.explosion(db, item_counts, min_count)
    counts: dict[Itemset, int] = {(item,): n for item, n in item_counts.items()}
    if emit: emit(LevelCounted(k, tuple(counts.items()), 0, True))
    frequent = eliminate(counts, min_count, detail)
    if emit: emit(LevelEnded(k, tuple(frequent.items())))
    singles, result = list(frequent), dict(frequent)
    if len(singles) > MANY_ITEMS and generate == Generation() and count.method == "bitmaps":
        k, frequent = 2, frequent_pairs(db, singles, min_count, guard, emit)
        result |= frequent

    while frequent:
        k += 1
        if detail: detail(LevelStarted(k, len(frequent)))
        made = generate(list(frequent), singles, db, guard, detail)
        joined = made if generate.ordered else sorted(set(made), key=db.sort_key)
        if emit: emit(LevelGenerated(k, tuple(joined), len(made) - len(joined)))
        if not joined:
            break

        known = generate.known(k)
        candidates = joined if known == k else list(prune(joined, frequent, known, detail))
        if emit: emit(LevelPruned(k, tuple(candidates)))
        if not candidates:
            break

        guard.expect(len(result) + len(candidates))
        counts, work = count(db, candidates, guard, detail)
        if emit: emit(LevelCounted(k, tuple(counts.items()), work, count.method != "bitmaps"))

        frequent = eliminate(counts, min_count, detail)
        if emit: emit(LevelEnded(k, tuple(frequent.items())))
        result |= frequent
        guard.found(len(result))

    if emit: emit(AprioriEnded(k, len(result)))
    return result


def frequent_pairs(
    db: Transactions, singles: list[Itemset], min_count: int, guard: Guard, emit: Emit = None
) -> dict[Itemset, int]:
    """Level 2 in bulk. Every pair is a candidate, so one scan counts the pairs in each basket."""
    guard.size(comb(len(singles), 2), "candidates at level 2", "Use eclat, raise min_support")
    baskets, frequent, counts = db.encoded(item for (item,) in singles), {}, []
    for i, first in enumerate(singles):
        with_first = baskets.pair_counts(i)
        for j in (with_first >= min_count).nonzero()[0].tolist():
            frequent[first + singles[i + 1 + j]] = int(with_first[j])
        if emit: counts += with_first.tolist()
    if emit:
        pairs = tuple(combinations([item for (item,) in singles], 2))
        emit(LevelGenerated(2, pairs, 0))
        emit(LevelPruned(2, pairs))
        emit(LevelCounted(2, tuple(zip(pairs, counts, strict=True)), 0, True))
        emit(LevelEnded(2, tuple(frequent.items())))
    return frequent


def eliminate(counts: dict[Itemset, int], min_count: int, emit: Emit = None) -> dict[Itemset, int]:
    """Keep the candidates whose count reaches the threshold."""
    frequent = {}
    for candidate, count in counts.items():
        if emit: emit(Judged(candidate, count, count >= min_count))
        if count >= min_count:
            frequent[candidate] = count
    return frequent
