"""The facts that the first scan establishes."""

from ...data.items import Tid
from ...engine.events import Decision, ItemCounts


class BasketRead(Decision):
    """A basket added 1 to each of its items; `counts` are their counts so far."""

    tid: Tid
    counts: ItemCounts
