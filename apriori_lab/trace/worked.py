"""A trace as the solution that a student writes: tables, the reasons, and where figures go."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from ..data.items import Itemset
from ..data.table import Table
from ..data.thresholds import rounded
from ..data.words import listed
from ..mining import (
    apriori,
    candidates,
    condensed,
    eclat,
    fp_tree,
    hash_tree,
    matching,
    rules,
    tally,
)
from ..mining import fp_growth as fp
from ..mining import ms_apriori as ms
from ..mining.events import Counts, Size
from ..mining.listening import Listener
from .naming import Naming
from .steps import Step, Trace
from .tally import CELL_NAMES
from .text import sub


class Heading(str):
    """A section's title."""


class Illustration(NamedTuple):
    """A view of a step."""

    step: int
    view: str = "picture"


Part: TypeAlias = Heading | str | Table | Illustration


MINING = Heading("Mine the tree")


def solution(trace: Trace, writer: "Writer") -> list[Part]:
    """The first step states the task, and the last step's sentence and picture the result."""
    if trace.finest == Size.PHASE:
        notice = "This run is too large to work by hand, so here is the outcome of each phase."
        middle: list[Part] = [notice, *(step.text for step in trace[1:-1])]
    else:
        middle = [part for i, step in enumerate(trace) for part in writer.write(i, step)]
    return [trace[0].text, *middle, Heading("Result"), trace[-1].text, Illustration(len(trace) - 1)]


class Writer(Listener[Iterable[Part]]):
    """Collects a table's rows from events, and gives out the table when its phase ends."""

    def __init__(self, naming: Naming) -> None:
        self.naming, self.set = naming, naming.basket
        self.rows: dict[object, list[str]] = {}
        self.later: list[Part] = []

    def write(self, index: int, step: Step) -> Iterable[Part]:
        self.index, self.text = index, step.text
        return self.hear(step.event) or ()

    def table(self, *columns: str) -> Iterator[Part]:
        rows, self.rows = list(self.rows.values()), {}
        used = [c for c in range(len(columns)) if any(row[c] for row in rows)]
        if rows:
            yield Table(
                "", [columns[c] for c in used], [[r[c] for c in used] for r in rows], len(rows)
            )

    def counts(self, counts: Counts) -> str:
        return ", ".join(f"{self.set(itemset)}: {count:,}" for itemset, count in counts)


class LevelWriter(Writer):
    """A table of candidates for each level."""

    def on_level_started(self, e: apriori.LevelStarted) -> Sequence[Part]:
        return Heading(f"Level {e.k}"), self.text

    def on_joined(self, e: candidates.Joined) -> None:
        origin = f"{self.set(e.a)} + {self.set(e.b)}"
        row = self.rows.setdefault(e.candidate, [self.set(e.candidate), "", "", ""])
        row[1] = f"{row[1]}; {origin}" if row[1] else origin

    def on_enumerated(self, e: candidates.Enumerated) -> None:
        self.rows[e.candidate] = [self.set(e.candidate), "", "", ""]

    def on_pruned(self, e: candidates.Pruned) -> None:
        self.rows[e.candidate][3] = f"pruned: {self.set(e.missing)} is not frequent"

    def on_level_counted(self, e: apriori.LevelCounted) -> Sequence[Part]:
        return [Heading("Level 1")] * (e.k == 1)

    def on_judged(self, e: apriori.Judged) -> None:
        row = self.rows.setdefault(e.candidate, [self.set(e.candidate), "", "", ""])
        row[2:] = f"{e.count:,}", "frequent" if e.frequent else "infrequent"

    def on_level_ended(self, e: apriori.LevelEnded) -> Iterator[Part]:
        yield from self.table(sub("C", e.k), "joined from", "count", "verdict")
        yield f"{sub('F', e.k)}: {self.counts(e.frequent) or 'none'}."

    def on_level_generated(self, e: apriori.LevelGenerated | apriori.LevelPruned) -> Iterator[Part]:
        if not e.candidates:
            yield from self.table(sub("C", e.k), "joined from", "count", "verdict")
            yield self.text


