"""What a single cell looks like: a number, a tick, a date, a code or a word."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

_YES = {"true", "yes", "y", "t", "x", "✓", "✔", "✅", "wahr", "ja", "vrai", "oui", "verdadero"}
_YES |= {"sí", "si", "sì", "vero", "verdadeiro", "sim", "waar", "tak", "да", "истина", "是", "○"}
_NO = {"false", "no", "n", "f", "✗", "❌", "falsch", "nein", "faux", "non", "falso", "não"}
_NO |= {"onwaar", "nee", "nie", "нет", "ложь", "否", "×"}
MISSING = {"", "?", "-", "na", "n/a", "nan", "none", "null", "#n/a"}

_NUMBER = re.compile(r"[-+]?(\d{1,3}([., ']\d{3})+([.,]\d+)?|\d+[.,]?\d*|\.\d+)(e[-+]?\d+)?", re.I)
_DIGITS = re.compile(r"(\d+)")
_UNIT = re.compile(r"^[$€£¥] ?| ?[$€£¥%]$")
_MOMENT = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{0,4}([ T].*)?|\d\d?:\d\d.*"
    r"|\d\d?[ -][^\W\d]{3,}\.?[ -]\d{2,4}\b.*|[^\W\d]{3,}\.? \d\d?, \d{4}\b.*"
)

# The forms that a cell may have. A code's form is its pattern: T100 and T7 are both T0.
NUMBER, TICK, LETTER, MOMENT, LIST, WORD = "<number>", "<tick>", "<a>", "<time>", "<list>", "<word>"


def form(cell: Any) -> str:
    """What a cell that is not blank looks like.

    >>> [form(cell) for cell in ("1,5", "TRUE", "b", "3/1/2024", "T100", "whole milk")]
    ['<number>', '<tick>', '<a>', '<time>', 'T0', '<word>']
    """
    if isinstance(cell, tuple):
        return LIST
    text = str(cell)
    if re.fullmatch("[A-Za-z]", text):
        return LETTER
    if text.casefold() in _YES or text.casefold() in _NO:
        return TICK
    if number(text) is not None:
        return NUMBER
    if _MOMENT.fullmatch(text):
        return MOMENT
    if re.fullmatch("(?=.*[0-9])[0-9a-fA-F-]{16,}", text):
        return "<hash>"
    if re.fullmatch(r"\S*( #?\d\S*)?", text) and re.search(r"\d", text) and "," not in text:
        return re.sub(r"\d+", "0", text)
    return WORD


def is_missing(cell: Any) -> bool:
    """Is this a blank, or one of the usual marks for a number that is not there?"""
    return str(cell).casefold() in MISSING


def number(cell: Any) -> float | None:
    """A cell's value, if it is a number. Of a comma and a point, the later is the decimal mark.

    >>> [number(cell) for cell in ("1,5", "1,234.5", "1.234,5", "-3 €", "3rd")]
    [1.5, 1234.5, 1234.5, -3.0, None]
    """
    text = _UNIT.sub("", str(cell).replace("−", "-"))
    if len(text) > 40 or not _NUMBER.fullmatch(text):
        return None
    digits = re.sub("[ ']", "", text).replace(",", ".")
    if text.count(",") > 1 or text.count(".") > 1:
        digits = digits if "," in text and "." in text else digits.replace(".", "")
    return float(digits.replace(".", "", digits.count(".") - 1) if "." in digits else digits)


def amount(cell: Any) -> float | None:
    """A one-hot cell as a number: 1 for a tick, 0 for none. None if it is no such cell."""
    word = str(cell).casefold()
    if word in _YES:
        return 1
    return 0 if word in _NO or word in MISSING else number(cell)


def step(cells: Sequence[Any]) -> int | None:
    """The amount by which these cells count up, if they do, as 1, 2, 3 and T10, T20, T30 do."""
    pieces = (_DIGITS.split(str(cell).removesuffix(".0")) for cell in cells)
    usual = None
    for a, b in pairwise(pieces):  # words and digits, by turns
        if len(a) < 3 or a[::2] != b[::2]:
            return None
        rise = int("".join(b[1::2])[-18:]) - int("".join(a[1::2])[-18:])
        if rise <= 0 or usual not in (None, rise):
            return None
        usual = rise
    return usual
