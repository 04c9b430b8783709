"""Which views draw each algorithm, and how large a run they can draw."""

from collections.abc import Mapping

from ..data.items import Itemset
from ..mining.apriori import LevelCounted, LevelGenerated
from ..mining.counting import Counting
from ..mining.events import Event, Size
from ..mining.fp_growth import FpGrowthEnded, ItemsOrdered, TreeBuilt
from ..mining.hash_tree import CandidatePlaced, Hashing
from .apriori_lattice import AprioriLattice
from .apriori_tables import AprioriTables, AprioriWork
from .board import Board
from .fp_growth import FpTreeView, ItemCountView
from .fp_tables import FpTables, FpWork
from .hash_tree import HashTreeView
from .labels import Labels
from .matching import MatchingTables, MatchingWork
from .matrix import BitmapView, NaiveView
from .outlines import AprioriOutline, FpGrowthOutline, MatchingOutline
from .scene import WIDTH
from .subset_tree import SubsetTreeView

MOST_ITEMSETS = 300  # in a lattice or a hash tree, or found by FP-Growth
MOST_NODES = 150  # of an FP-tree


def drawable(events: list[Event]) -> bool:
    """Would a person still be able to read this run's pictures?"""
    lattice = sum(len(e.candidates) for e in events if isinstance(e, LevelGenerated))
    lattice += sum(len(e.counts) for e in events if isinstance(e, LevelCounted) and e.k == 1)
    placed = sum(isinstance(e, CandidatePlaced) for e in events)
    found = sum(e.found for e in events if isinstance(e, FpGrowthEnded))
    nodes = sum(e.nodes for e in events if isinstance(e, TreeBuilt))
    return max(lattice, placed, found) <= MOST_ITEMSETS and nodes <= MOST_NODES


def draw_apriori(board: Board, counting: Counting) -> None:
    """The lattice, giving way to the counting method's own picture while it counts."""
    work = AprioriWork(board, counting.method)
    if board.trace.finest == Size.PHASE:
        board.play(AprioriOutline(board), work)
        return
    lattice = AprioriLattice(board)
    labels = lattice.lattice.labels
    views = [lattice, AprioriTables(board, labels, counting.method), work]
    if counting.method == "hash_tree":
        views.append(HashTreeView(board, labels, counting.hashing))
    elif counting.method == "bitmaps" and board.db.watchable:
        views.append(BitmapView(board))
    elif counting.method == "naive" and board.trace.finest == Size.COMPARISON:
        views.append(NaiveView(board, labels))
    elif counting.method == "subsets" and board.trace.finest == Size.COMPARISON:
        views.append(SubsetTreeView(board, labels))
    board.play(*views)


def draw_fp_growth(board: Board, result: Mapping[Itemset, int]) -> None:
    """The item counts, then the trees."""
    detailed = board.trace.finest != Size.PHASE
    views = ItemCountView(board, detailed), FpWork(board, detailed)
    if not detailed:
        board.play(*views, FpGrowthOutline(board, result))
        return
    order = [item for item, _ in next(board.ahead(ItemsOrdered)).order]
    trees = FpTreeView(board, Labels(board.naming, order, room=110))
    if trees.width > WIDTH:
        trees = FpTreeView(board, Labels(board.naming, order))
    board.play(*views, trees, FpTables(board, trees.labels))


def draw_matching(board: Board, hashing: Hashing) -> None:
    """One hash tree."""
    if board.trace.finest == Size.PHASE:
        board.play(MatchingOutline(board), MatchingWork(board))
        return
    labels = Labels(board.naming, board.naming.db.items)
    board.play(
        HashTreeView(board, labels, hashing), MatchingTables(board, labels), MatchingWork(board)
    )
