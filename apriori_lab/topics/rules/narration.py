"""Narration of rule generation."""

from collections.abc import Container, Mapping
from fractions import Fraction

from ...data.items import Itemset
from ...data.thresholds import percent, rounded
from ...data.transactions import Transactions
from ...data.words import agree, many
from ...engine.events import Event
from ...engine.lengths import ANY_LENGTH
from ...engine.narrator import Narrator, Said, say
from ...engine.steps import Fold, Listing, Place
from ...engine.text import Phrase, Role, Span
from ..candidates.events import Joined, Kept, Pruned, ScanStopped, SubsetTested
from . import events
from .algorithm import Found
from .counting import possible_rules
from .goal import Goal
from .splits import split


def pseudocode(goal: Goal) -> Listing:
    """ap-genrules, with the lines that a goal adds."""
    only = "" if goal.consequents is None else " allowed"
    keep = {"keep": "      output X → h"}
    if goal.min_lift is not None:
        keep = {"lift": "      if lift(X → h) ≥ minlift:", "keep": "        output X → h"}
    return Listing(
        "ap-genrules(Y), for each itemset Y",
        first=f"H ← the{only} one-item consequents",
        loop="while H is not empty:",
        each="  for each h in H, with X = Y − h:",
        test="    if σ(Y) / σ(X) ≥ minconf:",
        **keep,
        drop="    else remove h from H",
        merge="  H ← join H, leaving X not empty",
        prune="  prune H",
    )


