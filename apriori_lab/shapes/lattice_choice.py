"""When a student can switch to the lattice, and when it comes first."""

from collections.abc import Callable, Collection, Container
from typing import Protocol

from ..data.items import Itemset
from ..engine.board import Board
from ..engine.scene import MARGIN, PLAYER
from ..limits import MOST_ITEMS_WHOLE
from .evidence import Evidence, Space, spaces
from .lattice import ItemsetLattice

LATTICE = "Lattice"


class OnLattice(Protocol):
    """A view of a lattice, which may or may not fit its room."""

    lattice: ItemsetLattice
    fits: bool


def placed_lattice(
    board: Board,
    evidence: Evidence | None,
    visited: Collection[Itemset],
    order: Itemset | None = None,
    first: Container[Itemset] | None = None,
    below: int = 0,
) -> tuple[ItemsetLattice, Space, bool]:
    """The lattice in the first space that holds it with `below` to spare, or else in the last.

    And whether it fits the board's room. With `first`, its nodes have room for notes.
    """
    tight, notes = board.room != PLAYER, first is not None
    for space in spaces(board, evidence, whole=True):
        room = space.width - (0 if tight else 2 * MARGIN), space.height - below
        lattice = ItemsetLattice(
            board.scene(), board.naming, visited, order, first, room, notes, tight=tight
        )
        lattice.scene.height += below
        if lattice.legible and space.holds(lattice.scene) and not (tight and lattice.wrapped):
            return lattice, space, space.height == board.room.height
    return lattice, space, False


def lattice_if_offered[V: OnLattice](
    board: Board, other: str, draw: Callable[[], V], items: Itemset
) -> list[V]:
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
