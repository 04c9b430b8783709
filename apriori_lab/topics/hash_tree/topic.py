"""What the hash tree offers."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

from ...data import datasets
from ...data.transactions import Transactions
from ...marking.task import Kind
from ..miner.run import MiningRun
from ..topic import Command, Option, Request, Topic
from .practice import hash_tree_task, make_up
from .run import HashTreeRun, hash_tree

SHAPE_OPTIONS = Option("branches", int), Option("leaf_size", int)
PROBE = Option("probe", help="the basket for a hash tree of DATA's lines", metavar="ITEMS")


def start(request: Request, probe: str | None = None, **shape: Any) -> HashTreeRun:
    """DATA has the candidates, one a line."""
    if request.data.replace("-", "_") == "hash_tree_example":
        candidates, basket = datasets.hash_tree_example()
        db, probe = Transactions(candidates), probe or ",".join(map(str, basket))
    else:
        db = request.load()
    if probe is None:
        raise ValueError("A hash tree needs --probe, with the basket's items.")
    names = [part.strip() for part in probe.split(",")]
    items = [db.resolve([name])[0] if db.count([name]) else name for name in names]
    return hash_tree(db, items, **shape)


def random_shape(chance: Random) -> dict[str, Any]:
    return {"branches": chance.randint(2, 4), "leaf_size": chance.randint(1, 3)}


def samples(found: MiningRun, seed: int) -> Iterator[HashTreeRun]:
    if candidates := list(combinations(found.db.items, 2 + seed % 2)):
        yield hash_tree(candidates, found.db.longest(), **random_shape(Random(seed)))


TOPIC = Topic(
    commands={"hash-tree": Command(start, [PROBE, *SHAPE_OPTIONS])},
    exercises={
        "hash_tree": Kind(
            "Hash tree",
            hash_tree_task,
            [(4, 5), (6, 7), (8, 9)],
            shows_baskets=False,
            make_up=make_up,
        )
    },
    samples=samples,
)
