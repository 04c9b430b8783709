"""Measuring a search that is being recorded, so that the search itself keeps no counters."""

from dataclasses import replace

from ...engine.blocks import Blocks
from ...engine.events import Emit, Event
from .algorithm import Class, Extend
from .events import EclatEnded, ListsMade, PrefixMined, Row
from .plan import Plan


class Meter(Emit):
    """Stands between the search and its `extend`, and adds the totals to the search's events."""

    def __init__(self, plan: Plan, extend: Extend, found: Blocks, emit: Emit) -> None:
        super().__init__(emit.phases, emit.details)
        self.plan, self._extend, self.found, self.emit = plan, extend, found, emit
        self.intersections = self.peak = self.reported = 0
        self.held: dict[int, int] = {}  # tids in the classes down to a prefix, by its length

    def extend(self, member: Row, later: Class, min_count: int, emit: Emit) -> Class:
        """A member's class, measured."""
        prefix, _, count = member
        children = self._extend(member, later, min_count, emit)
        self.intersections += len(later)
        if children:
            tids = sum([count - n if self.plan.diffsets else n for _, _, n in children])
            self._hold(len(prefix), self.held[len(prefix) - 1] + tids)
        return children

    def __call__(self, event: Event) -> None:
        if isinstance(event, ListsMade):
            event = self._lists(event)
        elif isinstance(event, PrefixMined):
            found, self.reported = self.found.size - self.reported, self.found.size
            event = PrefixMined(event.item, found, self.intersections, self.peak)
        elif isinstance(event, EclatEnded):
            event = EclatEnded(self.found.size, self.intersections, self.peak)
        self.emit(event)

    def _lists(self, event: ListsMade) -> ListsMade:
        if self.plan.shortcuts:  # what is held is each item's own baskets, even with diffsets
            self._hold(0, sum(count for _, count in event.order))
            return replace(event, members=(), held=self.held[0], shortcuts=True)
        self._hold(0, sum(member.bitmap.bit_count() for member in event.members))
        return replace(event, held=self.held[0])

    def _hold(self, length: int, tids: int) -> None:
        self.held[length] = tids
        self.peak = max(self.peak, tids)
