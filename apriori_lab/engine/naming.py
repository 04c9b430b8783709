"""How items, itemsets and baskets are written in sentences and tables."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice

from ..data.items import Item, Itemset, Tid, printable
from ..data.transactions import Transactions, positions
from ..data.words import listed, set_apart
from .clipping import LONGEST, clipped
from .text import Role, Span


class Naming:
    """Writes one data set's items: in full, unless a name is longer than a line can take."""

    name_style = "auto"  # or "full" or "short": how pictures are to write them

    def __init__(self, db: Transactions) -> None:
        self.db = db
        self.short: list[Mapping[Item, str]] = []  # the short forms that pictures have used
        self._spans: dict[tuple[Itemset, Role], Span] = {}

    def name(self, item: Item) -> str:
        """An item's name, as it stands in a sentence."""
        name = self.db.names[item]
        return set_apart(name if len(name) <= LONGEST else self._clipped_names[name])

    def whole_name(self, item: Item) -> str:
        """An item's name for a picture, which can wrap it, and so takes twice as much."""
        name = self.db.names[item]
        return set_apart(name) if len(name) <= 2 * LONGEST else self.name(item)

    def names(self, items: Iterable[Item]) -> str:
        """Names with commas between them."""
        return listed([self.name(item) for item in items])

    def tid(self, tid: Tid) -> str:
        """A basket's id."""
        name = printable(tid)
        return name if len(name) <= LONGEST else self._clipped_tids.get(name, name)

    def tids(self, baskets: int, most: int | None = None) -> list[str]:
        """The ids of the baskets in a bitmap, or of the first few."""
        return [self.tid(self.db.tids[at]) for at in islice(positions(baskets), most)]

    def first_tids(self, baskets: int, most: int) -> str:
        """The same in words, with an ellipsis if there are more."""
        return ", ".join(self.tids(baskets, most)) + ", …" * (baskets.bit_count() > most)

    def arrow(self, antecedent: Itemset, consequent: Itemset) -> str:
        """A rule."""
        return f"{self.basket(antecedent)} → {self.basket(consequent)}"

    def item(self, item: Item, role: Role = "") -> Span:
        """An item on its own."""
        return Span(self.name(item), role, (item,))

    def itemset(self, items: Iterable[Item], role: Role = "") -> Span:
        """An itemset in braces, in the order given."""
        key = tuple(items), role
        if key not in self._spans:
            self._spans[key] = Span(self.basket(key[0]), role, self.db.itemset(key[0]))
        return self._spans[key]

    def basket(self, items: Itemset) -> str:
        """A basket's items in braces."""
        return f"{{{self.names(items)}}}"

    def path(self, items: Iterable[Item], role: Role = "") -> Span:
        """A sequence of items in angle brackets."""
        return Span(f"⟨{self.names(items)}⟩", role)

    @cached_property
    def _clipped_names(self) -> dict[str, str]:
        return clipped(self.db.names.values())

    @cached_property
    def _clipped_tids(self) -> dict[str, str]:
        return clipped(map(printable, self.db.tids))
