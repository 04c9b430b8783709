"""Filling a contingency table from the baskets."""

from ..data.items import Itemset, Tid
from ..data.transactions import Transactions
from ..measures.cells import Cells
from .events import Decision, Emit, Phase

BATCHES = 20  # in which an outline reports the baskets


class TallyStarted(Phase):
    """Every cell is 0."""
    baskets: int


class BasketPlaced(Decision):
    """A basket added 1 to the cell at this position of `cells`."""
    tid: Tid
    basket: Itemset
    cell: int
    cells: Cells


class BatchPlaced(Phase):
    """The baskets from `first` to `last`, counted from 1, brought the table to `cells`."""
    first: int
    last: int
    added: Cells
    cells: Cells


class TallyEnded(Phase):
    """Every basket is in one cell."""
    cells: Cells


def tally(
    db: Transactions, a: Itemset, b: Itemset, emit: Emit = None, outline: bool = False
) -> Cells:
    """Put each basket in the cell for whether it holds all of A, and all of B."""
    if emit: emit(TallyStarted(len(db)))
    counts, reported = [0, 0, 0, 0], [0, 0, 0, 0]
    batch = -(-len(db) // BATCHES)
    for n, (tid, basket) in enumerate(db.rows(), 1):
        items = set(basket)
        cell = 2 * (not items.issuperset(a)) + (not items.issuperset(b))
        counts[cell] += 1
        if emit and not outline: emit(BasketPlaced(tid, basket, cell, Cells(*counts)))
        elif emit and (n % batch == 0 or n == len(db)):
            added = Cells(*(now - was for now, was in zip(counts, reported, strict=True)))
            emit(BatchPlaced(sum(reported) + 1, n, added, Cells(*counts)))
            reported = counts.copy()
    if emit: emit(TallyEnded(Cells(*counts)))
    return Cells(*counts)
