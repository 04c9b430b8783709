"""A hash tree's shape, from a user's options."""

import re
from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Any

from ...data.items import Item, Itemset
from ...data.thresholds import whole_number
from .nodes import Hashing

type HashFunction = Callable[[Any], int] | Mapping[Any, int]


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
