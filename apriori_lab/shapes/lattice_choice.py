"""When a student can switch to the lattice, and when it comes first."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from ..data.items import Itemset
from ..engine.board import Board
from ..limits import MOST_ITEMS_WHOLE
from .lattice import ItemsetLattice

LATTICE = "Lattice"


class OnLattice(Protocol):
    """A view of a lattice, which may or may not fit the player."""

    lattice: ItemsetLattice
    fits: bool


V = TypeVar("V", bound=OnLattice)


def lattice_if_offered(board: Board, other: str, draw: Callable[[], V], items: Itemset) -> list[V]:
    """The lattice is a choice if all of it fits, and the first choice if its names are short.

    `items` are all that the run is about. A lattice of only some of them is never first.
    """
    few, in_short = len(board.db.items) <= MOST_ITEMS_WHOLE, board.naming.name_style == "short"
    view = draw() if few or in_short or board.every_picture else None
    if view is None or not (view.fits or in_short or board.every_picture):
        board.offer(other)
        return []
    letters = few and view.fits and not view.lattice.labels.separator
    if (in_short or letters) and items == board.db.items:
        board.offer(LATTICE, other)
    else:
        board.offer(other, LATTICE)
    return [view]
