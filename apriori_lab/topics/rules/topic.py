"""What rule generation offers."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from ...marking.task import Kind
from ..calls import Code
from ..menu import COUNT, LENGTH, Control, MenuEntry, Setup
from ..topic import Command, Request, Topic
from .practice import rules_task
from .run import FIX, RulesRun

if TYPE_CHECKING:
    from ..miner.run import MiningRun

CONFIDENCE = Control(
    "confidence",
    "Minimum confidence",
    70,
    slider="even",
    whole=False,
    unit="%",
    relief="raise the minimum confidence",
    cures=FIX,
)
LIFT = Control("lift", "Min. lift", most=1_000_000, whole=False)


def start(request: Request) -> RulesRun:
    if "min_confidence" not in request.confidence:
        raise ValueError("Rules need --min-confidence.")
    return request.mined().rules(**request.confidence)


def code(setup: Setup, confidence: float, lift: float | None, length: int | None) -> Code:
    mined = setup.mined(length=length)
    return mined.then("rules", f"{confidence}%", min_lift=lift, limit=setup.limit)


def samples(found: "MiningRun", seed: int) -> Iterator[RulesRun]:
    confidence = Random(seed).choice(["0%", "50%", "2/3", "80%", "100%"])
    yield found.rules(confidence, max_consequent=[None, None, 2][seed % 3])
    if items := found.db.items[seed % 2 :: 1 + seed % 3]:
        yield found.rules(confidence, min_lift=["1", None, "1.2"][seed % 3], consequents=items)


TOPIC = Topic(
    commands={"rules": Command(start)},
    menu={"Rules": MenuEntry(code, [COUNT, CONFIDENCE, LIFT, LENGTH])},
    exercises={"rules": Kind("Rules", rules_task, [(6, 6), (6, 6), (14, 14)])},
    samples=samples,
)
