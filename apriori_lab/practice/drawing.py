"""Making up data that is worth solving, and equally hard for each seed, on every machine."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import median_low
from typing import Any, NamedTuple

from ..data.items import Item
from ..data.thresholds import Share
from ..data.transactions import Transactions
from ..limits import MOST_TRIAL_DRAWS, TRIAL_TASKS
from ..marking.task import Chance, Task
from .setting import KINDS, Setting

LEEWAY = 0.06  # of the usual effort, either way
DENSEST = 6  # items; with more, each is rarer, so that the baskets grow no longer


class Size(NamedTuple):
    """Of made-up data."""

    items: Sequence[Item]
    baskets: int
    min_count: int


DIFFICULTIES = {
    "easy": Size("abcd", 6, 2),
    "medium": Size("abcde", 8, 3),
    "hard": Size("abcdef", 9, 3),
}


class Standard(NamedTuple):
    """The effort that a task has to take, and perhaps its number of parts."""

    least: int
    most: int
    parts: int | None = None

    def admits(self, task: Task) -> bool:
        return self.least <= task.effort <= self.most and self.parts in (None, len(task.parts))


@dataclass
class Drawing:
    """How a kind's data is made up. What is None is as the difficulty has it."""

    kind: str
    difficulty: str
    items: Sequence[Item] | None
    baskets: int | None
    min_support: Share | None
    min_count: int | None
    options: Mapping[str, Any]

    def draw(self, seed: object) -> Setting:
        """The first data from this seed whose task meets the standard."""
        return next(setting for setting, task in self._draws(seed) if self.standard.admits(task))

    @cached_property
    def standard(self) -> Standard:
        """The kind's own; or with other options, that of the middling task in a trial."""
        usual = DIFFICULTIES[self.difficulty]
        own = self.baskets, self.min_support, self.min_count, *self.options.values()
        if len(self.items or usual.items) == len(usual.items) and all(x is None for x in own):
            return Standard(*KINDS[self.kind].efforts[self._hardness])
        tried = (task for _, task in islice(self._draws("trial"), MOST_TRIAL_DRAWS))
        tasks = list(islice((task for task in tried if task.effort), TRIAL_TASKS))
        if len(tasks) < TRIAL_TASKS:
            raise ValueError(
                f"With these options, made-up data hardly ever makes a {self.kind} exercise that "
                "is worth solving. Change a threshold or the difficulty, or give transactions."
            )
        ((parts, _),) = Counter(len(task.parts) for task in tasks).most_common(1)
        effort = median_low(task.effort for task in tasks if len(task.parts) == parts)
        return Standard(round(effort * (1 - LEEWAY)), round(effort * (1 + LEEWAY)), parts)

    @property
    def _hardness(self) -> int:
        return list(DIFFICULTIES).index(self.difficulty)

    def _draws(self, seed: object) -> Iterator[tuple[Setting, Task]]:
        chance = random.Random(f"{self.kind} {self.difficulty} {seed}").random
        usual = DIFFICULTIES[self.difficulty]
        items, baskets = self.items or usual.items, self.baskets or usual.baskets
        min_count = self.min_count
        if min_count is None and self.min_support is None:
            share = usual.min_count / usual.baskets * min(1, DENSEST / len(items))
            min_count = max(2, math.ceil(round(share * baskets, 6)))
        while True:
            if own_way := KINDS[self.kind].make_up:
                db, options = Transactions([]), {**own_way(chance, self._hardness), **self.options}
            else:
                db, options = _baskets(chance, items, baskets), dict(self.options)
            setting = Setting(self.kind, db, self.min_support, min_count, options)
            yield setting, setting.task(to_watch=False)


def _baskets(chance: Chance, items: Sequence[Item], number: int) -> Transactions:
    """Random baskets of two items or more, which use every item."""
    thinning = min(1, DENSEST / len(items))
    longest_redrawn = DIFFICULTIES["hard"].baskets
    while True:
        shares = {item: thinning * (0.35 + 0.45 * chance()) for item in items}
        rows: list[list[Item]] = []
        while len(rows) < number:
            row = [item for item in shares if chance() < shares[item]]
            if len(row) >= 2 or number <= longest_redrawn:  # of many, one is always too short
                rows.append(row)
        if min(map(len, rows)) >= 2 and len({item for row in rows for item in row}) == len(items):
            return Transactions(rows)
