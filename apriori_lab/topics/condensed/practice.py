"""The exercises on the search for closed and maximal itemsets, and the reasons that mark them."""

from functools import partial

from ...engine.naming import Naming
from ...marking.lists import LatticeNodes
from ...marking.parts import Part
from ...marking.reasons import fate_reason
from ...marking.rooms import itemset_table
from ...marking.task import Given, Task
from .key import closed_working


def closed_task(given: Given) -> Task:
    found = given.mined(given.apriori)
    closed, maximal = found.closed(), found.maximal()
    fate = partial(fate_reason, closed)
    parts: list[Part] = [
        LatticeNodes(
            run.kind,
            f"Which frequent itemsets are {run.kind}?",
            [*run.itemsets.in_order()],
            fate,
            found.itemsets,
        )
        for run in (closed, maximal)
    ]
    worth = 1 < len(maximal.itemsets) < len(closed.itemsets) < len(found.itemsets) - 1
    statement = f"Find the closed and the maximal itemsets, with {given.minimum}."
    table = itemset_table(Naming(given.db), found.itemsets, ["itemset", "count"])
    return Task(
        statement,
        parts,
        closed,
        len(found.itemsets) if worth else 0,
        partial(closed_working, closed),
        scratch=["Room for the frequent itemsets:", *table],
    )
