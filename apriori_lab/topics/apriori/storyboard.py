"""Which views draw Apriori, and its handout."""

from functools import partial
from math import comb

from ...engine.board import Board, View
from ...engine.events import Size
from ...engine.handouts import Asked, Handout, baskets_form, empty_form, level_asked
from ...engine.naming import Naming
from ...engine.text import sub
from ...shapes import blanks
from ..hash_tree.nodes import Hashing
from ..hash_tree.storyboard import blank_hash_tree
from .counting_views import BitmapView, HashCountView, NaiveView
from .outline import AprioriOutline
from .strategies import Counting
from .subset_tree import SubsetTreeView
from .tables import AprioriTables
from .views import AprioriLattice


def apriori_views(board: Board, counting: Counting) -> list[View]:
    """The lattice, giving way to the counting method's own picture while it counts."""
    hashing = counting.hashing if counting.method == "hash_tree" else None
    board.handout = partial(apriori_handout, board.naming, hashing)
    if not board.detailed:
        return [AprioriOutline(board)]
    lattice = AprioriLattice(board)
    labels = lattice.lattice.labels
    views: list[View] = [lattice, AprioriTables(board, labels, counting.method)]
    if counting.method == "hash_tree":
        views.append(HashCountView(board, labels, counting.hashing))
    elif counting.method == "bitmaps" and board.db.watchable:
        views.append(BitmapView(board))
    elif counting.method == "naive" and board.trace.finest == Size.COMPARISON:
        views.append(NaiveView(board, labels))
    elif counting.method == "subsets" and board.trace.finest == Size.COMPARISON:
        views.append(SubsetTreeView(board, labels))
    return views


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
