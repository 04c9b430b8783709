"""What the algorithms cost, in counted work."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from ..data.table import Table, Tabular
from ..data.thresholds import Share, threshold
from ..data.transactions import Baskets, as_transactions
from ..data.words import many
from ..engine.guard import TooLargeError
from ..topics.miner.forecast import affordable
from ..topics.miner.run import MiningRun
from ..topics.registry import MINERS, QUICKEST
from ..topics.topic import Miner

COLUMNS = list(dict.fromkeys(column for miner in MINERS.values() for column in miner.columns))


def work_columns(miner: Miner, run: MiningRun) -> dict[str, int]:
    """A run's work, in those of its miner's columns for which it has counters."""
    columns = {}
    for column, counters in miner.columns.items():
        if counts := [run.work[counter] for counter in counters if counter in run.work]:
            columns[column] = sum(counts)
    return columns


class WorkTable(Tabular, Mapping[str, dict[str, int]]):
    """Maps each strategy to its work. One that is too slow for the data maps to nothing."""

    _title = "The work of each strategy"

    def __init__(self, caption: str, work: dict[str, dict[str, int]]) -> None:
        self._caption, self._work = caption, work

    def __getitem__(self, strategy: str) -> dict[str, int]:
        return self._work[strategy]

    def __iter__(self) -> Iterator[str]:
        return iter(self._work)

    def __len__(self) -> int:
        return len(self._work)

    def _table(self) -> Table:
        rows = [
            [
                name + ("" if work else " (too slow to run)"),
                *(f"{work[c]:,}" if c in work else "" for c in COLUMNS),
            ]
            for name, work in self.items()
        ]
        return Table(self._caption, ["", *COLUMNS], rows, len(rows))


def compare(
    db: Baskets, min_support: Share | None = None, *, min_count: int | None = None
) -> WorkTable:
    """Run every algorithm, and each of Apriori's strategies, and count the work that each does.

    A strategy that would take more than a few seconds is not run, and its row says so.

    >>> compare([["p", "q"], ["p"], ["p", "q", "r"]], min_count=2)["ECLAT"]
    {'scans': 1, 'intersections': 1, 'peak tids': 7}
    """
    db = as_transactions(db)
    minimum = threshold(len(db), min_support, min_count)
    quickest = QUICKEST.mine(db, min_count=minimum.count)
    work: dict[str, dict[str, int]] = {}
    for miner in MINERS.values():
        for name, mine, steps in miner.strategies(quickest):
            work[name] = {}
            if mine is QUICKEST.mine:
                work[name] = work_columns(miner, quickest)
            elif affordable(steps):
                with suppress(TooLargeError):
                    work[name] = work_columns(miner, mine(db, min_count=minimum.count))
    found = len(quickest.itemsets)
    caption = f"{many(len(db), 'basket')} · {minimum} · {many(found, 'frequent itemset')}"
    caption += "\nIntersections include ANDs of bitmaps and differences of diffsets."
    return WorkTable(caption, work)
