"""A cap on the length of the itemsets that a miner looks for."""

from math import comb

from ..data.thresholds import whole_number
from ..data.words import many

ANY_LENGTH = 10**9  # the cap of a run that has none


def length_cap(max_length: int | None) -> int:
    """The cap that a user's `max_length` sets."""
    return ANY_LENGTH if max_length is None else whole_number("max_length", max_length, 1)


def ways_to_choose(items: int, most: int) -> int:
    """The ways to choose up to `most` of so many items, or none of them.

    >>> ways_to_choose(4, 2), ways_to_choose(4, ANY_LENGTH)
    (11, 16)
    """
    if most >= items:
        return 1 << items
    return sum(comb(items, k) for k in range(most + 1))


def of_up_to(max_length: int) -> str:
    """What follows "frequent itemsets", where those of a capped run are meant.

    >>> of_up_to(2), of_up_to(1), of_up_to(ANY_LENGTH)
    (' of up to 2 items', ' of 1 item', '')
    """
    if max_length == ANY_LENGTH:
        return ""
    return " of 1 item" if max_length == 1 else f" of up to {many(max_length, 'item')}"
