"""A table with its place and its measurements, so that any format can draw it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..engine.fonts import text_width
from ..engine.scene import Scene
from ..engine.text import Text, plain_text, text
from ..engine.tracks import Clock
from ..engine.wrapping import words
from .drawing import Drawing, still
from .paragraph import LEADING, lines_of, write
from .shot import Panel, PanelRow

# In sizes of the type:
SIDE, ABOVE = 0.4, 0.16  # the space beside a cell's text, and above and below it
TO_WRITE_IN = 6  # the width of a column with nothing in it
LONGEST_WORD = 12  # a longer one may be broken
AROUND_CHINESE = 0.4  # what LibreOffice adds to a Chinese word among other text

CHINESE = re.compile("[\u2e80-\ud7af]+")  # or Japanese or Korean
_NUMBER = re.compile(r"[-−+]?[\d,./]*%?|∞|–")


@dataclass(frozen=True)
class Grid:
    """A table from its top left corner: its title if it has one, its headings and its rows."""

    table: Panel
    widths: tuple[float, ...]
    size: int
    left: float = 0
    top: float = 0

    @property
    def width(self) -> float:
        return sum(self.widths)

    @property
    def height(self) -> float:
        return self.title_height + self.heading_height + sum(self.heights)

    @property
    def title_height(self) -> float:
        return self.row_height([text(self.table.title)], [self.width]) if self.table.title else 0

    @property
    def heading_height(self) -> float:
        """Of the columns' headings. Pseudocode has none."""
        headings = list(map(text, self.table.columns))
        return self.row_height(headings, self.widths) if any(headings) else 0

    @cached_property
    def heights(self) -> list[float]:
        """Of the rows."""
        return [self.row_height(row.cells, self.widths) for row in self.table.rows]

    @cached_property
    def numeric(self) -> list[bool]:
        """For each column: has it only numbers, which stand at its right?"""
        columns = [_texts(self.table.rows, c) for c in range(len(self.widths))]
        return [any(texts) and all(map(_NUMBER.fullmatch, texts)) for texts in columns]

    def row_height(self, cells: Sequence[Text], widths: Sequence[float]) -> float:
        """Of a row whose cells wrap to these widths."""
        rooms = zip(cells, map(self.inner, widths), strict=True)
        lines = max(len(lines_of(plain_text(cell), room, self.size)) for cell, room in rooms)
        return self.size * (LEADING * lines + 2 * ABOVE)

    def inner(self, width: float) -> float:
        """The room for text in a column."""
        return width - 2 * SIDE * self.size

    def drawn(self) -> Drawing:
        """The table as shapes, where it stands."""
        scene, y, table = Scene(Clock(), margin=0), self.top, self.table
        if table.title:
            corner = self.left + SIDE * self.size, y + ABOVE * self.size
            write(scene, text(table.title), corner, self.inner(self.width), self.size)
            y += self.title_height
        if height := self.heading_height:
            self._band(scene, y, height, "band bar")
            self._row(scene, list(map(text, table.columns)), y)
            y += height
            scene.edge([((self.left, y), (self.left + self.width, y))], "branch")
        for row, height in zip(table.rows, self.heights, strict=True):
            if row.lit:
                self._band(scene, y, height, "wash about")
            self._row(scene, row.cells, y)
            y += height
            if not table.is_code:
                scene.edge([((self.left, y), (self.left + self.width, y))], "ruled")
        scene.reach((self.left + self.width, y + 1))
        return still(scene)

    def _band(self, scene: Scene, top: float, height: float, style: str) -> None:
        centre = self.left + self.width / 2, top + height / 2
        scene.box(centre, self.width, style=style, height=height, layer=0)

    def _row(self, scene: Scene, cells: Sequence[Text], top: float) -> None:
        x = self.left + SIDE * self.size
        for cell, width, numeric in zip(cells, self.widths, self.numeric, strict=True):
            spare = self.inner(width) - text_width(plain_text(cell), self.size)
            if cell:
                corner = x + (max(0, spare) if numeric else 0), top + ABOVE * self.size
                write(scene, cell, corner, self.inner(width), self.size)
            x += width


def measured(table: Panel, size: int, width: float) -> Grid:
    """A table whose widest columns wrap, if that makes it fit a width."""
    if not table.columns:
        table = _numbered(table)
    least, widths = column_ranges(table, size)
    if sum(widths) > width:
        low, high = 0.0, max(widths)  # search for the width past which a column wraps
        while high - low > 1:
            cap = (low + high) / 2
            total = sum(max(a, min(b, cap)) for a, b in zip(least, widths, strict=True))
            low, high = (cap, high) if total <= width else (low, cap)
        widths = [max(a, min(b, low)) for a, b in zip(least, widths, strict=True)]
    lacking = min(width, text_width(table.title, size) + 2 * SIDE * size + 1) - sum(widths)
    widths[widths.index(max(widths))] += max(0, lacking)
    return Grid(table, tuple(widths), size)


def column_ranges(table: Panel, size: int) -> tuple[list[float], list[float]]:
    """Each column's width if it wraps at every word, and if it does not wrap at all."""
    least, most, sides = [], [], 2 * SIDE * size + 3
    for column, heading in enumerate(table.columns or [""]):
        cells = _texts(table.rows, column)
        texts = {heading, *cells}
        widest = max(text_width(cell, size) + padding(cell) * size for cell in texts)
        word = max((text_width(w, size) for cell in texts for w in words(cell)), default=0)
        least.append(min(word, LONGEST_WORD * size) + sides)
        most.append(max(widest, 0 if any(cells) else TO_WRITE_IN * size) + sides)
    return least, most


def padding(words: str) -> float:
    """In sizes of the type: how much wider than measured a slide program may set them."""
    return 0 if words.isascii() else AROUND_CHINESE * len(CHINESE.findall(words))


def _numbered(code: Panel) -> Panel:
    """Pseudocode with its lines' numbers, under headings that are empty."""
    rows = (PanelRow((text(str(n)), *row.cells), row.lit) for n, row in enumerate(code.rows, 1))
    return Panel(code.title, ("", ""), tuple(rows))


def _texts(rows: Sequence[PanelRow], column: int) -> list[str]:
    return [plain_text(row.cells[column]) for row in rows]
