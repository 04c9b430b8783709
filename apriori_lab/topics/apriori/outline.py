"""A large run of Apriori: each level's totals, beside a real example of each fate."""

from collections.abc import Mapping

from ...data.items import Item, Itemset
from ...engine.board import Board, View
from ...engine.events import Started
from ...engine.scene import Entry, Stage
from ...engine.text import sub
from ...limits import MOST_SHEET_ROWS
from ...shapes.examples import Example, Examples, examples_width
from ...shapes.sheets import baskets_sheet, itemsets_sheet
from ...shapes.sizes import Totals, TotalsColumn
from . import events
from .arrays import UnionCounts
from .examples import LevelExamples

COLUMNS = (
    TotalsColumn("generated"),
    TotalsColumn("pruned", "pruned"),
    TotalsColumn("infrequent", "infrequent"),
    TotalsColumn("frequent", "frequent"),
)
TITLE, UNDECIDED = "Candidates at each level", Entry("bar candidate", "not yet decided")


class AprioriOutline(View):
    """`needs` has the count that an itemset needs, by its first item, if that varies."""

    def __init__(self, board: Board, needs: Mapping[Item, int] | None = None) -> None:
        self.board, started = board, next(board.ahead(Started))
        levels = 1 + len(list(board.ahead(events.LevelGenerated)))
        width = board.room.width - examples_width(board)
        self.totals = Totals(board, TITLE, COLUMNS, levels, width, "level")
        self.pick = LevelExamples(
            board.naming, needs or dict.fromkeys(board.db.items, started.min_count)
        )
        self.pane = Examples(board)
        self.frequent: dict[Itemset, int] = {}
        self.pruned: list[Example] = []

    def on_started(self, e: Started) -> None:
        scenes = self.totals.scene, self.pane.scene
        self.board.stage = Stage(TITLE, scenes, (UNDECIDED, *self.totals.legend))
        self.board.sheets = (baskets_sheet(self.board),)
        self.before_counting = e.items, 0
        self.totals.write(1, [e.items, 0, None, None])

    def on_level_generated(self, e: events.LevelGenerated) -> None:
        self.made, self.pruned = e.candidates, []
        self.totals.write(e.k, [len(e.candidates), None, None, None])
        if e.candidates:
            self._show(e.k, list(self.pick.made(e.candidates, self.frequent)))

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        self.before_counting = len(self.made), len(self.made) - len(e.candidates)
        self.totals.write(e.k, [*self.before_counting, None, None])
        self.pruned = list(self.pick.pruned(self.made, e.candidates, self.frequent))
        if self.pruned:
            self._show(e.k, self.pruned)

    def on_level_counted(self, e: events.LevelCounted) -> None:
        self.counts = counts = e.counts
        title = sub("C", e.k)
        if isinstance(counts, UnionCounts) and len(counts) > MOST_SHEET_ROWS:
            title += f": the {MOST_SHEET_ROWS} commonest of {len(counts):,}"
            counts = tuple(counts.commonest(MOST_SHEET_ROWS))  # they are too many to list first
        self.counted = itemsets_sheet(self.board, title, counts)
        self.board.sheets = (self.counted,)

    def on_level_ended(self, e: events.LevelEnded) -> None:
        self.frequent = dict(e.frequent)
        found = len(e.frequent)
        self.totals.write(e.k, [*self.before_counting, len(self.counts) - found, found])
        self._show(e.k, [*self.pruned, *self.pick.judged(self.counts, self.frequent)])
        self.board.sheets = (itemsets_sheet(self.board, sub("F", e.k), e.frequent),)
        for itemset in *self.counted.rows, *self.board.sheets[0].rows:
            self.board.decide(itemset)

    def _show(self, k: int, examples: list[Example]) -> None:
        self.pane.show(f"For example, at level {k}", examples)
        for example in examples:
            self.board.decide(example.itemset)
