"""How items, itemsets and baskets are written in sentences and tables."""

from collections.abc import Iterable

from ..data.items import Item, Itemset, Tid, printable
from ..data.transactions import Transactions, positions
from ..data.words import listed
from .text import Role, Span

LONGEST = 48  # characters of a name


def clipped(name: str) -> str:
    """A name with its middle left out, if it is longer than a line can take."""
    return name if len(name) <= LONGEST else f"{name[: LONGEST - 13]}…{name[-12:]}"


class Naming:
    """Writes one data set's items in full."""

    labels = "auto"  # or "full" or "short": how pictures are to write them

    def __init__(self, db: Transactions) -> None:
        self.db = db

    def name(self, item: Item) -> str:
        """An item's name, in quotation marks if a comma in it could pass for two items."""
        name = clipped(self.db.names[item])
        return f"“{name}”" if "," in name else name

    def names(self, items: Iterable[Item]) -> str:
        """Names with commas between them."""
        return listed([self.name(item) for item in items])

    def tid(self, tid: Tid) -> str:
        """A basket's id."""
        return clipped(printable(tid))

    def tids(self, baskets: int) -> list[str]:
        """The ids of the baskets in a bitmap."""
        return [self.tid(self.db.tids[position]) for position in positions(baskets)]

    def item(self, item: Item, role: Role = "") -> Span:
        """An item on its own."""
        return Span(self.name(item), role, (item,))

    def itemset(self, items: Iterable[Item], role: Role = "") -> Span:
        """An itemset in braces, in the order given."""
        items = tuple(items)
        return Span(f"{{{self.names(items)}}}", role, self.db.itemset(items))

    def basket(self, items: Itemset) -> str:
        """A basket's items in braces."""
        return f"{{{self.names(items)}}}"

    def path(self, items: Iterable[Item], role: Role = "") -> Span:
        """A sequence of items in angle brackets."""
        return Span(f"⟨{self.names(items)}⟩", role)
