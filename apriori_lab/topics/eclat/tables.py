"""The tables beside ECLAT's picture."""

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.events import Started
from ...engine.tracks import HIDDEN
from ...shapes.labels import Labels
from ...shapes.sheets import baskets_sheet, itemsets_sheet
from ..miner.events import BasketRead
from . import events


class EclatTables(View):
    """The baskets; the lists that are in memory; and at last the itemsets."""

    def __init__(self, board: Board, diffsets: bool) -> None:
        self.board, self.baskets = board, baskets_sheet(board)
        order = next(board.ahead(events.ListsMade)).order
        self.labels = Labels(board.naming, [item for item, _ in order])
        kind = "diffset" if diffsets else "tids"
        self.lists = board.sheet("Lists in memory", "itemset", "count", kind)
        self.found: dict[Itemset, int] = {}

    def on_started(self, e: Started) -> None:
        self.board.sheets = (self.baskets,)

    def on_basket_read(self, e: BasketRead) -> None:
        self.baskets.rows[e.tid].flash("lit")

    def on_lists_made(self, e: events.ListsMade) -> None:
        self.board.sheets = (self.lists,)
        for member in e.members:
            self._add(member)

    def on_class_opened(self, e: events.ClassOpened) -> None:
        self.lists.rows[e.prefix.itemset].flash("lit")

    def on_intersected(self, e: events.Intersected) -> None:
        if e.frequent:
            self._add(e.union)
        for parent in e.a, e.b:
            self.lists.rows[parent.itemset].flash("lit")

    def on_class_closed(self, e: events.ClassClosed) -> None:
        for path in self.found:
            if path[:-1] == e.prefix:
                self.lists.rows[path].show(HIDDEN)

    def on_eclat_ended(self, e: events.EclatEnded) -> None:
        self.board.sheets = (itemsets_sheet(self.board, self.board.sought, self.found.items()),)

    def _add(self, member: events.Member) -> None:
        path, bitmap, count = member
        self.found[path] = count
        tids = self.board.naming.first_tids(bitmap, 10) or "∅"
        self.lists.write(path, self.labels.span(path), f"{count:,}", tids)
