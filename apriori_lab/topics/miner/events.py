"""The facts that the first scan establishes."""

from ...engine.events import AboutBasket, ItemCounts


class BasketRead(AboutBasket):
    """A basket added 1 to each of its items; `counts` are their counts so far."""

    counts: ItemCounts
