"""Rule generation beside its baskets: a row for each rule, and the working of the current one."""

from itertools import combinations

from ...data.items import Itemset
from ...data.words import agree, many
from ...engine.board import Board, View
from ...engine.scene import HALL, Stage
from ...engine.text import Span
from ...shapes.evidence import Evidence
from ...shapes.labels import Labels
from ..candidates.events import Joined, Kept, Pruned, ScanStopped, SubsetTested
from ..contingency.views import IN_BASKETS
from . import events
from .narration import RulesNarrator
from .pages import RulePages, RuleSpotlight
from .rows import Fate, minconf_entry
from .splits import Split, rule_text, split
from .working import Working

LIST = "List"
WAITING, PRUNED = Fate("candidate", "to test"), Fate("pruned", "pruned")
JOINED = Fate("candidate", "joined")  # and still to be checked against the other rules above it
RULED_OUT, TOO_LONG = Fate("ruled-out", "ruled out"), Fate("unseen", "too long")
BARRED = Fate("unseen", "barred")  # it has an item on the right that may not stand there


class RulesView(View):
    """Keeps the fate of each rule, and lights the two counts of a confidence in the baskets."""

    def __init__(self, board: Board, evidence: Evidence, narrator: RulesNarrator) -> None:
        self.board, self.evidence = board, evidence
        self.min_confidence, self.largest = narrator.min_confidence, narrator.largest
        self.narrator, self.need = narrator, narrator.need
        self.whole: Itemset = ()

    def on_rules_started(self, e: events.RulesStarted) -> None:
        self._enter(next(self.board.ahead(events.ItemsetTaken)).itemset)
        fraction = "baskets with both sides", "baskets with the antecedent"
        verdict = "passes from" if self.narrator.by_lift else "kept from", f"{self.need} up"
        working = Working(*fraction, "= confidence", verdict)
        self.pages.draw(RuleSpotlight(working=working))

    def on_itemset_taken(self, e: events.ItemsetTaken) -> None:
        if e.itemset != self.whole:
            self._enter(e.itemset)
        self.board.decide(e.itemset)
        self.evidence.keep_lit(e.itemset)
        note = "Only the lower count", "differs from rule to rule."
        working = Working(_both(e.count), "? hold the antecedent", "", note, "caption")
        self.pages.draw(RuleSpotlight({self.first: "about"}, working=working))

    def on_rule_tested(self, e: events.RuleTested) -> None:
        rule = Split(e.antecedent, e.consequent)
        self.pages.write(rule, fate_after(self.narrator, e), decided=True)
        self.evidence.outline(e.antecedent)
        beneath = [] if e.confident else self._rule_out(e)
        marks = {rule: "ring"} | dict.fromkeys(beneath, "struck")
        curves = [(rule, other, "fallout") for other in beneath]
        if e.confident and len(e.consequent) > 1:
            curves = [(above, rule, "branch") for above in self._above(e.consequent)]
        working = working_of(self.narrator, e, len(beneath))
        self.pages.draw(RuleSpotlight(marks, curves, working, beneath))

    def on_lift_tested(self, e: events.LiftTested) -> None:
        rule = Split(e.antecedent, e.consequent)
        self.pages.write(rule, fate_by_lift(self.narrator, e), decided=True)
        self.evidence.outline(e.antecedent)
        self.pages.draw(RuleSpotlight({rule: "ring"}, working=lift_working(self.narrator, e)))

    def on_joined(self, e: Joined) -> None:
        rule, parents = self._rule(e.candidate), [self._rule(e.a), self._rule(e.b)]
        self.pages.write(rule, WAITING if len(e.candidate) == 2 else JOINED)
        marks = {rule: "lit"} | dict.fromkeys(parents, "ring")
        self.pages.draw(RuleSpotlight(marks, [(parent, rule, "lead") for parent in parents]))

    def on_scan_stopped(self, e: ScanStopped) -> None:
        self.pages.draw(RuleSpotlight({self._rule(e.a): "ring", self._rule(e.b): "ring"}))

    def on_subset_tested(self, e: SubsetTested) -> None:
        rule, above = self._rule(e.candidate), self._rule(e.subset)
        curve = above, rule, "trail" if e.frequent else "blame"
        marks = {rule: "lit", above: "thick about"}
        self.pages.draw(RuleSpotlight(marks, [curve], near=self._above(e.candidate)))

    def on_pruned(self, e: Pruned) -> None:
        """The rule that it lies under may have been ruled out itself, by one further up."""
        failed = next(test for test in self.failed if set(test.consequent) <= set(e.missing))
        rule, above, top = map(self._rule, (e.candidate, e.missing, failed.consequent))
        self.pages.write(rule, PRUNED, decided=True)
        self.evidence.outline(failed.antecedent)
        count, base = failed.count, failed.antecedent_count
        working = Working(
            _both(count),
            f"≥ {base:,} hold the antecedent",
            f"≤ {count:,}/{base:,}",
            (f"✗ below {self.need},", "so it is pruned"),
            "bad",
        )
        curves = [(above, rule, "blame"), *([(top, above, "blame")] if top != above else [])]
        marks = {rule: "lit", above: "thick about", top: "thick about"}
        self.pages.draw(RuleSpotlight(marks, curves, working))

    def on_kept(self, e: Kept) -> None:
        rule, above = self._rule(e.candidate), self._above(e.candidate)
        self.pages.write(rule, WAITING)
        curves = [(other, rule, "trail") for other in above]
        self.pages.draw(RuleSpotlight({rule: "lit"}, curves, near=above))

    def on_itemset_done(self, e: events.ItemsetDone) -> None:
        self.pages.draw(RuleSpotlight({self.first: "about"}))

    def on_size_done(self, e: events.SizeDone) -> None:
        self.evidence.keep_lit(None)
        self.pages.draw(RuleSpotlight())

    def _enter(self, itemset: Itemset) -> None:
        if len(itemset) != len(self.whole):
            self._start_size(len(itemset))
        self.whole = itemset
        self.failed: list[events.RuleTested] = []
        self.pages.take(itemset)
        self.rules = {rule.consequent: rule for rule in self.pages.rules[itemset]}
        self.first = self.pages.rules[itemset][0]
        for rule in self.rules.values():
            if len(rule.consequent) == 1:
                self.pages.write(rule, WAITING)
            elif self.largest and len(rule.consequent) > self.largest:
                self.pages.write(rule, TOO_LONG)

    def _start_size(self, k: int) -> None:
        board = self.board
        itemsets = [e.itemset for e in board.ahead(events.ItemsetTaken, until=events.SizeDone)]
        tested = board.ahead(events.RuleTested, until=events.SizeDone)
        unlike = {(e.count, e.antecedent_count): e for e in tested}.values()
        fates = [RULED_OUT, *(fate_after(self.narrator, e) for e in unlike)]
        lifted = board.ahead(events.LiftTested, until=events.SizeDone)
        fates += [fate_by_lift(self.narrator, e) for e in lifted]
        self.pages = RulePages(board, itemsets, fates, self.narrator.goal, self.evidence)
        scenes = *self.evidence.scenes, self.pages.scene
        legend = *IN_BASKETS, minconf_entry(self.min_confidence)
        title, room = f"Rules of the {k}-itemsets", HALL if board.room == HALL else (0, 0)
        board.show(LIST, Stage(title, scenes, legend, self.pages.rows.key, room))

    def _rule(self, consequent: Itemset) -> Split:
        return self.rules[consequent]

    def _above(self, consequent: Itemset) -> list[Split]:
        return [self._rule(h) for h in combinations(consequent, len(consequent) - 1)]

    def _rule_out(self, e: events.RuleTested) -> list[Split]:
        """Mark the rules beneath one that failed, and list them."""
        self.failed.append(e)
        moved = set(e.consequent)
        beneath = [
            rule for h, rule in self.rules.items() if h != e.consequent and moved.issubset(h)
        ]
        for rule in beneath:
            if self.pages.fates.get(rule) != RULED_OUT:
                self.pages.write(rule, RULED_OUT, decided=True)
        return beneath


