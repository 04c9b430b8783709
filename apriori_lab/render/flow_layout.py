"""Where a flow's tables stand: from left to right, line after line, and page after page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..engine.canvas import Rect
from ..engine.flow import Arrow, FlowTable
from ..engine.fonts import text_width
from ..engine.text import text
from .grid import Grid, measured
from .paging import side_by_side
from .paragraph import LEADING
from .shot import Panel, PanelRow

# In sizes of the type:
SHAFT = 2.6  # from a table's top down to its arrow
BESIDE = 0.6  # between an arrow's words and a table
BETWEEN_LINES = 1.2
WIDEST, WIDEST_END, WIDEST_EMPTY = 50, 15, 22  # of a table, past which its cells wrap

SQUEEZE = 0.75  # the share of its width to which a table is wrapped, to stay on a page
FEWEST_ROWS = 5  # of a block, if a table is split so as to use what is left of a page


class Piece(NamedTuple):
    """What a page has of a table: its blocks side by side, after an arrow from `left`."""

    number: int
    grids: tuple[Grid, ...]
    arrow: Arrow | None
    left: float
    repeated: bool = False  # has the page before had it already?

    @property
    def top(self) -> float:
        return self.grids[0].top

    @property
    def right(self) -> float:
        return self.grids[-1].left + self.grids[-1].width

    @property
    def bottom(self) -> float:
        """Of the longest block, or of the words under the arrow."""
        size, below = self.grids[0].size, self.arrow.below if self.arrow else ()
        words = size * (SHAFT + 0.2 + LEADING * len(below)) if self.arrow else 0
        return self.top + max(words, *(grid.height for grid in self.grids))


@dataclass
class Layout:
    """Pages that are filled one table at a time. No row is left out."""

    tables: Sequence[FlowTable]
    area: Rect
    size: int
    pages: list[list[Piece]] = field(default_factory=lambda: [[]])

    @property
    def filled(self) -> list[list[Piece]]:
        """The pages that have anything."""
        return [page for page in self.pages if page]

    def add(self, number: int, repeat: bool) -> None:
        """Put a table whole on this page, or else on the next; or else let it run on.

        With `repeat`, a new page starts with the table that it comes from, if both fit.
        """
        if self._fit(number, self.pages[-1]):
            return
        page: list[Piece] = []
        source = number - self.tables[number].back
        both = repeat and source >= 0 and self._fit(source, page, arrow=False)
        both = both and self._fit(number, page)
        page = [page[0]._replace(repeated=True), page[1]] if both else []
        if both or self._fit(number, page):
            self.pages.append(page)
        else:
            self._run_on(number, fresh=repeat)

    def add_together(self, numbers: Sequence[int]) -> None:
        """Put some tables on this page if all of them fit, and else start a new one."""
        page = list(self.pages[-1])
        if all(self._fit(number, page) for number in numbers):
            self.pages[-1] = page
            return
        self.pages.append([])
        for number in numbers:
            self.add(number, repeat=False)

    def add_in_line(self, number: int, new_line: bool, height: float) -> None:
        """For a page with no bounds: put a table in as many blocks of a height as it takes."""
        page, table = self.pages[-1], self.tables[number]
        place = self._below(page) if new_line else self._beside(page)
        page.append(next(self._pieces(number, _panel(table), place._replace(height=height))))

    def _fit(self, number: int, page: list[Piece], arrow: bool = True) -> bool:
        """Add a table to a page if all of it fits, and is not much wrapped to make it."""
        whole = _panel(self.tables[number])
        for place in self._beside(page), self._below(page):
            if self._has_room(number, place):
                piece, *others = self._pieces(number, whole, place, arrow)
                rows = [len(grid.table.rows) for grid in piece.grids]
                tidy = len(rows) == 1 or rows[0] >= FEWEST_ROWS
                if tidy and not others and sum(rows) == len(whole.rows) and self._inside(piece):
                    page.append(piece)
                    return True
        return False

    def _run_on(self, number: int, fresh: bool) -> None:
        """Start in what is left of this page, unless a `fresh` one is wanted."""
        rest, page = _panel(self.tables[number]), self.pages[-1]
        spare = [] if fresh else [self._beside(page), self._below(page)]
        started = False
        for place in (place for place in spare if self._has_room(number, place)):
            piece, *others = self._pieces(number, rest, place)
            if len(piece.grids[0].table.rows) >= FEWEST_ROWS and self._inside(piece):
                page.append(piece)
                rest, started = _rest(rest, others), True
                break
        while rest.rows:
            piece, *others = self._pieces(number, rest, self.area, not started, started)
            self.pages.append([piece])
            rest, started = _rest(rest, others), True

    def _pieces(
        self, number: int, panel: Panel, place: Rect, arrow: bool = True, started: bool = False
    ) -> Iterator[Piece]:
        """Some rows of a table in a place, and what more places like it would have."""
        table, size = self.tables[number], self.size
        shown = table.arrow if arrow and number else None
        left = place.left + self._length(shown)
        room = Rect(left, place.top, place.right - left, place.height)
        onward = f"{table.title}, cont."
        whole = Grid(panel, self._measured(table, room.width).widths, size, top=place.top)
        for grids in side_by_side(whole, room, apart=size):
            blocks, x = list[Grid](), left
            for grid in grids:
                title = onward if (started or blocks) and table.level else table.title
                blocks.append(replace(grid, table=grid.table._replace(title=title), left=x))
                x += grid.width + size
            yield Piece(number, tuple(blocks), shown, place.left)

    def _measured(self, table: FlowTable, width: float) -> Grid:
        panel = _panel(table)
        widest = WIDEST_END if table.end else WIDEST_EMPTY if table.sample else WIDEST
        if table.sample:
            sample = PanelRow(tuple(text(cell or "0") for cell in table.sample))
            panel = panel._replace(rows=(sample, *panel.rows))
        return measured(panel, self.size, min(width, widest * self.size))

    def _has_room(self, number: int, place: Rect) -> bool:
        """Is a place wide enough for a table, with no more wrapping than a page would need?"""
        table = self.tables[number]
        length = self._length(table.arrow if number else None)
        roomy = self._measured(table, self.area.width - length).width
        return place.width - length >= SQUEEZE * roomy and place.height > 4 * self.size

    def _inside(self, piece: Piece) -> bool:
        return piece.right <= self.area.right + 1 and piece.bottom <= self.area.bottom + 1

    def _length(self, arrow: Arrow | None) -> float:
        if arrow is None:
            return 0
        widths = (text_width(line, self.size) for line in (*arrow.above, *arrow.below))
        return max(widths, default=2 * self.size) + 2 * BESIDE * self.size

    def _beside(self, page: list[Piece]) -> Rect:
        return self._from(page[-1].right, page[-1].top) if page else self.area

    def _below(self, page: list[Piece]) -> Rect:
        if not page:
            return self.area
        bottom = max(piece.bottom for piece in page)
        return self._from(self.area.left, bottom + BETWEEN_LINES * self.size)

    def _from(self, left: float, top: float) -> Rect:
        return Rect(left, top, self.area.right - left, self.area.bottom - top)


def _panel(table: FlowTable) -> Panel:
    rows = (PanelRow(cells, number in table.lit) for number, cells in enumerate(table.rows))
    return Panel(table.title, table.columns, tuple(rows))


def _rest(panel: Panel, pieces: Sequence[Piece]) -> Panel:
    rows = (row for piece in pieces for grid in piece.grids for row in grid.table.rows)
    return panel._replace(rows=tuple(rows))
