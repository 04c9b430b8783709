"""The last picture of rule generation: the most confident of the rules that were kept."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from heapq import nsmallest

from ...data.items import Itemset
from ...data.thresholds import percentage
from ...data.words import many
from ...engine.board import Board, View, Worksheet
from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.scene import Stage
from ...engine.wrapping import broken
from ...limits import MOST_RULES_LISTED, MOST_SHEET_ROWS
from ...shapes.folding import FOLD
from . import events
from .algorithm import Found
from .narration import RulesNarrator
from .rows import Fate, RuleRows, minconf_entry
from .splits import Split

TITLE = "Confidence of the rules kept"
TOP, GAP, APART = 28, 4, 24


def by_confidence(rule: Found) -> tuple[float, int]:
    """Sorts the most confident first, and of those the commonest."""
    _, _, count, base = rule
    return -count / base, -count


class RulesResultView(View):
    """In as many columns as are needed and fit. The last line says what is left out."""

    def __init__(
        self,
        board: Board,
        found: Sequence[Found],
        support: Mapping[Itemset, int],
        narrator: RulesNarrator,
    ) -> None:
        self.board, self.found, self.narrator = board, found, narrator
        self.support, self.min_confidence = support, narrator.min_confidence

    def on_rules_started(self, e: events.RulesStarted) -> None:
        if not e.itemsets:
            self.board.stage = self._nothing(f"{self.narrator.no_itemset}, so there is no rule.")

    def on_rules_ended(self, e: events.RulesEnded) -> None:
        top = nsmallest(MOST_RULES_LISTED + 1, self.found, by_confidence)
        fates = {Split(*rule[:2]): self._fate(rule) for rule in top}
        self.board.sheets = (self._sheet(top[:MOST_SHEET_ROWS]),)
        if fates:
            self.board.stage = self._kept(fates)
        elif e.possible:
            rule = "allowed rule" if self.narrator.chosen else "rule"
            self.board.stage = self._nothing(f"No {rule} reaches {self.narrator.goal.thresholds}.")

    def _fate(self, rule: Found) -> Fate:
        _, _, count, base = rule
        return Fate("frequent", " · lift ".join(self._values(rule)), count, base)

    def _values(self, rule: Found) -> list[str]:
        """Its confidence; and its lift, if that was tested."""
        _, _, count, base = rule
        values = [self._percentage(count, base)]
        if self.narrator.by_lift:
            _, lift = self.narrator.lift(rule, self.support)
            values.append(lift.split()[-1])
        return values

    def _nothing(self, words: str) -> Stage:
        canvas = Canvas(self.board.clock)
        canvas.text("title", (EDGE, 11), "No rule is kept", "heading")
        lines = broken(words, self.board.room.width - 2 * EDGE)
        canvas.text("why", (EDGE, TOP + 10 + LEADING * (len(lines) - 1) / 2), lines, "name about")
        return Stage("No rule is kept", (canvas.scene,))

    def _kept(self, fates: dict[Split, Fate]) -> Stage:
        canvas, rules = Canvas(self.board.clock), list(fates)
        width, height = self.board.room.width - 2 * EDGE, self.board.room.height
        rows = RuleRows(self.board.naming, rules, list(fates.values()), self.min_confidence, width)
        most = max(1, (width + APART) // (rows.least_width + APART))
        columns = _columns(rules[:MOST_RULES_LISTED], rows, height)[:most]
        pitch = (width + APART) / len(columns)
        rows.stretch(pitch - APART)
        order = ", the most confident first" if len(self.found) > 1 else ""
        lift = (
            f", with a lift of {self.narrator.goal.least_lift} or more"
            if self.narrator.by_lift
            else ""
        )
        title = f"Rules kept{lift}: {len(self.found):,}{order}"
        canvas.text("title", (EDGE, 11), title, "heading")
        for number, column in enumerate(columns):
            left, y = EDGE + number * min(pitch, rows.width + 2 * APART), TOP
            for rule in column:
                rows.draw(canvas, rule, rule, fates[rule], left, y)
                y += rows.height(rule) + GAP
            rows.draw_minconf(canvas, number, Rect(left, TOP, 0, y - GAP - TOP))
        shown = sum(map(len, columns))
        if abridged := shown < len(self.found):
            first = fates[rules[shown]]
            words = self._left_out(
                len(self.found) - shown, self._percentage(first.both, first.base)
            )
            canvas.text("more", (EDGE, canvas.scene.height + 8), words, "caption")
        legend = (minconf_entry(self.min_confidence),)
        return Stage(TITLE, (canvas.scene,), legend, rows.key, abridged=abridged)

    def _left_out(self, number: int, highest: str) -> str:
        _, _, count, base = min(self.found, key=lambda rule: rule[2] / rule[3])
        lowest = self._percentage(count, base)
        span = f"of {lowest}" if lowest == highest else f"from {highest} down to {lowest}"
        return f"… and {many(number, 'more rule')}, with a confidence {span}"

    def _percentage(self, count: int, base: int) -> str:
        return percentage(Fraction(count, base), self.min_confidence)

    def _sheet(self, rules: Sequence[Found]) -> Worksheet:
        title = "Rules"
        if len(rules) < len(self.found):
            title += f": the top {len(rules)} of {len(self.found):,}"
        sheet = self.board.sheet(
            title, "rule", "conf.", *(["lift"] if self.narrator.by_lift else [])
        )
        for rule in rules:
            sides = Split(*rule[:2])
            sheet.write(sides, self.board.naming.arrow(*sides), *self._values(rule))
        return sheet


def _columns(rules: Sequence[Split], rows: RuleRows, height: int) -> list[list[Split]]:
    columns: list[list[Split]] = [[]]
    y = TOP
    for rule in rules:
        if y + rows.height(rule) > height - EDGE - FOLD - 2 and columns[-1]:
            columns.append([])
            y = TOP
        columns[-1].append(rule)
        y += rows.height(rule) + GAP
    return columns
