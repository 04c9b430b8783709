"""The exercises on rule generation, and the reasons that mark them."""

from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from ...data.items import Itemset
from ...data.thresholds import percent
from ...engine.naming import Naming
from ...marking.lists import Rules
from ...marking.parts import Number, Part, Reason
from ...marking.reasons import because, told
from ...marking.task import Task
from .events import ItemsetDone
from .run import RulesRun

if TYPE_CHECKING:
    from ..apriori.run import AprioriRun

MIN_CONFIDENCE = Fraction(7, 10)


def rules_task(found: "AprioriRun") -> Task:
    whole = max(found.itemsets.in_order(), key=len, default=())
    run = found.rules(MIN_CONFIDENCE)
    if len(whole) < 2:
        return Task("", [], run, 0)
    own = [(r.antecedent, r.consequent) for r in run if {*r.antecedent, *r.consequent} == {*whole}]
    sides = [h for m in range(1, len(whole)) for h in combinations(whole, m)]
    fates = [run.why([i for i in whole if i not in h], h).fate for h in sides]
    skipped = fates.count("skipped")
    explain, saved = partial(rule_reason, run, whole), partial(savings_reason, run, whole)
    statement = (
        f"{Naming(found.db).basket(whole)} is frequent. Use ap-genrules, from the one-item "
        f"consequents up, with a minimum confidence of {percent(MIN_CONFIDENCE)}."
    )
    parts: list[Part] = [
        Rules(
            "rules", "List the confident rules that split this itemset in two.", own, explain, whole
        ),
        Number("skipped", "How many of its rules need no evaluation?", skipped, saved),
    ]
    worth = skipped and len(own) > 1
    return Task(statement, parts, run, len(sides) if worth else 0)


def rule_reason(run: RulesRun, itemset: Itemset, sides: tuple[Itemset, Itemset]) -> Reason:
    """Whether a rule is a confident one of an itemset."""
    left, right = map(set, sides)
    if not left or not right or left & right or left | right != set(itemset):
        return Reason("It does not split that itemset in two.")
    return because(run.why(*sides))


def savings_reason(run: RulesRun, itemset: Itemset, _: object) -> Reason:
    """How many of an itemset's rules were evaluated."""
    return told(run, lambda e: isinstance(e, ItemsetDone) and e.itemset == itemset)
