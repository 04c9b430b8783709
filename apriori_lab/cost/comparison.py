"""What the algorithms cost, in counted work."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..data.table import Table, Tabular
from ..data.thresholds import Share, threshold
from ..data.transactions import Baskets, as_transactions
from ..data.words import many
from ..engine.guard import TooLargeError
from ..topics.apriori.run import apriori
from ..topics.eclat.run import eclat
from ..topics.fp_growth.run import fp_growth
from ..topics.miner.run import MiningRun
from .forecast import Forecast, affordable

SLOW_LIMIT = 250_000  # for the strategies that are there to be outdone


class Strategy(NamedTuple):
    """A way to mine, and the steps that it would take."""

    mine: Callable[..., MiningRun]
    steps: Callable[[Forecast], Iterable[int]]


_slowly = partial(apriori, limit=SLOW_LIMIT)
STRATEGIES = {
    "Apriori, brute force, bitmaps": Strategy(
        partial(_slowly, candidates="brute_force", counting="bitmaps"), Forecast.brute_force
    ),
    "Apriori, F(k-1)×F1, bitmaps": Strategy(
        partial(_slowly, candidates="F(k-1)xF1", counting="bitmaps"), Forecast.extension
    ),
    "Apriori, join, bitmaps": Strategy(partial(apriori, counting="bitmaps"), Forecast.bitmaps),
    "Apriori, join, naive counting": Strategy(partial(_slowly, counting="naive"), Forecast.naive),
    "Apriori, join, subsets": Strategy(partial(_slowly, counting="subsets"), Forecast.subsets),
    "Apriori, join, hash tree": Strategy(
        partial(_slowly, counting="hash_tree"), Forecast.hash_tree
    ),
    "ECLAT": Strategy(eclat, Forecast.eclat),
    "ECLAT, diffsets": Strategy(partial(eclat, diffsets=True), Forecast.eclat),
    "FP-Growth": Strategy(fp_growth, Forecast.fp_growth),
}
COLUMNS = {  # each the sum of these counters
    "scans": ("scans",),
    "candidates": ("generated",),
    "counted": ("counted",),
    "comparisons": ("comparisons", "look-ups"),
    "intersections": ("intersections", "differences", "ANDs"),
    "peak tids": ("peak tids",),
    "nodes": ("FP-tree nodes", "their nodes"),
}


def work_columns(run: MiningRun) -> dict[str, int]:
    work = run.work
    parts = {column: [work[c] for c in names if c in work] for column, names in COLUMNS.items()}
    return {column: sum(counts) for column, counts in parts.items() if counts}


class WorkTable(Tabular, Mapping[str, dict[str, int]]):
    """Maps each strategy to its work. One that is too slow for the data maps to nothing."""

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
    quickest = eclat(db, min_count=minimum.count)
    found, forecast = len(quickest.itemsets), Forecast(quickest)
    work: dict[str, dict[str, int]] = {name: {} for name in STRATEGIES}
    for name, (mine, steps) in STRATEGIES.items():
        if mine is eclat:
            work[name] = work_columns(quickest)
        elif affordable(steps(forecast)):
            with suppress(TooLargeError):
                work[name] = work_columns(mine(db, min_count=minimum.count))
    caption = f"{many(len(db), 'basket')} · {minimum} · {many(found, 'frequent itemset')}"
    caption += "\nIntersections include ANDs of bitmaps and differences of diffsets."
    return WorkTable(caption, work)
