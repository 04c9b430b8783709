"""The lattice of all itemsets, as a figure that needs no run."""

from functools import partial

from ...data.transactions import Transactions
from ...engine.naming import Naming
from ...engine.scene import PLAYER, WIDTH, Room, Stage
from ...limits import MOST_ITEMS_WHOLE, WIDEST_LATTICE
from ...render.figure import Figure
from ...render.options import FigureOptions
from ...shapes.principle import principle_lattice


def whole_lattice(
    naming: Naming, room: Room = PLAYER, widest: float = WIDEST_LATTICE
) -> tuple[Stage, str]:
    """Every itemset of some items, and a caption."""
    d = len(naming.db.items)
    caption = f"With d = {d} items there are 2ᵈ − 1 = {2**d - 1} itemsets that are not empty."
    return principle_lattice(naming, widest=widest, room=room), caption


def lattice_to_label(db: Transactions) -> list[Figure]:
    """For an exercise's sheet, if it fits."""
    if len(db.items) > MOST_ITEMS_WHOLE:
        return []
    return [Figure.of(partial(_on_a_page, Transactions([db.items])))]


def _on_a_page(db: Transactions, _: FigureOptions) -> tuple[Stage, str]:
    return whole_lattice(Naming(db), widest=WIDTH)
