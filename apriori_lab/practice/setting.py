"""An exercise's kind, data and options: all that its task is made from."""

from collections.abc import Mapping
from functools import partial
from inspect import Parameter, signature
from typing import Any, NamedTuple

from ..data.thresholds import Share
from ..data.transactions import Transactions
from ..marking.task import Given, Task
from ..topics.apriori.run import apriori
from ..topics.registry import TOPICS

KINDS = {name: kind for topic in TOPICS for name, kind in topic.exercises.items()}


class Setting(NamedTuple):
    """One exercise."""

    kind: str
    db: Transactions
    min_support: Share | None
    min_count: int | None
    options: Mapping[str, Any]

    def task(self, to_watch: bool = True) -> Task:
        """What it asks. If nobody is to watch its run, Apriori counts in the quickest way."""
        miner = partial(apriori, counting=None if to_watch else "bitmaps", shortcuts=False)
        given = Given(self.db, self.min_support, self.min_count, miner)
        return KINDS[self.kind].make(given, **self.options)


def options_of(kind: str) -> list[str]:
    """The options that are a kind's own."""
    parameters = signature(KINDS[kind].make).parameters.values()
    return [each.name for each in parameters if each.kind == Parameter.KEYWORD_ONLY]
