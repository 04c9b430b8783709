"""The working of the exercises on rules, for the parts that are asked."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from ...data.items import Itemset
from ...data.table import Table
from ...data.thresholds import percent, rounded
from ...data.words import agree, many
from ...engine.naming import Naming
from ...engine.recording import Recorder
from ...engine.worked import Heading, whole_table
from ...marking.task import Task
from ...render.document import DocumentPart
from .algorithm import ap_genrules, apriori_gen
from .counting import possible_rules
from .events import RuleTested
from .run import RulesRun
from .splits import splits

CONFIDENCE = "The confidence of X → Y is the count of X ∪ Y over the count of X."
SKIPPING = (
    "Moving an item from the left to the right cannot raise it, so once a rule fails, the rules "
    "that move more of its items need no evaluation."
)


def rules_working(run: RulesRun, itemset: Itemset, asked: Collection[str]) -> list[DocumentPart]:
    """Each rule of one itemset: its confidence, or the failure that spares it."""
    naming, tests = Naming(run.db), _tests(run, itemset)
    tested = {test.consequent: test for test in tests}

    def tids(items: Itemset) -> str:
        return ", ".join(naming.tids(run.db.holding(items)))

    rows = []
    for left, right in splits(itemset):
        if test := tested.get(right):
            rows.append([naming.arrow(left, right), tids(left), *_judged(run, test)])
        else:
            above = next(t for t in tests if not t.confident and set(t.consequent) < set(right))
            verdict = f"skipped: {naming.arrow(above.antecedent, above.consequent)} fails"
            rows.append([naming.arrow(left, right), "", "", verdict])
    count = run.db.count(itemset)
    blocks: list[DocumentPart] = [
        f"{naming.basket(itemset)} is in {agree(count, 'basket', 'baskets')} {tids(itemset)}, so "
        f"its count is {count}. {CONFIDENCE} {SKIPPING}",
        whole_table(["rule", "baskets with X", "confidence", "verdict"], rows),
    ]
    if "skipped" in asked:
        skipped = len(rows) - len(tests)
        blocks.append(
            f"Of its {len(rows)} rules, {len(tests)} are evaluated. So {len(rows)} − {len(tests)} "
            f"= {skipped} {agree(skipped, 'needs', 'need')} no evaluation."
        )
    return blocks


def strong_working(mining: Task, run: RulesRun, asked: Collection[str]) -> list[DocumentPart]:
    """A miner's working, and then the rules, which need all of it."""
    if "rules" not in asked:
        return mining.working(asked)
    naming = Naming(run.db)
    tests = [test for itemset in run._itemsets for test in _tests(run, itemset)]
    skipped = sum(possible_rules(len(itemset)) for itemset in run._itemsets) - len(tests)
    rows = [[naming.arrow(t.antecedent, t.consequent), *_judged(run, t)] for t in tests]
    how = f"Each frequent itemset of two items or more is split into rules. {CONFIDENCE}"
    if skipped:
        how += f" {SKIPPING} That spares {many(skipped, 'rule')}."
    blocks: list[DocumentPart] = [
        *mining.working([part.name for part in mining.parts]),
        Heading("The rules"),
        how,
        whole_table(["rule", "confidence", "verdict"], rows),
        Heading("The strong rules"),
    ]
    least = percent(run.min_confidence)
    if strong := [test for test in tests if test.confident]:
        meaning = "A rule’s support is the share of the baskets that hold both of its sides."
        return [*blocks, f"These reach a confidence of {least}. {meaning}", _strong(run, strong)]
    return [*blocks, f"No rule reaches a confidence of {least}."]


def _tests(run: RulesRun, itemset: Itemset) -> list[RuleTested]:
    """The evaluations that ap-genrules makes for one itemset."""
    recorder = Recorder(details=True)
    ap_genrules(itemset, run._supports, run.min_confidence, apriori_gen, recorder)
    return [event for event in recorder.events if isinstance(event, RuleTested)]


def _judged(run: RulesRun, test: RuleTested) -> tuple[str, str]:
    confidence = _share(test.count, test.antecedent_count, run.min_confidence)
    return confidence, "kept" if test.confident else "fails"


def _strong(run: RulesRun, tests: Sequence[RuleTested]) -> Table:
    arrow = Naming(run.db).arrow
    rows = [
        [
            arrow(test.antecedent, test.consequent),
            _share(test.count, len(run.db)),
            _share(test.count, test.antecedent_count, run.min_confidence),
        ]
        for test in tests
    ]
    return whole_table(["strong rule", "support", "confidence"], rows)


def _share(count: int, base: int, *beside: Fraction) -> str:
    return f"{count}/{base} {rounded(Fraction(count, base), *beside)}"
