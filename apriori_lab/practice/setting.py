"""Making up baskets that are worth solving. A seed gives the same ones everywhere."""

import random
from typing import NamedTuple

from ..data.transactions import Transactions
from ..marking.task import Chance, Task
from ..topics.apriori.run import apriori
from ..topics.registry import TOPICS


class Difficulty(NamedTuple):
    """The size of the data at one difficulty."""

    items: str
    baskets: int
    min_count: int


DIFFICULTIES = {
    "easy": Difficulty("abcd", 6, 2),
    "medium": Difficulty("abcde", 8, 3),
    "hard": Difficulty("abcdef", 9, 3),
}
KINDS = {name: kind for topic in TOPICS for name, kind in topic.exercises.items()}


def set_task(kind: str, db: Transactions, min_count: int) -> Task:
    """A task about these baskets."""
    return KINDS[kind].make(apriori(db, min_count=min_count))


def make_up(kind: str, difficulty: str, seed: int) -> tuple[Transactions, Task]:
    """Draw baskets until their task is worth solving, and takes the usual effort."""
    chance = random.Random(f"{kind} {difficulty} {seed}").random
    level, hardness = DIFFICULTIES[difficulty], list(DIFFICULTIES).index(difficulty)
    least, most = KINDS[kind].efforts[hardness]
    while True:
        if own_way := KINDS[kind].make_up:
            db, task = own_way(chance, hardness)
        else:
            db = _baskets(chance, level)
            task = set_task(kind, db, level.min_count)
        if least <= task.effort <= most:
            return db, task


def _baskets(chance: Chance, level: Difficulty) -> Transactions:
    """Random baskets of two items or more, which use every item."""
    while True:
        shares = {item: 0.35 + 0.45 * chance() for item in level.items}
        db = Transactions(
            [[i for i in shares if chance() < shares[i]] for _ in range(level.baskets)]
        )
        if len(db.items) == len(level.items) and min(map(len, db)) >= 2:
            return db
