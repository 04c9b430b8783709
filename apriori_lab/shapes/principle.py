"""The pictures of ideas, which need no run."""

from itertools import combinations

from ..data.items import Itemset
from ..engine.naming import Naming
from ..engine.scene import PLAYER, Entry, Room, Scene, Stage, at_most
from ..engine.tracks import Clock
from ..limits import WIDEST_LATTICE
from . import blanks
from .lattice import ItemsetLattice

LEGEND = (
    Entry("frequent", "frequent"),
    Entry("infrequent", "infrequent"),
    Entry("ruled-out struck", "so infrequent too"),
)


def principle_lattice(
    naming: Naming,
    frequent: Itemset = (),
    infrequent: Itemset = (),
    widest: float = WIDEST_LATTICE,
    room: Room = PLAYER,
) -> Stage:
    """Every itemset; with the subsets of a frequent one, or the supersets of an infrequent one."""
    drawn = _lattice(naming, widest, room)
    for itemset in drawn.nodes:
        inside = frequent and set(itemset) <= set(frequent)
        drawn.node(itemset).show("frequent" if inside else "node")
        if inside and itemset and not drawn.tangled:
            for subset in combinations(itemset, len(itemset) - 1):
                drawn.edge(subset, itemset).show("trail")
    if frequent:
        drawn.node(frequent).mark("ring")
    if infrequent:
        drawn.node(infrequent).show("infrequent ring")
        drawn.rule_out(infrequent)
    return Stage(
        "Itemset lattice", (drawn.scene,), LEGEND, drawn.labels.key, blank=blanks.lattice(naming)
    )


def _lattice(naming: Naming, widest: float, room: Room) -> ItemsetLattice:
    """On a page it is as high as it likes. On a slide it has the large type if it can."""
    if room == PLAYER:
        return ItemsetLattice(Scene(Clock()), naming, (), widest=widest)
    drawn = ItemsetLattice(Scene(Clock()), naming, (), room=room, tight=True)
    if drawn.legible and not drawn.wrapped and drawn.scene.height <= room.height:
        return drawn
    return ItemsetLattice(Scene(Clock()), naming, (), room=at_most(room), tight=True)
