"""What ECLAT offers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ...marking.task import Kind
from ..menu import MenuEntry
from ..miner.forecast import ITEMSET
from ..miner.run import MiningRun
from ..topic import Miner, Option, Strategy, Topic
from .practice import eclat_task
from .run import EclatRun, eclat

VARIANTS: list[dict[str, Any]] = [
    {},
    {"diffsets": True},
    {"order": "rarest_first", "shortcuts": False},
    {"order": "rarest_first", "shortcuts": True, "diffsets": True},
    {"order": "items", "shortcuts": True},
    {"order": "items", "shortcuts": False, "diffsets": True},
]


def strategies(found: MiningRun) -> Iterator[Strategy]:
    steps = [ITEMSET * len(found.itemsets) // 2]
    yield Strategy("ECLAT", eclat, steps)
    yield Strategy("ECLAT, diffsets", partial(eclat, diffsets=True), steps)


def samples(found: MiningRun, seed: int) -> Iterator[EclatRun]:
    yield eclat(found.db, min_count=found.min_count, **VARIANTS[seed % len(VARIANTS)])


TOPIC = Topic(
    miner=Miner(
        "eclat",
        eclat,
        strategies,
        columns={
            "scans": ["scans"],
            "intersections": ["intersections", "differences"],
            "peak tids": ["peak tids"],
        },
        curves=["intersections", "peak tids"],
        options=[
            Option("diffsets", bool),
            Option("order", help="items or rarest_first"),
            Option("shortcuts", bool),
        ],
        variants=VARIANTS,
    ),
    menu={
        "ECLAT": MenuEntry(lambda setup, length: setup.mined(eclat, length)),
        "ECLAT with diffsets": MenuEntry(
            lambda setup, length: setup.mined(eclat, length, diffsets=True)
        ),
    },
    exercises={"eclat": Kind("ECLAT", eclat_task, [(4, 5), (6, 7), (9, 11)])},
    samples=samples,
)