def fate_after(narrator: RulesNarrator, e: events.RuleTested) -> Fate:
    """How a rule stands after its test."""
    percentage = narrator.value(e.count, e.antecedent_count).split()[-1]
    style, word = ("frequent", "kept") if e.confident else ("infrequent", "fails")
    if e.confident and narrator.by_lift:
        style, word = "candidate", "passes"
    return Fate(style, f"{percentage} {word}", e.count, e.antecedent_count)


def fate_by_lift(narrator: RulesNarrator, e: events.LiftTested) -> Fate:
    """How a confident rule stands once its lift is known."""
    lift = narrator.goal.lift(e.lift).split()[-1]
    style, word = ("frequent", "kept") if e.kept else ("lost", "low")
    return Fate(style, f"lift {lift} {word}", e.count, e.antecedent_count)


def working_of(narrator: RulesNarrator, e: events.RuleTested, beneath: int = 0) -> Working:
    """The arithmetic of a test, which may take the rules `beneath` with it."""
    fraction, value = _fraction(e), narrator.value(e.count, e.antecedent_count)
    if e.confident:
        kept = "" if narrator.by_lift else ": kept"
        return Working(*fraction, value, (f"✓ reaches {narrator.need}{kept}",), "good")
    fallout = [f"and {many(beneath, 'rule')} with it"] if beneath else []
    return Working(*fraction, value, (f"✗ below {narrator.need}: fails", *fallout), "bad")


