"""Listing many itemsets that share one count."""

from collections.abc import Callable

from ..data.items import Item, Itemset


def with_any(itemset: Itemset, free: Itemset, rank: Callable[[Item], int]) -> list[Itemset]:
    """An itemset with each choice of the free items added, in item order.

    >>> with_any((2,), (3, 1), int)
    [(2,), (1, 2), (2, 3), (1, 2, 3)]
    """
    if not free:
        return [tuple(sorted(itemset, key=rank))]
    choices: list[Itemset] = [()]
    run: Itemset = ()  # of items that every choice has
    for item in sorted(itemset + free, key=rank):
        if item in free:
            choices = [choice + end for end in (run, (*run, item)) for choice in choices]
            run = ()
        else:
            run += (item,)
    return [choice + run for choice in choices] if run else choices
