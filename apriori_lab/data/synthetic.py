"""Generated baskets that look like a shop's."""

import random
from bisect import bisect
from itertools import accumulate

from .thresholds import whole_number
from .transactions import Transactions


def synthetic(
    baskets: int = 1000, items: int = 100, width: int = 6, *, seed: int = 0
) -> Transactions:
    """Baskets of about `width` items: some that are often bought together, and some at random.

    A few items are popular and most are rare. The idea is that of Agrawal and Srikant's generator
    (VLDB 1994). A seed gives the same baskets on every machine and version of Python.
    """
    baskets, items = whole_number("baskets", baskets, 0), whole_number("items", items, 1)
    if whole_number("width", width, 1) > items:
        raise ValueError(f"A basket cannot have a width of {width} with only {items} items.")
    chance = random.Random(whole_number("seed", seed, 0)).random  # its one stable method
    popularity = list(accumulate(1 / (rank + 4) for rank in range(items)))

    def popular(among: int) -> int:
        return min(bisect(popularity, chance() * popularity[among - 1]), among - 1)

    patterns = [
        [popular(items) for _ in range(2 + int(3 * chance()))] for _ in range(max(1, items // 3))
    ]
    rows = []
    for _ in range(baskets):
        size = min(items, 1 + sum(chance() < 0.25 for _ in range(4 * (width - 1))))
        basket: dict[int, None] = {}
        while len(basket) < size:
            picks = patterns[popular(len(patterns))] if chance() < 0.4 else [popular(items)]
            basket |= dict.fromkeys(item for item in picks if chance() < 0.85)
        rows.append([f"i{item + 1}" for item in list(basket)[:size]])
    return Transactions(rows, note=f"Generated from seed {seed}.")
