"""The exercises on FP-Growth, and the reasons that mark them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial

from ...data.items import Item, Itemset
from ...data.thresholds import Share
from ...data.words import agree, listed
from ...engine.naming import Naming
from ...marking.lists import CountedItemsets, PatternBase, TreeNodes
from ...marking.parts import Moment, Part, Reason
from ...marking.reasons import at_event, every_step, fate_reason, step_shown
from ...marking.rooms import tree_box
from ...marking.task import Given, Task
from ...runs.run import Run
from ..rules.practice import with_strong_rules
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
from .key import base_working, suffixes_working, tree_working
from .run import FpGrowthRun, fp_growth

IN_WRITING = "Write a node as its path from the root and its count, as in ab:3."
BY_COUNT = (
    "Order the frequent items by falling count, and those with equal counts by name. Suffix 1 is "
    "the last item, suffix 2 the one before it, and so on."
)
_AFTER_A_TREE = SinglePathFound, CombinationFound, ItemMined, FpGrowthEnded


def fp_growth_task(
    given: Given, *, order: Iterable[Item] | None = None, min_confidence: Share | None = None
) -> Task:
    """A whole run, suffix by suffix."""
    run = given.mined(fp_growth, order=order)
    if not run.order:
        return Task.empty(run)
    naming = Naming(given.db)
    tree = _tree(run, "tree", (), "Give the FP-tree’s nodes, with their counts.")
    parts: list[Part] = [replace(tree, order_given=order is not None)]
    for number, item in enumerate(reversed(run.order[1:]), 1):
        # To name the suffixes would give away the frequent items, and their order.
        suffix = f"suffix {number}" if order is None else naming.basket((item,))
        ending = {c: n for c, n in run.itemsets.in_order().items() if _last(run, c) == item}
        prompt = f"List the frequent itemsets that end in {suffix}, with their counts."
        explain = partial(ending_reason, run, item)
        parts.append(_base(run, f"base{number}", item, suffix))
        parts.append(CountedItemsets(f"found{number}", prompt, ending, explain, run.itemsets))
    ordering = BY_COUNT if order is None else f"The item order is {naming.names(run.order)}."
    statement = (
        f"Run FP-Growth with {given.minimum}. {ordering} An itemset ends in its last item in that "
        "order, so a single item ends in itself."
    )
    worth = _branches(run.tree()) and max(map(len, run.itemsets)) > 2
    effort = len(run.tree()) + len(run.itemsets) if worth else 0
    task = Task(statement, parts, run, effort, partial(suffixes_working, run), IN_WRITING)
    return with_strong_rules(task, run, min_confidence)


def tree_task(given: Given, *, order: Iterable[Item] | None = None) -> Task:
    run = given.mined(fp_growth, order=order)
    part = _tree(run, "tree", (), "Give its nodes, with their counts.")
    effort = len(part.answer) if _branches(part.answer) else 0
    return Task(_statement(given, run), [part], run, effort, partial(tree_working, run), IN_WRITING)


def base_task(
    given: Given, *, order: Iterable[Item] | None = None, suffix: Item | None = None
) -> Task:
    run = given.mined(fp_growth, order=order)
    item = next(reversed(run.order), None) if suffix is None else given.db.known([suffix])[0]
    if item is None or item not in run.order:
        return Task.empty(run)
    name = Naming(run.db).basket((item,))
    prompt = f"Give the nodes of the conditional tree of {name}, in the same order."
    base, tree = _base(run, "base", item, name), _tree(run, "tree", (item,), prompt)
    loses = {item for path in base.answer for item in path} - {path[-1] for path in tree.answer}
    effort = len(base.answer) + len(tree.answer) if loses and len(tree.answer) > 1 else 0
    statement, working = _statement(given, run), partial(base_working, run, item)
    scratch = [tree_box("Room for the FP-tree.", len(run.order))]
    return Task(statement, [base, tree], run, effort, working, IN_WRITING, scratch=scratch)


def _statement(given: Given, run: FpGrowthRun) -> str:
    order = Naming(run.db).names(run.order)
    return f"Build the FP-tree with {given.minimum} and the item order {order}."


def _tree(run: FpGrowthRun, name: str, suffix: Itemset, prompt: str) -> TreeNodes:
    before = run.order[: run.order.index(suffix[0])] if suffix else run.order
    return TreeNodes(name, prompt, run.tree(suffix), partial(node_reason, run, suffix), before)


def _base(run: FpGrowthRun, name: str, item: Item, called: str) -> PatternBase:
    prompt = f"List the conditional pattern base of {called}."
    explain, before = partial(pattern_base_reason, run, (item,)), run.order[: run.order.index(item)]
    return PatternBase(name, prompt, run.pattern_base([item]), explain, before)


def _branches(tree: Collection[Itemset]) -> bool:
    """Has a tree two branches at its root, and some depth?"""
    return sum(len(path) == 1 for path in tree) > 1 and max(map(len, tree)) > 2


def _last(run: FpGrowthRun, itemset: Itemset) -> Item | None:
    """An itemset's last frequent item, in the tree's order."""
    return next((item for item in reversed(run.order) if item in itemset), None)


def ending_reason(run: FpGrowthRun, item: Item, itemset: Itemset) -> Reason:
    """Whether an itemset is frequent and ends with an item."""
    last = _last(run, itemset)
    if itemset in run.itemsets and last is not None and last != item:
        return Reason(f"It is frequent, but its suffix is {Naming(run.db).basket((last,))}.")
    return fate_reason(run, itemset)


def node_reason(run: FpGrowthRun, suffix: Itemset, path: Itemset) -> Reason:
    """What makes a node of a suffix's conditional tree; or, with (), of the FP-tree."""
    naming, tree, moment = (
        Naming(run.db),
        run.tree(suffix),
        partial(_last_change, run, suffix, path),
    )
    if suffix:
        lead, noun = "With the infrequent items left out", "path"
        base = run.pattern_base(suffix).items()
        sources = {f"{naming.path(source).text}:{count}": source for source, count in base}
    else:
        lead, noun = "With the frequent items in the tree’s order", "basket"
        sources = {naming.tid(tid): basket for tid, basket in run.db.rows()}
    if path not in tree:
        return Reason(f"{lead}, no {noun} starts that way.", moment)
    kept = [item for item in run.order if any(item in other for other in tree)]
    through = [
        name
        for name, source in sources.items()
        if tuple(item for item in kept if item in source)[: len(path)] == path
    ]
    which = agree(len(through), f"{noun} {through[0]} starts", f"{noun}s {listed(through)} start")
    return Reason(f"{lead}, {which} that way. So its count is {tree[path]}.", moment)


def _last_change(run: Run, suffix: Itemset, path: Itemset) -> Moment:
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
    return Moment(step_shown(run, steps, last if found is None else found))


def pattern_base_reason(run: FpGrowthRun, suffix: Itemset, path: Itemset) -> Reason:
    """Whether a path is in an item's pattern base."""
    name, count = Naming(run.db).names(suffix), run.pattern_base(suffix).get(path)
    if count is None:
        text = f"No {name} node of the FP-tree has just that path above it."
    else:
        text = f"It is the path above a node of {name}, and takes that node’s count, {count}."
    return Reason(
        text, at_event(run, lambda e: isinstance(e, BaseCollected) and e.suffix == suffix)
    )
