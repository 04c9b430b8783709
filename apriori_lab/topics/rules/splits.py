"""The ways to split an itemset into a rule, in the order in which ap-genrules meets them."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ...data.items import Itemset
from ...shapes.labels import Labels


class Split(NamedTuple):
    """The two sides of a rule."""

    antecedent: Itemset
    consequent: Itemset


def split(itemset: Itemset, consequent: Itemset) -> Split:
    """The rule of an itemset that has this consequent."""
    return Split(tuple(item for item in itemset if item not in consequent), consequent)


def splits(itemset: Itemset) -> Iterator[Split]:
    """Every rule of an itemset, the smallest consequents first.

    >>> [f"{x} → {h}" for x, h in splits((1, 2))]
    ['(2,) → (1,)', '(1,) → (2,)']
    """
    for m in range(1, len(itemset)):
        antecedents = list(combinations(itemset, len(itemset) - m))
        yield from map(Split, reversed(antecedents), combinations(itemset, m))


def rule_text(labels: Labels, antecedent: Itemset, consequent: Itemset) -> str:
    """A rule in one line, as in ab→c or tea, jam → milk."""
    arrow = " → " if labels.separator else "→"
    return f"{labels(antecedent)}{arrow}{labels(consequent)}"
