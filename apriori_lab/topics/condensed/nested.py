"""Three boxes, one inside another: maximal within closed within frequent."""

from collections.abc import Mapping, Sequence

from ...data.words import agree
from ...engine.board import Board
from ...engine.canvas import EDGE, Canvas, Rect
from ...engine.scene import Stage
from ...shapes.labels import Labels
from .events import Nested
from .shelves import Pill, Shelf, Shelves
from .verdicts import CLOSED, MAXIMAL, NEITHER, Standing

INSET = 10
NARROW, FEW = 620, 30  # the width that is enough for so many itemsets of letters


def nested_stage(board: Board, e: Nested, pills: Mapping[Standing, Sequence[Pill]]) -> Stage:
    """Each box has some of the itemsets that are in no smaller one."""
    shelves = [
        _shelf(e.frequent, "frequent", e.closed, "closed", pills[NEITHER]),
        _shelf(e.closed, "closed", e.maximal, "maximal", pills[CLOSED]),
        Shelf(f"{e.maximal:,} maximal", e.maximal, pills[MAXIMAL]),
    ]
    canvas, labels = Canvas(board.clock), Labels(board.naming, board.db.items)
    width = (board.room.width if labels.separator or e.frequent > FEW else NARROW) - 2 * EDGE
    top, left = EDGE + INSET, EDGE + 3 * INSET
    inside = Rect(left, top, width - 6 * INSET, board.room.height - EDGE - 3 * INSET - top)
    drawn = Shelves(canvas, board.naming, board.db.items)
    with canvas.redraw():
        *tops, bottom = drawn.draw(inside, shelves, 20)
        for depth, style in enumerate(("hasher", "node", "frequent")):
            edge, end = tops[depth] - INSET, bottom + INSET * (3 - depth) - 4
            rect = Rect(EDGE + INSET * depth, edge, width - 2 * INSET * depth, end - edge)
            canvas.box(("box", depth), rect, f"{style} about", layer=0)
    return Stage(
        "Maximal within closed within frequent",
        (canvas.scene,),
        key=labels.key,
        abridged=drawn.abridged,
    )


def _shelf(total: int, kind: str, within: int, inner: str, pills: Sequence[Pill]) -> Shelf:
    own = total - within
    return Shelf(
        f"{total:,} {kind}, of which {own:,} {agree(own, 'is', 'are')} not {inner}", own, pills
    )
