"""A large run of rule generation: each size's totals, beside a real rule of each fate."""

from ...engine.board import Board, View
from ...engine.scene import HALL, Stage
from ...shapes.examples import Examples, examples_width
from ...shapes.sizes import Totals, TotalsColumn
from . import events
from .examples import RuleExamples

TITLE = "Rules, by itemset size"
FATES = (
    TotalsColumn("too long", "unseen"),
    TotalsColumn("pruned", "pruned"),
    TotalsColumn("fails", "infrequent"),
    TotalsColumn("low lift", "lost"),
    TotalsColumn("kept", "frequent"),
)


class RulesOutline(View):
    """The possible rules of each size, shared out among their fates.

    A slide has the examples alone, so that they are whole. Their headings have the totals.
    """

    def __init__(self, board: Board, examples: RuleExamples) -> None:
        self.board, self.examples = board, examples
        self.sizes = list(board.ahead(events.SizeDone))
        goal = examples.goal
        options = {"too long": goal.largest, "low lift": goal.min_lift}
        unused = [words for words, option in options.items() if option is None]
        self.fates = [fate for fate in FATES if fate.words not in unused]
        columns, width = (
            (TotalsColumn("possible" if goal.consequents is None else "allowed"), *self.fates),
            board.room.width - examples_width(board),
        )
        self.totals = Totals(board, TITLE, columns, len(self.sizes), width)
        self.pane = Examples(board, HALL.width) if board.room == HALL else Examples(board)
        self.alone = Stage(TITLE, (self.pane.scene,), room=HALL)

    def on_rules_started(self, e: events.RulesStarted) -> None:
        beside = () if self.board.room == HALL else (self.pane.scene,)
        self.board.stage = Stage(TITLE, (self.totals.scene, *beside), self.totals.legend)
        self.totals.write(self.sizes[0].k, [self.sizes[0].possible, *(None for _ in self.fates)])

    def on_size_done(self, e: events.SizeDone) -> None:
        if self.board.room == HALL:
            self.board.stage = self.alone
        totals = self.examples.totals(e)
        self.totals.write(e.k, [e.possible, *(totals[fate.words] for fate in self.fates)])
        self.pane.show(f"For example, from the {e.k}-itemsets", list(self.examples.of_size(e)))
