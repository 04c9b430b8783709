"""What a user asks of MSApriori."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ...data.items import Item, Itemset
from ...data.thresholds import Threshold
from ...engine.lengths import ANY_LENGTH


@dataclass(frozen=True)
class Constraints:
    """Each item's minimum, and the optional conditions on a result."""

    minimum: Mapping[Item, Threshold]
    max_difference: Fraction | None = None
    must_have: Itemset | None = None
    cannot_be_together: tuple[Itemset, ...] = ()
    max_length: int = ANY_LENGTH

    @cached_property
    def mis(self) -> dict[Item, Fraction]:
        """Each item's minimum support."""
        return {item: least.support or Fraction() for item, least in self.minimum.items()}

    @property
    def need(self) -> dict[Item, int]:
        """The count that each item's minimum comes to."""
        return {item: least.count for item, least in self.minimum.items()}

    def in_order(self, items: Iterable[Item]) -> list[Item]:
        """Items by ascending minimum support."""
        return sorted(items, key=self.mis.__getitem__)

    def gap(self, baskets: int) -> int:
        """The most by which the counts of two items in an itemset may differ."""
        return baskets if self.max_difference is None else int(self.max_difference * baskets)

    def forbidden_in(self, itemset: Itemset) -> Itemset | None:
        """The first items in it that cannot be together."""
        return next(filter(set(itemset).issuperset, self.cannot_be_together), None)

    def allows(self, itemset: Itemset) -> bool:
        """Does it pass both filters?"""
        lacking = self.must_have is not None and set(itemset).isdisjoint(self.must_have)
        return not lacking and not self.forbidden_in(itemset)
