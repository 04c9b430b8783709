"""A contingency table beside its mosaic; and as it fills, beside its baskets."""

from collections.abc import Mapping

from ...data.digits import apart
from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.canvas import EDGE, Canvas, Rect
from ...engine.scene import PICTURE_HEIGHT, PICTURE_WIDTH, WIDTH, Entry, Stage
from ...engine.tracks import Clock
from ...measures.cells import Cells
from ...shapes.evidence import Evidence
from ...shapes.sheets import baskets_sheet
from . import events
from .checklist import Checklist
from .grid import TOP, CellGrid
from .mosaic import INDEPENDENT, Mosaic
from .narration import CELL_NAMES

TITLE = "Contingency table"
IN_BASKETS = (
    Entry("wash", "basket with both sides"),
    Entry("wash-outline", "with the antecedent only"),
)
TABLE_WIDTH, APART = 480, 20  # of a table that has its mosaic beside it
LINES_IN_PLAYER = 7  # of a heading, so that those of a column and two rows fit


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


def table_stage(cells: Cells, a: str, b: str) -> Stage:
    """A table, with the counts expected under independence, beside its mosaic."""
    notes, canvas = expected_notes(cells), Canvas(Clock())
    grid = CellGrid(Clock(), [(a, b)], sum(cells), TABLE_WIDTH, max(notes, key=len))
    grid.write(a, b, cells, notes)
    width = max(320, PICTURE_WIDTH - grid.scene.width - APART - EDGE)
    Mosaic(a, b, Rect(APART, TOP, width, PICTURE_HEIGHT - TOP - EDGE)).draw(canvas, cells)
    key = "In brackets: the counts expected under independence"
    return Stage(TITLE, (grid.scene, canvas.scene), (INDEPENDENT,), key, blank=blank_table(a, b))


class TallyView(View):
    """Each basket is lit with its cell. At the end, the mosaic appears."""

    def __init__(self, board: Board, sides: tuple[Itemset, Itemset], names: tuple[str, str]):
        self.board, self.sides, self.names = board, sides, names
        self.baskets, self.evidence = baskets_sheet(board), Evidence(board)
        room = self.evidence.room
        self.grid = CellGrid(
            board.clock, [names], len(board.db), room, CELL_NAMES[0], LINES_IN_PLAYER
        )
        top = self.grid.scene.height + 8
        self.below = Rect(EDGE, top, room - 2 * EDGE, PICTURE_HEIGHT - top - EDGE)
        self.checklist = Checklist(board.naming, self.grid.scene, sides, self.below)
        self.scenes = *self.evidence.scenes, self.grid.scene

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
        """Long names may leave the mosaic no room. The table's own figure always has it."""
        self.checklist.hide()
        mosaic = Mosaic(*self.names, self.below)
        told = ("f11", "f1_", "f_1", "N") if sum(e.cells[:2]) else ("f1_",)
        self._write(e.cells, dict.fromkeys(told, "chosen about"))
        if mosaic.fits:
            mosaic.draw(Canvas(self.board.clock, self.grid.scene), e.cells)
        self.evidence.light(self.sides[0] + self.sides[1], among=self.sides[0])
        self.board.stage = Stage(TITLE, self.scenes, (*IN_BASKETS, INDEPENDENT))

    def _write(self, cells: Cells, marks: Mapping[str, str]) -> None:
        self.grid.write(*self.names, cells, CELL_NAMES, marks)
