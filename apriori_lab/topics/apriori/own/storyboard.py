"""Which views draw Apriori with a student's function."""

from functools import partial

from ....engine.board import Board, View
from ....shapes.evidence import Evidence
from ....shapes.labels import Labels
from ....shapes.lattice_choice import lattice_if_offered
from ..storyboard import apriori_handout, counting_view
from ..strategies import Counting
from ..views import LEVELS
from .audit import Audit
from .flow import OwnFlow
from .outline import OwnOutline
from .views import OwnCountingLevels, OwnLattice, OwnLevels, OwnTables


def own_views(board: Board, counting: Counting, audit: Audit) -> list[View]:
    """As `apriori_views`, with the faults."""
    hashing = counting.hashing if counting.method == "hash_tree" else None
    board.handout = partial(apriori_handout, board.naming, hashing)
    board.flow = partial(OwnFlow, board, counting.method != "bitmaps", audit)
    if not board.detailed:
        return [OwnOutline(board, audit)]
    evidence, labels = Evidence(board), Labels(board.naming, board.db.items)
    lattice = lattice_if_offered(
        board, LEVELS, partial(OwnLattice, board, evidence, audit), board.db.items
    )
    counter = counting_view(board, evidence, counting)
    levels = (OwnLevels if counter else OwnCountingLevels)(board, evidence, audit)
    return [levels, *lattice, OwnTables(board, labels, counting.method, audit), *counter]
