"""What FP-Growth offers."""

from collections.abc import Iterator
from functools import partial
from math import comb
from random import Random
from typing import Any

from ...marking.task import Kind
from ..menu import MenuEntry
from ..miner.forecast import ITEMSET, frequent_items
from ..miner.run import MiningRun
from ..topic import Miner, Option, Strategy, Topic
from .practice import base_task, fp_growth_task, tree_task
from .run import FpGrowthRun, fp_growth

# The shortcuts that leave every tree as the book has it, so that its nodes can be compared.
WHOLE_TREES: dict[str, Any] = {"shortcuts": ["bulk count", "equal paths"]}


def steps(found: MiningRun) -> Iterator[int]:
    items = frequent_items(found)
    yield ITEMSET * len(found.itemsets) + comb(len(items), 2)
    paths = {frozenset(items.intersection(basket)) for basket in found.db}
    yield sum(len(path) ** 2 for path in paths)  # each node's prefix path is read


def samples(found: MiningRun, seed: int) -> Iterator[FpGrowthRun]:
    items = found.db.items
    order = Random(seed).sample(items, len(items)) if seed % 2 else None
    yield fp_growth(found.db, min_count=found.min_count, order=order, shortcuts=seed % 3 == 2)


TOPIC = Topic(
    miner=Miner(
        "fp-growth",
        fp_growth,
        lambda found: [Strategy("FP-Growth", partial(fp_growth, **WHOLE_TREES), steps(found))],
        columns={"scans": ["scans"], "nodes": ["FP-tree nodes", "their nodes"]},
        curves=["nodes"],
        growth_options=WHOLE_TREES,
        options=[Option("order", help="the items from the root down"), Option("shortcuts", bool)],
        variants=[{}, {"shortcuts": True}, {"shortcuts": False}],
    ),
    menu={"FP-Growth": MenuEntry(lambda setup, length: setup.mined(fp_growth, length))},
    exercises={
        "fp_growth": Kind("FP-Growth", fp_growth_task, [(18, 20, 7), (26, 28, 9), (35, 39, 11)]),
        "fp_tree": Kind("FP-tree", tree_task, [(7, 8), (11, 12), (16, 17)]),
        "pattern_base": Kind("Pattern base", base_task, [(4, 5), (6, 7), (9, 10)]),
    },
    samples=samples,
)
