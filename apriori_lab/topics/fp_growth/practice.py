"""The exercises on FP-Growth, and the reasons that mark them."""

from functools import partial
from typing import TYPE_CHECKING

from ...data.items import Itemset
from ...engine.naming import Naming
from ...marking.lists import PatternBase, TreeNodes
from ...marking.parts import Part, Reason
from ...marking.reasons import every_step, step_shown, told
from ...marking.task import Task
from ...runs.run import Run
from .events import (
    BaseCollected,
    CombinationFound,
    FpGrowthEnded,
    ItemMined,
    NodeCreated,
    NodeShared,
    SinglePathFound,
    SuffixFound,
)
from .run import FpGrowthRun, fp_growth

if TYPE_CHECKING:
    from ..apriori.run import AprioriRun

IN_WRITING = "Write a node as its path from the root and its count, as in ab:3."
_AFTER_A_TREE = SinglePathFound, CombinationFound, ItemMined, FpGrowthEnded


def _fp_statement(run: FpGrowthRun) -> str:
    order = Naming(run.db).names(run.order)
    return f"Build the FP-tree with a minimum count of {run.min_count} and the item order {order}."


def tree_task(found: "AprioriRun") -> Task:
    run = fp_growth(found.db, min_count=found.min_count)
    tree = run.tree()
    explain = partial(node_reason, run, ())
    worth = sum(len(path) == 1 for path in tree) > 1 and max(map(len, tree)) > 2
    part = TreeNodes("tree", "List its nodes.", tree, explain, run.order)
    return Task(_fp_statement(run), [part], run, len(tree) if worth else 0, IN_WRITING)


def base_task(found: "AprioriRun") -> Task:
    run = fp_growth(found.db, min_count=found.min_count)
    if not run.order:
        return Task("", [], run, 0)
    suffix = tuple(run.order[-1:])
    base, tree, name = run.pattern_base(suffix), run.tree(suffix), Naming(found.db).basket(suffix)
    in_base, in_tree = (
        partial(pattern_base_reason, run, suffix),
        partial(node_reason, run, suffix),
    )
    parts: list[Part] = [
        PatternBase(
            "base", f"List the conditional pattern base of {name}.", base, in_base, run.order[:-1]
        ),
        TreeNodes(
            "tree",
            "List the nodes of its conditional tree, which keeps that order.",
            tree,
            in_tree,
            run.order[:-1],
        ),
    ]
    loses = {item for path in base for item in path} - {path[-1] for path in tree}
    worth = loses and len(tree) > 1
    return Task(_fp_statement(run), parts, run, len(base) + len(tree) if worth else 0, IN_WRITING)


def node_reason(run: Run, suffix: Itemset, path: Itemset) -> Reason:
    """The last change to a node of a suffix's conditional tree; or, with (), of the FP-tree."""
    steps = every_step(run)
    growing: Itemset = ()
    found, last = None, 0
    for i, event in enumerate(step.event for step in steps):
        if isinstance(event, SuffixFound):
            growing = event.suffix
        if growing == suffix and not isinstance(event, _AFTER_A_TREE):
            last = i
            if isinstance(event, NodeCreated | NodeShared) and event.path == path:
                found = i
    if found is None:
        return Reason(
            "No path that goes into this tree starts that way.", step_shown(run, steps, last)
        )
    return Reason(steps[found].text, step_shown(run, steps, found))


def pattern_base_reason(run: Run, suffix: Itemset, _: object) -> Reason:
    """Where a pattern base comes from."""
    return told(run, lambda e: isinstance(e, BaseCollected) and e.suffix == suffix)
