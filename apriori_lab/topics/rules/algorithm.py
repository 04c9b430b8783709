"""Rule generation: ap-genrules (Agrawal and Srikant, 1994; Tan et al., Algorithms 5.2 and 5.3).

As printed in Tan et al. it starts from two-item consequents, and so misses every rule with one.
Here the one-item consequents are tested first.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, filterfalse, groupby

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from ...engine.guard import Guard
from ..candidates.algorithm import join, prune
from .events import ItemsetDone, ItemsetTaken, RulesEnded, RulesStarted, RuleTested, SizeDone

FIX = "Raise min_confidence or min_support, set max_consequent=1"

Found = tuple[Itemset, Itemset, int, int]  # X, Y − X, σ(Y) and σ(X)


class Supports(dict[Itemset, int]):
    """Counts of itemsets. One that the mining did not keep is counted in the baskets."""

    def __init__(self, db: Transactions, known: Mapping[Itemset, int]) -> None:
        super().__init__(known.items())
        self.db = db

    def __missing__(self, itemset: Itemset) -> int:
        self[itemset] = self.db.count(itemset)
        return self[itemset]


def generate_rules(
    itemsets: list[Itemset], support: Supports, min_confidence: Fraction,
    max_consequent: int | None, guard: Guard, emit: Emit = SILENT,
) -> list[Found]:
    """The confident rules of some itemsets, which are sorted by size and have two items or more."""
    if emit.phases: emit(RulesStarted(len(itemsets)))
    if max_consequent is None and sum(2 ** len(itemset) for itemset in itemsets) > guard.limit:
        guard.size(sum(sure_rules(y, support, min_confidence) for y in itemsets), "rules", FIX)
    rules: list[Found] = []
    possible = total = 0
    for k, same_size in groupby(itemsets, len):
        taken, evaluated, before = 0, 0, len(rules)
        for itemset in same_size:
            kept = len(rules)
            largest = min(k - 1, max_consequent or k)
            tests = ap_genrules(itemset, support, min_confidence, largest, rules, emit)
            if emit.details: emit(ItemsetDone(itemset, tests, len(rules) - kept))
            guard.found(len(rules), "rules", FIX)
            taken, evaluated = taken + 1, evaluated + tests
        if emit.phases: emit(SizeDone(k, taken, evaluated, len(rules) - before))
        possible, total = possible + taken * (2**k - 2), total + evaluated
    if emit.phases: emit(RulesEnded(possible, total, len(rules)))
    return rules


def ap_genrules(
    itemset: Itemset, support: Supports, min_confidence: Fraction, largest: int,
    rules: list[Found], emit: Emit = SILENT,
) -> int:
    """Add an itemset's confident rules, growing the consequents. Return how many were evaluated."""
    count = support[itemset]
    if emit.details: emit(ItemsetTaken(itemset, count))
    # count / σ(X) ≥ min_confidence exactly when σ(X) is at most this.
    top, bottom = min_confidence.as_integer_ratio()
    most = count * bottom // top if top else len(support.db)
    consequents: list[Itemset] = [(item,) for item in itemset]
    evaluated = 0
    while consequents:
        survivors = []
        for h in consequents:
            antecedent = tuple(filterfalse(h.__contains__, itemset))
            base = support[antecedent]
            confident = base <= most
            if emit.details: emit(RuleTested(antecedent, h, count, base, support[h], confident))
            if confident:
                rules.append((antecedent, h, count, base))
                survivors.append(h)
        evaluated += len(consequents)
        growing = len(h) < largest and len(survivors) > 1
        consequents = list(apriori_gen(survivors, emit)) if growing else []
    return evaluated


def sure_rules(itemset: Itemset, support: Supports, min_confidence: Fraction) -> int:
    """A lower bound: if one item alone is a confident antecedent, so is any that holds it."""
    top, bottom = min_confidence.as_integer_ratio()
    needed = support[itemset] * bottom
    weak = sum([support[item,] * top > needed for item in itemset])
    return int(2 ** len(itemset) - 2**weak - (weak < len(itemset)))


def apriori_gen(survivors: list[Itemset], emit: Emit = SILENT) -> Iterator[Itemset]:
    """Apriori's own join and prune, on consequents."""
    joined = join(survivors, emit)
    return prune(joined, set(survivors), 2, emit) if survivors[0][1:] else joined


def redundant(rules: Sequence[Found]) -> dict[int, int]:
    """For each redundant rule, the most confident simpler one: Bayardo's improvement ≤ 0."""
    index = {found[:2]: i for i, found in enumerate(rules)}
    causes = {}
    for i, (x, h, count, base) in enumerate(rules):
        parts = (part for size in range(1, len(x)) for part in combinations(x, size))
        simpler = [index[part, h] for part in parts if (part, h) in index]
        best = max(simpler, key=lambda j: Fraction(*rules[j][2:]), default=None)
        if best is not None and Fraction(*rules[best][2:]) >= Fraction(count, base):
            causes[i] = best
    return causes
