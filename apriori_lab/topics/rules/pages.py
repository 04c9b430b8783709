"""The rules of the itemsets of one size, a page at a time, with the current rule's working."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from ...data.items import Itemset
from ...data.words import many
from ...engine.board import Board
from ...engine.canvas import EDGE, PADDING, Canvas, Rect
from ...engine.scene import Box
from ...shapes.evidence import Evidence
from ...shapes.folding import FOLD, folded
from ...shapes.names import widest
from .goal import Goal
from .rows import Fate, RuleRows
from .splits import Split, splits
from .working import WORKING_HEIGHT, Working, WorkingPane

LEFT, HEADING, APART = 26, 20, 6  # on the left is room for the curves between rules
UNSEEN = Fate("unseen")
MOST_MARKED = 3  # rules that a step brings into view; a fold counts the other ones that fail

Slot = tuple[int, int]  # an itemset's place on the page, and a rule's among the itemset's


class RuleSpotlight(NamedTuple):
    """What a step is about. The `marks` are in order of need, for there may not be room for all."""

    marks: Mapping[Split, str] = {}
    curves: Sequence[tuple[Split, Split, str]] = ()
    working: Working | None = None
    beneath: Collection[Split] = ()  # the rules that fail with this one
    near: Sequence[Split] = ()  # to have in view too, if there is room


class RulePages:
    """Itemsets follow one another down a page. One that is too long for a page folds."""

    def __init__(
        self,
        board: Board,
        itemsets: Sequence[Itemset],
        fates: Sequence[Fate],
        goal: Goal,
        evidence: Evidence,
    ) -> None:
        room = self.room = evidence.room
        self.naming, self.itemsets = board.naming, itemsets
        self.height = board.room.height - EDGE - WORKING_HEIGHT
        self.canvas = Canvas(board.clock)  # for the headings
        self.scene = self.canvas.scene
        part = partial(Canvas, board.clock, self.scene)
        self.overlay, self.working = part(), WorkingPane(self.scene, room, bool(evidence.scenes))
        self.canvases: defaultdict[Slot, Canvas] = defaultdict(part)  # one for each row
        self.rules = {itemset: list(splits(itemset, goal.consequents)) for itemset in itemsets}
        every = [rule for rules in self.rules.values() for rule in rules]
        self.rows = RuleRows(board.naming, every, fates, goal.min_confidence, room - LEFT - EDGE)
        self.gap = 4 if len(itemsets[0]) < 4 else 2
        self.heights = {
            itemset: [self.rows.height(rule) + self.gap for rule in rules]
            for itemset, rules in self.rules.items()
        }
        self.fates: dict[Split, Fate] = {}
        self.decided: dict[Split, int] = {}
        self.page: list[Itemset] = []  # the last is the current one
        self.bottom = 0.0  # of the page, where the working starts
        self._parts: list[int | range] = []  # of the current itemset's rules
        self._folds: list[tuple[range, float]] = []
        self._places: dict[Split, tuple[Slot, float]] = {}  # each one's slot and top
        self._nodes: dict[Split, Box] = {}
        self._changed: dict[Split, None] = {}  # in the order of their changes

    def take(self, itemset: Itemset) -> None:
        """Start on an itemset: under those before it, or on a new page."""
        self.page = [*self.page, itemset]
        if self._height(self.page) > self.height:
            self.page = [itemset]
        self._parts = []
        self.bottom = min(self.height, self._height(self.page))
        self._row_of = {rule: row for row, rule in enumerate(self.rules[itemset])}

    def write(self, rule: Split, fate: Fate, decided: bool = False) -> None:
        """Change how a rule stands. The step that `decided` it is where a click on it goes."""
        if fate != self.fates.get(rule):
            self.fates[rule], self._changed[rule] = fate, None
        if decided:
            self.decided[rule] = self.scene.clock.now

    def draw(self, spotlight: RuleSpotlight) -> None:
        """Most steps leave the rows where they are, and then only those that changed are drawn."""
        parts = self._in_view([*islice(spotlight.marks, MOST_MARKED), *spotlight.near])
        if parts != self._parts:
            self._parts = parts
            self._lay_out()
        for rule in filter(self._places.__contains__, self._changed):
            self._draw_row(rule)
        self._changed = {}
        for rule, mark in spotlight.marks.items():
            if rule in self._places:
                self._nodes[rule].track.flash(mark)
        with self.overlay.redraw():
            self._draw_folds(spotlight.beneath)
            with self.overlay.working():
                self._draw_curves(spotlight.curves)
        self.working.draw(spotlight.working, self.bottom)

    def _height(self, itemsets: Sequence[Itemset]) -> float:
        return sum(HEADING + sum(self.heights[itemset]) + APART for itemset in itemsets) - APART

    def _in_view(self, marked: Collection[Split]) -> list[int | range]:
        """As many of the marked rules as there is room for; and no change, if they are in view."""
        heights, room = self.heights[self.page[-1]], self.height - HEADING
        wanted, used = set[int](), FOLD
        for row in map(self._row_of.__getitem__, dict.fromkeys(marked)):
            more = heights[row] + (FOLD if wanted.isdisjoint((row - 1, row + 1)) else 0)
            if used + more > room and wanted:
                break
            wanted.add(row)
            used += more
        if self._parts and wanted.issubset(self._parts):
            return self._parts
        # Rules are made and tested from the top down, so those that follow will be wanted next.
        for row in [row + ahead for ahead in range(1, room // FOLD) for row in sorted(wanted)]:
            if row < len(heights) and row not in wanted and used + heights[row] <= room:
                wanted.add(row)
                used += heights[row]
        return folded(heights, wanted, room)

    def _lay_out(self) -> None:
        before, self._places, self._folds, y = self._places, {}, [], 0.0
        with self.canvas.redraw():
            for place, itemset in enumerate(self.page):
                self._draw_heading(place, itemset, y)
                y = top = y + HEADING
                rules, current = self.rules[itemset], itemset == self.page[-1]
                for part in self._parts if current else range(len(rules)):
                    if isinstance(part, range):
                        self._folds.append((part, y))
                        y += FOLD
                        continue
                    self._places[rules[part]] = (place, part), y
                    y += self.heights[itemset][part]
                self.rows.draw_minconf(self.canvas, place, Rect(LEFT, top, 0, y - top - self.gap))
                y += APART
        moved = (rule for rule, place in self._places.items() if place != before.get(rule))
        self._changed |= dict.fromkeys(moved)
        in_use = {slot for slot, _ in self._places.values()}
        for slot, _ in before.values():
            if slot not in in_use:
                with self.canvases[slot].redraw():
                    pass  # with nothing in it

    def _draw_heading(self, place: int, itemset: Itemset, y: float) -> None:
        title = f"Rules of {self.naming.basket(itemset)}"
        among = f"{self.itemsets.index(itemset) + 1:,} of {len(self.itemsets):,}"
        progress = f"{len(itemset)}-itemset {among}"
        width = self.room - LEFT - EDGE
        if widest([title]) + widest([progress]) + 2 * PADDING > width:
            progress = among
        if widest([title]) + widest([progress]) + 2 * PADDING > width:
            title = f"Rules of these {len(itemset)} items"
        self.canvas.text((place, "title"), (LEFT, y + 9), title, "heading", itemset=itemset)
        if itemset == self.page[-1]:
            right = LEFT + max(self.rows.width, widest([title]) + widest([progress]) + 2 * PADDING)
            self.canvas.text("progress", (right, y + 9), progress, "caption", anchor="end")

    def _draw_row(self, rule: Split) -> None:
        slot, top = self._places[rule]
        canvas = self.canvases[slot]
        with canvas.redraw():
            node = self.rows.draw(canvas, slot, rule, self.fates.get(rule, UNSEEN), LEFT, top)
        node.decided, self._nodes[rule] = self.decided.get(rule), node

    def _draw_folds(self, beneath: Collection[Split]) -> None:
        fallen = [self._row_of[rule] for rule in beneath]
        for number, (rows, y) in enumerate(self._folds):
            words, style = f"… {many(len(rows), 'more rule')}", "caption"
            if lost := sum(row in rows for row in fallen):
                words, style = f"{words}: {lost:,} ruled out by it", "bad about"
            place = Rect(LEFT + PADDING, y, self.room - LEFT - PADDING - EDGE, FOLD - 3)
            self.overlay.line(("fold", number), place, style, words)

    def _draw_curves(self, curves: Sequence[tuple[Split, Split, str]]) -> None:
        for start, end, style in curves:
            if start in self._places and end in self._places:
                y0, y1 = (self._places[r][1] + self.rows.height(r) / 2 for r in (start, end))
                reach = min(2 * (LEFT - EDGE), 14 + abs(y1 - y0) / 5)
                curve = (LEFT, y0), (LEFT - reach, (y0 + y1) / 2), (LEFT, y1)
                self.overlay.edge(("curve", y0), [curve], style)
