"""Parts with one right option.

Near misses that each differed from the answer in one way would point to it, as their middle.
So a few changes are made in every combination, and any of the options might be the answer.
"""

import math
from fractions import Fraction

from ..data.items import Item, Itemset
from ..engine.naming import Naming
from ..marking.lists import ItemOrder, Tids
from ..marking.task import Chance
from ..measures.catalogue import shown
from .options import Option, pick, shuffled

CHANGES = 3  # which make eight options
VALUES = 5  # that are offered for a number
CLOSEST = Fraction(1, 25)  # of two measures, so that rounding cannot lead to the wrong one


def tid_lists(part: Tids, naming: Naming, chance: Chance) -> tuple[Option, ...]:
    """The tid-list, with and without each of a few baskets."""
    tids = part.possible(naming)
    right = frozenset(part.right(naming))
    lists = [right]
    for tid in shuffled(tids, chance)[:CHANGES]:
        lists += [held ^ {tid} for held in lists]
    return tuple(
        Option(part.listed({tid: None for tid in tids if tid in held}, naming), held == right)
        for held in shuffled(lists, chance)
    )


def orders(part: ItemOrder, naming: Naming, chance: Chance) -> tuple[Option, ...]:
    """The list, with and without one item, and with some neighbours either way round."""
    right = tuple(part.answer)
    doubtful = pick(naming.db.items, chance)
    longer = right if doubtful in right else (*right, doubtful)
    sure = tuple(item for item in right if item != doubtful)
    neighbours = list(zip(sure[::2], sure[1::2], strict=False))
    lists = [longer, sure]
    for a, b in shuffled(neighbours, chance)[: CHANGES - 1]:
        lists += [_swapped(items, a, b) for items in lists]
    return tuple(
        Option(naming.names(items) or "none", items == right) for items in shuffled(lists, chance)
    )


def numbers(value: float | Fraction, chance: Chance) -> tuple[Option, ...]:
    """A count, a share or a measure, anywhere in a row of evenly spaced ones."""
    if isinstance(value, int):
        return tuple(Option(str(n), n == value) for n in _row(Fraction(value), Fraction(1), chance))
    if isinstance(value, Fraction):
        row = _row(value, _step(value), chance)
        return tuple(Option(str(share), share == value) for share in row)
    finite = math.isfinite(value)
    near = Fraction(value if finite else pick(range(1, 9), chance) / 2).limit_denominator(10_000)
    step = _step(near) * math.ceil(CLOSEST / _step(near))
    options = [Option(_decimal(x), finite and x == near) for x in _row(near, step, chance)]
    for other in (-math.inf if value == -math.inf else math.inf, math.nan):
        options.append(Option(shown(other), shown(other) == shown(value)))
    return tuple(options)


def _swapped(items: Itemset, a: Item, b: Item) -> Itemset:
    return tuple({a: b, b: a}.get(item, item) for item in items)


def _step(value: Fraction) -> Fraction:
    """One that makes numbers as round as this one, and enough of them between 0 and 1."""
    parts = value.denominator
    if 0 <= value <= 1:
        parts *= math.ceil((VALUES - 1) / parts)
    return Fraction(1, parts)


def _row(value: Fraction, step: Fraction, chance: Chance) -> list[Fraction]:
    """Those round a share are shares, and none is negative unless the value is."""
    least = 0 if value >= 0 else -math.inf
    most = 1 if abs(value) <= 1 and step < 1 else math.inf
    around = [value + n * step for n in range(1 - VALUES, VALUES)]
    around = [x for x in around if least <= x <= most]
    first = pick(range(len(around) - VALUES + 1), chance)
    return around[first : first + VALUES]


def _decimal(value: Fraction) -> str:
    return f"{float(value):.3f}".replace("-", "−")
