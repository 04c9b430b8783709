"""A large run of rule generation: each size's totals, beside a real rule of each fate."""

from ...engine.board import Board, View
from ...engine.scene import PICTURE_WIDTH, Entry, Stage
from ...shapes.examples import EXAMPLES_WIDTH, Examples
from ...shapes.totals import Totals
from . import events
from .examples import RuleExamples

TITLE = "Rules, by itemset size"
FATES = {
    "possible": "candidate",
    "too long": "unmade",
    "pruned": "pruned",
    "fails": "infrequent",
    "kept": "frequent",
}
LEGEND = (
    Entry("bar candidate", "not yet decided"),
    Entry("bar unmade", "too long"),
    Entry("bar pruned", "pruned: beneath a rule that fails"),
    Entry("bar infrequent", "not confident"),
    Entry("bar frequent", "kept"),
)


class RulesOutline(View):
    """The possible rules of each size, shared out among their fates."""

    def __init__(self, board: Board, examples: RuleExamples) -> None:
        self.board, self.examples = board, examples
        self.sizes = list(board.ahead(events.SizeDone))
        width = PICTURE_WIDTH - EXAMPLES_WIDTH
        self.fates = {f: style for f, style in FATES.items() if examples.largest or f != "too long"}
        self.totals = Totals(board, TITLE, "size", self.fates, len(self.sizes), width)
        self.pane = Examples(board)

    def on_rules_started(self, e: events.RulesStarted) -> None:
        self.board.stage = Stage(TITLE, (self.totals.scene, self.pane.scene), LEGEND)
        self.totals.write(self.sizes[0].k, possible=self.sizes[0].possible)

    def on_size_done(self, e: events.SizeDone) -> None:
        totals = {"possible": e.possible} | self.examples.totals(e)
        self.totals.write(e.k, True, **{fate: totals[fate] for fate in self.fates})
        self.pane.show(f"For example, from the {e.k}-itemsets", list(self.examples.of_size(e)))
