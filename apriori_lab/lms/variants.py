"""An exercise as plain data, in a form that needs no reading of a typed structure."""

import random
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..marking.lists import CountedItemsets, ItemOrder, Leaves, Tids
from ..marking.parts import ListPart, Number, Part
from ..practice.exercise import Exercise
from ..topics.miner.run import MiningRun
from . import choices, ticks
from .options import Option


class Way(Enum):
    """How a part is answered. A number has options too, for where it cannot be typed."""

    SEVERAL = auto()
    ONE = auto()
    COUNT = auto()
    SHARE = auto()
    MEASURE = auto()  # which may be infinite or undefined


class Asked(NamedTuple):
    """A part. A number's `value` is text, because NaN is not equal to itself."""

    prompt: str
    points: float
    way: Way
    options: tuple[Option, ...]
    value: str = ""


class Variant(NamedTuple):
    """One exercise. `baskets` is the rows of a table, with its heading first; or it is empty."""

    title: str
    statement: str
    baskets: tuple[tuple[str, ...], ...]
    parts: tuple[Asked, ...]


type Questions = Sequence[Sequence[Variant]]  # for each question of a homework, its variants


def variant(exercise: Exercise) -> Variant:
    """What `moodle` and `qti` need of an exercise. Equal exercises give equal variants."""
    statement, table = exercise._form.statement, exercise._form.baskets
    baskets = tuple(map(tuple, [table.columns, *table.rows])) if table else ()
    seed = repr((statement, baskets))
    parts = tuple(_asked(part, exercise, seed) for part in exercise.parts)
    return Variant(exercise.title, statement, baskets, parts)


def points_of(variants: Sequence[Variant]) -> float:
    """What a question is worth. Both systems give all of its variants the same."""
    if not variants:
        raise ValueError("A question needs one variant at least.")
    return max(sum(part.points for part in each.parts) for each in variants)


def _asked(part: Part, exercise: Exercise, seed: str) -> Asked:
    naming, chance = exercise._form.naming, random.Random(seed + part.name).random
    prompt, points = part.prompt, part.points
    match part:
        case Number():
            options = choices.numbers(part.answer, chance)
            return Asked(prompt, points, _way_of(part.answer), options, str(float(part.answer)))
        case Tids():
            return Asked(prompt, points, Way.ONE, choices.tid_lists(part, naming, chance))
        case ItemOrder():
            return Asked(prompt, points, Way.ONE, choices.orders(part, naming, chance))
        case Leaves():
            prompt += " Here each candidate is followed by the branches that lead to a leaf."
            return Asked(prompt, points, Way.SEVERAL, ticks.placed(part, naming, chance))
        case ListPart() if part.values_required:
            options = ticks.counted(part, naming, _least_count(part, exercise), chance)
            return Asked(prompt, points, Way.SEVERAL, options)
        case ListPart():
            return Asked(prompt, points, Way.SEVERAL, ticks.plain(part, naming, chance))
    raise TypeError(f"A part of type {type(part).__name__} cannot be asked in Moodle or Canvas.")


def _way_of(number: object) -> Way:
    if isinstance(number, int):
        return Way.COUNT
    return Way.MEASURE if isinstance(number, float) else Way.SHARE


def _least_count(part: ListPart, exercise: Exercise) -> int:
    """An option with a lower count would be wrong at a glance."""
    if isinstance(part, CountedItemsets) and isinstance(exercise.run, MiningRun):
        return exercise.run.min_count
    return 1
