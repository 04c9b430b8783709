"""What Apriori offers."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from ...limits import SLOW_LIMIT
from ...marking.task import Kind
from ..hash_tree.topic import SHAPE_OPTIONS, random_shape
from ..menu import COUNT, LENGTH, Control, MenuEntry
from ..miner.run import MiningRun
from ..topic import Miner, Option, Strategy, Topic
from .forecast import AprioriForecast
from .practice import apriori_task, candidates_task, itemsets_task, lattice_task
from .run import AprioriRun, apriori
from .whole_lattice import lattice_to_label

CANDIDATES = "F(k-1)xF(k-1)", "F(k-1)xF1", "brute_force"
COUNTINGS = "hash_tree", "naive", "subsets", "bitmaps"
GENERATIONS: list[dict[str, Any]] = [
    {"candidates": "F(k-1)xF(k-1)"},
    {"candidates": "F(k-1)xF(k-1)", "ordered": False},
    {"candidates": "F(k-1)xF1"},
    {"candidates": "F(k-1)xF1", "ordered": False},
    {"candidates": "brute_force"},
]
COMBINATIONS = [{**way, "counting": counting} for way in GENERATIONS for counting in COUNTINGS]


def strategies(found: MiningRun) -> list[Strategy]:
    steps, slowly = AprioriForecast(found), partial(apriori, limit=SLOW_LIMIT)
    brute_force = partial(slowly, candidates="brute_force", counting="bitmaps")
    extension = partial(slowly, candidates="F(k-1)xF1", counting="bitmaps")
    return [
        Strategy("Apriori, brute force, bitmaps", brute_force, steps.brute_force()),
        Strategy("Apriori, F(k-1)×F1, bitmaps", extension, steps.extension()),
        Strategy("Apriori, join, bitmaps", partial(apriori, counting="bitmaps"), steps.bitmaps()),
        Strategy("Apriori, join, naive counting", partial(slowly, counting="naive"), steps.naive()),
        Strategy("Apriori, join, subsets", partial(slowly, counting="subsets"), steps.subsets()),
        Strategy(
            "Apriori, join, hash tree", partial(slowly, counting="hash_tree"), steps.hash_tree()
        ),
    ]


def samples(found: MiningRun, seed: int) -> Iterator[AprioriRun]:
    options = COMBINATIONS[seed % len(COMBINATIONS)] | random_shape(Random(seed))
    yield apriori(found.db, min_count=found.min_count, **options)
    if seed % 3 == 0:
        yield apriori(found.db, min_count=found.min_count, shortcuts=True)


CONTROLS = [
    COUNT,
    LENGTH,
    Control(
        "candidates",
        "Candidates",
        choices={CANDIDATES[0]: None} | {way: way for way in CANDIDATES[1:]},
        relief="choose other candidates",
    ),
    Control(
        "counting",
        "Counting",
        choices={"hash tree, if small": None} | {way: way for way in COUNTINGS[1:]},
        relief="count in another way",
    ),
]

TOPIC = Topic(
    miner=Miner(
        "apriori",
        apriori,
        strategies,
        columns={
            "scans": ["scans"],
            "candidates": ["generated"],
            "counted": ["counted"],
            "comparisons": ["comparisons", "look-ups"],
            "intersections": ["ANDs"],
        },
        curves=["comparisons", "candidates"],
        growth_options={"counting": "hash_tree", "branches": 16},
        options=[
            Option("candidates", help=", ".join(CANDIDATES)),
            Option("ordered", bool),
            Option("counting", help=", ".join(COUNTINGS)),
            *SHAPE_OPTIONS,
            Option("shortcuts", bool),
        ],
        variants=[
            *({"counting": counting} for counting in COUNTINGS),
            {"shortcuts": True},
            {"shortcuts": False, "counting": "bitmaps"},
        ],
    ),
    menu={"Apriori": MenuEntry(lambda setup, **chosen: setup.mined(apriori, **chosen), CONTROLS)},
    exercises={
        "apriori": Kind("Apriori", apriori_task, [(9, 10, 5), (13, 15, 5), (17, 19, 5)]),
        "frequent_itemsets": Kind(
            "Frequent itemsets", itemsets_task, [(9, 10), (13, 15), (19, 21)]
        ),
        "candidates": Kind(
            "Candidates", candidates_task, [(2, 3), (5, 6), (9, 11)], shows_baskets=False
        ),
        "lattice": Kind(
            "Lattice", lattice_task, [(8, 10), (12, 14), (17, 19)], pictures=lattice_to_label
        ),
    },
    samples=samples,
)
