"""The lattice of all itemsets, as a figure that needs no run."""

from typing import Any

from ...data.transactions import Transactions
from ...engine.naming import Naming
from ...engine.scene import WIDTH
from ...limits import MOST_ITEMS_WHOLE, WIDEST_LATTICE
from ...render.figure import Figure
from ...shapes.principle import principle_lattice


def whole_lattice(naming: Naming, widest: float = WIDEST_LATTICE, /, **options: Any) -> Figure:
    """Every itemset of some items."""
    d = len(naming.db.items)
    caption = f"With d = {d} items there are 2ᵈ − 1 = {2**d - 1} itemsets that are not empty."
    return Figure.of(principle_lattice(naming, widest=widest), caption, **options)


def lattice_to_label(db: Transactions) -> list[Figure]:
    """For an exercise's sheet, if it fits."""
    if len(db.items) > MOST_ITEMS_WHOLE:
        return []
    return [whole_lattice(Naming(Transactions([db.items])), WIDTH)]
