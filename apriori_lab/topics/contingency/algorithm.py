"""Filling a contingency table from the baskets (Tan et al., section 5.7.1)."""

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.events import SILENT, Emit
from ...measures.cells import Cells
from .events import BasketPlaced, TallyEnded, TallyStarted

F11, F10, F01, F00 = range(4)  # the cells, by their positions in a table


def tally(db: Transactions, A: Itemset, B: Itemset, emit: Emit = SILENT) -> Cells:
    """Put each basket in the cell for whether it holds all of A, and all of B."""
    if emit.phases: emit(TallyStarted(len(db)))
    f = [0, 0, 0, 0]
    for tid, basket in db.rows():
        items = set(basket)
        has_A, has_B = items.issuperset(A), items.issuperset(B)
        if has_A and has_B:
            cell = F11
        elif has_A:
            cell = F10
        elif has_B:
            cell = F01
        else:
            cell = F00
        f[cell] += 1
        if emit.details: emit(BasketPlaced(tid, basket, cell, Cells(*f)))
    if emit.phases: emit(TallyEnded(Cells(*f)))
    return Cells(*f)
