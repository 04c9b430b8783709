"""Numbers as people type them."""

import math
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from ..engine.fields import EXACT
from ..limits import LONGEST_NUMBER
from .unreadable import UnreadableError, quoted

_DECIMAL = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,3})?"
_NUMBER = re.compile(rf"({_DECIMAL}) ?(?:(%)|(?:/|out of) ?({_DECIMAL}))?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[, ]\d{3})+")
_LEAD_IN = re.compile(r"\A(?:[-*•] )?(?:[a-z_ ]*[:=≈~])?")  # a bullet; "lift ="
_INFINITE = {
    sign + word: -math.inf if sign == "-" else math.inf
    for sign in ("", "+", "-")
    for word in ("inf", "infinite", "infinity", "∞")
}


def is_number(given: Any, value: float | Fraction) -> bool:
    """Is an answer this value? A decimal is, if it is the value rounded to two places or more.

    In working such as `2/3 = 67%`, every side has to be.

    >>> [is_number(given, 2 / 3) for given in ("2/3", "0.67", "67%", "0,667", 0.67, "0.7", "66%")]
    [True, True, True, True, True, False, False]
    """
    text = str(given)
    if len(text) > LONGEST_NUMBER:
        raise _no_number(text)
    text = " ".join(text.lower().replace("−", "-").split()).removesuffix(".")
    sides = re.split("[=≈]", _LEAD_IN.sub("", text))
    verdicts = [_is_value(side.strip(), value) for side in sides]
    if None in verdicts:
        raise _no_number(given)
    return all(verdicts)


def whole(given: Any) -> int:
    """A count."""
    digits = re.fullmatch(r"(\d{1,9})(?:\.0)?", str(given).strip())
    if digits is None:
        raise UnreadableError(f"{quoted(given)} is not a whole number.")
    return int(digits[1])


def _is_value(text: str, value: float | Fraction) -> bool | None:
    """None if it is no number at all."""
    if text in ("nan", "undefined"):
        return value != value
    if text in _INFINITE:
        return value == _INFINITE[text]
    if text in ("none", "zero"):
        text = "0"
    if isinstance(value, int) and _THOUSANDS.fullmatch(text):
        text = re.sub("[, ]", "", text)
    if isinstance(value, int):
        text = re.sub(r"(?<=\d) (?:out )?of \d+\Z", "", text)  # as in: 9 out of 15
    match = _NUMBER.fullmatch(text.replace(",", "."))
    if match is None:
        return None
    numerator, percent, denominator = match.groups()
    divisor = 100 if percent else Fraction(denominator or 1)
    if not divisor or (percent and isinstance(value, int)):
        return None
    if value != value or abs(value) == math.inf:
        return False
    places = -int(Decimal(numerator).as_tuple().exponent) + (2 if percent else 0)
    slack = 0 if denominator else Fraction(1, 2 * 10 ** max(2, places))
    return abs(Fraction(numerator) / divisor - Fraction(str(value))) <= slack + Fraction(EXACT)


def _no_number(given: Any) -> UnreadableError:
    return UnreadableError(f"{quoted(given)} is not a number. Write it as 4, 2/3, 0.67 or 67%.")
