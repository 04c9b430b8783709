"""The way through a trace: its phases, and the folds that can be opened along it."""

from collections.abc import Hashable
from itertools import groupby

from ..engine.steps import Place, Trace

LONGEST_NAME = 14  # letters of a phase's name that the bar of controls has room for


def section(place: Place) -> Hashable:
    """What the steps share that offer to open the same fold: a level, or else a first crumb."""
    return place.crumbs[0] if place.level is None else place.level


def phases(trace: Trace) -> list[dict[str, object]]:
    """Each stretch of steps with one first crumb: where it starts, and what to call it."""
    stretches = groupby(range(len(trace)), key=lambda step: trace[step].place.crumbs[0])
    starts = [next(steps) for _, steps in stretches]
    places = [trace[start].place for start in starts]
    return [
        {"first": start, "name": _name(place, places)}
        for start, place in zip(starts, places, strict=True)
    ]


def _name(place: Place, places: list[Place]) -> str:
    """Such as "level 2 of 3" or "suffix 5 of 9"."""
    for kind in "suffix", "prefix":
        if getattr(place, kind):
            alike = [other for other in places if getattr(other, kind)]
            return f"{kind} {alike.index(place) + 1} of {len(alike)}"
    name = place.crumbs[0]
    if place.level is not None and name.endswith(f" {place.level}"):
        return f"{name} of {max(other.level or 0 for other in places)}"
    return name if len(name) <= LONGEST_NAME else place.short[:LONGEST_NAME]
