"""A run whose result is itemsets."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from ..data.items import Item
from ..data.table import Table
from ..data.transactions import Transactions
from ..engine.lengths import ANY_LENGTH
from ..engine.worked import whole_table
from .itemsets import Itemsets
from .run import Run
from .why import Why

if TYPE_CHECKING:
    import pandas


class ItemsetRun(Run):
    """A run whose result is itemsets with their counts."""

    db: Transactions
    itemsets: Itemsets
    kind = "frequent"

    @abstractmethod
    def focus(self, items: Iterable[Item]) -> Self: ...

    @abstractmethod
    def why(self, itemset: Iterable[Item]) -> Why: ...

    def to_frame(self) -> "pandas.DataFrame":
        """The itemsets as mlxtend gives them: `support`, and `itemsets` as frozensets."""
        import pandas

        rows = self.itemsets.in_order().items()
        return pandas.DataFrame(
            {
                "support": pandas.Series([count / len(self.db) for _, count in rows], dtype=float),
                "itemsets": pandas.Series([frozenset(items) for items, _ in rows], dtype=object),
            }
        )

    @property
    @abstractmethod
    def _whole(self) -> Self:
        """The run that this is a focus of, or else itself."""

    @property
    def _cap(self) -> int:
        """The max_length of the search that these itemsets come from."""
        return self._max_length

    @property
    def _cap_setting(self) -> str:
        return "" if self._cap == ANY_LENGTH else f" · max length {self._cap}"

    def _counts(self) -> Itemsets:
        """Every count that is known without going back to the baskets."""
        return self.itemsets

    def _browser(self) -> str:
        return self.itemsets._repr_html_()

    @property
    def _answers(self) -> int:
        return len(self.itemsets)

    def _answer(self) -> Table:
        basket = self._narrator().basket
        rows = [[basket(c), f"{count:,}"] for c, count in self.itemsets.in_order().items()]
        return whole_table([f"{self.kind} itemset", "count"], rows)

    def _result(self) -> str:
        return repr(self.itemsets).replace("itemset", f"{self.kind} itemset", 1)
