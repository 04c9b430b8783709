"""The work counters of MSApriori. They end the same however coarse the trace is."""

from ..apriori.work import AprioriWork
from . import events


class MsWork(AprioriWork):
    """Apriori's counters. A candidate that is too far apart is not counted as generated."""

    def on_too_far_apart(self, e: events.TooFarApart) -> None:
        self._run_up("generated", -1)
