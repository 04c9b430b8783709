"""A rule as a row: its sides by name, its two counts, a bar against minconf, and its fate."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from ...data.thresholds import percent
from ...engine.canvas import LEADING, PADDING, Canvas, Rect, node_height
from ...engine.naming import Naming
from ...engine.scene import Box, Entry
from ...engine.wrapping import Lines
from ...shapes.names import Names, rule_lines, widest
from .splits import Split

MOST_LINES = 5  # of a rule, so that two parents and their candidate are in view together
ARROW, COMMA, APART = 16, 5, 8  # widths
SHORTEST_BAR, LONGEST_BAR, THICKNESS = 60, 180, 12
INKS = {"frequent": "good", "infrequent": "bad", "pruned": "bad", "ruled-out": "bad", "lost": "bad"}


class Fate(NamedTuple):
    """How a rule stands. One that was evaluated has the two counts of its confidence."""

    style: str
    words: str = ""
    both: int = 0
    base: int = 0

    @property
    def fraction(self) -> str:
        return f"{self.both:,}/{self.base:,}" if self.base else ""


def minconf_entry(min_confidence: Fraction) -> Entry:
    """The legend's entry for the line that the bars are set against."""
    return Entry("blame", f"minconf {percent(min_confidence)}", line=True)


def written(naming: Naming, rules: Sequence[Split], room: float) -> tuple[dict[Split, Lines], str]:
    """Each rule in lines, and the key. Names are shortened only if a rule would be too high."""
    items = naming.db.itemset({item for rule in rules for side in rule for item in side})
    inner = room - ARROW
    for names_in_a_line, most_lines in (1, 2), (1, 1), (2, 1), (3, 1), (4, 1):
        names = Names(naming, items, inner / names_in_a_line - 2 * COMMA, most_lines)
        side = cache(partial(names.itemset, room=inner, shorten=names_in_a_line > 1))
        lines = {rule: rule_lines(side(rule[0]), side(rule[1]), room) for rule in rules}
        if max(map(len, lines.values())) <= MOST_LINES:
            break
    return lines, names.key


class RuleRows:
    """The columns for some rules and their `fates`, within a room. The bars take what is spare."""

    def __init__(
        self,
        naming: Naming,
        rules: Sequence[Split],
        fates: Sequence[Fate],
        min_confidence: Fraction,
        room: float,
    ) -> None:
        self.threshold = float(min_confidence)
        self.fraction_width = widest(fate.fraction for fate in fates)
        self.words_width = widest(fate.words for fate in fates)
        beside = 2 * PADDING + APART + self.fraction_width
        self.lines, self.key = written(naming, rules, room - beside - APART - self.words_width)
        self.text_width = widest({line for lines in self.lines.values() for line in lines})
        self.node_width = self.text_width + beside
        self.least_width = self.node_width + APART + self.words_width
        self.stretch(room)

    def stretch(self, room: float) -> None:
        """Give the bars what is left of a room, if that is enough."""
        spare = int(room - self.least_width - APART)
        self.bar = min(spare, LONGEST_BAR) if spare >= SHORTEST_BAR else 0
        self.width = self.least_width + (self.bar + APART if self.bar else 0)

    def height(self, rule: Split) -> int:
        return node_height(len(self.lines[rule]))

    def draw(
        self, canvas: Canvas, slot: Hashable, rule: Split, fate: Fate, left: float, top: float
    ) -> Box:
        """Draw a row, and give its node. Rows that take turns in a `slot` share their texts.

        A rule that is never evaluated has no scale, for an empty one would read as 0%.
        """
        rect = Rect(left, top, self.node_width, self.height(rule))
        node = canvas.box(rule, rect, fate.style, itemset=rule.antecedent)
        for number, line in enumerate(self.lines[rule]):
            place = Rect(left + PADDING, top + 2.5 + LEADING * number, self.text_width, LEADING)
            canvas.line((slot, number), place, f"{fate.style} bare", line)
        middle = rect.y - LEADING / 2
        if fate.base:
            width = self.fraction_width
            place = Rect(rect.right - PADDING - width, middle, width, LEADING)
            canvas.line((slot, "counts"), place, "count", fate.fraction, anchor="end")
        if self.bar and (fate.base or fate.style == "candidate"):
            length = round(self.bar * fate.both / (fate.base or 1), 1)
            x, y = rect.right + APART, rect.y - THICKNESS / 2
            if length < self.bar:
                canvas.box((slot, "scale"), Rect(x, y, self.bar, THICKNESS), "unseen bar", layer=0)
            if fate.base:
                canvas.box(
                    (slot, "bar"), Rect(x, y, length, THICKNESS), f"{fate.style} bar", layer=1
                )
        if fate.words:
            place = Rect(left + self.width - self.words_width, middle, self.words_width, LEADING)
            canvas.line((slot, "fate"), place, INKS.get(fate.style, "caption"), fate.words)
        return node

    def draw_minconf(self, canvas: Canvas, key: Hashable, rows: Rect) -> None:
        """The line across the bars of some rows."""
        if self.bar:
            x = rows.left + self.node_width + APART + self.bar * self.threshold
            canvas.edge((key, "minconf"), [((x, rows.top), (x, rows.bottom))], "blame", layer=2)
