"""The steps that each of Apriori's strategies would take. See miner/forecast.py."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import comb

from ...data.items import Itemset
from ...limits import MOST_PAIRED_ITEMS
from ..candidates.algorithm import join, prune
from ..hash_tree.algorithm import HashTree
from ..hash_tree.options import hashing
from ..miner.forecast import ITEMSET, frequent_items
from ..miner.run import MiningRun

BRANCH = 5  # steps to go down a branch of a tree of subsets, or of a hash tree
BITS = 1_500  # of a bitmap, that one step ANDs and counts


class AprioriForecast:
    """The steps of each strategy, for the baskets and the threshold of a finished run."""

    def __init__(self, run: MiningRun) -> None:
        self.db, self.frequent = run.db, run.itemsets
        self.items = frequent_items(run)
        self.lengths = Counter(map(len, self.db))

    def brute_force(self) -> Iterator[int]:
        yield from self._candidates_made()
        yield from (k * comb(len(self.db.items), k) for k in self._parents)
        yield from map(self._ands, self._candidates.values())

    def extension(self) -> Iterator[int]:
        yield from self._candidates_made()
        yield from (2 * len(level) * len(self.items) for level in self._parents.values())
        yield from map(self._ands, self._candidates.values())

    def bitmaps(self) -> Iterator[int]:
        yield from self._candidates_made()
        for k, candidates in self._candidates.items():
            if k > 2 or len(self.items) <= MOST_PAIRED_ITEMS:  # else one scan counts all the pairs
                yield self._ands(candidates)

    def naive(self) -> Iterator[int]:
        yield from self._candidates_made()
        for candidates in self._candidates.values():
            yield len(self.db) * (BRANCH + len(candidates))

    def subsets(self) -> Iterator[int]:
        yield from self._candidates_made()
        yield from (self._branches(k, depth=k) for k in self._candidates)

    def hash_tree(self) -> Iterator[int]:
        yield from self._candidates_made()
        shape = hashing(self.db.items, branches=3, leaf_size=3, function=None)
        for k, candidates in self._candidates.items():
            yield k * BRANCH * len(candidates)
            leaves = list(HashTree(candidates, shape).root.leaves())
            yield self._branches(k, depth=max(len(leaf.path) for leaf in leaves))
            reached = sum(n * min(comb(size, k), len(leaves)) for size, n in self.lengths.items())
            yield reached * len(candidates) // len(leaves)

    def _candidates_made(self) -> Iterator[int]:
        """What every kind of Apriori spends on joining, pruning and keeping."""
        yield ITEMSET * len(self.frequent)
        for k, level in self._parents.items():
            siblings = Counter(itemset[:-1] for itemset in level)
            yield k * sum(comb(n, 2) for n in siblings.values())

    def _ands(self, candidates: list[Itemset]) -> int:
        return len(candidates) * (1 + len(self.db) // BITS)

    def _branches(self, k: int, depth: int) -> int:
        """To choose, in every basket, the first `depth` items of each subset of k."""
        sizes = ((size, n) for size, n in self.lengths.items() if size >= k)
        return BRANCH * sum(n * comb(size - k + depth + 1, depth) for size, n in sizes)

    @cached_property
    def _parents(self) -> dict[int, list[Itemset]]:
        """For each level k, the frequent itemsets of the level before."""
        levels: dict[int, list[Itemset]] = {}
        for itemset in self.frequent.in_order():
            levels.setdefault(len(itemset) + 1, []).append(itemset)
        return levels

    @cached_property
    def _candidates(self) -> dict[int, list[Itemset]]:
        """For each level that has any, the candidates that are counted."""
        levels = {k: list(prune(join(level), set(level))) for k, level in self._parents.items()}
        return {k: candidates for k, candidates in levels.items() if candidates}
