"""What contingency tables offer."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ...marking.task import Kind
from ..topic import Command, Option, Request, Topic
from .practice import measures_task
from .run import TallyRun

if TYPE_CHECKING:
    from ..miner.run import MiningRun


def start(request: Request, sides: Sequence[str] = ()) -> TallyRun:
    db = request.load()
    if not sides:
        raise ValueError("A table needs --sides A B.")
    return db.table(*sides).replay()


def samples(found: "MiningRun", seed: int) -> Iterator[TallyRun]:
    items = found.db.items
    yield found.db.table(items[:1], items[1:3]).replay()


TOPIC = Topic(
    commands={"table": Command(start, [Option("sides", metavar="ITEMS", words=2)])},
    exercises={"measures": Kind("Measures", measures_task, [(3, 3), (4, 4), (5, 5)])},
    samples=samples,
)
