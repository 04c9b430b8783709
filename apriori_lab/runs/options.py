"""Checking the options that users pass."""

import re
from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Any, TypeAlias, TypeVar

from ..data.items import Item, Itemset
from ..data.thresholds import whole_number
from ..mining.hash_tree import Hashing

HashFunction: TypeAlias = Callable[[Any], int] | Mapping[Any, int]
S = TypeVar("S", bound=str)


def one_of(name: str, value: object, choices: tuple[S, ...]) -> S:
    """The choice that a value names, whatever its case and punctuation.

    >>> one_of("candidates", "Fk-1 × F1", ("F(k-1)xF1", "brute_force"))
    'F(k-1)xF1'
    """

    def bare(text: object) -> str:
        return re.sub("[^a-z0-9]", "", str(text).lower().replace("×", "x"))

    for choice in choices:
        if bare(choice) == bare(value):
            return choice
    raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}.")


def flag(name: str, value: object) -> bool:
    """An option that is True or False."""
    if value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {value!r}.")
    return bool(value)


def hashing(
    items: Itemset, branches: int, leaf_size: int, function: HashFunction | None
) -> Hashing:
    """A hash tree's shape. The function is called once for each item, so a replay cannot differ.

    Without one, whole numbers hash as in Tan et al., by (item − 1) mod branches, and other
    items by their position in the item order.
    """
    branches = whole_number("branches", branches, 2)
    if function is not None:
        values = [_hash(function, item) for item in items]
    elif all(re.fullmatch("-?[0-9]{1,100}", str(item)) for item in items):
        values = [int(str(item)) - 1 for item in items]
    else:
        values = list(range(len(items)))
    table = {item: value % branches for item, value in zip(items, values, strict=True)}
    return Hashing(table, branches, whole_number("leaf_size", leaf_size, 1))


def _hash(function: HashFunction, item: Item) -> int:
    advice = "hash_function must give a whole number for every item"
    try:
        value: object = function[item] if isinstance(function, Mapping) else function(item)
    except Exception as error:
        raise ValueError(f"{advice}, but for {item!r} it raised {error!r}.") from error
    if not isinstance(value, Integral):
        raise TypeError(f"{advice}, but for {item!r} it gave {value!r}.")
    return int(value)
