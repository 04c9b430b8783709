"""The working of the exercises on Apriori, for the parts that are asked."""

from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from math import comb

from ...data.thresholds import rounded
from ...engine.naming import Naming
from ...engine.text import sub
from ...engine.worked import Heading, whole_table
from ...limits import MOST_ITEMS_WHOLE
from ...marking.reasons import every_step
from ...marking.working import last_picture, threshold_step, written_up
from ...render.document import DocumentPart
from ..candidates.events import Joined, Pruned
from .run import AprioriRun


def whole_working(run: AprioriRun, _: Collection[str]) -> list[DocumentPart]:
    """Every level, and why there is no other."""
    return [threshold_step(run.threshold, len(run.db)), *written_up(run), run.trace[-1].text]


def levels_working(run: AprioriRun, asked: Collection[str]) -> list[DocumentPart]:
    """As far as the last level that is asked about. Its parts are named as in C2 and F2."""
    k = max(int(name[1:]) for name in asked)
    is_counted = f"F{k}" in asked
    if is_counted and not any(level.counts for level in run.levels[k:]):
        return whole_working(run, asked)
    blocks = written_up(run)
    if is_counted:
        blocks = blocks[: blocks.index(Heading(f"Level {k + 1}"))]
    else:
        blocks = [*blocks[: blocks.index(Heading(f"Level {k}")) + 1], *_generated(run, k, True)]
    return [threshold_step(run.threshold, len(run.db)), *blocks]


def candidates_working(run: AprioriRun, asked: Collection[str]) -> list[DocumentPart]:
    """From the pairs to the triples. Nothing is counted, as the baskets are not given."""
    if not run.level(3).joined:
        return ["No two of the pairs have the same first item, so the join makes no candidate."]
    return _generated(run, 3, pruning="pruned" in asked)


def lattice_working(run: AprioriRun, asked: Collection[str]) -> list[DocumentPart]:
    """The run, then the labels of each size, and the ratios."""
    items, nodes = len(run.db.items), 2 ** len(run.db.items)
    frequent = Counter(map(len, [(), *run.itemsets]))
    rare = Counter({level.k: len(level.counts) - len(level.frequent) for level in run.levels})
    every = Counter({k: comb(items, k) for k in range(items + 1)})
    never = every - frequent - rare
    columns = every, frequent, rare, never
    rows = [[str(k), *(str(column[k]) for column in columns)] for k in every]
    rows.append(["all", *(str(column.total()) for column in columns)])
    blocks = [
        *whole_working(run, asked),
        Heading("The labels"),
        "The empty set and the frequent itemsets are F, and the other candidates that were "
        "counted are I. All the rest are N: they were pruned, or never made.",
        *(last_picture(run) if items <= MOST_ITEMS_WHOLE else []),
        whole_table(["size", "nodes", "F", "I", "N"], rows),
    ]
    for name, label, sizes in ("pruning_ratio", "N", never), ("false_alarm_rate", "I", rare):
        if name in asked:
            share = f"{sizes.total()}/{nodes} {rounded(Fraction(sizes.total(), nodes))}"
            blocks.append(f"The {name.replace('_', ' ')} is the share that is {label}: {share}.")
    return blocks


def _generated(run: AprioriRun, k: int, pruning: bool) -> list[DocumentPart]:
    """The join of a level, and perhaps its prune."""
    name, before = Naming(run.db).basket, sub("F", k - 1)
    rows = {}
    for step in every_step(run):
        match step.event:
            case Joined(a=a, b=b, candidate=candidate) if len(candidate) == k:
                kept = "kept: every subset is frequent"
                rows[candidate] = [name(candidate), f"{name(a)} + {name(b)}", kept]
            case Pruned(candidate=candidate, missing=missing) if len(candidate) == k:
                rows[candidate][-1] = f"pruned: {name(missing)} is not frequent"
    join = f"Each two itemsets of {before} that differ only in their last item make a candidate."
    if not pruning:
        return [join, whole_table(["candidate", "joined from"], [r[:2] for r in rows.values()])]
    prune = f"It is pruned if a subset with one item less is not in {before}."
    table = whole_table(["candidate", "joined from", "verdict"], list(rows.values()))
    return [f"{join} {prune}", table]
