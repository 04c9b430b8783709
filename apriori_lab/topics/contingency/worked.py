"""The worked solution of the filling of a contingency table."""

from collections.abc import Iterator

from ...engine.worked import Passage, Writer
from . import events
from .narration import CELL_NAMES


class TallyWriter(Writer):
    """A contingency table: each basket's cell."""

    def on_basket_placed(self, e: events.BasketPlaced) -> None:
        self.rows[e.tid] = [self.naming.tid(e.tid), self.set(e.basket), CELL_NAMES[e.cell]]

    def on_tally_ended(self, e: events.TallyEnded) -> Iterator[Passage]:
        return self.table("TID", "basket", "cell")
