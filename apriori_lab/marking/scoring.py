"""A list's score, from its answer and its scheme. web/marking.js does the same on a page.

Both are plain data, by the keys of engine/fields.py. A homework stores its schemes and is marked
against them, so a change to this arithmetic needs a new version of that file.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

type Answer = Mapping[str, Any]  # each thing that is listed, with its value or None
type Scheme = Mapping[str, Any]

UNCOUNTED = 0.6  # of a mistake, for a right thing that lacks its count


class Fault(Enum):
    """What may be wrong with one thing."""

    MISSING = auto()
    EXTRA = auto()
    NO_VALUE = auto()
    WRONG_VALUE = auto()


def faults_in(answer: Answer, scheme: Scheme) -> dict[str, Fault]:
    """In a list that has pairs of its other things, a pair is not held against a faulty thing."""
    keys = dict.fromkeys([*scheme["right"], *answer])
    faults = {key: fault for key in keys if (fault := _fault(key, answer, scheme))}
    if not scheme["hasPairs"]:
        return faults
    following = {key for key in faults if "," in key and faults.keys() & key.split(",")}
    return {key: fault for key, fault in faults.items() if key not in following}


def score_of(answer: Answer, scheme: Scheme) -> float:
    """The share of the things that are right; or less, if a blind answer would get much."""
    faults, things = faults_in(answer, scheme), {*scheme["right"], *answer}
    if not faults:
        return 1
    lost = sum(UNCOUNTED if fault == Fault.NO_VALUE else 1 for fault in faults.values())
    shares: list[float] = [1 - lost / len(things), 1 - lost * scheme["cost"]]
    if scheme["hasPairs"]:
        singles = {key for key in things if "," not in key}
        shares.append(1 - len(singles & faults.keys()) / max(1, len(singles)))
    return max(0, min(shares))


def _fault(key: str, answer: Answer, scheme: Scheme) -> Fault | None:
    if key not in answer:
        return Fault.MISSING
    if key not in scheme["right"]:
        return Fault.EXTRA
    if answer[key] == scheme["right"][key]:
        return None
    if answer[key] is None:
        return Fault.NO_VALUE if scheme["valuesRequired"] else None
    return Fault.WRONG_VALUE
