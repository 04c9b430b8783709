"""Level 2: the pairs as a triangle, with each name on its two axes."""

from collections.abc import Mapping
from itertools import combinations, product

from ...data.items import Item, Itemset
from ...engine.board import Board
from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.fonts import SMALL, text_width
from ...engine.scene import PLAYER
from ...shapes.evidence import Space
from ...shapes.names import Names, widest
from .level_state import LevelState, Spotlight

TOP, GAP = 26, 3
NARROWEST, WIDEST, LOWEST, HIGHEST = 27, 128, 21, 48  # of a cell, with its gap
LONGEST, LONGEST_TURNED = 220, 126  # of a line of a name
WRAPPED = 100, 80  # the lengths of a turned line, where a slide has no height for the longest
NEEDS = 46  # the width of the last column, in MSApriori


class Triangle:
    """A cell for each pair of some items, in the row of the first."""

    folds = False

    def __init__(
        self, board: Board, items: Itemset, needs: Mapping[Item, int], title: str, space: Space
    ) -> None:
        self.canvas, self.items, self.title = Canvas(board.clock), items, title
        self.scene, self.naming = self.canvas.scene, board.naming
        self.room, self.height = space.width - 2 * EDGE - (NEEDS if needs else 0), space.height
        # A triangle that outgrows the room stays as low as it can, for the sake of its type.
        self.outgrown = space.height > board.room.height
        self.highest = LOWEST + GAP if self.outgrown else HIGHEST
        least = max(NARROWEST, text_width(f"{len(board.db):,}", SMALL) + 10)
        level = (self._lay_out(cell) for cell in self._cells_for_level_names(least))
        lengths = [LONGEST_TURNED] if board.room == PLAYER else [LONGEST_TURNED, *WRAPPED]
        cells = product(lengths, range(least + 20, least - 1, -4))
        turned = (self._lay_out(cell, length) for length, cell in cells)
        self.legible = any(level) or any(turned)  # with no name cut for its sake
        self.fits = self.legible or self._lay_out(least, LONGEST_TURNED, whole=False)
        self.key = Names(self.naming, items, LONGEST).key

    def _cells_for_level_names(self, least: int) -> range:
        """From a width that is roomy for the longest name, down."""
        longest = Names(self.naming, self.items, LONGEST, 1).width
        return range(max(least + 60, min(WIDEST, longest + 16)), least - 1, -4)

    def _lay_out(self, cell: int, turned: int = 0, whole: bool = True) -> bool:
        """Try a width of cell. Say whether all fits; if `whole`, with no name cut for its sake.

        If the columns' names are `turned`, that is the length of their lines.
        """
        naming, sides = self.naming, len(self.items) - 1
        self.cell, self.turned = cell, turned
        if turned:
            self.heads = Names(naming, self.items[1:], turned, min(3, cell // LEADING))
        else:
            self.heads = Names(naming, self.items[1:], cell - 8, 4 if sides < 6 else 2)
        self.top = TOP + (self.heads.width if turned else LEADING * self.heads.lines) + 5
        self.pitch = min(self.highest, (self.height - self.top - EDGE) // sides)
        spare = self.room - cell * sides - 10
        if (
            spare < 30
            or self.pitch < LOWEST
            or not (turned == LONGEST_TURNED or self.heads.whole_words)
        ):
            return False
        # Each row starts further right than the last, and so has more room for its name.
        for room in (LONGEST, spare) if spare < LONGEST else (LONGEST,):
            self.names = Names(naming, self.items, room, int(self.pitch // LEADING))
            widths = (widest(self.names.of[item]) for item in self.items[:-1])
            left = max(width - cell * row for row, width in enumerate(widths))
            self.left = EDGE + left + 10
            if left <= spare and self.names.lines * LEADING <= self.pitch:
                return not whole or room == LONGEST or self.names.whole_words
        return False

    def draw(self, level: LevelState, spotlight: Spotlight) -> None:
        about = {item for itemset in spotlight.marks for item in itemset if len(itemset) == 1}
        pair = spotlight.candidate
        rows, columns = (pair[:1], pair[1:]) if pair else (about, about)
        with self.canvas.redraw():
            self.canvas.text("title", (EDGE, 11), self.title, "heading")
            for number, item in enumerate(self.items[:-1]):
                self._row_name(number, item, item in rows, level)
            for number, item in enumerate(self.items[1:]):
                self._column_name(number, item, item in columns)
            for (row, a), (column, b) in combinations(enumerate(self.items), 2):
                self._cell((a, b), row, column - 1, level, spotlight)

    def _row_name(self, row: int, item: Item, lit: bool, level: LevelState) -> None:
        y = self.top + self.pitch * (row + 0.5)
        at, style = (self.left + self.cell * row - 6, y), _name_style(lit)
        self.canvas.text(
            ("row", item), at, self.names.of[item], style, anchor="end", itemset=(item,)
        )
        if level.needs:
            x = self.left + self.cell * (len(self.items) - 1) + NEEDS / 2
            self.canvas.text("needs", (x, self.top - 12), "needs", "caption", anchor="middle")
            self.canvas.text(
                ("need", item), (x, y), f"{level.needs[item]:,}", style, anchor="middle"
            )

    def _column_name(self, column: int, item: Item, lit: bool) -> None:
        lines, style = self.heads.of[item], _name_style(lit)
        x, bottom = self.left + self.cell * (column + 0.5), self.top - 4
        if self.turned:
            self.canvas.upwards(("column", item), (x, bottom), lines, style, itemset=(item,))
        else:
            at = x, bottom - LEADING * len(lines) / 2
            self.canvas.text(("column", item), at, lines, style, anchor="middle", itemset=(item,))

    def _cell(
        self, pair: Itemset, row: int, column: int, level: LevelState, light: Spotlight
    ) -> None:
        left, top = self.left + self.cell * column, self.top + self.pitch * row
        rect = Rect(left + GAP / 2, top + GAP / 2, self.cell - GAP, self.pitch - GAP)
        state, mark = level.candidates.get(pair), light.marks.get(pair, "")
        if state is None:
            self.canvas.box(pair, rect, f"unmade {mark}", itemset=pair)
        else:
            text = "✗" if state.style == "pruned" else state.counted
            if self.outgrown and state.style == "candidate" and "ring" in light.marks.values():
                text = ""  # in small type, the counts that await their verdict would hide this one
            style = "candidate plain" if state.style == "candidate" else state.style
            self.canvas.box(pair, rect, f"{style} {mark}", text, itemset=pair)


def _name_style(lit: bool) -> str:
    return "wash about" if lit else "caption"
