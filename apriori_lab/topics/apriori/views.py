"""Apriori a level at a time, beside its baskets: the items, the pairs, and then each join."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from ...data.items import Item, Itemset
from ...data.table import Table
from ...engine.board import Board, View
from ...engine.events import Started
from ...engine.scene import PLAYER, Entry, Stage
from ...engine.text import sub
from ...limits import MOST_LEVEL_ON_SLIDES
from ...shapes.evidence import Evidence, Space, spaces
from ...shapes.results import results_stage
from ..candidates.events import (
    Enumerated,
    Joined,
    Kept,
    PairSkipped,
    Pruned,
    ScanStopped,
    SubsetTested,
)
from ..miner.events import BasketRead
from . import events
from .item_list import ItemList
from .join_lists import JoinLists
from .level_state import Candidate, LevelPicture, LevelState, Spotlight, SubsetCheck
from .triangle import Triangle

LEVELS = "Levels"
LEGEND = (
    Entry("candidate", "candidate"),
    Entry("frequent", "frequent"),
    Entry("infrequent", "infrequent"),
    Entry("pruned", "pruned"),
    Entry("unmade", "not generated"),
    Entry("blame", "the count that an item needs", line=True),
)


class LevelsView(View):
    """Keeps each level's state, and has one of three pictures draw it."""

    pairs_title = "C₂: every pair of frequent items"

    def __init__(self, board: Board, evidence: Evidence, order: Itemset) -> None:
        self.board, self.evidence, self.order = board, evidence, order
        self.needs: Mapping[Item, int] = {}  # if items have thresholds of their own
        self.columns: dict[str, dict[Item, str]] = {}  # more for level 1 to show
        self.counts: dict[Itemset, int] = {}
        self.frequent: dict[Itemset, int] = {}  # of the last level that has ended
        self.found: dict[Itemset, int] = {}

    def on_started(self, e: Started) -> None:
        needs = self.needs or dict.fromkeys(self.order, e.min_count)
        self.level = LevelState(
            1, {}, self.needs, {(item,): Candidate() for item in self.order}, True
        )
        for space in spaces(self.board, self.evidence):
            items = ItemList(self.board, self.order, needs, space.width, self.columns)
            if items.legible:
                break
        self._enter("Items", items, space)
        self._draw()

    def on_basket_read(self, e: BasketRead) -> None:
        self.evidence.light_basket(e.tid)
        self._count([((item,), count) for item, count in e.counts])
        self._draw({(item,): "lit" for item, _ in e.counts})

    def on_level_started(self, e: events.LevelStarted) -> None:
        self.level = LevelState(e.k, self.frequent, self.needs)
        generated = next(self.board.ahead(events.LevelGenerated)).candidates
        joined = (join.candidate for join in self.board.ahead(Joined, until=events.LevelGenerated))
        candidates = list(dict.fromkeys([*generated, *joined]))
        self._enter(f"Level {e.k}", *self._picture(candidates))
        self._draw()

    def on_joined(self, e: Joined) -> None:
        state = self.level.candidates.setdefault(e.candidate, Candidate())
        state.status = "again" if state.parents else ""
        state.parents = e.a, e.b
        self._about(e.candidate)

    def on_enumerated(self, e: Enumerated) -> None:
        self.level.candidates[e.candidate] = Candidate()
        self._about(e.candidate)

    def on_scan_stopped(self, e: ScanStopped | PairSkipped) -> None:
        self._draw({e.a: "ring", e.b: "ring"})

    def on_level_generated(self, e: events.LevelGenerated) -> None:
        self._draw()
        self.level.complete = True
        if not e.candidates or self.board.room != PLAYER:
            self._draw()

    def on_subset_tested(self, e: SubsetTested) -> None:
        self._about(e.candidate, self._checks(e.candidate, [e.subset]))
        self.evidence.light(e.subset)

    def on_pruned(self, e: Pruned) -> None:
        self._settle(e.candidate, "pruned", "pruned")
        self._about(e.candidate, self._checks(e.candidate, [e.missing]))
        self.evidence.light(e.missing)

    def on_kept(self, e: Kept) -> None:
        state = self.level.candidates[e.candidate]
        state.kept, state.status = True, "to count"
        subsets = combinations(e.candidate, len(e.candidate) - 1)
        checks = self._checks(e.candidate, subsets)
        self._about(e.candidate, checks)
        tested = [check.subset for check in checks if check.subset]
        if len(tested) == 1:
            self.evidence.light(tested[0])

    def on_level_pruned(self, e: events.LevelPruned) -> None:
        self._draw()
        if not e.candidates:
            self._unfold()

    def on_level_counted(self, e: events.LevelCounted) -> None:
        """If the counting is folded, each count waits for its verdict, and for its baskets."""
        self.counts.update(e.counts)
        if self.board.trace[self.board.clock.now].in_story:
            self._count(e.counts)
            self._draw()

    def on_judged(self, e: events.Judged) -> None:
        verdict = "frequent" if e.frequent else "infrequent"
        self._settle(e.candidate, verdict, verdict)
        self._count([(e.candidate, e.count)])
        self._draw({e.candidate: "ring"}, e.candidate)
        self.evidence.light(e.candidate)

    def on_level_ended(self, e: events.LevelEnded) -> None:
        self.frequent = dict(e.frequent)
        self.found |= self.frequent
        named = [c for c in self.frequent if self.board.db.itemset(c) in self.board.named]
        self._draw(dict.fromkeys(named, "thick about"))
        if len(named) == 1:
            self.evidence.light(named[0])
        self._unfold()

    def on_apriori_ended(self, e: events.AprioriEnded) -> None:
        if self.found:
            self._show_found(self.found)
        else:
            self._draw()

    def _picture(self, candidates: Sequence[Itemset]) -> tuple[LevelPicture, Space]:
        items = self._paired(candidates)
        if self.level.k == 2 and len(items) > 1:
            title = self._triangle_title(items)
            for space in spaces(self.board, self.evidence, whole=True):
                triangle = Triangle(self.board, items, self.needs, title, space)
                if triangle.legible:
                    break
            if triangle.fits:
                return triangle, space
        tried = spaces(self.board, self.evidence)
        if not self.stage.scenes[0].evidence:  # baskets that have given way do not come back
            tried = tried[-1:]
        for space in tried:
            lists = JoinLists(self.board, self.level, candidates, space)
            if lists.names.lines == 1 and lists.names.whole_words:
                break
        return lists, space

    def _triangle_title(self, items: Itemset) -> str:
        return self.pairs_title if set(items) == self._sources() else "C₂: every pair of items"

    def _unfold(self) -> None:
        """For a slide that folds some of them: the level's candidates, with their fates."""
        if (
            self.board.room == PLAYER
            or self.board.stage is not self.stage
            or not self.picture.folds
        ):
            return
        name = self.board.naming.basket
        rows = [[name(c), state.counted, state.style] for c, state in self.level.candidates.items()]
        level = sub("C", self.level.k)
        title = f"level {self.level.k} › all of {level}"
        if len(rows) > MOST_LEVEL_ON_SLIDES and not all(count for _, count, _ in rows):
            rows = [[candidate, count, fate] for candidate, count, fate in rows if count]
            title = f"level {self.level.k} › all that is counted of {level}"
        table = Table(title, ["candidate", "count", "verdict"], rows, len(rows))
        if rows:
            self.board.unfolded[self.board.clock.now] = table

    def _sources(self) -> set[Item]:
        """The items that pairs are made from."""
        return {item for itemset in self.frequent for item in itemset}

    def _paired(self, candidates: Sequence[Itemset]) -> Itemset:
        used = self._sources().union(*candidates)
        return tuple(item for item in self.order if item in used)

    def _show_found(self, found: Mapping[Itemset, int], lit: Itemset = ()) -> None:
        stage = results_stage(self.board, self.board.sought, found.items(), lit=lit)
        self.board.show(LEVELS, stage)

    def _enter(self, title: str, picture: LevelPicture, space: Space) -> None:
        self.picture = picture
        steady = space.beside and self.board.room != PLAYER  # so the baskets stay put on slides
        kept = self.board.room.width if steady else 0, 0
        self.stage = Stage(title, (*space.beside, picture.scene), LEGEND, picture.key, kept)

    def _draw(
        self,
        marks: Mapping[Itemset, str] = {},
        candidate: Itemset = (),
        checks: Sequence[SubsetCheck] = (),
    ) -> None:
        self.picture.draw(self.level, Spotlight(marks, candidate, checks))
        self.board.show(LEVELS, self.stage)

    def _about(self, candidate: Itemset, checks: Sequence[SubsetCheck] = ()) -> None:
        """Light a candidate, with its parents and the subsets that are checked."""
        marks = {check.subset: "thick" for check in checks}
        marks |= dict.fromkeys(self.level.candidates[candidate].parents, "ring")
        self._draw(marks | {candidate: "lit"}, candidate, checks)

    def _checks(self, candidate: Itemset, subsets: Iterable[Itemset]) -> list[SubsetCheck]:
        parents, previous = self.level.candidates[candidate].parents, sub("F", self.level.k - 1)
        both = len(parents) == 2 and all(parent in self.level.previous for parent in parents)
        checks = [SubsetCheck((), True, f"both parents in {previous}")] if both else []
        for subset in subsets:
            if subset not in self.level.previous:
                count = self.counts.get(subset)
                why = "was never counted" if count is None else f"has a count of {count:,}"
                checks.append(SubsetCheck(subset, False, why))
            elif not (both and subset in parents):
                checks.append(
                    SubsetCheck(
                        subset, True, f"is in {previous}, with {self.level.previous[subset]:,}"
                    )
                )
        return checks

    def _settle(self, candidate: Itemset, style: str, status: str) -> None:
        state = self.level.candidates[candidate]
        state.style, state.status = style, status
        self.board.decide(candidate)

    def _count(self, counts: Iterable[tuple[Itemset, int]]) -> None:
        for candidate, count in counts:
            self.level.candidates[candidate].count = count


class CountingLevelsView(LevelsView):
    """The same, with the counts rising, where the way of counting has no picture of its own."""

    def on_basket_taken(self, e: events.BasketTaken) -> None:
        self.evidence.light_basket(e.tid)
        self._draw()

    def on_basket_counted(self, e: events.BasketCounted) -> None:
        self.evidence.light_basket(e.tid)
        self._count(e.matched)
        self._draw({candidate: "lit" for candidate, _ in e.matched})

    def on_bitmap_counted(self, e: events.BitmapCounted) -> None:
        self.evidence.light(e.candidate)
        if self.board.trace[self.board.clock.now].in_story:
            self._count([(e.candidate, e.count)])
        self._draw({e.candidate: "lit"}, e.candidate)
