"""Rules that say no more than a simpler one."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from .algorithm import Found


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
