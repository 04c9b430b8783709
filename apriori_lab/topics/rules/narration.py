"""Narration of rule generation."""

from collections.abc import Container
from fractions import Fraction

from ...data.items import Itemset
from ...data.thresholds import percent, rounded
from ...data.transactions import Transactions
from ...data.words import agree, many
from ...engine.events import Event
from ...engine.narrator import Narrator, Said, say
from ...engine.steps import Fold, Listing, Place
from ...engine.text import Phrase, Role, Span
from ..candidates.events import Joined, Kept, Pruned, ScanStopped, SubsetTested
from . import events
from .counting import possible_rules
from .splits import split

RULES = Listing(
    "ap-genrules(Y), for each itemset Y",
    first="H ← the one-item consequents",
    loop="while H is not empty:",
    each="  for each h in H, with X = Y − h:",
    test="    if σ(Y) / σ(X) ≥ minconf:",
    keep="      output X → h",
    drop="    else remove h from H",
    merge="  H ← join H, leaving X not empty",
    prune="  prune H",
)


class RulesNarrator(Narrator):
    """Tells a run of ap-genrules. `known` are the itemsets whose counts the mining kept."""

    outline = "by the size of the itemsets"

    def __init__(
        self,
        db: Transactions,
        min_confidence: Fraction,
        largest: int | None,
        known: Container[Itemset],
    ) -> None:
        super().__init__(db)
        self.min_confidence, self.largest, self.known = min_confidence, largest, known
        self.need = percent(min_confidence)
        self._values: dict[tuple[int, int], str] = {}  # few fractions come up, and each often
        self._rules: dict[Itemset, str] = {}  # of the current itemset, by their consequents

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

    def fold(self, event: Event) -> Fold | None:
        """The story has a step for each rule, and for the ends of an itemset where they matter."""
        if isinstance(event, Joined | Kept):
            return Fold("joins")
        if isinstance(event, events.ItemsetTaken):
            return Fold() if len(event.itemset) == 2 else None
        if isinstance(event, events.ItemsetDone):
            return Fold() if event.evaluated == possible_rules(len(event.itemset)) else None
        return Fold() if isinstance(event, ScanStopped) else None

    def on_rules_started(self, e: events.RulesStarted) -> Said:
        self.place = Place(("start",), "")
        if not e.itemsets:
            return say(
                RULES["first"], "No itemset has two items, so none can be split into a rule."
            )
        return say(
            RULES["first"],
            f"A rule splits an itemset in two, and is kept if its confidence is {self.need} or "
            f"more. {many(e.itemsets, 'itemset')} {agree(e.itemsets, 'has', 'have')} the two or "
            "more items that this takes.",
        )

    def on_itemset_taken(self, e: events.ItemsetTaken) -> Said:
        self.whole, self._rules, k = e.itemset, {}, len(e.itemset)
        crumbs = f"{k}-itemsets", self.basket(e.itemset)
        self.place = Place(crumbs, str(k), level=k, itemset=e.itemset)
        why = (
            " One-item consequents go first, because moving an item to the right can never raise "
            "the confidence."
        )
        return say(
            RULES["first"],
            self.itemset(e.itemset, "focus"),
            f" can be split into 2{_raised(k)} − 2 = {possible_rules(k):,} rules, which all "
            f"share its count of {e.count:,}.{why if k > 2 else ''}",
        )

    def on_rule_tested(self, e: events.RuleTested) -> Said:
        value = self.value(e.count, e.antecedent_count)
        counted = "" if e.antecedent in self.known else " (counted afresh in the baskets)"
        beneath = possible_rules(len(e.antecedent))
        verdict = f"That reaches {self.need}, so the rule is kept."
        if not e.confident:
            verdict = f"That is below {self.need}, so it fails"
            verdict += (
                f", and so must the {beneath:,} rules beneath it: a smaller antecedent is in at "
                "least as many baskets."
                if beneath
                else "."
            )
        return say(
            RULES["keep" if e.confident else "drop"],
            self.rule(e.consequent, "good" if e.confident else "bad"),
            f" has confidence {e.count:,}/{e.antecedent_count:,} {value}: the count of ",
            self.itemset(self.whole),
            " over that of ",
            self.itemset(e.antecedent),
            f"{counted}. {verdict}",
        )

    def on_joined(self, e: Joined) -> Said:
        prefix = e.a[:-1]
        shared: Phrase = [" and share the prefix ", self.path(prefix)] if prefix else ""
        return say(
            RULES["merge"],
            f"The consequents {self.basket(e.a)} and {self.basket(e.b)} both passed",
            shared,
            ", so they merge into the candidate ",
            self.rule(e.candidate, "focus"),
            ".",
        )

    def on_scan_stopped(self, e: ScanStopped) -> Said:
        return say(
            RULES["merge"],
            f"The consequent {self.basket(e.a)} is not merged with {self.basket(e.b)} or any later "
            f"one, because they do not start with {self.path(e.a[:-1]).text}.",
        )

    def on_subset_tested(self, e: SubsetTested) -> Said:
        return say(
            RULES["prune"],
            self.rule(e.candidate, "focus"),
            " can pass only if ",
            self.rule(e.subset, "good" if e.frequent else "bad"),
            f" did, and that rule {'was' if e.frequent else 'was not'} kept.",
        )

    def on_pruned(self, e: Pruned) -> Said:
        return say(
            RULES["prune"],
            self.rule(e.candidate, "focus"),
            " is pruned without being evaluated: it cannot be more confident than ",
            self.rule(e.missing, "bad"),
            f", which is below {self.need}.",
        )

    def on_kept(self, e: Kept) -> Said:
        end = " has to be evaluated, because every rule just above it passed."
        return say(RULES["prune"], self.rule(e.candidate, "focus"), end)

    def on_itemset_done(self, e: events.ItemsetDone) -> Said:
        k = len(e.itemset)
        return say(
            RULES["loop"],
            self.itemset(e.itemset, "focus"),
            f" gives {many(e.kept, 'rule')}. {self._saving(k, possible_rules(k), e.evaluated)}",
        )

    def on_size_done(self, e: events.SizeDone) -> Said:
        self.place = Place((f"{e.k}-itemsets",), str(e.k), level=e.k)
        return say(
            RULES["loop"],
            f"The {many(e.itemsets, 'itemset').removeprefix('1 ')} of {e.k} items "
            f"{agree(e.itemsets, 'gives', 'give')} {many(e.kept, 'rule')}. "
            f"{self._saving(e.k, e.possible, e.evaluated)}",
        )

    def on_rules_ended(self, e: events.RulesEnded) -> Said:
        self.place = Place(("done",), "")
        if not e.possible:
            return say(RULES["loop"], "There are no rules, for no itemset here has two items.")
        return say(
            RULES["loop"],
            f"{many(e.kept, 'rule')} {agree(e.kept, 'reaches', 'reach')} a confidence of "
            f"{self.need}. Finding that out took {e.evaluated:,} evaluations, of the "
            f"{e.possible:,} rules that these itemsets can be split into.",
        )

    def _saving(self, k: int, possible: int, evaluated: int) -> str:
        if evaluated == possible:
            why = "no rule lies beneath another" if k == 2 else "no failure ruled any out"
            return f"Each of the {possible:,} possible rules had to be evaluated, because {why}."
        why = "lay beneath a rule that failed"
        if self.largest and self.largest < k - 1:
            why = f"have more than {many(self.largest, 'item')} on the right" + (
                f", or {why}" if self.largest > 1 else ""
            )
        saved = possible - evaluated
        return (
            f"{evaluated:,} of the {possible:,} were evaluated; the other "
            f"{'' if saved == 1 else f'{saved:,} '}{why}."
        )


def _raised(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
