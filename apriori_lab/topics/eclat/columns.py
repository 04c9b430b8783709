"""Where the outline's names, dots and counts stand."""

from collections.abc import Sequence

from ...data.items import Item
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, PADDING, Rect, node_height
from ...engine.scene import HALL
from ...engine.wrapping import fitted, words
from ...shapes.names import Names, widest
from .rows import FOLD

HEAD, GAP = 24, 14  # the height of the titles; the space between columns
LEAST_TREE, LEAST_LISTS = 210, 110  # which have room for a title, and for a note
LEAST_INDENT, MOST_INDENT = 14, 72
LEAST_PITCH, MOST_PITCH = 15, 48
LEAST_NAME, MOST_NAME, LONGEST_TID = 110, 320, 56


class Columns:
    """For paths of up to `depth` of some items, and up to `rows` rows, in `room` pixels.

    `remarks` are the widest that will stand beside a count.
    """

    def __init__(
        self,
        board: Board,
        items: Sequence[Item],
        depth: int,
        rows: int,
        room: float,
        remarks: Sequence[str],
    ) -> None:
        db, naming = board.db, board.naming
        tids = [naming.tid(tid) for tid in db.tids] if db.watchable else []
        self.tids = _short(tids)
        counts = widest(["count", f"{len(db):,}"]) + GAP
        shared = room - 2 * EDGE - GAP - counts - widest(remarks) - GAP
        tree = shared - max(LEAST_LISTS, LEAST_PITCH * len(tids))
        spare = tree - LEAST_INDENT * (depth - 1) - 2 * PADDING
        self.fits = spare >= LEAST_NAME and tree >= LEAST_TREE

        self.names = Names(naming, items, max(LEAST_NAME, min(MOST_NAME, spare)))
        if (
            _tallest(depth, len(items), self.names.lines)
            > board.room.height - HEAD - LONGEST_TID - 8
        ):
            self.names = Names(naming, items, max(LEAST_NAME, min(MOST_NAME, spare)), 1)
        self.node = max(44, self.names.width + 2 * PADDING)
        level = shared - (widest(self.tids) + 4) * len(tids)  # what ids in one line would leave
        roomy = min(tree, level) if level >= self.node + 24 * (depth - 1) else tree - len(tids)
        self.indent = _within((roomy - self.node) / max(1, depth - 1), LEAST_INDENT, MOST_INDENT)
        self.indent = min(self.indent, self.node)

        self.left = EDGE + max(LEAST_TREE, self.indent * (depth - 1) + self.node) + GAP
        lists = shared + EDGE + GAP - self.left
        self.pitch = _within(lists / max(1, len(tids)), LEAST_PITCH, MOST_PITCH)
        self.count = self.left + max(LEAST_LISTS, self.pitch * len(tids)) + counts
        self.right = self.count + widest(remarks) + GAP

        self.tiers = 1 if widest(self.tids) + 4 <= self.pitch else 2  # ids that alternate
        self.turned = widest(self.tids) + 6 > 2 * self.pitch
        overhang = 0 if self.turned else max(0, widest(self.tids[:1]) - self.pitch) / 2
        self.before_tids = self.left - overhang
        self.top = HEAD + (widest(self.tids) if self.turned else LEADING * self.tiers) + 4
        self.height = board.room.height - self.top - EDGE
        between = self.height / max(1, rows) - node_height(self.names.lines)
        may_touch = board.room == HALL and depth == 1 and between >= 0  # so that none is folded
        self.gap = _within(between, 0 if may_touch else 2, 12)

    def x(self, position: int) -> float:
        """The middle of a basket's column."""
        return self.left + self.pitch * (position + 0.5)

    def place(self, depth: int, top: float, height: float) -> Rect:
        """Of a node."""
        return Rect(EDGE + self.indent * (depth - 1), top, self.node, height)


def _short(tids: Sequence[str]) -> list[str]:
    """Ids that fit over a column. Long ones mostly differ in their last word, or its end."""
    ends = [tid if widest([tid]) <= LONGEST_TID else _end(tid) for tid in tids]
    if len(set(ends)) == len(ends):
        return ends
    labels = fitted(tids, LONGEST_TID, 1)
    return ["".join(labels[tid]) for tid in tids]


def _end(tid: str) -> str:
    last_word = "".join(words(tid)[-1:])
    return f"…{last_word[-5:]}"


def _tallest(depth: int, items: int, lines: int) -> int:
    """A whole path and the other parent, with the folds that can come between them."""
    return (depth + 1) * (node_height(lines) + 2) + FOLD * (min(depth, items - depth) + 2)


def _within(length: float, least: int, most: int) -> int:
    return max(least, min(most, int(length)))
