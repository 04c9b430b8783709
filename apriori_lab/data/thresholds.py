"""Minimum support, in exact arithmetic."""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Rational, Real

from .digits import apart

type Share = float | Fraction | Decimal | str


@dataclass(frozen=True)
class Threshold:
    """The count that an itemset needs, and the share of the baskets that it came from."""

    count: int
    support: Fraction | None = None

    def __str__(self) -> str:
        share = "" if self.support is None else f"minsup {percent(self.support)} → "
        return f"{share}count ≥ {self.count:,}"


def threshold(baskets: int, min_support: Share | None, min_count: int | None) -> Threshold:
    """The threshold that one of `min_support` and `min_count` sets.

    >>> print(threshold(25, 0.28, None))
    minsup 28% → count ≥ 7
    """
    if min_support is None and min_count is not None:
        return Threshold(_count(min_count))
    if min_count is None and min_support is not None:
        support = exact_share("min_support", min_support)
        return Threshold(max(1, math.ceil(support * baskets)), support)
    raise ValueError(
        'Give exactly one threshold: min_support (a share of the baskets, such as 0.6 or "60%") '
        "or min_count (a number of baskets, such as min_count=2)."
    )


def decimal(value: Fraction) -> str | None:
    """A fraction in decimal digits, if a few of them say it exactly."""
    digits = f"{Decimal(value.numerator) / value.denominator:,f}"
    return digits if (value * 10**8).denominator == 1 else None


def percent(share: Fraction) -> str:
    """A share as an exact percentage, or as a fraction where there is none.

    >>> percent(Fraction(1, 1000)), percent(Fraction(5, 6))
    ('0.1%', '5/6')
    """
    digits = decimal(share * 100)
    return f"{digits}%" if digits else str(share)


def percentage(share: Fraction, *beside: Fraction, places: int = 0) -> str:
    """A share as a percentage, with enough digits to tell it from 0%, 100% and those beside it.

    One that equals a share beside it is written out in full, as `percent` writes a threshold.

    >>> percentage(Fraction(999, 1000)), percentage(Fraction(5, 8), Fraction(5, 8))
    ('99.9%', '62.5%')
    """
    if share in beside and decimal(100 * share):
        while round(100 * share, places) != 100 * share:
            places += 1
    elif (100 * share * 10**places).denominator == 2:  # 62.5% is no nearer 62% than 63%
        places += 1
    return apart(100 * share, 0, 100, *(100 * other for other in beside), places=places) + "%"


def rounded(share: Fraction, *beside: Fraction) -> str:
    """The same after its sign: = if the percentage is exact, and else ≈.

    >>> rounded(Fraction(3, 4), Fraction(1, 2)), rounded(Fraction(2, 3), Fraction(67, 100))
    ('= 75%', '≈ 66.7%')
    """
    text = percentage(share, *beside)
    exact = Fraction(text.removesuffix("%")) == 100 * share
    return f"{'=' if exact else '≈'} {text}"


def whole_number(name: str, value: object, least: int) -> int:
    """An option that has to be a whole number."""
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(f"{name} must be a whole number, {least} or more, not {value!r}.")
    if value % 1 != 0 or value < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value) if isinstance(value, Integral) else int(float(value))


def _count(value: object) -> int:
    if (isinstance(value, Real) and 0 < float(value) < 1) or str(value).endswith("%"):
        raise ValueError(
            f"min_count is a number of baskets, but {value!r} is a share of them: "
            f"write min_support={value!r}."
        )
    return whole_number("min_count", value, 1)


def exact_share(name: str, value: object, zero: bool = False) -> Fraction:
    """An option that is a share: above 0 (or from 0, with `zero`) and up to 1."""
    counts = name == "min_support"
    advice = f'Write a share {"from 0" if zero else "above 0"} and up to 1, such as 0.6 or "60%"'
    advice += ", or a count, as min_count=2." if counts else "."
    if isinstance(value, bool) or not isinstance(value, Real | Decimal | str):
        raise TypeError(f"{name} cannot be {value!r}. {advice}")
    text = str(value).strip()
    try:
        share = Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"{name}={value!r} is not a number. {advice}") from None
    if not isinstance(value, Rational | Decimal | str):
        # A float stands for the simple fraction beside it: 0.1 * 3 for 3/10, 5 / 6 for 5/6.
        share = share.limit_denominator(10**12) or share
    if 0 < share <= 1 or (zero and share == 0):
        return share
    fixes = []
    if share > 1 and not text.endswith("%"):
        if counts and share.denominator == 1:
            fixes.append(f"For {share} baskets, write min_count={share}.")
        if share <= 100:
            fixes.append(f'For {text} percent, write {float(share / 100):g} or "{text}%".')
    raise ValueError(f"{name}={value!r} is out of range. {' '.join(fixes) or advice}")
