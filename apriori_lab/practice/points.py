"""Which of a task's parts are asked, and what each is worth."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Real
from string import ascii_lowercase

from ..marking.parts import Part

type Choice = Sequence[str] | Mapping[str, float]


def letter(position: int) -> str:
    """What a part is called on a paper.

    >>> letter(0), letter(25), letter(26)
    ('a', 'z', 'aa')
    """
    rounds, rest = divmod(position, len(ascii_lowercase))
    return (letter(rounds - 1) if rounds else "") + ascii_lowercase[rest]


def worth(points: float) -> str:
    """Points in words."""
    return f"{round(points, 2):g} {'point' if points == 1 else 'points'}"


def chosen(parts: Sequence[Part], choice: Choice | None, points: float | None) -> list[Part]:
    """The parts that are named, or all. Without their own points, they share the total evenly."""
    if isinstance(choice, str) or not isinstance(choice, Sequence | Mapping | None):
        raise TypeError(f"parts is a list of names, or has each one's points; not {choice!r}.")
    names = [part.name for part in parts]
    asked = list(names) if choice is None else [_name(given, names) for given in choice]
    if not asked or len(set(asked)) < len(asked):
        raise ValueError(f"parts must name some of {', '.join(names)}, each once.")
    if isinstance(choice, Mapping):
        each = [_points(f"The points of {name}", value) for name, value in choice.items()]
        if points is not None and not math.isclose(sum(each), _points("points", points)):
            raise ValueError(f"points is {points:g}, but its parts add up to {sum(each):g}.")
    else:
        asked.sort(key=names.index)
        each = _shared(len(asked) if points is None else _points("points", points), len(asked))
    own = dict(zip(asked, each, strict=True))
    return [
        replace(part.among_parts(asked), points=own[part.name])
        for part in parts
        if part.name in own
    ]


def _name(given: str, names: list[str]) -> str:
    """A part's name, or its letter among all of them."""
    lettered = {letter(position): name for position, name in enumerate(names)}
    if given not in names and given not in lettered:
        listing = ", ".join(f"{name} ({mark})" for mark, name in lettered.items())
        raise ValueError(f"There is no part {given!r}. The parts are {listing}.")
    return given if given in names else lettered[given]


def _points(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise ValueError(f"{name} must be a number above 0, not {value!r}.")
    return float(value)


def _shared(total: float, parts: int) -> list[float]:
    """In halves of a point, if the total allows it.

    >>> _shared(10, 3), _shared(1, 4)
    ([3.5, 3.5, 3.0], [0.25, 0.25, 0.25, 0.25])
    """
    if 2 * total % 1 or 2 * total < parts:
        return [total / parts] * parts
    halves, over = divmod(int(2 * total), parts)
    return [(halves + 1) / 2] * over + [halves / 2] * (parts - over)
