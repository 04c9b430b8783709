"""How many rules there are, without making them: the quickest way to refuse a run."""

from collections.abc import Container, Sequence
from fractions import Fraction

from ...data.items import Item, Itemset
from .supports import Supports


def possible_rules(k: int, right: int | None = None) -> int:
    """The ways to split k items into two sides, with neither empty, if `right` may go right.

    >>> possible_rules(3), possible_rules(3, right=2)
    (6, 3)
    """
    return (1 << k) - 2 if right is None or right == k else (1 << right) - 1


def movable(itemset: Itemset, consequents: Container[Item] | None) -> Itemset:
    """Those of these items that may stand on the right."""
    return itemset if consequents is None else tuple(i for i in itemset if i in consequents)


def at_least(
    itemsets: list[Itemset],
    support: Supports,
    minconf: Fraction,
    limit: int,
    consequents: Container[Item] | None = None,
) -> int:
    """A lower bound on the number of confident rules, which passes the limit if that number does.

    The itemsets are sorted by size. The last have the most rules, and so settle it soonest.
    """
    possible = [possible_rules(len(c), len(movable(c, consequents))) for c in itemsets]
    sure, unsettled = 0, sum(possible)
    for itemset, rules in zip(reversed(itemsets), reversed(possible), strict=True):
        if sure > limit or sure + unsettled <= limit:
            break
        sure += confident_rules(itemset, support, minconf, consequents)
        unsettled -= rules
    return sure


def confident_rules(
    itemset: Itemset,
    support: Supports,
    minconf: Fraction,
    consequents: Container[Item] | None = None,
) -> int:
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

    rarest_first = sorted(movable(itemset, consequents), key=lambda item: support[item,])
    staying = tuple(item for item in itemset if item not in rarest_first)
    if staying and count * q >= support[staying] * p:
        return possible_rules(len(itemset), len(rarest_first))
    return antecedents(staying, rarest_first) - 1  # the whole itemset leaves no consequent
