"""Rule generation: each itemset's lattice of rules, with the current rule's table beside it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from ...data.items import Itemset
from ...data.thresholds import percentage
from ...engine.board import Board, View, Worksheet
from ...engine.scene import WIDTH, Entry, Stage
from ...engine.text import Span
from ...limits import MOST_BARS, MOST_SHEET_ROWS
from ...measures.cells import Cells
from ...shapes.bars import Bar, Bars
from ...shapes.labels import Labels
from ...shapes.lattice import Lattice
from ..candidates.events import Joined, Kept, Pruned, ScanStopped, SubsetTested
from ..contingency.views import CellGrid
from . import algorithm, events

LEGEND = (
    Entry("frequent", "kept"),
    Entry("infrequent", "not confident"),
    Entry("candidate", "candidate"),
    Entry("pruned", "pruned"),
    Entry("ruled-out", "beneath a failed rule"),
    Entry("ruled-out struck", "ruled out now"),
    Entry("unseen", "not reached"),
)
LABEL_LENGTH = 84  # characters of a rule that fit beside its bar


def rule_texts(labels: Labels, itemset: Itemset) -> dict[Itemset, str]:
    """An itemset's rules by their consequents, under the itemset itself."""
    texts: dict[Itemset, str] = {(): labels(itemset)}
    for m in range(1, len(itemset)):
        for h in combinations(itemset, m):
            texts[h] = f"{labels(item for item in itemset if item not in h)}→{labels(h)}"
    return texts


class RuleLatticeView(View):
    """A node is a rule, found by its consequent; m is the consequent's size."""

    def __init__(self, board: Board, min_confidence: Fraction) -> None:
        self.board, self.min_confidence = board, min_confidence
        self.itemsets = [e.itemset for e in board.ahead(events.ItemsetTaken)]
        items = board.db.itemset({item for itemset in self.itemsets for item in itemset})
        self.labels = Labels(board.naming, items)
        self.table = board.scene()
        names = [self._sides(e) for e in board.ahead(events.RuleTested)]
        self.grid = CellGrid(self.table, names, len(board.db))

    def on_rules_started(self, e: events.RulesStarted) -> None:
        self._enter(self.itemsets[0])

    def on_itemset_taken(self, e: events.ItemsetTaken) -> None:
        self._enter(e.itemset)
        self.board.decide(e.itemset)
        self.grid.hide()
        for item in e.itemset:
            self.lattice.node((item,)).show("candidate")

    def on_rule_tested(self, e: events.RuleTested) -> None:
        h = e.consequent
        confidence = percentage(Fraction(e.count, e.antecedent_count), self.min_confidence)
        self._settle(h, "frequent" if e.confident else "infrequent", "ring")
        self.lattice.badge(h, confidence, "badge-good" if e.confident else "badge-bad")
        if not e.confident:
            for beneath in self.lattice.rule_out(h):
                self.lattice.nodes[beneath].decided = self.board.clock.now
        cells = Cells.of(e.count, e.antecedent_count, e.consequent_count, len(self.board.db))
        self.grid.write(cells, *self._sides(e))
        self.grid.cells[0].flash("chosen")
        self.grid.margins[0].flash("chosen")
        verdict = Span("kept", "good") if e.confident else Span("fails", "bad")
        arithmetic = f"{e.count:,}/{e.antecedent_count:,}"
        self.sheet.write(h, self.texts[h], arithmetic, verdict).flash("lit")

    def on_joined(self, e: Joined) -> None:
        self.lattice.node(e.candidate).show("candidate")
        self.lattice.node(e.candidate).flash("lit")
        for parent in e.a, e.b:
            self.lattice.point(parent, e.candidate, "lead", parent)

    def on_scan_stopped(self, e: ScanStopped) -> None:
        self.lattice.node(e.a).flash("lit")
        self.lattice.node(e.b).flash("thick")

    def on_subset_tested(self, e: SubsetTested) -> None:
        self.lattice.node(e.candidate).flash("lit")
        self.lattice.point(e.subset, e.candidate, "trail" if e.frequent else "blame", e.subset)

    def on_pruned(self, e: Pruned) -> None:
        self._settle(e.candidate, "pruned", "lit")
        self.lattice.point(e.missing, e.candidate, "blame", e.missing)
        self.sheet.write(e.candidate, self.texts[e.candidate], "", "pruned").flash("lit")

    def on_kept(self, e: Kept) -> None:
        self.lattice.node(e.candidate).flash("lit")
        for above in combinations(e.candidate, len(e.candidate) - 1):
            self.lattice.point(above, e.candidate, "trail", above)

    def _sides(self, e: events.RuleTested) -> tuple[str, str]:
        return self.labels(e.antecedent), self.labels(e.consequent)

    def _settle(self, consequent: Itemset, style: str, mark: str) -> None:
        node = self.lattice.nodes[consequent]
        node.decided = self.board.clock.now
        node.track.show(style)
        node.track.flash(mark)

    def _enter(self, itemset: Itemset) -> None:
        self.texts = rule_texts(self.labels, itemset)
        scene, name = self.board.scene(), self.board.naming.basket(itemset)
        self.lattice = Lattice(
            scene, self.texts, letter="m", width=WIDTH - self.table.width, lift=3
        )
        for h, node in self.lattice.nodes.items():
            node.itemset = tuple(item for item in itemset if item not in h)
        self.board.stage = Stage(f"Rules of {name}", (scene, self.table), LEGEND, self.labels.key)
        self.sheet = self.board.sheet(f"Rules of {name}", "rule", "confidence", "verdict")
        self.board.sheets = (self.sheet,)


