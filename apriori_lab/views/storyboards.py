"""Which views draw each algorithm, and how large a run they can draw."""

from collections.abc import Mapping, Sequence
from functools import partial

from ..data.items import Itemset
from ..mining import condensed, hash_tree, rules
from ..mining import fp_growth as fp
from ..mining.counting import Counting
from ..mining.events import Size
from ..mining.ms_apriori import Constraints
from ..trace.rules import RulesNarrator
from . import handouts
from .apriori_lattice import AprioriLattice
from .apriori_tables import AprioriTables
from .board import Board, View
from .condensed import CondenseView, KeptView, RecoverView
from .eclat import SearchView, VerticalView
from .fp_growth import FpTreeView, OrderView, SearchOrderView
from .fp_tables import FpTables
from .hash_tree import HashCountView, HashTreeView
from .labels import Labels
from .matching import MatchingTables
from .matrix import BitmapView, NaiveView
from .ms_apriori import MsLattice, MsTables
from .outlines import (
    AprioriOutline,
    CondenseOutline,
    EclatOutline,
    FpOutline,
    MatchingOutline,
    RecoverOutline,
    RulesOutline,
)
from .rules import RuleLatticeView, RulesResultView
from .scene import WIDTH
from .subset_tree import SubsetTreeView


def apriori_views(board: Board, counting: Counting) -> list[View]:
    """The lattice, giving way to the counting method's own picture while it counts."""
    hashing = counting.hashing if counting.method == "hash_tree" else None
    board.handout = partial(handouts.apriori, board.naming, hashing)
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


def ms_apriori_views(board: Board, constraints: Constraints) -> list[View]:
    """The lattice, in order of minimum support."""
    board.handout = partial(handouts.ms_apriori, board.naming, constraints.minimum)
    if not board.detailed:
        return [AprioriOutline(board)]
    lattice = MsLattice(board)
    return [lattice, MsTables(board, lattice.lattice.labels, constraints.minimum)]


def fp_growth_views(board: Board, result: Mapping[Itemset, int]) -> list[View]:
    """The item counts, then the trees."""
    board.handout = partial(handouts.fp_growth, board.naming)
    if not board.detailed:
        return [OrderView(board), FpOutline(board, result)]
    order = [item for item, _ in next(board.ahead(fp.ItemsOrdered)).order]
    trees = FpTreeView(board, Labels(board.naming, order, room=110))
    if trees.width > WIDTH:
        trees = FpTreeView(board, Labels(board.naming, order))
    return [OrderView(board), trees, FpTables(board, trees.labels)]


def eclat_views(board: Board, result: Mapping[Itemset, int], diffsets: bool) -> list[View]:
    """The turn to tid-lists, then the search."""
    board.handout = partial(handouts.eclat, board.naming, diffsets)
    if not board.detailed:
        return [SearchOrderView(board), EclatOutline(board, result)]
    return [SearchView(board, diffsets), *([VerticalView(board)] if board.db.watchable else [])]


def matching_views(board: Board, hashing: hash_tree.Hashing) -> list[View]:
    """One hash tree."""
    board.handout = partial(handouts.matching, board.naming, hashing)
    if not board.detailed:
        return [MatchingOutline(board)]
    labels = Labels(board.naming, board.naming.db.items)
    return [HashTreeView(board, labels, hashing), MatchingTables(board, labels)]


def rules_views(board: Board, found: Sequence[rules.Found]) -> list[View]:
    """Each itemset's rules, then the result."""
    assert isinstance(board.naming, RulesNarrator)
    min_confidence = board.naming.min_confidence
    board.handout = partial(handouts.rules, board.naming, min_confidence)
    result = RulesResultView(board, found, min_confidence)
    if any(board.ahead(rules.ItemsetTaken)):
        return [RuleLatticeView(board, min_confidence), result]
    return [RulesOutline(board), result]


def condense_views(board: Board, kind: str, kept: Mapping[Itemset, int]) -> list[View]:
    """The lattice, then the result."""
    board.handout = partial(handouts.condense, board.naming)
    first = CondenseView(board) if board.detailed else CondenseOutline(board)
    return [first, KeptView(board, f"{kind.capitalize()} itemsets", kept)]


def recover_views(board: Board, kind: str, truth: Mapping[Itemset, int]) -> list[View]:
    """The lattice, filling up from the known itemsets."""
    known = next(board.ahead(condensed.RecoveryStarted)).known
    board.handout = partial(handouts.recover, board.naming, kind, known)
    if not board.detailed:
        return [RecoverOutline(board)]
    return [RecoverView(board, kind, truth)]
