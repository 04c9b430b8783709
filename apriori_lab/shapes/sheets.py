"""Tables that several algorithms show."""

from collections.abc import Iterable
from heapq import nlargest

from ..data.items import Itemset
from ..engine.board import Board, Worksheet
from ..limits import FIRST_BASKETS, MOST_SHEET_ROWS


def baskets_sheet(board: Board) -> Worksheet:
    """The baskets, found by their ids."""
    naming, db = board.naming, board.db
    shown = "" if db.watchable else f": the first 10 of {len(db):,}"
    sheet = board.sheet(f"Baskets{shown}", "TID", "items")
    for position, tid in enumerate(db.tids if db.watchable else db.tids[:FIRST_BASKETS]):
        basket = db.basket(position)
        sheet.write(tid, naming.tid(tid), naming.names(basket) or "∅")
    return sheet


def itemsets_sheet(board: Board, title: str, counts: Iterable[tuple[Itemset, int]]) -> Worksheet:
    """Itemsets with their counts: all of them, or the commonest if they are many."""
    rows = list(counts)
    if len(rows) > MOST_SHEET_ROWS:
        title = f"{title}: the {MOST_SHEET_ROWS} commonest of {len(rows):,}"
        rows = nlargest(MOST_SHEET_ROWS, rows, key=lambda row: row[1])
    sheet = board.sheet(title, "itemset", "count")
    for itemset, count in rows:
        sheet.write(itemset, board.naming.itemset(itemset), f"{count:,}")
    return sheet
