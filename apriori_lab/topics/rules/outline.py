"""A large run of rule generation, shown by its numbers."""

from ...engine.board import Board
from ...shapes.sizes import SizeOutline
from . import events


class RulesOutline(SizeOutline):
    """The rules that are possible, evaluated and kept."""

    def __init__(self, board: Board) -> None:
        sizes = {
            e.k: {"possible": e.possible, "evaluated": e.evaluated, "kept": e.kept}
            for e in board.ahead(events.SizeDone)
        }
        super().__init__(board, "Rules, by itemset size", sizes)

    def on_size_done(self, e: events.SizeDone) -> None:
        self._show(e.k)
