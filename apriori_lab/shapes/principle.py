"""The pictures of ideas, which need no run."""

from itertools import combinations

from ..data.items import Itemset
from ..engine.naming import Naming
from ..engine.scene import Entry, Scene, Stage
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
    naming: Naming, frequent: Itemset = (), infrequent: Itemset = (), widest: float = WIDEST_LATTICE
) -> Stage:
    """Every itemset; with the subsets of a frequent one, or the supersets of an infrequent one."""
    drawn = ItemsetLattice(Scene(Clock()), naming, (), widest=widest)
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
