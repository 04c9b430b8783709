"""The ways to split an itemset into a rule, in the order in which ap-genrules meets them."""

from collections.abc import Container, Iterator
from itertools import combinations
from typing import NamedTuple

from ...data.items import Item, Itemset
from ...shapes.labels import Labels
from .counting import movable


class Split(NamedTuple):
    """The two sides of a rule."""

    antecedent: Itemset
    consequent: Itemset


def split(itemset: Itemset, consequent: Itemset) -> Split:
    """The rule of an itemset that has this consequent."""
    return Split(tuple(item for item in itemset if item not in consequent), consequent)


def splits(itemset: Itemset, consequents: Container[Item] | None = None) -> Iterator[Split]:
    """Every rule of an itemset with only `consequents` on the right, the smallest of those first.

    >>> [f"{x} → {h}" for x, h in splits((1, 2))]
    ['(2,) → (1,)', '(1,) → (2,)']
    """
    right = movable(itemset, consequents)
    for m in range(1, len(itemset)):
        yield from (split(itemset, h) for h in combinations(right, m))


def rule_text(labels: Labels, antecedent: Itemset, consequent: Itemset) -> str:
    """A rule in one line, as in ab→c or tea, jam → milk."""
    arrow = " → " if labels.separator else "→"
    return f"{labels(antecedent)}{arrow}{labels(consequent)}"
