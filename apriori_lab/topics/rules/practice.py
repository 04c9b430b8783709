"""The exercises on rule generation, and the reasons that mark them."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING

from ...data.items import Item, Itemset
from ...data.thresholds import Share, percent
from ...engine.naming import Naming
from ...marking.lists import Rules
from ...marking.parts import Number, Part, Reason
from ...marking.reasons import because, told
from ...marking.task import Given, Task
from .events import ItemsetDone
from .key import rules_working, strong_working
from .run import RulesRun

if TYPE_CHECKING:
    from ..miner.run import MiningRun

MIN_CONFIDENCE = Fraction(7, 10)


def rules_task(
    given: Given, *, min_confidence: Share = MIN_CONFIDENCE, itemset: Iterable[Item] | None = None
) -> Task:
    """By default, of the first of the longest frequent itemsets."""
    found = given.mined(given.apriori)
    whole = max(found.itemsets.in_order(), key=len, default=())
    whole = whole if itemset is None else given.db.known(itemset)
    run = found.rules(min_confidence)
    if itemset is not None and len(whole) < 2:
        raise ValueError("itemset needs two items or more, to split into a rule.")
    if len(whole) < 2 or whole not in found.itemsets:
        return Task.empty(run)
    own = [(r.antecedent, r.consequent) for r in run if {*r.antecedent, *r.consequent} == {*whole}]
    sides = [h for m in range(1, len(whole)) for h in combinations(whole, m)]
    fates = [run.why([i for i in whole if i not in h], h).fate for h in sides]
    skipped = fates.count("skipped")
    explain, saved = partial(rule_reason, run, whole), partial(savings_reason, run, whole)
    statement = (
        f"{Naming(found.db).basket(whole)} is frequent. Use ap-genrules, from the one-item "
        f"consequents up, with a minimum confidence of {percent(run.min_confidence)}."
    )
    parts: list[Part] = [
        Rules(
            "rules",
            "List the confident rules that split this itemset in two.",
            own,
            explain,
            [whole],
            True,
        ),
        Number("skipped", "How many of its rules need no evaluation?", skipped, saved),
    ]
    worth = skipped and len(own) > 1
    effort = len(sides) if worth else 0
    return Task(statement, parts, run, effort, partial(rules_working, run, whole))


def with_strong_rules(task: Task, found: "MiningRun", min_confidence: Share | None) -> Task:
    """A miner's task, which goes on to the rules if there is a minimum confidence."""
    if min_confidence is None:
        return task
    run = found.rules(min_confidence)
    itemsets = [itemset for itemset in found.itemsets.in_order() if len(itemset) > 1]
    if not itemsets:
        return Task.empty(task.run)
    strong = [(rule.antecedent, rule.consequent) for rule in run]
    prompt = f"List the strong rules, with a minimum confidence of {percent(run.min_confidence)}."
    part = Rules("rules", prompt, strong, partial(strong_reason, run), itemsets, False)
    worth = task.effort and 1 < len(strong) < sum(2 ** len(c) - 2 for c in itemsets)
    return task._replace(
        parts=[*task.parts, part],
        effort=task.effort + len(strong) if worth else 0,
        working=partial(strong_working, task, run),
    )


def strong_reason(run: RulesRun, sides: tuple[Itemset, Itemset]) -> Reason:
    """Whether a rule is strong."""
    left, right = map(set, sides)
    if not left or not right or left & right:
        return Reason("A rule has an item on each side, and no item on both.")
    return because(run.why(*sides))


def rule_reason(run: RulesRun, itemset: Itemset, sides: tuple[Itemset, Itemset]) -> Reason:
    """Whether a rule is a confident one of an itemset."""
    left, right = map(set, sides)
    if not left or not right or left & right or left | right != set(itemset):
        return Reason("It does not split that itemset in two.")
    return because(run.why(*sides))


def savings_reason(run: RulesRun, itemset: Itemset, _: object) -> Reason:
    """How many of an itemset's rules were evaluated."""
    return told(run, lambda e: isinstance(e, ItemsetDone) and e.itemset == itemset)
