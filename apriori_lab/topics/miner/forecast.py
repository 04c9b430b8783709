"""How long a strategy would take, reckoned from the frequent itemsets before it is run.

The unit is a step: about one comparison of a basket with a candidate. No clock is read, so every
machine skips the same strategies. A strategy yields its steps part by part, the quickest to reckon
first, so that the reckoning can stop as soon as they are too many.
"""

from collections.abc import Iterable
from itertools import accumulate

from ...data.items import Item
from ...limits import MOST_COMPARED_STEPS
from .run import MiningRun

ITEMSET = 15  # steps to count, judge and keep an itemset


def affordable(steps: Iterable[int]) -> bool:
    """Do these come to no more than `MOST_COMPARED_STEPS`?"""
    return all(so_far <= MOST_COMPARED_STEPS for so_far in accumulate(steps))


def frequent_items(run: MiningRun) -> set[Item]:
    return {item for item, count in run.db.counts.items() if count >= run.min_count}
