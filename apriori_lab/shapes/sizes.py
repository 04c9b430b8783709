"""Bars for each size of itemset."""

from ..engine.board import Board, View
from .bars import Bar, Bars


class SizeOutline(View):
    """A few named numbers for each size of itemset."""

    def __init__(self, board: Board, title: str, sizes: dict[int, dict[str, int]]) -> None:
        self.board, self.sizes = board, sizes
        bars = [
            Bar((k, label), label, value, style, "" if i else f"size {k}")
            for k, numbers in sizes.items()
            for i, ((label, value), style) in enumerate(
                zip(numbers.items(), ("node", "compared", "frequent"), strict=False)
            )
        ]
        self.chart = Bars(board.scene(), title, bars)
        board.stage = self.chart.stage

    def _show(self, k: int) -> None:
        for label in self.sizes[k]:
            self.chart.show((k, label))
