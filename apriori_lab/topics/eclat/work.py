"""The work counters of ECLAT. They end the same however coarse the trace is."""

from ...engine.board import Counters, View
from . import events


class EclatWork(View):
    """The lists that are combined, and the tids that are in memory."""

    def __init__(self, board: Counters, diffsets: bool) -> None:
        self.board = board
        self.unit = "differences" if diffsets else "intersections"
        board.tally("scans", self.unit, "tids held", "peak tids")

    def on_lists_made(self, e: events.ListsMade) -> None:
        self.board.add("scans")
        self._hold(e.held)

    def on_intersected(self, e: events.Intersected) -> None:
        self.board.add(self.unit)
        self._hold(e.union.bitmap.bit_count() if e.frequent else 0)

    def on_class_closed(self, e: events.ClassClosed) -> None:
        self._hold(-e.freed)

    def on_prefix_mined(self, e: events.PrefixMined | events.EclatEnded) -> None:
        self.board.put(self.unit, e.intersections)
        self.board.put("peak tids", e.peak)

    def _hold(self, tids: int) -> None:
        self.board.add("tids held", tids)
        held, peak = (self.board.counters[name].content for name in ("tids held", "peak tids"))
        self.board.put("peak tids", max(held, peak))
