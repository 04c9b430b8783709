"""Lists of baskets as dots under the baskets' ids."""

from collections.abc import Mapping
from typing import NamedTuple

from ...data.items import Itemset
from ...data.transactions import positions
from ...engine.scene import Box, Scene
from ...engine.tracks import HIDDEN
from .columns import Columns

DOT = 9


class DotRow(NamedTuple):
    """If it is new, it arrives from the height `origin`."""

    y: float
    bitmap: int
    style: str
    faded: int
    origin: float | None


class Dots:
    """Dots are most of the picture, so only those of a row that has changed are drawn again."""

    def __init__(self, scene: Scene, columns: Columns) -> None:
        self.scene, self.columns = scene, columns
        self.boxes: dict[tuple[Itemset, int], Box] = {}
        self.rows: Mapping[Itemset, DotRow] = {}

    def draw(self, rows: Mapping[Itemset, DotRow]) -> None:
        """These rows, from this step on."""
        for path, row in self.rows.items():
            if gone := row.bitmap & ~(rows[path].bitmap if path in rows else 0):
                for position in positions(gone):
                    self.boxes[path, position].track.show(HIDDEN)
        for path, row in rows.items():
            if row != self.rows.get(path):
                for position in positions(row.bitmap):
                    self._dot(path, position, row)
        self.rows = rows

    def _dot(self, path: Itemset, position: int, row: DotRow) -> None:
        box = self.boxes.get((path, position))
        if box is None:
            centre = self.columns.x(position), row.origin or row.y
            box = self.boxes[path, position] = self.scene.box(centre, DOT, height=DOT)
        box.move(self.scene.clock.now, (0, row.y - box.y))
        style = f"{row.style} dot-faded" if row.faded >> position & 1 else row.style
        if box.track.style != style:
            box.track.show(style)
