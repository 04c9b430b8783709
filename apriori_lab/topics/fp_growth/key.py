"""The working of the exercises on FP-Growth, for the parts that are asked."""

from collections.abc import Collection, Iterator
from itertools import takewhile

from ...data.items import Item
from ...data.table import Table
from ...engine.events import Counts
from ...engine.naming import Naming
from ...engine.steps import Step
from ...engine.worked import Heading, whole_table
from ...marking.reasons import every_step
from ...marking.working import drawn, threshold_step, written_up
from ...render.document import DocumentPart
from . import events
from .run import FpGrowthRun
from .worked import MINING


def tree_working(run: FpGrowthRun, _: Collection[str]) -> list[DocumentPart]:
    """As far as the FP-tree."""
    blocks = written_up(run, lambda step: not isinstance(step.event, events.FpGrowthEnded))
    building = takewhile(lambda block: block != MINING, blocks)
    return [threshold_step(run.threshold, len(run.db)), *building]


def base_working(run: FpGrowthRun, item: Item, asked: Collection[str]) -> list[DocumentPart]:
    """The FP-tree, and one suffix's base; and its tree, if that is asked for."""
    blocks = tree_working(run, asked) + _base(run, item)
    return blocks + _conditional_tree(run, item) if "tree" in asked else blocks


def suffixes_working(run: FpGrowthRun, asked: Collection[str]) -> list[DocumentPart]:
    """The FP-tree, and each suffix that is asked about. Its parts are named as in base2."""
    blocks = tree_working(run, asked)
    first, *later = run.order
    for number, item in enumerate(reversed(later), 1):
        if f"found{number}" in asked:
            blocks += _base(run, item) + _conditional_tree(run, item) + _found(run, item)
        elif f"base{number}" in asked:
            blocks += _base(run, item)
    if later and sum(name.startswith("found") for name in asked) == len(later):
        name = Naming(run.db).basket((first,))
        blocks.append(Heading(f"The suffix {name}"))
        alone = f"{name}: {run.db.counts[first]}"
        blocks.append(f"No item comes before it in the order, so its only itemset is {alone}.")
    return blocks


def _base(run: FpGrowthRun, item: Item) -> list[DocumentPart]:
    naming, base = Naming(run.db), run.pattern_base([item])
    heading, name = Heading(f"The suffix {naming.basket((item,))}"), naming.name(item)
    if not base:
        return [heading, f"No node of {name} has an item above it, so the pattern base is empty."]
    rows = [[naming.path(path).text, str(count)] for path, count in base.items()]
    return [
        heading,
        f"The pattern base has the items above each node of {name}, with that node’s count.",
        whole_table(["prefix path", "count"], rows),
    ]


def _conditional_tree(run: FpGrowthRun, item: Item) -> list[DocumentPart]:
    naming, blocks = Naming(run.db), list[DocumentPart]()
    for index, step in _turn_of(run, item):
        match step.event:
            case events.BaseRecounted(kept=kept, dropped=dropped) if not blocks:
                counts = ", ".join(f"{naming.name(i)}: {n}" for i, n in (*kept, *dropped))
                staying = naming.names(i for i, _ in kept)
                outcome = f"keeps only those that reach {run.min_count}: {staying}"
                if not kept:
                    outcome = f"is empty, as none reaches {run.min_count}"
                elif not dropped:
                    outcome = f"keeps every item, as none is below {run.min_count}"
                blocks.append(
                    f"The counts in this base are {counts}. The conditional tree {outcome}."
                )
            case events.ConditionalTreeBuilt(suffix=[_]):
                blocks += drawn(run, index, "tree")
    return blocks


def _found(run: FpGrowthRun, item: Item) -> list[Table]:
    """Each itemset, and where it is read. A longer suffix has a pattern base of its own."""
    naming, rows = Naming(run.db), []

    def name(itemset: tuple[Item, ...]) -> str:
        return naming.basket(run.db.itemset(itemset))

    def paths(base: Counts) -> str:
        return ", ".join(f"{naming.path(path).text}:{count}" for path, count in base) or "none"

    for _, step in _turn_of(run, item):
        match step.event:
            case events.SuffixFound(suffix=[_] as suffix, count=count):
                rows.append([name(suffix), str(count), "the FP-tree", ""])
            case events.SuffixFound(suffix=suffix, count=count):
                rows.append([name(suffix), str(count), f"the tree of {name(suffix[1:])}", "none"])
            case events.BaseCollected(suffix=[_, _, *_], base=base):
                rows[-1][-1] = paths(base)
            case events.CombinationFound(nodes=nodes, suffix=suffix, count=count):
                source = f"the single path of {name(suffix)}"
                rows.append([name(nodes + suffix), str(count), source, ""])
    columns = ["frequent itemset", "count", "read from", "its own pattern base"]
    if any(row[-1] for row in rows):
        return [whole_table(columns, rows)]
    return [whole_table(columns[:-1], [row[:-1] for row in rows])]


def _turn_of(run: FpGrowthRun, item: Item) -> Iterator[tuple[int, Step]]:
    """The steps that mine the itemsets that end with an item, with their numbers."""
    mining = None
    for index, step in enumerate(every_step(run)):
        if isinstance(step.event, events.SuffixFound):
            mining = step.event.suffix[-1]
        if mining == item:
            yield index, step
