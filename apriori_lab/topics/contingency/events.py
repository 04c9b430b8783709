"""The facts that the filling of a contingency table establishes."""

from ...data.items import Itemset
from ...engine.events import AboutBasket, Phase
from ...measures.cells import Cells


class TallyStarted(Phase):
    """Every cell is 0."""

    baskets: int


class BasketPlaced(AboutBasket):
    """A basket added 1 to the cell at this position of `cells`."""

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
