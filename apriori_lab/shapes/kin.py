"""A small picture of one itemset or rule, with those that settle its fate."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.scene import MARGIN, Entry, Scene, Stage, node_width
from ..engine.tracks import Clock

_BADGES = {"frequent": "badge-good", "infrequent": "badge-bad"}


class Kin(NamedTuple):
    """A node. The edge between it and the one that is asked about has the style `edge`."""

    text: str
    style: str
    badge: str = ""
    edge: str = "branch"


def kin_stage(
    subject: Kin, others: Sequence[Kin], legend: Sequence[Entry], key: str, below: bool = False
) -> Stage:
    """The others stand in a row above the subject, or `below` it."""
    scene = Scene(Clock())
    widths = [node_width([kin.text], 56) + 22 for kin in others]
    middle = MARGIN + max(sum(widths), node_width([subject.text], 56)) / 2
    subject_y, others_y = (36, 110) if below or not others else (110, 36)
    centre = scene.box((middle, subject_y), node_width([subject.text], 56), subject.text)
    nodes, x = [(subject._replace(style=f"{subject.style} ring"), centre)], middle - sum(widths) / 2
    for kin, width in zip(others, widths, strict=True):
        box = scene.box((x + width / 2, others_y), width - 22, kin.text)
        scene.edge([(centre.bottom, box.top) if below else (box.bottom, centre.top)], kin.edge)
        nodes.append((kin, box))
        x += width
    for kin, box in nodes:
        box.track.show(kin.style)
        if kin.badge:
            scene.badge(box, kin.badge, _BADGES.get(kin.style.split()[0], ""), lift=4)
    return Stage("The reason", (scene,), tuple(legend), key)
