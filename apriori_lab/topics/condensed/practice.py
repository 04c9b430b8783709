"""The exercises on the search for closed and maximal itemsets, and the reasons that mark them."""

from functools import partial
from typing import TYPE_CHECKING

from ...marking.lists import LatticeNodes
from ...marking.parts import Part
from ...marking.reasons import fate_reason
from ...marking.task import Task

if TYPE_CHECKING:
    from ..apriori.run import AprioriRun


def closed_task(found: "AprioriRun") -> Task:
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
    statement = f"The minimum count is {found.min_count}."
    return Task(statement, parts, closed, len(found.itemsets) if worth else 0)
