"""A small picture of one itemset or rule, with those that settle its fate."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.fonts import SMALL
from ..engine.scene import MARGIN, PLAYER, Box, Entry, Point, Room, Scene, Stage
from ..engine.tracks import Clock
from ..engine.wrapping import broken
from .stacks import stack, stack_height, stack_width

TOP, GAP, APART, WIDEST = 24, 10, 52, 480
_BADGES = {"frequent": "badge-good", "infrequent": "badge-bad"}


class Kin(NamedTuple):
    """A node. The edge between it and the one that is asked about has the style `edge`.

    Its text may have several lines, and any that is too long is broken.
    """

    text: str
    style: str
    badge: str = ""
    edge: str = "branch"


def kin_room(nodes: int, room: Room = PLAYER) -> float:
    """How wide a line of text may be, in a row of so many nodes."""
    return min(WIDEST, (room.width - 2 * MARGIN) // max(1, nodes) - GAP - 22)


def kin_stage(
    subject: Kin,
    others: Sequence[Kin],
    legend: Sequence[Entry],
    key: str,
    note: str = "",
    room: Room = PLAYER,
) -> Stage:
    """The others stand in a row above the subject, and a `note` under it."""
    scene = Scene(Clock())
    subject = _broken(subject._replace(style=f"{subject.style} ring"), kin_room(1, room))
    others = [_broken(kin, kin_room(len(others), room)) for kin in others]
    row = sum(_width(kin) + GAP for kin in others) - GAP
    middle = MARGIN + max(row, _width(subject)) / 2
    height = max((stack_height(kin.text) for kin in others), default=0)
    top = TOP + height + APART if others else TOP
    centre = _node(scene, subject, (middle - _width(subject) / 2, top), stack_height(subject.text))
    x = middle - row / 2
    for kin in others:
        scene.edge([(_node(scene, kin, (x, TOP), height).bottom, centre.top)], kin.edge)
        x += _width(kin) + GAP
    if note:
        scene.label((MARGIN, scene.height + 4), note)
    return Stage("The reason", (scene,), tuple(legend), key)


def _broken(kin: Kin, room: float) -> Kin:
    lines = (part for line in kin.text.split("\n") for part in broken(line, room))
    return kin._replace(text="\n".join(lines))


def _width(kin: Kin) -> int:
    return max(56, stack_width(kin.text, SMALL) + 6)


def _node(scene: Scene, kin: Kin, top_left: Point, height: float) -> Box:
    centre = top_left[0] + _width(kin) / 2, top_left[1] + height / 2
    box = stack(scene, centre, (_width(kin), height), kin.text, SMALL)
    box.track.show(kin.style)
    if kin.badge:
        scene.badge(box, kin.badge, _BADGES.get(kin.style.split()[0], ""), lift=4)
    return box
