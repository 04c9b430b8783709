"""Beside a large run's totals: one real example of each fate, with its reason."""

from collections.abc import Sequence
from typing import NamedTuple

from ..data.items import Itemset
from ..engine.board import Board
from ..engine.canvas import EDGE, LEADING, PADDING, Canvas, Rect, node_height
from ..engine.wrapping import Lines, broken
from .names import Names, rule_lines, widest

EXAMPLES_WIDTH = 460  # where there is room
BESIDE = 370  # the least that the examples leave for the totals
LEFT, TOP, APART, CLOSE = 12, 28, 10, 8
MOST_IN_FULL = 3  # examples; more leave no room for a reason under each


class Example(NamedTuple):
    """An itemset, or with a `consequent` a rule. `fate` heads it, as in "pruned: 1,204".

    Among more than three examples, the `brief` takes the place of the reason.
    """

    fate: str
    style: str
    itemset: Itemset
    reason: str
    consequent: Itemset = ()
    brief: str = ""


def examples_width(board: Board) -> int:
    """The part of the board's room that the examples take."""
    return min(EXAMPLES_WIDTH, board.room.width - BESIDE)


class Examples:
    """A pane of some `width`, by default `examples_width`. Put its `scene` last in a stage."""

    def __init__(self, board: Board, width: float = 0) -> None:
        width, self.height = width or examples_width(board), board.room.height - EDGE
        self.naming, self.canvas = board.naming, Canvas(board.clock)
        self.scene, self.room = self.canvas.scene, width - LEFT - EDGE

    def show(self, title: str = "", examples: Sequence[Example] = ()) -> None:
        """These, from this step on. A text that is too long for its share ends in an ellipsis."""
        crowded = len(examples) > MOST_IN_FULL
        parts = [(self._name(example), self._reason(example, crowded)) for example in examples]
        most = max((len(lines) for part in parts for lines in part), default=1)
        while most > 1 and _height(parts, most, crowded) > self.height:
            most -= 1
        card = self._brief_card if crowded else self._card
        with self.canvas.redraw():
            self.canvas.text("title", (LEFT, 11), self._cut(broken(title, self.room), 1), "heading")
            y = float(TOP)
            for number, (example, (name, reason)) in enumerate(zip(examples, parts, strict=True)):
                y = card(number, example, self._cut(name, most), self._cut(reason, most), y)

    def _card(self, number: int, example: Example, name: Lines, reason: Lines, y: float) -> float:
        self.canvas.text((number, "fate"), (LEFT, y + LEADING / 2), example.fate, "caption")
        rect = self._node(number, example, name, y + LEADING + 3)
        height = LEADING * len(reason)
        self.canvas.text((number, "reason"), (LEFT, rect.bottom + 4 + height / 2), reason)
        return rect.bottom + 4 + height + APART

    def _brief_card(
        self, number: int, example: Example, name: Lines, brief: Lines, y: float
    ) -> float:
        """The reason stands beside the fate."""
        height = LEADING * len(brief)
        self.canvas.text((number, "fate"), (LEFT, y + LEADING / 2), example.fate, "caption")
        self.canvas.text((number, "reason"), (LEFT + _indent(example), y + height / 2), brief)
        return self._node(number, example, name, y + height + 3).bottom + CLOSE

    def _node(self, number: int, example: Example, name: Lines, top: float) -> Rect:
        rect = Rect(LEFT, top, widest(name) + 2 * PADDING, node_height(len(name)))
        itemset = self.naming.db.itemset(example.itemset + example.consequent)
        self.canvas.node(number, rect, f"{example.style} about", name, itemset=itemset)
        return rect

    def _reason(self, example: Example, crowded: bool) -> Lines:
        if crowded:
            return broken(example.brief, self.room - _indent(example))
        return broken(example.reason, self.room)

    def _name(self, example: Example) -> Lines:
        room = self.room - 2 * PADDING - 24
        names = Names(self.naming, example.itemset + example.consequent, room - 5)
        lines = names.itemset(example.itemset, room)
        if not example.consequent:
            return lines
        return rule_lines(lines, names.itemset(example.consequent, room), room)

    def _cut(self, lines: Lines, most: int) -> Lines:
        if len(lines) <= most:
            return lines
        last, *_ = broken(lines[most - 1], self.room - 2 * PADDING - 24)
        return *lines[: most - 1], f"{last} …"


def _indent(example: Example) -> float:
    return widest([example.fate]) + APART


def _height(parts: Sequence[tuple[Lines, Lines]], most: int, crowded: bool) -> float:
    lines = sum(min(most, len(lines)) for part in parts for lines in part)
    around = 8 + CLOSE if crowded else LEADING + 12 + APART
    return TOP + LEADING * lines + len(parts) * around
