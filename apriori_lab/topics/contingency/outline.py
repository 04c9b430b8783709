"""Many baskets, reported in batches."""

from math import ceil

from ...engine.events import Emit, Event
from ...limits import TALLY_BATCHES
from ...measures.cells import Cells
from .events import BasketPlaced, BatchPlaced


class InBatches(Emit):
    """Hears where each basket goes, and passes on only what each batch of them adds."""

    def __init__(self, baskets: int, emit: Emit) -> None:
        super().__init__(phases=True, details=True)
        self.baskets, self.batch, self.emit = baskets, ceil(baskets / TALLY_BATCHES), emit
        self.reported = Cells(0, 0, 0, 0)

    def __call__(self, event: Event) -> None:
        if not isinstance(event, BasketPlaced):
            self.emit(event)
            return
        placed = sum(event.cells)
        if placed % self.batch == 0 or placed == self.baskets:
            added = Cells(*(now - was for now, was in zip(event.cells, self.reported, strict=True)))
            self.emit(BatchPlaced(sum(self.reported) + 1, placed, added, event.cells))
            self.reported = event.cells
