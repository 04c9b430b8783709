"""Making up baskets that are worth solving. A seed gives the same ones everywhere."""

import random
from collections.abc import Callable
from typing import NamedTuple

from ..data.transactions import Transactions
from . import tasks
from .tasks import Task


class Level(NamedTuple):
    """The size of the data at one difficulty."""

    items: str
    baskets: int
    min_count: int


class Kind(NamedTuple):
    """A task, and for each difficulty the least and the most effort that it may take."""

    make: Callable[[Transactions, int], Task]
    efforts: tuple[tuple[int, int], tuple[int, int], tuple[int, int]]


LEVELS = {
    "easy": Level("abcd", 6, 2),
    "medium": Level("abcde", 8, 3),
    "hard": Level("abcdef", 9, 3),
}
KINDS = {
    "frequent_itemsets": Kind(tasks.frequent_itemsets, ((9, 10), (13, 15), (19, 21))),
    "candidates": Kind(tasks.candidates, ((2, 3), (5, 6), (9, 11))),
    "lattice": Kind(tasks.lattice, ((8, 10), (12, 14), (17, 19))),
    "hash_tree": Kind(tasks.largest_level, ((4, 5), (6, 7), (8, 9))),
    "fp_tree": Kind(tasks.fp_tree, ((7, 8), (11, 12), (16, 17))),
    "pattern_base": Kind(tasks.pattern_base, ((4, 5), (6, 7), (9, 10))),
    "eclat": Kind(tasks.eclat_task, ((4, 5), (6, 7), (9, 11))),
    "rules": Kind(tasks.rules, ((6, 6), (6, 6), (14, 14))),
    "closed_maximal": Kind(tasks.closed_maximal, ((8, 9), (13, 15), (18, 20))),
    "ms_apriori": Kind(tasks.ms_apriori_task, ((6, 8), (10, 12), (15, 17))),
    "measures": Kind(tasks.measures, ((3, 3), (4, 4), (5, 5))),
}


def make_up(kind: str, difficulty: str, seed: int) -> tuple[Transactions, Task]:
    """Draw baskets until their task is worth solving, and takes the usual effort."""
    chance = random.Random(f"{kind} {difficulty} {seed}").random  # its one stable method
    level, hardness = LEVELS[difficulty], list(LEVELS).index(difficulty)
    least, most = KINDS[kind].efforts[hardness]

    def some(number: int) -> tuple[int, ...]:
        return tuple(sorted(sorted(range(1, 10), key=lambda _: chance())[:number]))

    while True:
        if kind == "hash_tree":
            candidates = list(dict.fromkeys(some(3) for _ in range(8 + 3 * hardness)))
            db = Transactions([some(5)])
            task = tasks.hash_tree_task(candidates, db.basket(0))
        else:
            shares = {item: 0.35 + 0.45 * chance() for item in level.items}
            db = Transactions(
                [[i for i in shares if chance() < shares[i]] for _ in range(level.baskets)]
            )
            if len(db.items) < len(level.items) or min(map(len, db)) < 2:
                continue
            task = KINDS[kind].make(db, level.min_count)
        if least <= task.effort <= most:
            return db, task
