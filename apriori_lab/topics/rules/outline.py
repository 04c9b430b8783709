"""A large run of rule generation: each size's totals, beside a real rule of each fate."""

from ...engine.board import Board, View
from ...engine.scene import Stage
from ...shapes.examples import Examples, examples_width
from ...shapes.sizes import Totals, TotalsColumn
from . import events
from .examples import RuleExamples

TITLE = "Rules, by itemset size"
FATES = (
    TotalsColumn("pruned", "pruned"),
    TotalsColumn("fails", "infrequent"),
    TotalsColumn("kept", "frequent"),
)


class RulesOutline(View):
    """The possible rules of each size, shared out among their fates."""

    def __init__(self, board: Board, examples: RuleExamples) -> None:
        self.board, self.examples = board, examples
        self.sizes = list(board.ahead(events.SizeDone))
        self.fates = (TotalsColumn("too long", "unseen"), *FATES) if examples.largest else FATES
        columns, width = (
            (TotalsColumn("possible"), *self.fates),
            board.room.width - examples_width(board),
        )
        self.totals = Totals(board, TITLE, columns, len(self.sizes), width)
        self.pane = Examples(board)

    def on_rules_started(self, e: events.RulesStarted) -> None:
        self.board.stage = Stage(TITLE, (self.totals.scene, self.pane.scene), self.totals.legend)
        self.totals.write(self.sizes[0].k, [self.sizes[0].possible, *(None for _ in self.fates)])

    def on_size_done(self, e: events.SizeDone) -> None:
        totals = self.examples.totals(e)
        self.totals.write(e.k, [e.possible, *(totals[fate.words] for fate in self.fates)])
        self.pane.show(f"For example, from the {e.k}-itemsets", list(self.examples.of_size(e)))
