"""ECLAT's projection: an item's pairs come from one count of what is in its own baskets."""

from collections.abc import Iterable

from ...engine.events import SILENT
from ..eclat.algorithm import intersect
from ..eclat.events import Row
from ..eclat.shortcuts import Projection
from .ranking import Ranking


class Shortcuts:
    """An `extend` that gives only the unions that reach the threshold of the moment."""

    def __init__(self, projection: Projection, top: Ranking) -> None:
        self.projection, self.top = projection, top

    def extend(self, member: Row, siblings: list[Row]) -> Iterable[Row]:
        """The commonest come first, so that the threshold rises soon."""
        itemset, _, count = member
        if len(itemset) == 1 and siblings:
            return reversed(self.projection.class_of(itemset[0], count, self.top.minsup))
        return intersect(member, siblings, self.top.minsup, SILENT)
