"""The rules of one itemset, with no run."""

from ...data.items import Itemset
from ...engine.naming import Naming
from ...engine.scene import Entry, Scene, Stage
from ...engine.tracks import Clock
from ...shapes import blanks
from ...shapes.labels import Labels
from ...shapes.lattice import Lattice
from .views import rule_texts


def failing_rule_lattice(naming: Naming, failed: Itemset) -> Stage:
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
