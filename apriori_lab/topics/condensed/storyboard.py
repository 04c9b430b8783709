"""Which views draw the search for closed and maximal itemsets, and its handout.

`whole` names all the items of the baskets, of which a focus draws only some.
"""

from functools import partial

from ...engine.board import Board, View
from ...engine.canvas import Canvas
from ...engine.events import Counts
from ...engine.handouts import Asked, Handout, baskets_form, empty_form, given_form, level_asked
from ...engine.naming import Naming
from ...engine.scene import PLAYER, Room, Stage
from ...engine.tracks import Clock
from ...limits import WATCHABLE
from ...shapes import blanks
from ...shapes.evidence import Evidence
from ...shapes.lattice_choice import lattice_if_offered
from . import algorithm
from .events import SupersetsChecked
from .examples import SizeExamples
from .lattice_views import CondenseLattice, RecoverLattice
from .outline import CondenseOutline, RecoverOutline
from .results import CondensedResults, Recovery
from .superset_table import SupersetTable
from .supersets import checked
from .tables import CondenseTables, KeptTable, RecoverTables
from .views import SUPERSETS, CondenseView, KeptView, RecoveredView, RecoverView


def condense_views(
    board: Board, whole: Naming, results: CondensedResults, kind: str, kept: algorithm.Counts
) -> list[View]:
    """Each itemset over its supersets, or the lattice; and then those that are kept."""
    board.handout = partial(condense_handout, board.naming, whole)
    evidence = Evidence(board)
    draw = partial(CondenseLattice, board, evidence, results)
    lattice = lattice_if_offered(board, SUPERSETS, draw, results.db.items)
    last = KeptView(board, kind, kept), KeptTable(board, kind, kept)
    return [CondenseView(board, evidence, results), *lattice, CondenseTables(board), *last]


def condense_outline(
    board: Board, whole: Naming, kind: str, kept: algorithm.Counts, pick: SizeExamples
) -> list[View]:
    """Each size's totals and examples; and then the itemsets that are kept."""
    board.handout = partial(condense_handout, board.naming, whole)
    board.offer(SUPERSETS)
    return [CondenseOutline(board, pick), KeptView(board, kind, kept), KeptTable(board, kind, kept)]


def recover_views(
    board: Board, whole: Naming, recovery: Recovery, found: algorithm.Counts
) -> list[View]:
    """Each itemset over the supersets that give its count, or the lattice; and then all of them."""
    known = tuple(recovery.known.in_order().items())
    board.handout = partial(recover_handout, board.naming, whole, recovery.kind, known)
    last = RecoveredView(board, recovery, found)
    if not board.detailed:
        board.offer(SUPERSETS)
        return [RecoverOutline(board, recovery), last]
    evidence = None if recovery.exact else Evidence(board)  # of the counts that are lost
    draw = partial(RecoverLattice, board, evidence, recovery, found)
    lattice = lattice_if_offered(board, SUPERSETS, draw, whole.db.items)
    return [RecoverView(board, evidence, recovery), *lattice, RecoverTables(board, recovery), last]


def reason_stage(
    results: CondensedResults, check: SupersetsChecked, naming: Naming, room: Room
) -> Stage:
    """One itemset over its supersets, for a `why`."""
    canvas = Canvas(Clock())
    table = SupersetTable(
        canvas, naming, results.items, [check.itemset], *room, alone=room != PLAYER
    )
    with canvas.redraw():
        table.draw(checked(check, results))
    return Stage("The reason", (canvas.scene,))


def condense_handout(naming: Naming, whole: Naming, asked: Asked) -> Handout:
    """The lattice, and a table of verdicts, which rest on all the items of the baskets."""
    columns = "itemset", "count", "closed?", "maximal?"
    form = empty_form("Frequent itemsets", columns, 2 ** len(naming.db.items) - 1)
    return Handout((baskets_form(whole),), (blanks.lattice(naming, level_asked(asked)),), (form,))


def recover_handout(
    naming: Naming, whole: Naming, kind: str, known: Counts, asked: Asked
) -> Handout:
    """The known itemsets take the place of the baskets, which would tell the counts."""
    rows = [(whole.basket(itemset), f"{count:,}") for itemset, count in known[:WATCHABLE]]
    given = given_form(f"{kind.capitalize()} itemsets", ("itemset", "count"), rows, len(known))
    form = empty_form(
        "Frequent itemsets", ("itemset", "count", "from"), 2 ** len(naming.db.items) - 1
    )
    return Handout((given,), (blanks.lattice(naming, level_asked(asked)),), (form,))
