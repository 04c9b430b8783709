"""Which views draw MSApriori, and its handout."""

from fractions import Fraction
from functools import partial

from ...data.thresholds import percent
from ...engine.board import Board, View
from ...engine.handouts import Asked, Form, Handout, given_form
from ...engine.naming import Naming
from ...shapes.evidence import Evidence
from ...shapes.labels import Labels
from ...shapes.lattice_choice import lattice_if_offered
from ..apriori.storyboard import apriori_handout
from ..apriori.views import LEVELS
from .constraints import Constraints
from .events import ItemsSorted
from .flow import MsFlow
from .lattice_view import MsLattice
from .outline import MsOutline
from .tables import MsTables
from .views import MsLevelsView


def ms_apriori_views(board: Board, constraints: Constraints) -> list[View]:
    """Each level, or the lattice, with the items in order of minimum support."""
    board.handout = partial(ms_apriori_handout, board.naming, constraints)
    board.flow = partial(MsFlow, board, constraints.minimum)
    if not board.detailed:
        return [MsOutline(board, constraints.need)]
    order, minimum = next(board.ahead(ItemsSorted)).order, constraints.minimum
    evidence, labels = Evidence(board, order), Labels(board.naming, order)
    lattice = lattice_if_offered(
        board, LEVELS, partial(MsLattice, board, evidence, order), board.db.items
    )
    levels = MsLevelsView(board, evidence, order, minimum)
    return [levels, *lattice, MsTables(board, labels, minimum)]


def ms_apriori_handout(naming: Naming, constraints: Constraints, asked: Asked) -> Handout:
    """Apriori's, with each item's minimum support, and the filters."""
    handout, minimum = apriori_handout(naming, None, asked), constraints.minimum
    rows = [(naming.name(i), percent(minimum[i].support or Fraction())) for i in naming.db.items]
    minimums = given_form("Minimum supports", ("item", "MIS"), rows, len(rows))
    filters = [("cannot be together", naming.basket(c)) for c in constraints.cannot_be_together]
    if constraints.must_have is not None:
        filters.insert(0, ("must have one of", naming.basket(constraints.must_have)))
    given = [Form("Filters", ("a result", "items"), filters)] if filters else []
    return handout._replace(given=(*handout.given, minimums, *given))
