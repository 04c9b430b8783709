"""Which views draw Apriori, and its handout."""

from functools import partial
from math import comb

from ...engine.board import Board, View
from ...engine.events import Size
from ...engine.handouts import Asked, Handout, baskets_form, empty_form, level_asked
from ...engine.naming import Naming
from ...engine.text import sub
from ...shapes import blanks
from ...shapes.evidence import Evidence
from ...shapes.labels import Labels
from ...shapes.lattice_choice import lattice_if_offered
from ..hash_tree.nodes import Hashing
from ..hash_tree.storyboard import blank_hash_tree
from .counting_views import BitmapView, HashCountView, NaiveView
from .flow import AprioriFlow
from .lattice_view import AprioriLattice
from .outline import AprioriOutline
from .strategies import Counting, Generation
from .subset_tree import SubsetTreeView
from .tables import AprioriTables
from .views import LEVELS, CountingLevelsView, LevelsView


def apriori_views(board: Board, counting: Counting, generation: Generation) -> list[View]:
    """Each level, or the lattice; giving way to the counting method's picture while it counts."""
    hashing = counting.hashing if counting.method == "hash_tree" else None
    board.handout = partial(apriori_handout, board.naming, hashing)
    board.flow = partial(AprioriFlow, board, generation, counting.method != "bitmaps")
    if not board.detailed:
        return [AprioriOutline(board)]
    evidence, labels = Evidence(board), Labels(board.naming, board.db.items)
    lattice = lattice_if_offered(
        board, LEVELS, partial(AprioriLattice, board, evidence), board.db.items
    )
    counter = counting_view(board, evidence, counting)
    levels = (LevelsView if counter else CountingLevelsView)(board, evidence, board.db.items)
    return [levels, *lattice, AprioriTables(board, labels, counting.method), *counter]


def counting_view(board: Board, evidence: Evidence, counting: Counting) -> list[View]:
    """The counting method's own picture, if this run has the steps for it."""
    in_full = board.trace.finest == Size.COMPARISON
    if counting.method == "hash_tree":
        return [HashCountView(board, counting.hashing)]
    if counting.method == "bitmaps" and board.db.watchable:
        return [BitmapView(board)]
    if counting.method == "naive" and in_full:
        return [NaiveView(board, evidence)]
    if counting.method == "subsets" and in_full:
        return [SubsetTreeView(board)]
    return []


def apriori_handout(naming: Naming, hashing: Hashing | None, asked: Asked) -> Handout:
    """The lattice, and a table of candidates."""
    k, d = level_asked(asked), len(naming.db.items)
    pictures = [blanks.lattice(naming, k), blanks.grid(naming, "Bitmaps")]
    if hashing:
        wanted = asked.get("phase") in ("hash_tree", "build the hash tree")
        pictures.insert(0 if wanted else 1, blank_hash_tree(naming, hashing))
    if k is None:
        form = empty_form("Candidates, level by level", ("itemset", "count", "verdict"), 2**d - 1)
    else:
        columns = (
            ("itemset", "count", "verdict") if k == 1 else ("itemset", "from", "count", "verdict")
        )
        form = empty_form(f"Candidates {sub('C', k)}", columns, comb(d, k))
    return Handout((baskets_form(naming),), tuple(pictures), (form,))