class MsWriter(LevelWriter):
    """Apriori's tables, with the seeds, the exceptions and the filters in words."""

    def on_too_far_apart(self, e: ms.TooFarApart) -> None:
        self.rows[e.candidate][3] = "dropped: the supports are too far apart"

    def on_items_sorted(
        self, e: ms.ItemsSorted | ms.SeedsChosen | ms.Excused | ms.FilteredOut | ms.FiltersApplied
    ) -> Sequence[Part]:
        return [self.text]


class MatchingWriter(Writer):
    """The hash tree: its splits, and the leaves that the basket reaches."""

    def on_matching_started(self, e: matching.MatchingStarted) -> Sequence[Part]:
        return [Heading("Build the tree")]

    def on_leaf_split(self, e: hash_tree.LeafSplit) -> Sequence[Part]:
        return [self.text]

    def on_probe_started(self, e: matching.ProbeStarted) -> Sequence[Part]:
        return Illustration(self.index - 1), Heading("Probe it"), self.text

    def on_leaf_reached(self, e: hash_tree.LeafReached) -> None:
        leaf = "visited already" if e.again else listed([self.set(c) for c in e.candidates])
        self.rows[self.index] = [self.naming.names(e.hashed), ", ".join(map(str, e.path)), leaf]

    def on_matching_ended(self, e: matching.MatchingEnded) -> Iterator[Part]:
        return self.table("items hashed", "branches", "candidates in the leaf")


class FpWriter(Writer):
    """FP-Growth: the ordered baskets, the tree, and a row for each suffix."""

    def on_items_ordered(self, e: fp.ItemsOrdered) -> Iterator[Part]:
        yield Heading("Count and order the items")
        for item, count in e.order + e.dropped:
            self.rows[item] = [
                self.naming.name(item),
                f"{count:,}",
                "dropped" * ((item, count) in e.dropped),
            ]
        yield from self.table("item", "count", "")
        yield self.text

    def on_basket_sorted(self, e: fp_tree.BasketSorted) -> None:
        times = "" if self.naming.db.watchable else f"{e.count:,}"
        self.rows[e.tid] = [
            self.naming.tid(e.tid),
            self.set(e.basket),
            self.naming.path(e.path).text,
            times,
        ]

    def on_tree_built(self, e: fp.TreeBuilt) -> Iterator[Part]:
        yield Heading("Build the FP-tree")
        yield from self.table("TID", "basket", "path", "baskets with this path")
        yield from (self.text, Illustration(self.index), MINING)

    def on_suffix_found(self, e: fp.SuffixFound) -> None:
        self.row = self.rows[e.suffix] = [self.set(e.suffix), f"{e.count:,}", "none", "", ""]

    def on_base_collected(self, e: fp.BaseCollected) -> None:
        self.row[2] = ", ".join(f"{self.naming.path(p).text}:{n:,}" for p, n in e.base) or "none"

    def on_base_recounted(self, e: fp.BaseRecounted) -> None:
        self.row[3] = ", ".join(f"{self.naming.name(i)}:{n:,}" for i, n in e.kept) or "none"

    def on_conditional_tree_built(self, e: fp.ConditionalTreeBuilt) -> None:
        self.later += [Illustration(self.index, "tree")] * (len(e.suffix) == 1)

    def on_combination_found(self, e: fp.CombinationFound) -> None:
        self.row[4] += ", " * bool(self.row[4]) + self.counts(((e.nodes + e.suffix, e.count),))

    def on_fp_growth_ended(self, e: fp.FpGrowthEnded) -> Iterator[Part]:
        yield from self.table(
            "suffix",
            "count",
            "pattern base",
            "items of its conditional tree",
            "read off a single path",
        )
        yield from self.later


