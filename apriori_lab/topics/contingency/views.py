"""A contingency table beside its mosaic; and as it fills, beside its baskets."""

from collections.abc import Mapping

from ...data.digits import apart
from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.canvas import EDGE, LEADING, Canvas, Rect
from ...engine.scene import PLAYER, WIDTH, Entry, Room, Stage, at_most
from ...engine.tracks import Clock
from ...engine.wrapping import broken
from ...measures.cells import Cells
from ...shapes.evidence import Evidence, spaces
from ...shapes.sheets import baskets_sheet
from . import events
from .checklist import Checklist
from .grid import MOST_LINES, TOP, CellGrid
from .mosaic import INDEPENDENT, Mosaic
from .narration import CELL_NAMES

TITLE = "Contingency table"
IN_BASKETS = (
    Entry("wash", "basket with both sides"),
    Entry("wash-outline", "with the antecedent only"),
)
EXPECTED = "In brackets: the counts expected under independence"
TABLE_WIDTH, APART = 480, 20  # of a table that has its mosaic beside it
MOSAIC_WIDTH = 320  # at least
AROUND_HEADINGS = 114  # the height of a table with its key, but for three of its headings
KEY = 37  # the height of that key


def expected_notes(cells: Cells) -> list[str]:
    """The counts under independence, each told apart from the count that was observed."""
    return [
        f"({apart(expected, observed, 0, places=0 if expected.denominator == 1 else 1)})"
        for observed, expected in zip(cells, cells.expected(), strict=True)
    ]


def blank_table(a: str, b: str) -> Stage:
    """A table with no numbers, and room for any."""
    grid = CellGrid(Clock(), [(a, b)], 1_000_000, WIDTH, note="(1,000,000)")
    grid.write(a, b)
    return Stage(TITLE, (grid.scene,))


def table_stage(cells: Cells, a: str, b: str, room: Room) -> Stage:
    """A table, with the counts expected under independence, beside its mosaic."""
    stage = _table_within(cells, a, b, room)
    return stage if _fits(stage, room) else _table_within(cells, a, b, at_most(room))


def _fits(stage: Stage, room: Room) -> bool:
    width, height = stage.size
    return width <= room.width and height <= room.height


def _table_within(cells: Cells, a: str, b: str, room: Room) -> Stage:
    """A slide's legend has one line, so there the key stands under the table."""
    notes, canvas = expected_notes(cells), Canvas(Clock())
    width = min(TABLE_WIDTH, room.width - MOSAIC_WIDTH - APART - EDGE)
    most = MOST_LINES if room == PLAYER else (room.height - AROUND_HEADINGS) // (3 * LEADING)
    grid = CellGrid(Clock(), [(a, b)], sum(cells), width, max(notes, key=len), most)
    grid.write(a, b, cells, notes)
    if room != PLAYER:
        lines = broken(EXPECTED, grid.scene.width - 2 * EDGE)
        at = EDGE, grid.scene.height + 4 + LEADING * len(lines) / 2
        grid.canvas.text("key", at, lines, "caption")
    rest = max(MOSAIC_WIDTH, room.width - grid.scene.width - APART - EDGE)
    Mosaic(a, b, Rect(APART, TOP, rest, room.height - TOP - EDGE), most).draw(canvas, cells)
    scenes, key = (grid.scene, canvas.scene), EXPECTED if room == PLAYER else ""
    return Stage(TITLE, scenes, (INDEPENDENT,), key, blank=blank_table(a, b))


class TallyView(View):
    """Each basket is lit with its cell. At the end, the mosaic appears."""

    def __init__(self, board: Board, sides: tuple[Itemset, Itemset], names: tuple[str, str]):
        self.board, self.sides, self.names = board, sides, names
        self.baskets, self.evidence = baskets_sheet(board), Evidence(board)
        for space in spaces(board, self.evidence):
            lines = (space.height - AROUND_HEADINGS + KEY) // (3 * LEADING)
            self.grid = CellGrid(
                board.clock, [names], len(board.db), space.width, CELL_NAMES[0], lines
            )
            top = self.grid.scene.height + 8
            self.below = Rect(EDGE, top, space.width - 2 * EDGE, space.height - top - EDGE)
            self.checklist = Checklist(board.naming, self.grid.scene, sides, self.below)
            if self.checklist.fits:
                break
        self.scenes = *space.beside, self.grid.scene

    def on_tally_started(self, e: events.TallyStarted) -> None:
        self.board.stage = Stage(TITLE, self.scenes)
        self.board.sheets = (self.baskets,)
        self._write(Cells(0, 0, 0, 0), {})

    def on_basket_placed(self, e: events.BasketPlaced) -> None:
        self._write(e.cells, {Cells._fields[e.cell]: "lit"})
        self.evidence.light_basket(e.tid, self.sides[0] + self.sides[1])
        self.baskets.rows[e.tid].flash("lit")
        self.checklist.show(e.basket)

    def on_batch_placed(self, e: events.BatchPlaced) -> None:
        self._write(e.cells, {f: "lit" for f, added in e.added._asdict().items() if added})

    def on_tally_ended(self, e: events.TallyEnded) -> None:
        """The mosaic may have no room. A slide with no baskets to light is the table's figure."""
        self.checklist.hide()
        mosaic = Mosaic(*self.names, self.below)
        told = ("f11", "f1_", "f_1", "N") if sum(e.cells[:2]) else ("f1_",)
        self._write(e.cells, dict.fromkeys(told, "chosen about"))
        if mosaic.fits:
            mosaic.draw(Canvas(self.board.clock, self.grid.scene), e.cells)
        self.evidence.light(self.sides[0] + self.sides[1], among=self.sides[0])
        self.board.stage = Stage(TITLE, self.scenes, (*IN_BASKETS, INDEPENDENT))
        has_baskets = self.board.db.watchable and self.scenes[0].evidence
        if self.board.room != PLAYER and not has_baskets:
            figure = _table_within(e.cells, *self.names, self.board.room)
            if _fits(figure, self.board.room):
                self.board.stage = figure

    def _write(self, cells: Cells, marks: Mapping[str, str]) -> None:
        self.grid.write(*self.names, cells, CELL_NAMES, marks)