class RulesNarrator(Narrator):
    """Tells a run of ap-genrules. `known` are the itemsets whose counts the mining kept.

    `chosen` names the goal's consequents, some of which may be outside a focus. `cap` is the
    max_length of the mining.
    """

    outline = "by the size of the itemsets"

    def __init__(
        self, db: Transactions, goal: Goal, known: Container[Itemset], chosen: str, cap: int
    ) -> None:
        super().__init__(db)
        self.goal, self.known, self.chosen, self.code = goal, known, chosen, pseudocode(goal)
        self.cap = cap
        self.min_confidence, self.largest = goal.min_confidence, goal.largest
        self.need, self.by_lift = percent(goal.min_confidence), goal.min_lift is not None
        self._values: dict[tuple[int, int], str] = {}  # few fractions come up, and each often
        self._rules: dict[Itemset, str] = {}  # of the current itemset, by their consequents

    @property
    def no_itemset(self) -> str:
        """Why there is nothing to split."""
        if self.cap == 1:
            return "With max_length=1, no itemset has two items"
        if self.chosen:
            return f"No itemset of two items or more has an item of {self.chosen}"
        return "No itemset has two items"

    def rule(self, consequent: Itemset, role: Role = "") -> Span:
        """The rule of the current itemset that has this consequent."""
        if consequent not in self._rules:
            self._rules[consequent] = self.arrow(*split(self.whole, consequent))
        return Span(self._rules[consequent], role)

    def value(self, count: int, base: int) -> str:
        """A confidence after its sign, such as "≈ 67%"."""
        if (count, base) not in self._values:
            self._values[count, base] = rounded(Fraction(count, base), self.min_confidence)
        return self._values[count, base]

    def lift(self, rule: Found, support: Mapping[Itemset, int]) -> tuple[str, str]:
        """A rule's lift as a division, and its value after its sign, such as "= 1.25"."""
        _, consequent, count, base = rule
        share, n = support[consequent], len(self.db)
        value = Fraction(count, base) / Fraction(share, n)
        return f"{count:,}/{base:,} ÷ {share:,}/{n:,}", self.goal.lift(value)

    def fold(self, event: Event) -> Fold | None:
        """The story has a step for each rule, and for the ends of an itemset where they matter."""
        if isinstance(event, Joined | Kept):
            return Fold("joins")
        if isinstance(event, events.ItemsetTaken):
            return Fold() if len(event.itemset) == 2 else None
        if isinstance(event, events.ItemsetDone):
            return Fold() if event.evaluated == event.possible else None
        return Fold() if isinstance(event, ScanStopped) else None

    def on_rules_started(self, e: events.RulesStarted) -> Said:
        self.place = Place(("start",), "")
        if not e.itemsets:
            return say(self.code["first"], f"{self.no_itemset}, so none can be split into a rule.")
        lift = f" and its lift is {self.goal.least_lift} or more" if self.by_lift else ""
        task = f"is kept if its confidence is {self.need} or more{lift}."
        have = f"{many(e.itemsets, 'itemset')} {agree(e.itemsets, 'has', 'have')}"
        which = f"{have} the two or more items that this takes."
        if self.chosen:
            which = (
                f"Its right side may hold nothing but {self.chosen}. {have} such an item and at "
                "least one more; no other is split."
            )
        if self.cap != ANY_LENGTH:
            which += f" With max_length={self.cap}, no rule has more than {self.cap} items in all."
        return say(self.code["first"], f"A rule splits an itemset in two, and {task} {which}")

    def on_itemset_taken(self, e: events.ItemsetTaken) -> Said:
        self.whole, self._rules, k = e.itemset, {}, len(e.itemset)
        crumbs = f"{k}-itemsets", self.basket(e.itemset)
        self.place = Place(crumbs, str(k), level=k, itemset=e.itemset)
        why = (
            " One-item consequents go first, because moving an item to the right can never raise "
            "the confidence."
        )
        right, possible = self.goal.movable(e.itemset), self.goal.possible(e.itemset)
        if right != e.itemset:
            return say(
                self.code["first"],
                self.itemset(e.itemset, "focus"),
                f" has a count of {e.count:,}. Nothing but {self.basket(right)} may go on the "
                f"right, which allows only {possible:,} of its "
                f"{possible_rules(k):,} rules.{why if possible > 1 else ''}",
            )
        return say(
            self.code["first"],
            self.itemset(e.itemset, "focus"),
            f" can be split into 2{_raised(k)} − 2 = {possible_rules(k):,} rules, which all "
            f"share its count of {e.count:,}.{why if k > 2 else ''}",
        )

    def on_rule_tested(self, e: events.RuleTested) -> Said:
        value = self.value(e.count, e.antecedent_count)
        counted = "" if e.antecedent in self.known else " (counted afresh in the baskets)"
        beneath = self.goal.possible(e.antecedent)
        line, verdict = "keep", f"That reaches {self.need}, so the rule is kept."
        if self.by_lift:
            line, verdict = "test", f"That reaches {self.need}, so its lift is tested."
        if not e.confident:
            rules = many(beneath, "allowed rule" if self.chosen else "rule").removeprefix("1 ")
            line, verdict = "drop", f"That is below {self.need}, so it fails"
            verdict += (
                f", and so must the {rules} beneath it: a smaller antecedent is in at "
                "least as many baskets."
                if beneath
                else "."
            )
        return say(
            self.code[line],
            self.rule(e.consequent, "good" if e.confident else "bad"),
            f" has confidence {e.count:,}/{e.antecedent_count:,} {value}: the count of ",
            self.itemset(self.whole),
            " over that of ",
            self.itemset(e.antecedent),
            f"{counted}. {verdict}",
        )

    def on_lift_tested(self, e: events.LiftTested) -> Said:
        verdict = f"That reaches {self.goal.least_lift}, so the rule is kept."
        if not e.kept:
            verdict = f"That is below {self.goal.least_lift}, so the rule is dropped."
            if self.goal.possible(e.antecedent):
                verdict += " It prunes nothing: lift can rise as a consequent grows."
        return say(
            self.code["keep" if e.kept else "lift"],
            self.rule(e.consequent, "good" if e.kept else "bad"),
            f" has lift {e.count:,}/{e.antecedent_count:,} ÷ {e.consequent_count:,}/{e.baskets:,} "
            f"{self.goal.lift(e.lift)}: its confidence over the support of ",
            self.itemset(e.consequent),
            f". {verdict}",
        )

    def on_joined(self, e: Joined) -> Said:
        prefix = e.a[:-1]
        shared: Phrase = [" and share the prefix ", self.path(prefix)] if prefix else ""
        return say(
            self.code["merge"],
            f"The consequents {self.basket(e.a)} and {self.basket(e.b)} both {self._passed}",
            shared,
            ", so they merge into the candidate ",
            self.rule(e.candidate, "focus"),
            ".",
        )

    def on_scan_stopped(self, e: ScanStopped) -> Said:
        return say(
            self.code["merge"],
            f"The consequent {self.basket(e.a)} is not merged with {self.basket(e.b)} or any later "
            f"one, because they do not start with {self.path(e.a[:-1]).text}.",
        )

    def on_subset_tested(self, e: SubsetTested) -> Said:
        was = "was" if e.frequent else "was not"
        return say(
            self.code["prune"],
            self.rule(e.candidate, "focus"),
            " can be confident only if " if self.by_lift else " can pass only if ",
            self.rule(e.subset, "good" if e.frequent else "bad"),
            f" was, and that rule {was}." if self.by_lift else f" did, and that rule {was} kept.",
        )

    def on_pruned(self, e: Pruned) -> Said:
        return say(
            self.code["prune"],
            self.rule(e.candidate, "focus"),
            " is pruned without being evaluated: it cannot be more confident than ",
            self.rule(e.missing, "bad"),
            f", which is below {self.need}.",
        )

    def on_kept(self, e: Kept) -> Said:
        end = f" has to be evaluated, because every rule just above it {self._passed}."
        return say(self.code["prune"], self.rule(e.candidate, "focus"), end)

    def on_itemset_done(self, e: events.ItemsetDone) -> Said:
        return say(
            self.code["loop"],
            self.itemset(e.itemset, "focus"),
            f" gives {many(e.kept, 'rule')}. {self._saving(len(e.itemset), e)}",
        )

    def on_size_done(self, e: events.SizeDone) -> Said:
        self.place = Place((f"{e.k}-itemsets",), str(e.k), level=e.k)
        return say(
            self.code["loop"],
            f"The {many(e.itemsets, 'itemset').removeprefix('1 ')} of {e.k} items "
            f"{agree(e.itemsets, 'gives', 'give')} {many(e.kept, 'rule')}. "
            f"{self._saving(e.k, e)}",
        )

    def on_rules_ended(self, e: events.RulesEnded) -> Said:
        self.place = Place(("done",), "")
        if not e.possible:
            what = f"an item of {self.chosen} and another" if self.chosen else "two items"
            return say(self.code["loop"], f"There are no rules, for no itemset here has {what}.")
        only = f" with nothing but {self.chosen} on the right" if self.chosen else ""
        return say(
            self.code["loop"],
            f"{many(e.kept, 'rule')} {agree(e.kept, 'reaches', 'reach')} {self.goal.thresholds}. "
            f"Finding that out took {many(e.evaluated, 'evaluation')}, of the "
            f"{many(e.possible, 'rule')} that these itemsets can be split into{only}.",
        )

    @property
    def _passed(self) -> str:
        return "passed on confidence" if self.by_lift else "passed"

    def _saving(self, k: int, e: events.ItemsetDone | events.SizeDone) -> str:
        low = ""
        if e.low_lift:
            low = f"The test of lift dropped {many(e.low_lift, 'confident rule')}. "
        return low + self._evaluated(k, e)

    def _evaluated(self, k: int, e: events.ItemsetDone | events.SizeDone) -> str:
        if e.possible == 1:
            return "The one allowed rule had to be evaluated."
        if e.evaluated == e.possible:
            why = "no rule lies beneath another" if k == 2 else "no failure ruled any out"
            kind = "allowed" if self.chosen else "possible"
            return f"Each of the {e.possible:,} {kind} rules had to be evaluated, because {why}."
        saved = e.possible - e.evaluated
        why = "lay beneath a rule that failed"
        if self.largest and e.too_long:
            long = f"{agree(saved, 'has', 'have')} more than {many(self.largest, 'item')}"
            why = f"{long} on the right" + (f", or {why}" if self.largest > 1 else "")
        return (
            f"{e.evaluated:,} of the {e.possible:,}{' allowed' if self.chosen else ''} were "
            f"evaluated; the other {'' if saved == 1 else f'{saved:,} '}{why}."
        )


def _raised(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
