"""Items: their order, and their names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Sequence
from numbers import Real
from typing import Any

type Item = Hashable
type Itemset = tuple[Item, ...]
type Tid = Hashable

_DIGITS = re.compile("([0-9]{1,100})")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def natural_key(item: Item) -> tuple[Any, ...]:
    """Order numbers by value, then text as a dictionary would, with digits read as numbers.

    >>> sorted(["I10", "bread", 10, "I2", 2, "Milk"], key=natural_key)
    [2, 10, 'bread', 'I2', 'I10', 'Milk']
    """
    if not isinstance(item, str) and isinstance(item, Real):
        return (0, item)
    text = str(item)
    runs = _DIGITS.split(unicodedata.normalize("NFKD", text.casefold()))
    runs[1::2] = map(int, runs[1::2])
    return (1, runs, text, type(item).__name__)


def is_padding(value: object) -> bool:
    """Is this what fills the unused cells of a table: None, NaN, pandas' NA or blank text?"""
    if isinstance(value, str):
        return not value.strip()
    return value is None or type(value).__name__ == "NAType" or value != value


def plain(item: Any) -> Item:
    """A NumPy scalar as the Python value that it stands for."""
    value: Item = item.item() if type(item).__module__ == "numpy" else item
    return value


def printable(value: object) -> str:
    r"""Text that can stand on one line of HTML or SVG: control characters are spelled out.

    >>> printable("a\nb")
    'a\\nb'
    """
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(value))


def names_of(items: Sequence[Item]) -> dict[Item, str]:
    """A name for each item, telling apart those that print alike.

    >>> names_of([7, "7", "p"])
    {7: '7', '7': "'7'", 'p': 'p'}
    """
    names = {item: printable(item) for item in items}
    uses = Counter(names.values())
    return {
        item: name if uses[name] == 1 else printable(repr(item)) for item, name in names.items()
    }
