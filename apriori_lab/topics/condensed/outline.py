"""A large run of closed and maximal itemsets: each size's totals, beside real examples."""

from ...engine.board import Board, View
from ...engine.scene import Stage
from ...shapes.examples import Example, Examples, examples_width
from ...shapes.sizes import Totals, TotalsColumn
from . import events
from .examples import RecoveryExamples, SizeExamples
from .nested import nested_stage
from .results import Recovery
from .shelves import Pill
from .supersets import known_style
from .verdicts import VERDICTS, Standing


class _SizeOutline(View):
    def __init__(self, board: Board, title: str, columns: list[TotalsColumn], sizes: int) -> None:
        self.board, self.pane = board, Examples(board)
        self.totals = Totals(board, title, columns, sizes, board.room.width - examples_width(board))
        board.stage = Stage(title, (self.totals.scene, self.pane.scene), self.totals.legend)

    def _show(self, k: int, examples: list[Example]) -> None:
        self.pane.show(f"For example, at size {k}", examples)
        for example in examples:
            self.board.decide(example.itemset)


class CondenseOutline(_SizeOutline):
    """The itemsets that are frequent, closed and maximal."""

    def __init__(self, board: Board, pick: SizeExamples) -> None:
        columns = [TotalsColumn("frequent"), *(TotalsColumn(*fate) for fate in reversed(VERDICTS))]
        sizes = len(list(board.ahead(events.SizeChecked)))
        super().__init__(board, "Itemsets, by size", columns, sizes)
        self.pick = pick
        self.shown: dict[Standing, list[Pill]] = {fate: [] for fate in VERDICTS}

    def on_size_checked(self, e: events.SizeChecked) -> None:
        self.totals.write(e.k, [e.frequent, e.frequent - e.closed, e.closed - e.maximal, e.maximal])
        chosen = self.pick.itemsets(e)
        self._show(e.k, [self.pick.example(e, *pair) for pair in chosen.items()])
        for fate, itemset in chosen.items():
            count = self.pick.results.frequent[itemset]
            self.shown[fate].append(Pill(itemset, f"{count:,}", fate.style))

    def on_nested(self, e: events.Nested) -> None:
        self.board.stage = nested_stage(self.board, e, self.shown)


class RecoverOutline(_SizeOutline):
    """The itemsets that are known, and those recovered from them."""

    def __init__(self, board: Board, recovery: Recovery) -> None:
        known = TotalsColumn("known", known_style(recovery))
        columns = [TotalsColumn("frequent"), known, TotalsColumn("recovered", "implied")]
        sizes = len(list(board.ahead(events.SizeRecovered)))
        super().__init__(board, "Frequent itemsets, by size", columns, sizes)
        self.pick = RecoveryExamples(board.naming, recovery)

    def on_size_recovered(self, e: events.SizeRecovered) -> None:
        self.totals.write(e.k, [e.known + e.derived, e.known, e.derived])
        self._show(e.k, list(self.pick.examples(e)))
