"""What rule generation offers."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from ...engine.naming import Naming
from ...marking.task import Kind
from ..topic import Command, Control, MenuEntry, Request, Topic
from .practice import rules_task
from .run import RulesRun

if TYPE_CHECKING:
    from ..miner.run import MiningRun


def start(request: Request) -> RulesRun:
    if "min_confidence" not in request.confidence:
        raise ValueError("Rules need --min-confidence.")
    return request.mined().rules(**request.confidence)


def rule_names(run: RulesRun) -> list[str]:
    naming = Naming(run.db)
    return [naming.arrow(rule.antecedent, rule.consequent) for rule in run]


def samples(found: "MiningRun", seed: int) -> Iterator[RulesRun]:
    confidence = Random(seed).choice(["0%", "50%", "2/3", "80%", "100%"])
    yield found.rules(confidence, max_consequent=[None, None, 2][seed % 3])
    if items := found.db.items[seed % 2 :: 1 + seed % 3]:
        yield found.rules(confidence, min_lift=["1", None, "1.2"][seed % 3], consequents=items)


TOPIC = Topic(
    commands={"rules": Command(start)},
    menu={
        "Rules": MenuEntry(
            lambda setup, confidence: setup.mined().then("rules", f"{confidence}%"),
            [Control("confidence", "Minimum confidence, %", percent=70)],
            noun="rule",
            results=rule_names,
        )
    },
    exercises={"rules": Kind("Rules", rules_task, [(6, 6), (6, 6), (14, 14)])},
    samples=samples,
)
