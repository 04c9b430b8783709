"""The exercises on the filling of a contingency table, and the reasons that mark them."""

from functools import partial
from typing import TYPE_CHECKING

from ...engine.naming import Naming
from ...marking.parts import Number, Part
from ...marking.reasons import fixed_reason
from ...marking.task import Task

if TYPE_CHECKING:
    from ..apriori.run import AprioriRun


def measures_task(found: "AprioriRun") -> Task:
    db = found.db
    pairs = [c for c in found.itemsets.in_order() if len(c) == 2]
    a, b = pairs[0] if pairs else (db.items * 2)[:2]
    table, naming = db.table([a], [b]), Naming(db)
    names = ["support", "confidence", "lift", "cosine", "odds_ratio"][: max(3, len(db.items) - 1)]

    def part(name: str) -> Part:
        ((_, value, formula, numbers, _),) = table.measures(name).rows
        working = partial(fixed_reason, f"It is {formula} = {numbers} = {value}.")
        return Number(name, f"What is its {name.replace('_', ' ')}?", table.measure(name), working)

    statement = (
        f"Make the contingency table of the rule {naming.arrow((a,), (b,))}. "
        "Give each measure as a fraction, or to two decimal places."
    )
    worth = all(table.cells) and table.measure("lift") != 1
    return Task(statement, list(map(part, names)), table.replay(), len(names) if worth else 0)
