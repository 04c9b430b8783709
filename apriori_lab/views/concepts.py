"""The pictures of ideas, which need no run."""

from itertools import combinations

from ..data.items import Itemset
from ..mining.counting import PrefixChosen, subsets
from ..mining.events import Event
from ..trace.naming import Naming
from .labels import Labels
from .lattice import ItemsetLattice, Lattice
from .rules import rule_texts
from .scene import Entry, Scene, Stage
from .subset_tree import SubsetTree
from .tracks import Clock

LEGEND = (
    Entry("frequent", "frequent"),
    Entry("infrequent", "infrequent"),
    Entry("ruled-out struck", "so infrequent too"),
)


def lattice(naming: Naming, frequent: Itemset = (), infrequent: Itemset = ()) -> Stage:
    """Every itemset; with the subsets of a frequent one, or the supersets of an infrequent one."""
    drawn = ItemsetLattice(Scene(Clock()), naming, ())
    for itemset in drawn.nodes:
        inside = frequent and set(itemset) <= set(frequent)
        drawn.node(itemset).show("frequent" if inside else "node")
        for subset in combinations(itemset, len(itemset) - 1) if inside and itemset else ():
            drawn.edge(subset, itemset).show("trail")
    if frequent:
        drawn.node(frequent).mark("ring")
    if infrequent:
        drawn.node(infrequent).show("infrequent ring")
        drawn.rule_out(infrequent)
    return Stage("Itemset lattice", (drawn.scene,), LEGEND, drawn.labels.key)


def subset_tree(naming: Naming, k: int) -> Stage:
    """The subsets of k of the items, by prefix."""
    basket, events = naming.db.items, list[Event]()
    leaves, labels = list(subsets((), basket, k, events.append)), Labels(naming, basket)
    prefixes = [event for event in events if isinstance(event, PrefixChosen)]
    tree = SubsetTree(Scene(Clock()), labels, labels(basket), prefixes, leaves)
    for path in tree.nodes:
        tree.show(path, "frequent" if len(path) == k else "cell")
    legend = Entry("cell", "prefix | items to choose from"), Entry("frequent", f"subset of {k}")
    return Stage("Subsets of a basket", (tree.scene,), legend, labels.key)


def rule_lattice(naming: Naming, failed: Itemset) -> Stage:
    """The rules of an itemset; with a `failed` consequent, the rules that fail with it."""
    labels = Labels(naming, naming.db.items)
    drawn = Lattice(Scene(Clock()), rule_texts(labels, naming.db.items), letter="m")
    for consequent in list(drawn.nodes)[1:]:
        drawn.node(consequent).show("node")
    if failed:
        drawn.node(failed).show("infrequent ring")
        drawn.rule_out(failed)
    legend = (
        Entry("infrequent", "not confident"),
        Entry("ruled-out struck", "so not confident either"),
    )
    return Stage("Rule lattice", (drawn.scene,), legend, labels.key)
