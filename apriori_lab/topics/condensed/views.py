"""Each itemset over the supersets that decide it, beside what has been decided so far."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import islice

from ...data.items import Itemset
from ...data.table import Table
from ...engine.board import Board, View
from ...engine.canvas import EDGE, Canvas, Rect
from ...engine.scene import PLAYER, Entry, Stage
from ...limits import MOST_ITEMSETS_DRAWN
from ...shapes.evidence import Evidence, spaces
from ...shapes.labels import Labels
from ...shapes.results import results_stage
from . import events
from .algorithm import Counts
from .nested import nested_stage
from .results import CondensedResults, Recovery
from .shelves import Pill, Shelf, Shelves
from .superset_table import TOP, Supersets, SupersetTable
from .supersets import checked, known_style, recovered
from .verdicts import VERDICTS, Standing, verdict

SUPERSETS = "Supersets"
LATEST = 14  # on a shelf that grows: more would draw the eye from the table, as they all move up
LEGEND = (
    Entry("node", "frequent"),
    Entry("infrequent", "infrequent"),
    Entry("node ring", "the commonest frequent superset"),
    *(Entry(fate.style, fate.words) for fate in VERDICTS),
)


class _TableView(View):
    """A table of supersets with shelves in the room that it leaves; or the shelves alone."""

    def __init__(
        self,
        board: Board,
        evidence: Evidence | None,
        results: CondensedResults,
        about: Collection[Itemset],
        legend: tuple[Entry, ...],
    ) -> None:
        self.board, self.evidence, self.canvas = board, evidence, Canvas(board.clock)
        self.items, self.on_slide = results.items, board.room != PLAYER
        for space in spaces(board, evidence):
            _, self.room, height = space
            self.table = SupersetTable(
                self.canvas, board.naming, self.items, about, self.room, height, self.on_slide
            )
            if self.table.names.whole_words:
                break
        self.shelves = Shelves(self.canvas, board.naming, self.items)
        scenes = *space.beside, self.canvas.scene
        self.stage = Stage("Supersets", scenes, legend, self.table.names.key)

    def _draw_table(self, table: Supersets, shelves: list[Shelf]) -> None:
        """A slide has no room for the shelves."""
        with self.canvas.redraw():
            rest = self.table.draw(table)
            if not self.on_slide:
                beside = (rest.left - 10, rest.top), (rest.left - 10, rest.bottom)
                under = (rest.left, rest.top - 3), (rest.right, rest.top - 3)
                self.canvas.edge("rule", [beside if self.table.has_side else under], "ruled")
                with self.canvas.working():
                    origin = EDGE + self.table.width / 2, TOP + 16
                    self.shelves.draw(rest, shelves, origin=origin)
        self.board.show(SUPERSETS, self.stage)
        self.board.decide(table.itemset)
        if self.evidence:
            self.evidence.light(table.itemset)

    def _draw_shelves(self, groups: list[Shelf]) -> bool:
        """On a slide they have the whole room. Say whether it folds some of their itemsets."""
        shelves, stage, width = self.shelves, self.stage, self.room
        if self.on_slide:
            shelves = Shelves(Canvas(self.board.clock), self.board.naming, self.items)
            stage, width = replace(stage, scenes=(shelves.canvas.scene,)), self.board.room.width
        with shelves.canvas.redraw():
            shelves.draw(_whole(width, self.board.room.height), groups)
        self.board.show(SUPERSETS, stage)
        return self.on_slide and shelves.abridged

    def _unfold(self, title: str, columns: list[str], rows: Mapping[Pill, list[str]]) -> None:
        """Have a lecture list these itemsets and counts, each with any more cells."""
        db, name = self.board.db, self.board.naming.basket
        in_order = sorted(rows, key=lambda pill: db.sort_key(pill.itemset))
        cells = [[name(pill.itemset), pill.number, *rows[pill]] for pill in in_order]
        self.board.unfolded[self.board.clock.now] = Table(title, columns, cells, len(cells))


class CondenseView(_TableView):
    """The search for closed and maximal itemsets."""

    def __init__(self, board: Board, evidence: Evidence, results: CondensedResults) -> None:
        tested = [e.itemset for e in board.ahead(events.SupersetsChecked)]
        super().__init__(board, evidence, results, tested, LEGEND)
        self.results = results
        self.decided: dict[Standing, list[Pill]] = {fate: [] for fate in VERDICTS}

    def on_condensing_started(self, e: events.CondensingStarted) -> None:
        pills = [Pill(itemset, f"{count:,}", "node") for itemset, count in e.frequent]
        self._draw_shelves(_by_size("Frequent", pills))

    def on_supersets_checked(self, e: events.SupersetsChecked) -> None:
        self.decided[verdict(e)].append(Pill(e.itemset, f"{e.count:,}", verdict(e).style))
        latest_first = [_latest(fate.words, pills) for fate, pills in self.decided.items()]
        self._draw_table(checked(e, self.results), latest_first)

    def on_size_checked(self, e: events.SizeChecked) -> None:
        shelves = [
            _shelf(f"Size {e.k}, {fate.words}", _of_size(e.k, pills))
            for fate, pills in self.decided.items()
        ]
        self._draw_shelves(shelves)

    def on_nested(self, e: events.Nested) -> None:
        self.board.stage = nested_stage(self.board, e, self.decided)
        if self.on_slide and self.board.stage.abridged:
            told = {pill: [fate.words] for fate, pills in self.decided.items() for pill in pills}
            self._unfold("every verdict", ["frequent itemset", "count", "verdict"], told)


class RecoverView(_TableView):
    """The way back. The known itemsets that contain the one in hand come first."""

    def __init__(self, board: Board, evidence: Evidence | None, recovery: Recovery) -> None:
        wanted = [e.itemset for e in board.ahead(events.Recovered)]
        legend = (
            Entry(known_style(recovery), f"{recovery.kind}, and so known"),
            Entry("implied", "recovered"),
            Entry("node ring", "the superset that gives the count"),
        )
        super().__init__(board, evidence, recovery.truth, wanted, legend)
        self.recovery = recovery
        self.derived: list[Pill] = []

    def on_recovery_started(self, e: events.RecoveryStarted) -> None:
        self.counts, style = dict(e.known), known_style(self.recovery)
        self.known = [Pill(itemset, f"{count:,}", style) for itemset, count in e.known]
        if self._draw_shelves(_by_size(self.recovery.kind.capitalize(), self.known)):
            columns = [f"{self.recovery.kind} itemset", "count"]
            self._unfold("all that is known", columns, {pill: [] for pill in self.known})

    def on_recovered(self, e: events.Recovered) -> None:
        self.derived.append(Pill(e.itemset, self.recovery.written(e.itemset), "implied"))
        above = [pill for pill in self.known if set(e.itemset) < set(pill.itemset)]
        above.sort(key=lambda pill: -self.counts[pill.itemset])
        shelves = [_latest("recovered", self.derived)]
        if self.board.db is self.recovery.truth.db:  # a focus lacks some of them
            shelves.insert(0, _shelf(f"{self.recovery.kind} supersets", above))
        self._draw_table(recovered(e, self.recovery), shelves)

    def on_size_recovered(self, e: events.SizeRecovered) -> None:
        known = _shelf(f"Size {e.k}, known", _of_size(e.k, self.known))
        self._draw_shelves([known, _shelf(f"Size {e.k}, recovered", _of_size(e.k, self.derived))])


class KeptView(View):
    """The last picture: the closed or the maximal itemsets."""

    def __init__(self, board: Board, kind: str, kept: Counts) -> None:
        self.board, self.kind, self.kept = board, kind, kept

    def on_condensing_ended(self, e: events.CondensingEnded) -> None:
        title = f"{self.kind.capitalize()} itemsets"
        style = "frequent" if self.kind == "closed" else "maximal"
        self.board.show(SUPERSETS, results_stage(self.board, title, self.kept.items(), style))


class RecoveredView(View):
    """The last picture: every frequent itemset, with its count or its bound."""

    def __init__(self, board: Board, recovery: Recovery, found: Counts) -> None:
        self.board, self.recovery, self.found = board, recovery, found

    def on_recovery_ended(self, e: events.RecoveryEnded) -> None:
        recovery, canvas = self.recovery, Canvas(self.board.clock)
        known = {c: n for c, n in recovery.known.in_order().items() if c in self.found}
        derived = (c for c in self.found if c not in known)
        words = "with their exact counts" if recovery.exact else "with only a bound for a count"
        groups = [
            self._shelf(f"Known, as {recovery.kind}", len(known), known, known_style(recovery)),
            self._shelf(f"Recovered, {words}", e.found - len(known), derived, "implied"),
        ]
        shelves = Shelves(canvas, self.board.naming, recovery.truth.items)
        with canvas.redraw():
            shelves.draw(_whole(*self.board.room), groups)
        key = Labels(self.board.naming, recovery.truth.items).key
        stage = Stage("Frequent itemsets", (canvas.scene,), key=key, abridged=shelves.abridged)
        self.board.show(SUPERSETS, stage)

    def _shelf(self, words: str, total: int, itemsets: Iterable[Itemset], style: str) -> Shelf:
        first = sorted(islice(itemsets, MOST_ITEMSETS_DRAWN), key=self.board.db.sort_key)
        pills = (Pill(c, self.recovery.written(c), style) for c in first)
        return Shelf(f"{words}: {total:,}", total, pills)


def _whole(width: float, height: float) -> Rect:
    return Rect(EDGE, 3, width - 2 * EDGE, height - 3 - EDGE)


def _shelf(words: str, pills: list[Pill]) -> Shelf:
    return Shelf(f"{words}: {len(pills):,}", len(pills), pills)


def _latest(words: str, pills: list[Pill]) -> Shelf:
    return _shelf(words, pills)._replace(pills=pills[-LATEST:][::-1])


def _by_size(kind: str, pills: list[Pill]) -> list[Shelf]:
    sizes = sorted({len(pill.itemset) for pill in pills})
    return [_shelf(f"{kind}, size {k}", _of_size(k, pills)) for k in sizes] or [_shelf(kind, [])]


def _of_size(k: int, pills: Iterable[Pill]) -> list[Pill]:
    return [pill for pill in pills if len(pill.itemset) == k]
