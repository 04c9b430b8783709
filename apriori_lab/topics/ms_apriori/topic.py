"""What MSApriori offers."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from random import Random
from typing import Any

from ...data.items import Item
from ...data.reading import read_minimums
from ...marking.task import Kind
from ..calls import DB, Code, call, function_of, variable
from ..menu import COUNT, LENGTH, Control, MenuEntry, Setup
from ..miner.run import MiningRun
from ..topic import Command, Option, Request, Topic
from .practice import ms_apriori_task
from .run import MsAprioriRun, ms_apriori

MINIMUMS = Option("minimums", Path, "--min-support is the default minimum", "FILE")
SHARE = Control(
    "share",
    "An item’s own minimum",
    50,
    slider="even",
    unit="% of its count",
    relief="raise an item’s own minimum",
)


def start(request: Request, minimums: Path | None = None) -> MsAprioriRun:
    """What the file sets wins over the command line."""
    db, threshold = request.load(), request.threshold
    options = {"minimums": {}, "default": threshold.get("min_support"), "limit": threshold["limit"]}
    if minimums is not None:
        options |= read_minimums(minimums)
    return ms_apriori(db, **options, max_length=threshold.get("max_length"))


def code(setup: Setup, share: int, length: int | None) -> Code:
    """An item's minimum is a share of its support, but no less than the minimum count."""
    support, least = variable("s"), call(Fraction, setup.threshold.count, call(len, DB))
    minimum = function_of(support, call(max, support.percent(share), least))
    return call(ms_apriori, DB, minimum, max_length=length, limit=setup.limit)


def random_minimums(seed: int, items: Sequence[Item]) -> dict[str, Any]:
    """MSApriori's options, with ties among the minimums."""
    chance = Random(seed)
    return {
        "minimums": {item: Fraction(chance.choice([1, 2, 2, 3, 6]), 10) for item in items},
        "max_difference": chance.choice([None, None, 0, Fraction(1, 4), Fraction(1, 2)]),
        "must_have": chance.choice([None, None, items[:2]]),
        "cannot_be_together": chance.choice([[], [], [items[1:3]]]),
    }


def samples(found: MiningRun, seed: int) -> Iterator[MsAprioriRun]:
    yield ms_apriori(found.db, **random_minimums(seed, found.db.items))


TOPIC = Topic(
    commands={"ms-apriori": Command(start, [MINIMUMS])},
    menu={"MSApriori": MenuEntry(code, [COUNT, SHARE, LENGTH])},
    exercises={"ms_apriori": Kind("MSApriori", ms_apriori_task, [(6, 8), (10, 12), (15, 17)])},
    samples=samples,
)
