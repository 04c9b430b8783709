"""The top so far as a list of bars, against a line that moves up as the threshold rises."""

from collections.abc import Mapping, Sequence

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board, View
from ...engine.canvas import EDGE, Canvas, Rect
from ...engine.scene import Entry, Stage
from ...shapes.evidence import Evidence
from ...shapes.itemset_rows import ItemsetRows
from ...shapes.results import results_stage
from ...shapes.sheets import baskets_sheet, itemsets_sheet
from . import events
from .wanted import Wanted

LEGEND = (
    Entry("frequent", "in the top"),
    Entry("candidate", "too short, but extended"),
    Entry("infrequent", "dropped"),
    Entry("blame", "the threshold", line=True),
)
SO_FAR = "The top so far"
TOP, BAR, APART = 48, 14, 12
NAMES_SHARE = 0.7  # of the room; the bars have the rest
LONGEST_BAR, THRESHOLD_WORDS = 400, 110


class RankingView(View):
    """Every itemset that reaches the threshold, commonest first; then any that is being dropped."""

    def __init__(self, board: Board, wanted: Wanted, result: Mapping[Itemset, int]) -> None:
        self.board, self.wanted, self.result = board, wanted, dict(result.items())
        self.evidence, self.canvas = Evidence(board), Canvas(board.clock)
        self.standing: dict[Itemset, int] = {}
        counts = self._ever_listed()
        self.most, room = max(counts.values(), default=1), self.evidence.room - 2 * EDGE
        area = Rect(EDGE, TOP, room * NAMES_SHARE, board.room.height - TOP - EDGE)
        self.rows = ItemsetRows(self.canvas, board.naming, list(counts), area, self.most)
        self.length = min(LONGEST_BAR, room - self.rows.width - APART)

    def on_top_started(self, e: events.TopStarted) -> None:
        scenes = *self.evidence.scenes, self.canvas.scene
        self.board.stage = Stage(SO_FAR, scenes, LEGEND, self.rows.key)
        self.board.sheets = (baskets_sheet(self.board),)
        self.min_count = e.min_count
        self._draw()

    def on_ranked(self, e: events.Ranked) -> None:
        itemset = self.board.db.itemset(e.itemset)
        if e.count >= e.min_count:
            self.standing[itemset] = e.count
        self._draw([itemset], {itemset: e.count})
        self.evidence.light(itemset)
        self.board.decide(itemset)

    def on_threshold_raised(self, e: events.ThresholdRaised) -> None:
        self.min_count, in_order = e.min_count, self.board.db.itemset
        self.standing = {c: n for c, n in self.standing.items() if n >= e.min_count}
        self.standing |= {in_order(c): n for c, n in e.top}
        dropped = {in_order(c): n for c, n in e.dropped}
        self._draw(self.board.named, dropped)
        self.evidence.light(e.itemset)
        for itemset in dropped:
            self.board.decide(itemset)

    def on_taken(self, e: events.Taken) -> None:
        in_order = self.board.db.itemset
        self._draw([in_order(e.itemset)], partners=[*map(in_order, e.siblings)])
        self.evidence.light(e.itemset)

    def on_top_ended(self, e: events.TopEnded) -> None:
        self.min_count, self.standing = e.min_count, self.result
        title = f"The top {self.wanted.k:,}{self.wanted.lengths}"
        self._draw(title=title)
        if len(self.rows.places) < e.found:
            self.board.stage = results_stage(self.board, title, self.result.items())
        self.board.sheets = (itemsets_sheet(self.board, title, self.result.items()),)

    def _ever_listed(self) -> dict[Itemset, int]:
        pairs = [(e.itemset, e.count) for e in self.board.ahead(events.Ranked)]
        for e in self.board.ahead(events.ThresholdRaised):
            pairs += [*e.top, *e.dropped]
        return self.result | {self.board.db.itemset(c): n for c, n in dict(pairs).items()}

    def _draw(
        self,
        named: Sequence[Itemset] = (),
        passing: Mapping[Itemset, int] = {},
        partners: Sequence[Itemset] = (),
        title: str = SO_FAR,
    ) -> None:
        """The `passing` itemsets are listed for this step only."""
        counts = {**self.standing, **passing}
        listed = sorted(counts, key=lambda itemset: -counts[itemset])
        top = [c for c in listed if self._style(c, counts[c]) == "frequent"]
        with self.canvas.redraw():
            heading = f"{title}: {many(len(top), 'itemset')}"
            self.canvas.text("title", (EDGE, 11), heading, "heading")
            self.rows.lay(listed, [*named, *top[-1:], *partners] if named else ())
            self.rows.head_counts()
            for itemset, place in self.rows.places.items():
                style, count = self._style(itemset, counts[itemset]), counts[itemset]
                mark = "ring" if itemset in named else "thick" if itemset in partners else ""
                self.rows.frame(itemset, f"{style} {mark}".strip())
                self.rows.count(itemset, count)
                if count:
                    bar = Rect(self._x(0), place.y - BAR / 2, self._x(count) - self._x(0), BAR)
                    self.canvas.box(("bar", place.top), bar, f"{style} bar", layer=1)
            self._threshold()

    def _threshold(self) -> None:
        x, bottom = self._x(self.min_count), self.board.room.height - EDGE
        self.canvas.edge("threshold", [((x, TOP - 4), (x, bottom))], "blame", layer=2)
        left = min(x - 4, self.evidence.room - EDGE - THRESHOLD_WORDS)
        self.canvas.text("needs", (left, TOP - 12), f"threshold {self.min_count:,}", "bad")

    def _style(self, itemset: Itemset, count: int) -> str:
        if count < self.min_count:
            return "infrequent"
        return "frequent" if len(itemset) >= self.wanted.min_length else "candidate"

    def _x(self, count: int) -> float:
        return EDGE + self.rows.width + APART + self.length * min(1, count / self.most)