class RulesResultView(View):
    """The last step: the most confident of the rules that were kept."""

    def __init__(
        self, board: Board, found: Sequence[algorithm.Found], min_confidence: Fraction
    ) -> None:
        self.board, self.found, self.min_confidence = board, found, min_confidence

    def on_rules_ended(self, e: events.RulesEnded) -> None:
        arrow = self.board.naming.arrow
        top = sorted(self.found, key=lambda rule: (-rule[2] / rule[3], -rule[2]))[:MOST_SHEET_ROWS]
        rows = [(arrow(x, h), count, base) for x, h, count, base in top]
        self.board.sheets = (self._sheet(rows),)
        bars: list[Bar] = []
        lines = 0
        for i, (x, h, count, base) in enumerate(top):
            label = self._label(x, h)
            lines += 1 + label.count("\n")
            if lines > MOST_BARS and bars:
                break
            bars.append(Bar(i, label, count / base, "frequent", text=f"{count:,}/{base:,}"))
        title = (
            self._title("Confidence of the rules kept", len(bars)) if bars else "No rule is kept"
        )
        self.board.stage = Bars(self.board.scene(), title, bars, most=1).show_all()

    def _label(self, antecedent: Itemset, consequent: Itemset) -> str:
        """A rule in full. A long one breaks between its items, and before its arrow."""
        naming = self.board.naming
        if len(whole := naming.arrow(antecedent, consequent)) <= LABEL_LENGTH:
            return whole
        lines = []
        for start, side in ("{", antecedent), ("→ {", consequent):
            first, *others = map(naming.name, side)
            lines.append(start + first)
            for name in others:
                if len(lines[-1]) + len(name) < LABEL_LENGTH - 2:
                    lines[-1] += f", {name}"
                else:
                    lines[-1:] = [f"{lines[-1]},", name]
            lines[-1] += "}"
        return "\n".join(lines)

    def _sheet(self, rows: list[tuple[str, int, int]]) -> Worksheet:
        sheet = self.board.sheet(self._title("Rules", len(rows)), "rule", "conf.")
        for i, (text, count, base) in enumerate(rows):
            sheet.write(i, text, percentage(Fraction(count, base), self.min_confidence))
        return sheet

    def _title(self, words: str, shown: int) -> str:
        if shown < len(self.found):
            return f"{words}: the top {shown} of {len(self.found):,}"
        return words