class EclatWriter(Writer):
    """ECLAT: the lists, and a row for each intersection."""

    def __init__(self, naming: Naming, diffsets: bool) -> None:
        super().__init__(naming)
        self.lists = "diffset" if diffsets else "tid-list"

    def on_lists_made(self, e: eclat.ListsMade) -> Iterator[Part]:
        for member in e.members:
            self.rows[member] = [
                self.set(member.itemset),
                self._tids(member),
                f"{member.support:,}",
            ]
        yield from (Heading("The vertical layout"), self.text)
        yield from self.table("item", self.lists, "count")
        yield Heading("The search")

    def on_intersected(self, e: eclat.Intersected) -> None:
        a, b, union = (self.set(member.itemset) for member in (e.a, e.b, e.union))
        how = f"d{b} − d{a}" if self.lists == "diffset" else f"t{a} ∩ t{b}"
        verdict = "frequent" if e.frequent else "infrequent"
        self.rows[e.union] = [union, how, self._tids(e.union), f"{e.union.support:,}", verdict]

    def on_eclat_ended(self, e: eclat.EclatEnded) -> Iterator[Part]:
        return self.table("itemset", "from", self.lists, "count", "verdict")

    def _tids(self, member: eclat.Member) -> str:
        return listed(self.naming.tids(member.bitmap), 20) or "∅"


class RulesWriter(Writer):
    """Rules: the arithmetic of each, by the size of the itemset."""

    def __init__(self, naming: Naming, min_confidence: Fraction) -> None:
        super().__init__(naming)
        self.min_confidence = min_confidence

    def on_itemset_taken(self, e: rules.ItemsetTaken) -> None:
        self.whole: Itemset = e.itemset

    def on_rule_tested(self, e: rules.RuleTested) -> None:
        share = Fraction(e.count, e.antecedent_count)
        counts = f"σ{self.set(self.whole)} / σ{self.set(e.antecedent)}"
        value = f"{e.count:,}/{e.antecedent_count:,} {rounded(share, self.min_confidence)}"
        rule = self.naming.arrow(e.antecedent, e.consequent)
        verdict = "kept" if e.confident else "fails"
        self.rows[e.antecedent, e.consequent] = [rule, counts, value, verdict]

    def on_itemset_done(self, e: rules.ItemsetDone) -> None:
        saved = e.evaluated < 2 ** len(e.itemset) - 2
        self.later += [self.text] * saved + [Illustration(self.index)] * (saved and not self.later)

    def on_size_done(self, e: rules.SizeDone) -> Iterator[Part]:
        yield Heading(f"Rules from {e.k}-itemsets")
        yield from self.table("rule", "counts", "confidence", "verdict")
        yield from self.later
        self.later = []


class CondensedWriter(Writer):
    """Closed and maximal itemsets, or the way back from them."""

    def on_supersets_checked(self, e: condensed.SupersetsChecked) -> None:
        witness = self.counts(((e.witness, e.witness_count),)) if e.witness else "none"
        closed, maximal = ("yes" if v else "no" for v in (e.closed, e.maximal))
        self.rows[e.itemset] = [self.set(e.itemset), f"{e.count:,}", witness, closed, maximal]

    def on_nested(self, e: condensed.Nested) -> Iterator[Part]:
        yield from self.table(
            "itemset", "count", "commonest frequent superset", "closed", "maximal"
        )
        yield self.text

    def on_recovery_started(self, e: condensed.RecoveryStarted) -> Sequence[Part]:
        return [f"Known: {self.counts(e.known) or 'none'}."]

    def on_recovered(self, e: condensed.Recovered) -> None:
        self.rows[e.itemset] = [self.set(e.itemset), self.set(e.source), f"{e.count:,}"]

    def on_recovery_ended(self, e: condensed.RecoveryEnded) -> Iterator[Part]:
        return self.table("itemset", "commonest superset", "its count")


class TallyWriter(Writer):
    """A contingency table: each basket's cell."""

    def on_basket_placed(self, e: tally.BasketPlaced) -> None:
        self.rows[e.tid] = [self.naming.tid(e.tid), self.set(e.basket), CELL_NAMES[e.cell]]

    def on_tally_ended(self, e: tally.TallyEnded) -> Iterator[Part]:
        return self.table("TID", "basket", "cell")