def lift_working(narrator: RulesNarrator, e: events.LiftTested) -> Working:
    """The confidence, divided by the consequent's support."""
    value, least = f"÷ {e.consequent_count:,}/{e.baskets:,}", narrator.goal.least_lift
    lift = f"lift {narrator.goal.lift(e.lift)}"
    if e.kept:
        return Working(*_fraction(e), value, (lift, f"✓ reaches {least}: kept"), "good")
    return Working(*_fraction(e), value, (lift, f"✗ below {least}: dropped"), "bad")


def _fraction(e: events.RuleTested | events.LiftTested) -> tuple[str, str]:
    base = e.antecedent_count
    return _both(e.count), f"{base:,} {agree(base, 'holds', 'hold')} the antecedent"


def _both(count: int) -> str:
    return f"{count:,} {agree(count, 'holds', 'hold')} both sides"


class RulesTable(View):
    """The current itemset's rules, as a student lists them."""

    def __init__(self, board: Board, by_lift: bool) -> None:
        self.board, self.passes = board, "confident" if by_lift else "kept"
        items = {item for e in board.ahead(events.ItemsetTaken) for item in e.itemset}
        self.labels = Labels(board.naming, board.db.itemset(items))

    def on_itemset_taken(self, e: events.ItemsetTaken) -> None:
        self.whole, title = e.itemset, f"Rules of {self.board.naming.basket(e.itemset)}"
        self.sheet = self.board.sheet(title, "rule", "confidence", "verdict")
        self.board.sheets = (self.sheet,)

    def on_rule_tested(self, e: events.RuleTested) -> None:
        verdict = Span(self.passes, "good") if e.confident else Span("fails", "bad")
        self._write(e.consequent, f"{e.count:,}/{e.antecedent_count:,}", verdict)

    def on_lift_tested(self, e: events.LiftTested) -> None:
        verdict = Span("kept", "good") if e.kept else Span("low lift", "bad")
        self._write(e.consequent, f"{e.count:,}/{e.antecedent_count:,}", verdict)

    def on_pruned(self, e: Pruned) -> None:
        self._write(e.candidate, "", "pruned")

    def _write(self, consequent: Itemset, confidence: str, verdict: str | Span) -> None:
        rule = rule_text(self.labels, *split(self.whole, consequent))
        self.sheet.write(consequent, rule, confidence, verdict).flash("lit")
