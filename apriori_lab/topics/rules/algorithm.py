"""Rule generation: ap-genrules (Agrawal and Srikant, 1994; Tan et al., Algorithms 5.2 and 5.3).

As printed in Tan et al. it starts from two-item consequents, and so misses every rule with one.
Here the one-item consequents are tested first.
"""

from collections.abc import Callable, Container, Mapping
from fractions import Fraction
from itertools import groupby

from ...data.items import Item, Itemset
from ...engine.events import SILENT, Emit
from ..candidates.algorithm import join, prune
from .events import (
    ItemsetDone,
    ItemsetTaken,
    LiftTested,
    RulesEnded,
    RulesStarted,
    RuleTested,
    SizeDone,
)

type Found = tuple[Itemset, Itemset, int, int]  # the rule X → h, with σ(X ∪ h) and σ(X)
type Generate = Callable[[list[Itemset], Emit], list[Itemset]]  # as `apriori_gen` does
type Test = Callable[[Found, Emit], bool]  # of a confident rule, as `reaches_lift` is


def generate_rules(
    itemsets: list[Itemset], support: Mapping[Itemset, int], minconf: Fraction,
    generate: Generate, keep: Callable[[list[Found]], None], emit: Emit = SILENT,
    consequents: Container[Item] | None = None, interesting: Test | None = None,
) -> None:
    """Keep the confident rules of each itemset of two items or more, the smallest first."""
    if emit.phases: emit(RulesStarted(len(itemsets)))
    for k, Fk in groupby(itemsets, len):
        for Y in Fk:
            keep(ap_genrules(Y, support, minconf, generate, emit, consequents, interesting))
            if emit.phases: emit(ItemsetDone(Y))
        if emit.phases: emit(SizeDone(k))
    if emit.phases: emit(RulesEnded())


def ap_genrules(
    Y: Itemset, support: Mapping[Itemset, int], minconf: Fraction, generate: Generate,
    emit: Emit = SILENT, consequents: Container[Item] | None = None,
    interesting: Test | None = None,
) -> list[Found]:
    """The confident rules X → h that split Y. Only the consequents that pass are grown."""
    rules = []
    count = support[Y]
    if emit.details: emit(ItemsetTaken(Y, count))
    p, q = minconf.as_integer_ratio()
    H: list[Itemset] = [(item,) for item in Y if consequents is None or item in consequents]
    while H:
        passed = []
        for h in H:
            rest = list(Y)
            for item in h:
                rest.remove(item)
            X = tuple(rest)  # Y − h
            base = support[X]
            confident = count * q >= base * p  # σ(Y) / σ(X) ≥ minconf, with no rounding
            if emit.details: emit(RuleTested(X, h, count, base, support[h], confident))
            if confident:
                passed.append(h)
                rule = X, h, count, base
                if interesting is None or interesting(rule, emit):
                    rules.append(rule)
        H = generate(passed, emit) if len(passed) > 1 and len(X) > 1 else []
    return rules


def reaches_lift(
    support: Mapping[Itemset, int], N: int, minlift: Fraction, rule: Found, emit: Emit = SILENT
) -> bool:
    """Lift can rise as a consequent grows, so a rule that fails this test prunes nothing."""
    X, h, count, base = rule
    p, q = minlift.as_integer_ratio()
    kept = count * N * q >= base * support[h] * p  # confidence / (σ(h) / N) ≥ minlift
    if emit.details: emit(LiftTested(X, h, count, base, support[h], N, kept))
    return kept


def apriori_gen(H: list[Itemset], emit: Emit = SILENT) -> list[Itemset]:
    """Apriori's own join and prune, on consequents. A pair has no subsets but its parents."""
    candidates = join(H, emit)
    if len(H[0]) > 1:
        candidates = prune(candidates, set(H), 2, emit)
    return list(candidates)


def up_to(largest: int | None) -> Generate:
    """`apriori_gen`, for consequents of no more than `largest` items."""
    if largest is None:
        return apriori_gen
    return lambda H, emit: apriori_gen(H, emit) if len(H[0]) < largest else []
