"""Rounding that never hides a difference: a number keeps the digits that tell it from others."""

from collections.abc import Iterable
from fractions import Fraction


def places_apart(value: Fraction, others: Iterable[Fraction | int], least: int) -> int:
    """The fewest decimal places, from `least` up, at which no unequal number rounds as this does.

    >>> places_apart(Fraction(2, 3), [Fraction(1, 2), Fraction(67, 100)], 1)
    3
    """
    unequal = [other for other in others if other != value]
    places = least
    while round(value * 10**places) in [round(other * 10**places) for other in unequal]:
        places += 1
    return places


def fixed(value: Fraction, places: int) -> str:
    """A number with this many decimal places. No float is involved, so every digit is right.

    >>> fixed(Fraction(-20000, 3), 2), fixed(Fraction(7), 0)
    ('−6,666.67', '7')
    """
    whole, part = divmod(round(abs(value) * 10**places), 10**places)
    sign = "−" if value < 0 else ""
    return f"{sign}{whole:,}.{part:0{places}}" if places else f"{sign}{whole:,}"


def apart(value: Fraction, *others: Fraction | int, places: int = 0) -> str:
    """A number with at least `places` decimal places, and enough to tell it from the others.

    >>> apart(Fraction(100_004, 100), 1000, places=1)
    '1,000.04'
    """
    return fixed(value, places_apart(value, others, places))
