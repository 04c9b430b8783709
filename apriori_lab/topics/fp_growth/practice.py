"""The exercises on FP-Growth, and the reasons that mark them."""

from functools import partial
from typing import TYPE_CHECKING

from ...data.items import Itemset
from ...data.words import agree, listed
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
    part = TreeNodes("tree", "Give its nodes, with their counts.", tree, explain, run.order)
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
            "Give the nodes of its conditional tree, which keeps that order.",
            tree,
            in_tree,
            run.order[:-1],
        ),
    ]
    loses = {item for path in base for item in path} - {path[-1] for path in tree}
    worth = loses and len(tree) > 1
    return Task(_fp_statement(run), parts, run, len(base) + len(tree) if worth else 0, IN_WRITING)


def node_reason(run: FpGrowthRun, suffix: Itemset, path: Itemset) -> Reason:
    """What makes a node of a suffix's conditional tree; or, with (), of the FP-tree."""
    naming, tree, step = Naming(run.db), run.tree(suffix), _last_change(run, suffix, path)
    if suffix:
        lead, noun = "With the infrequent items left out", "path"
        base = run.pattern_base(suffix).items()
        sources = {f"{naming.path(source).text}:{count}": source for source, count in base}
    else:
        lead, noun = "With the frequent items in the tree’s order", "basket"
        sources = {naming.tid(tid): basket for tid, basket in run.db.rows()}
    if path not in tree:
        return Reason(f"{lead}, no {noun} starts that way.", step)
    kept = [item for item in run.order if any(item in other for other in tree)]
    through = [
        name
        for name, source in sources.items()
        if tuple(item for item in kept if item in source)[: len(path)] == path
    ]
    which = agree(len(through), f"{noun} {through[0]} starts", f"{noun}s {listed(through)} start")
    return Reason(f"{lead}, {which} that way. So its count is {tree[path]}.", step)


def _last_change(run: Run, suffix: Itemset, path: Itemset) -> int | None:
    """The step of the last change to a node; or if there is none, to its tree."""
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
    return step_shown(run, steps, last if found is None else found)


def pattern_base_reason(run: Run, suffix: Itemset, _: object) -> Reason:
    """Where a pattern base comes from."""
    return told(run, lambda e: isinstance(e, BaseCollected) and e.suffix == suffix)
