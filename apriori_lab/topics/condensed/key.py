"""The working of the exercise on closed and maximal itemsets, for the parts that are asked."""

from collections.abc import Collection
from itertools import groupby

from ...engine.naming import Naming
from ...engine.worked import Heading, whole_table
from ...marking.reasons import every_step
from ...marking.working import threshold_step
from ...render.document import DocumentPart
from .events import SupersetsChecked
from .run import CondensedRun

MEANINGS = {
    "closed": "A frequent itemset is closed if every superset has a lower count.",
    "maximal": "A frequent itemset is maximal if no superset is frequent.",
}
ENOUGH = "Counts never rise as items are added, so it is enough to try one more item."


def closed_working(run: CondensedRun, asked: Collection[str]) -> list[DocumentPart]:
    """The frequent itemsets, and then the test of each."""
    name = Naming(run.db).basket
    tests = [step.event for step in every_step(run) if isinstance(step.event, SupersetsChecked)]
    frequent = [
        [str(size), ", ".join(f"{name(test.itemset)}: {test.count}" for test in level)]
        for size, level in groupby(tests, lambda test: len(test.itemset))
    ]
    rows = []
    for test in tests:
        witness = f"{name(test.witness)}: {test.witness_count}" if test.witness else "none"
        holds = {"closed": test.closed, "maximal": test.maximal}
        verdicts = ["yes" if holds[kind] else "no" for kind in asked]
        rows.append([name(test.itemset), str(test.count), witness, *verdicts])
    return [
        threshold_step(run.source.threshold, len(run.db)),
        whole_table(["size", "frequent itemsets, with their counts"], frequent),
        Heading("Test each against its supersets"),
        " ".join([*(MEANINGS[kind] for kind in asked), ENOUGH]),
        whole_table(["itemset", "count", "commonest frequent superset", *asked], rows),
    ]
