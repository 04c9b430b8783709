"""Level 1: a row for each item."""

from collections.abc import Mapping

from ...data.items import Item, Itemset
from ...engine.board import Board
from ...shapes.item_bars import ItemBars, ItemRow
from .level_state import LevelState, Spotlight


class ItemList:
    """Each item's count is a bar, against a mark at the count that it needs.

    `columns` has more to say of each item, under a heading. A view may write in it at any step.
    """

    def __init__(
        self,
        board: Board,
        items: Itemset,
        needs: Mapping[Item, int],
        room: float,
        columns: Mapping[str, Mapping[Item, str]],
    ) -> None:
        self.items, self.columns = items, columns
        most = max([0, *board.db.counts.values(), *needs.values()])
        samples = {
            name: [*cells.values()] or [f"yes, ≥ {most:,}"] for name, cells in columns.items()
        }
        samples[""] = [f"not in F₁, < {most:,}" if columns else "infrequent"]
        self.bars = ItemBars(board, items, room, most, needs, samples)
        self.scene, self.key = self.bars.scene, self.bars.names.key
        self.legible = self.bars.names.whole_words

    @property
    def folds(self) -> bool:
        return self.bars.folds

    def draw(self, level: LevelState, spotlight: Spotlight) -> None:
        rows = []
        for item in self.items:
            state, mark = level.candidates[item,], spotlight.marks.get((item,), "")
            notes = [(cells.get(item, ""), "name") for cells in self.columns.values()]
            notes.append((state.status, state.ink))
            rows.append(ItemRow(item, state.count, state.style, mark, notes))
        wanted = [number for number, row in enumerate(rows) if row.mark]
        self.bars.draw("C₁: every item", "count", rows, wanted)
