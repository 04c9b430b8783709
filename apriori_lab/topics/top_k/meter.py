"""Measuring a search that is being recorded, so that the search itself keeps no counters."""

from collections.abc import Iterable
from dataclasses import replace

from ...engine.events import Emit, Event
from ...limits import LEAST_RISE_TOLD
from ..eclat.events import Row
from .algorithm import Extend
from .events import Ranked, ThresholdRaised, TopEnded
from .ranking import Ranking


class Meter(Emit):
    """Adds the totals to the events. An outline has only the threshold's larger rises."""

    def __init__(self, top: Ranking, extend: Extend, emit: Emit, prunes: bool) -> None:
        super().__init__(emit.phases, emit.details)
        self.top, self._extend, self.emit = top, extend, emit
        self.intersections, self.told, self.prunes = 0, top.minsup, prunes

    def extend(self, member: Row, siblings: list[Row]) -> Iterable[Row]:
        """A member's unions, measured. In detail, each is counted as it is told."""
        pruned = self.prunes and len(member[0]) + len(siblings) < self.top.min_length
        if not self.details and not pruned:
            self.intersections += len(siblings)
        return self._extend(member, siblings)

    def __call__(self, event: Event) -> None:
        if isinstance(event, Ranked):
            self.intersections += len(event.itemset) > 1
        elif isinstance(event, ThresholdRaised):
            if not self.details and event.min_count < self.told * LEAST_RISE_TOLD:
                return
            top, self.told = self.top.commonest_first(), event.min_count
            event = replace(event, top=top, intersections=self.intersections)
        elif isinstance(event, TopEnded):
            event = replace(event, intersections=self.intersections)
        self.emit(event)
