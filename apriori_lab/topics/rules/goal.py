"""Which rules a run is asked for."""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

from ...data.digits import apart
from ...data.items import Item, Itemset
from ...data.thresholds import decimal, percent
from .counting import movable, possible_rules


@dataclass(frozen=True)
class Goal:
    """A right side has up to `largest` items, all among the `consequents`. None asks nothing."""

    min_confidence: Fraction
    min_lift: Fraction | None = None
    largest: int | None = None
    consequents: frozenset[Item] | None = None

    def movable(self, itemset: Itemset) -> Itemset:
        """Those of these items that may stand on the right."""
        return movable(itemset, self.consequents)

    def possible(self, itemset: Itemset) -> int:
        """The ways to split an itemset that have no other item on the right."""
        return possible_rules(len(itemset), len(self.movable(itemset)))

    def longest(self, itemset: Itemset) -> int:
        """The most items that one of those has on the right."""
        return min(len(self.movable(itemset)), len(itemset) - 1)

    def too_long(self, itemset: Itemset) -> int:
        """How many of those have more than `largest` on the right."""
        if self.largest is None:
            return 0
        choices, sizes = len(self.movable(itemset)), range(self.largest, self.longest(itemset))
        return sum(math.comb(choices, size + 1) for size in sizes)

    @property
    def least_lift(self) -> str:
        """The threshold of lift, written exactly."""
        assert self.min_lift is not None
        return decimal(self.min_lift) or str(self.min_lift)

    @property
    def thresholds(self) -> str:
        """What a rule has to reach, in words."""
        lift = "" if self.min_lift is None else f" and a lift of {self.least_lift}"
        return f"a confidence of {percent(self.min_confidence)}{lift}"

    def lift(self, value: Fraction) -> str:
        """A lift after its sign, with the digits that tell it from the threshold and from 1.

        >>> goal = Goal(Fraction(1, 2), Fraction("1.11"))
        >>> goal.lift(Fraction(10, 9)), goal.lift(Fraction(5, 4))
        ('≈ 1.111', '= 1.25')
        """
        assert self.min_lift is not None
        if value == self.min_lift:
            return f"= {self.least_lift}"
        if (value * 1000).denominator == 1:
            return f"= {decimal(value)}"
        return f"≈ {apart(value, self.min_lift, 0, 1, places=2)}"


def exact_lift(value: object) -> Fraction:
    """The option min_lift. A float stands for the simple fraction beside it.

    >>> exact_lift(0.1 * 12), exact_lift(10 / 9)
    (Fraction(6, 5), Fraction(10, 9))
    """
    advice = "Write a number from 0 up, such as 1.2. Sides that are independent have a lift of 1."
    if isinstance(value, bool) or not isinstance(value, Real | Decimal | str):
        raise TypeError(f"min_lift cannot be {value!r}. {advice}")
    try:
        lift = Fraction(str(value))
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"min_lift={value!r} is not a number. {advice}") from None
    if lift < 0:
        raise ValueError(f"min_lift={value!r} is out of range. {advice}")
    if isinstance(value, Rational | Decimal | str):
        return lift
    simpler = (lift.limit_denominator(10**digits) for digits in range(13))
    return next((near for near in simpler if math.isclose(near, lift, rel_tol=1e-15)), lift)
