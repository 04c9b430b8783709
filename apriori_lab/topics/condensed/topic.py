"""What closed and maximal itemsets offer."""

from functools import partial
from typing import TYPE_CHECKING

from ...marking.task import Kind
from ...runs.run import Run
from ..menu import COUNT, MenuEntry
from ..topic import Command, Option, Request, Topic
from .practice import closed_task
from .run import CondensedRun

if TYPE_CHECKING:
    from ..miner.run import MiningRun

RECOVER = Option("recover", bool)


def start(kind: str, request: Request, recover: bool = False) -> Run:
    run = CondensedRun(request.mined(), kind)
    return run.recover() if recover else run


def samples(found: "MiningRun", seed: int) -> list[Run]:
    closed, maximal = found.closed(), found.maximal()
    return [closed, maximal, closed.recover(), maximal.recover()]


TOPIC = Topic(
    commands={
        "closed": Command(partial(start, "closed"), [RECOVER]),
        "maximal": Command(partial(start, "maximal"), [RECOVER]),
    },
    menu={
        "Closed itemsets": MenuEntry(lambda setup: setup.mined().then("closed"), [COUNT]),
        "Maximal itemsets": MenuEntry(lambda setup: setup.mined().then("maximal"), [COUNT]),
    },
    exercises={
        "closed_maximal": Kind(
            "Closed and maximal itemsets", closed_task, [(8, 9), (13, 15), (18, 20)]
        )
    },
    samples=samples,
)
