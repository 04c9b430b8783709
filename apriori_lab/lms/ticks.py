"""Parts whose answer is a list, as things to tick: the right ones among near misses.

Options stand in the items' order, and a wrong one looks like a right one. So if things have
counts or places, each is offered with two, whether or not it belongs.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from ..engine.naming import Naming
from ..limits import MOST_TO_TICK
from ..marking.lists import Leaves
from ..marking.parts import ListPart
from ..marking.task import Chance
from .misses import far_misses, near_misses, position
from .options import Option, pick, shuffled

NONE = "None of these"  # always there, so that it does not tell of an empty answer
FEWEST = 10  # things to choose from, so that a short answer does not show
RIGHT_PER_WRONG = Fraction(5, 3)  # at most, so that ticking everything gets 40% or less in Canvas


def plain(part: ListPart, naming: Naming, chance: Chance) -> tuple[Option, ...]:
    """Itemsets or rules."""
    right = _sample(part.right(naming), chance)
    wanted = max(len(right), FEWEST - len(right)) + pick(range(4), chance)
    wrong = near_misses(part, naming, chance)[:wanted]
    needed = max(1, round(len(right) / RIGHT_PER_WRONG))
    if len(wrong) < needed:
        others = [miss for miss in far_misses(part, right, naming) if miss not in wrong]
        wrong += shuffled(others, chance)[: needed - len(wrong)]
    right = right[: int(RIGHT_PER_WRONG * (len(wrong) + 1))]  # where hardly anything is wrong
    things = _in_order([*right, *wrong], part, naming)
    return _or_none([Option(part.named(thing, naming), thing in right) for thing in things])


def counted(part: ListPart, naming: Naming, least: int, chance: Chance) -> tuple[Option, ...]:
    """Itemsets or paths, each with two counts in a row."""
    counts = part.right(naming)
    right = _sample(counts, chance)
    wanted = max(len(right) // 3, 1) + pick(range(3), chance)
    wrong = near_misses(part, naming, chance)[:wanted]
    usual = list(counts.values()) or [least]
    options = []
    for thing in _in_order([*right, *wrong], part, naming):
        count = counts[thing] if thing in counts else pick(usual, chance)
        if count > least and (count == len(naming.db) or chance() < 0.5):
            offered = count - 1, count
        else:
            offered = count, count + 1
        name = part.named(thing, naming)
        options += [Option(f"{name}: {n}", n == counts.get(thing)) for n in offered]
    return _or_none(options)


def placed(part: Leaves, naming: Naming, chance: Chance) -> tuple[Option, ...]:
    """Each candidate in its leaf; and as if that had split once more, or once less."""
    ways = {c: tuple(home.split(",")) if home else () for c, home in part.homes.items()}
    branch = {item: b for c, way in ways.items() for item, b in zip(c, way, strict=False)}
    splits = {way: len(way) < 2 or chance() < 0.5 for way in ways.values()}
    asked = _sample(ways, chance)
    options = []
    for candidate in sorted(asked, key=list(ways).index):
        way = ways[candidate]
        if splits[way] and len(way) < len(candidate):
            offered = way, (*way, branch.get(candidate[len(way)], "0"))
        else:
            offered = way[:-1], way
        name = part.named(candidate, naming)
        options += [Option(f"{name}: {' → '.join(['root', *w])}", w == way) for w in offered]
    return _or_none(options)


def _sample[T](things: Iterable[T], chance: Chance) -> list[T]:
    return shuffled(things, chance)[:MOST_TO_TICK]


def _in_order(things: Iterable[Any], part: ListPart, naming: Naming) -> list[Any]:
    return sorted(things, key=lambda thing: position(thing, part, naming))


def _or_none(options: Sequence[Option]) -> tuple[Option, ...]:
    return (*options, Option(NONE, not any(option.right for option in options)))
