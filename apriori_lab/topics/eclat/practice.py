"""The exercises on ECLAT, and the reasons that mark them."""

from functools import partial

from ...data.items import Item, Itemset
from ...engine.naming import Naming
from ...marking.lists import ItemsetList, Tids
from ...marking.parts import Part, Reason
from ...marking.reasons import fate_reason, told
from ...marking.task import Given, Task
from ...render.paper import Box
from ...runs.itemset_run import ItemsetRun
from ...runs.run import Run
from .events import Intersected
from .key import eclat_working
from .run import eclat


def eclat_task(given: Given) -> Task:
    db = given.db
    run, naming = given.mined(eclat), Naming(db)
    first = next(iter(run.itemsets), ())
    if not first:
        return Task.empty(run)
    own = {c: n for c, n in run.itemsets.in_order().items() if set(first) <= set(c)}
    asked = [*[c for c in own if len(c) == 2][:2], *[c for c in own if len(c) == 3][:1]]
    in_class = partial(in_class_reason, run, first[0])
    parts: list[Part] = [
        Tids(
            f"t({naming.names(c)})",
            f"What is the tid-list of {naming.basket(c)}?",
            run.tids(c),
            partial(tid_list_reason, run, c),
        )
        for c in asked
    ]
    parts.append(
        ItemsetList(
            "class",
            f"List the frequent itemsets that hold {naming.names(first)}.",
            own,
            in_class,
            run.itemsets,
            first,
        )
    )
    worth = len(asked) == 3 and len(own) < 2 ** (len(db.items) - 1)
    statement = f"Run ECLAT with {given.minimum}."
    lists = {part.name: c for part, c in zip(parts[:-1], asked, strict=True)}
    working = partial(eclat_working, run, first[0], lists)
    scratch = [Box("Room for the items’ tid-lists.", 1 + len(db.items) / 2)]
    return Task(statement, parts, run, len(own) if worth else 0, working, scratch=scratch)


def tid_list_reason(run: Run, itemset: Itemset, _: object) -> Reason:
    """The intersection that makes a tid-list."""
    return told(run, lambda e: isinstance(e, Intersected) and e.union.itemset == itemset)


def in_class_reason(run: ItemsetRun, item: Item, itemset: Itemset) -> Reason:
    """Whether an itemset is frequent and holds an item."""
    if item not in itemset:
        return Reason(f"It lacks {Naming(run.db).name(item)}.")
    return fate_reason(run, itemset)
