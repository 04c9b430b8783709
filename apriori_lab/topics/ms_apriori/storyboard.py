"""Which views draw MSApriori, and its handout."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from ...data.items import Item
from ...data.thresholds import Threshold, percent
from ...engine.board import Board, View
from ...engine.handouts import Asked, Handout, given_form
from ...engine.naming import Naming
from ..apriori.outline import AprioriOutline
from ..apriori.storyboard import apriori_handout
from .constraints import Constraints
from .views import MsLattice, MsTables


def ms_apriori_views(board: Board, constraints: Constraints) -> list[View]:
    """The lattice, in order of minimum support."""
    board.handout = partial(ms_apriori_handout, board.naming, constraints.minimum)
    if not board.detailed:
        return [AprioriOutline(board)]
    lattice = MsLattice(board)
    return [lattice, MsTables(board, lattice.lattice.labels, constraints.minimum)]


def ms_apriori_handout(naming: Naming, minimum: Mapping[Item, Threshold], asked: Asked) -> Handout:
    """Apriori's, with each item's minimum support."""
    handout = apriori_handout(naming, None, asked)
    rows = [(naming.name(i), percent(minimum[i].support or Fraction())) for i in naming.db.items]
    minimums = given_form("Minimum supports", ("item", "MIS"), rows, len(rows))
    return handout._replace(given=(*handout.given, minimums))
