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
LEFT, TOP, APART = 12, 28, 10


class Example(NamedTuple):
    """An itemset, or with a `consequent` a rule. `fate` heads it, as in "pruned: 1,204"."""

    fate: str
    style: str
    itemset: Itemset
    reason: str
    consequent: Itemset = ()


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
        parts = [(self._name(example), broken(example.reason, self.room)) for example in examples]
        most = max((len(lines) for part in parts for lines in part), default=1)
        while most > 1 and _height(parts, most) > self.height:
            most -= 1
        with self.canvas.redraw():
            self.canvas.text("title", (LEFT, 11), self._cut(broken(title, self.room), 1), "heading")
            y = float(TOP)
            for number, (example, (name, reason)) in enumerate(zip(examples, parts, strict=True)):
                y = self._card(number, example, self._cut(name, most), self._cut(reason, most), y)

    def _card(self, number: int, example: Example, name: Lines, reason: Lines, y: float) -> float:
        self.canvas.text((number, "fate"), (LEFT, y + LEADING / 2), example.fate, "caption")
        rect = Rect(LEFT, y + LEADING + 3, widest(name) + 2 * PADDING, node_height(len(name)))
        itemset = self.naming.db.itemset(example.itemset + example.consequent)
        self.canvas.node(number, rect, f"{example.style} about", name, itemset=itemset)
        height = LEADING * len(reason)
        self.canvas.text((number, "reason"), (LEFT, rect.bottom + 4 + height / 2), reason)
        return rect.bottom + 4 + height + APART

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


def _height(parts: Sequence[tuple[Lines, Lines]], most: int) -> float:
    lines = sum(min(most, len(lines)) for part in parts for lines in part)
    return TOP + LEADING * lines + len(parts) * (LEADING + 12 + APART)
