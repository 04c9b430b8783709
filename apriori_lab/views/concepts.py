"""The pictures of ideas, which need no run."""

from itertools import combinations

from ..data.items import Itemset
from ..data.words import many
from ..mining.counting import PrefixChosen, subsets
from ..mining.events import Event
from ..trace.naming import Naming
from . import blanks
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
    return Stage(
        "Itemset lattice", (drawn.scene,), LEGEND, drawn.labels.key, blank=blanks.lattice(naming)
    )


def subset_tree(naming: Naming, k: int) -> Stage:
    """The subsets of k of the items, by prefix."""
    basket, events = naming.db.items, list[Event]()
    leaves, labels = list(subsets((), basket, k, events.append)), Labels(naming, basket)
    prefixes = [event for event in events if isinstance(event, PrefixChosen)]
    tree = SubsetTree(Scene(Clock()), labels, labels(basket), prefixes, leaves)
    for path in tree.nodes:
        tree.show(path, "frequent" if len(path) == k else "cell")
    legend = Entry("cell", "prefix | items to choose from"), Entry("frequent", f"subset of {k}")
    blank = blanks.tree(f"Subsets of {many(k, 'item')}", naming.basket(basket))
    return Stage("Subsets of a basket", (tree.scene,), legend, labels.key, blank=blank)


def rule_lattice(naming: Naming, failed: Itemset) -> Stage:
    """The rules of an itemset; with a `failed` consequent, the rules that fail with it."""
    labels = Labels(naming, naming.db.items)
    drawn = Lattice(Scene(Clock()), rule_texts(labels, naming.db.items), letter="m")
    blanks.show_alike(drawn)
    if failed:
        drawn.node(failed).show("infrequent ring")
        drawn.rule_out(failed)
    legend = (
        Entry("infrequent", "not confident"),
        Entry("ruled-out struck", "so not confident either"),
    )
    blank = plain_rule_lattice(naming, naming.db.items, "Rule lattice")
    return Stage(blank.title, (drawn.scene,), legend, labels.key, blank=blank)


def plain_rule_lattice(naming: Naming, itemset: Itemset, title: str) -> Stage:
    """Every rule of an itemset, all alike."""
    labels = Labels(naming, itemset)
    drawn = Lattice(Scene(Clock()), rule_texts(labels, itemset), letter="m")
    blanks.show_alike(drawn)
    return Stage(title, (drawn.scene,), key=labels.key)
