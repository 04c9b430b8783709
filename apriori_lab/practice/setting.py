"""Making up baskets that are worth solving. A seed gives the same ones everywhere."""

import random
from collections.abc import Callable
from typing import NamedTuple

from ..data.transactions import Transactions
from ..marking.task import Task
from ..topics.apriori.practice import candidates_task, itemsets_task, lattice_task
from ..topics.apriori.run import AprioriRun, apriori
from ..topics.condensed.practice import closed_task
from ..topics.contingency.practice import measures_task
from ..topics.eclat.practice import eclat_task
from ..topics.fp_growth.practice import base_task, tree_task
from ..topics.hash_tree.practice import hash_tree_task, largest_level_task
from ..topics.ms_apriori.practice import ms_apriori_task
from ..topics.rules.practice import rules_task


class Difficulty(NamedTuple):
    """The size of the data at one difficulty."""

    items: str
    baskets: int
    min_count: int


class Kind(NamedTuple):
    """A task, and for each difficulty the least and the most effort that it may take."""

    make: Callable[[AprioriRun], Task]
    efforts: tuple[tuple[int, int], tuple[int, int], tuple[int, int]]


DIFFICULTIES = {
    "easy": Difficulty("abcd", 6, 2),
    "medium": Difficulty("abcde", 8, 3),
    "hard": Difficulty("abcdef", 9, 3),
}
KINDS = {
    "frequent_itemsets": Kind(itemsets_task, ((9, 10), (13, 15), (19, 21))),
    "candidates": Kind(candidates_task, ((2, 3), (5, 6), (9, 11))),
    "lattice": Kind(lattice_task, ((8, 10), (12, 14), (17, 19))),
    "hash_tree": Kind(largest_level_task, ((4, 5), (6, 7), (8, 9))),
    "fp_tree": Kind(tree_task, ((7, 8), (11, 12), (16, 17))),
    "pattern_base": Kind(base_task, ((4, 5), (6, 7), (9, 10))),
    "eclat": Kind(eclat_task, ((4, 5), (6, 7), (9, 11))),
    "rules": Kind(rules_task, ((6, 6), (6, 6), (14, 14))),
    "closed_maximal": Kind(closed_task, ((8, 9), (13, 15), (18, 20))),
    "ms_apriori": Kind(ms_apriori_task, ((6, 8), (10, 12), (15, 17))),
    "measures": Kind(measures_task, ((3, 3), (4, 4), (5, 5))),
}


def make_up(kind: str, difficulty: str, seed: int) -> tuple[Transactions, Task]:
    """Draw baskets until their task is worth solving, and takes the usual effort."""
    chance = random.Random(f"{kind} {difficulty} {seed}").random  # its one stable method
    level, hardness = DIFFICULTIES[difficulty], list(DIFFICULTIES).index(difficulty)
    least, most = KINDS[kind].efforts[hardness]

    def some(number: int) -> tuple[int, ...]:
        return tuple(sorted(sorted(range(1, 10), key=lambda _: chance())[:number]))

    while True:
        if kind == "hash_tree":
            candidates = list(dict.fromkeys(some(3) for _ in range(8 + 3 * hardness)))
            db = Transactions([some(5)])
            task = hash_tree_task(candidates, db.basket(0))
        else:
            shares = {item: 0.35 + 0.45 * chance() for item in level.items}
            db = Transactions(
                [[i for i in shares if chance() < shares[i]] for _ in range(level.baskets)]
            )
            if len(db.items) < len(level.items) or min(map(len, db)) < 2:
                continue
            task = KINDS[kind].make(apriori(db, min_count=level.min_count))
        if least <= task.effort <= most:
            return db, task
