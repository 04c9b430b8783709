"""Filling a contingency table from the baskets."""

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from ...measures.cells import Cells
from .events import BasketPlaced, BatchPlaced, TallyEnded, TallyStarted

BATCHES = 20  # in which an outline reports the baskets


def tally(
    db: Transactions, a: Itemset, b: Itemset, emit: Emit = SILENT
) -> Cells:
    """Put each basket in the cell for whether it holds all of A, and all of B."""
    if emit.phases: emit(TallyStarted(len(db)))
    counts, reported = [0, 0, 0, 0], [0, 0, 0, 0]
    batch = -(-len(db) // BATCHES)
    for n, (tid, basket) in enumerate(db.rows(), 1):
        items = set(basket)
        cell = 2 * (not items.issuperset(a)) + (not items.issuperset(b))
        counts[cell] += 1
        if emit.details: emit(BasketPlaced(tid, basket, cell, Cells(*counts)))
        elif emit.phases and (n % batch == 0 or n == len(db)):
            added = Cells(*(now - was for now, was in zip(counts, reported, strict=True)))
            emit(BatchPlaced(sum(reported) + 1, n, added, Cells(*counts)))
            reported = counts.copy()
    if emit.phases: emit(TallyEnded(Cells(*counts)))
    return Cells(*counts)
