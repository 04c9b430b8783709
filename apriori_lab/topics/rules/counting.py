"""How many rules there are, without making them: the quickest way to refuse a run."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from ...data.items import Item, Itemset
from .supports import Supports


def possible_rules(k: int) -> int:
    """The ways to split k items into two sides, with neither empty.

    >>> possible_rules(3)
    6
    """
    return (1 << k) - 2


def too_long(k: int, largest: int | None) -> int:
    """Of the rules of k items, those with more than `largest` on the right.

    >>> too_long(4, 2), too_long(4, None)
    (4, 0)
    """
    return sum(comb(k, m) for m in range((largest or k) + 1, k))


def at_least(itemsets: list[Itemset], support: Supports, minconf: Fraction, limit: int) -> int:
    """A lower bound on the number of confident rules, which passes the limit if that number does.

    The itemsets are sorted by size. The last have the most rules, and so settle it soonest.
    """
    sure, unsettled = 0, sum(possible_rules(len(itemset)) for itemset in itemsets)
    for itemset in reversed(itemsets):
        if sure > limit or sure + unsettled <= limit:
            break
        sure += confident_rules(itemset, support, minconf)
        unsettled -= possible_rules(len(itemset))
    return sure


def confident_rules(itemset: Itemset, support: Supports, minconf: Fraction) -> int:
    """The number of an itemset's confident rules.

    A confident antecedent stays so when items are added to it, so those are counted all at once.
    The rarest items are tried first, because they make an antecedent confident soonest.
    """
    p, q = minconf.as_integer_ratio()
    count, rank = support[itemset], support.db.rank.__getitem__

    def antecedents(start: Itemset, rest: Sequence[Item]) -> int:
        """How many of the ways to add some of the `rest` give a confident antecedent."""
        total = 0
        for taken, item in enumerate(rest, 1):
            antecedent = tuple(sorted((*start, item), key=rank))
            if count * q >= support[antecedent] * p:
                total += 1 << (len(rest) - taken)
            elif longer := antecedents(antecedent, rest[taken:]):
                total += longer
            else:  # even all of the rest are not enough, so fewer are not
                break
        return total

    rarest_first = sorted(itemset, key=lambda item: support[item,])
    return antecedents((), rarest_first) - 1  # the whole itemset leaves no consequent
