"""The working of the exercise on ECLAT, for the parts that are asked."""

from collections.abc import Collection, Mapping

from ...data.items import Item, Itemset
from ...engine.naming import Naming
from ...engine.steps import Step
from ...marking.working import threshold_step, written_up
from ...render.document import DocumentPart
from .events import Intersected
from .run import EclatRun


def eclat_working(
    run: EclatRun, item: Item, lists: Mapping[str, Itemset], asked: Collection[str]
) -> list[DocumentPart]:
    """The intersections that lead to what is asked. `lists` has each tid-list's itemset."""
    goals = [run.db.items] if "class" in asked else [lists[name] for name in asked]

    def is_needed(step: Step) -> bool:
        if not isinstance(step.event, Intersected):
            return True
        union = set(step.event.union.itemset)
        return item in union and any(union <= set(goal) for goal in goals)

    blocks = [threshold_step(run.threshold, len(run.db)), *written_up(run, is_needed)]
    if "class" in asked:
        naming = Naming(run.db)
        name, alone = naming.name(item), naming.basket((item,))
        blocks.append(
            f"The search starts with {name}, so the frequent itemsets that hold {name} are {alone} "
            "and those that it finds from there."
        )
    return blocks
