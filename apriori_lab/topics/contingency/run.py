"""Contingency tables, as users hold them."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Self

from ...data.items import Item, Itemset, printable
from ...data.table import Table
from ...data.thresholds import whole_number
from ...data.transactions import Transactions
from ...data.words import many
from ...engine.board import Board, Counters, View
from ...engine.clipping import clipped
from ...engine.events import Emit, Event
from ...engine.guard import Guard
from ...engine.naming import Naming
from ...engine.questions import Asker
from ...engine.scene import Room, Stage
from ...engine.steps import Step
from ...engine.worked import whole_table
from ...limits import MOST_REPLAYED
from ...measures.catalogue import measure, several, shown
from ...measures.cells import Cells
from ...runs.report import Report
from ...runs.run import Run
from .algorithm import tally
from .events import BasketPlaced, BatchPlaced
from .narration import CELL_NAMES, TallyNarrator, negated, renamed, verdict
from .outline import InBatches
from .questions import TallyAsker
from .storyboard import tally_handout
from .strata import Strata
from .views import TallyView, blank_table, expected_notes, table_stage
from .work import TallyWork
from .worked import TallyWriter


class Contingency(Report):
    """The baskets with both A and B, with A alone, with B alone, and with neither.

    >>> table = Contingency(150, 50, 650, 150, names=("Tea", "Coffee"))
    >>> table.measure("confidence"), table.measure("lift")
    (0.75, 0.9375)
    """

    def __init__(
        self, f11: int, f10: int, f01: int, f00: int, *, names: tuple[str, str] = ("A", "B")
    ) -> None:
        counts = zip(Cells._fields, (f11, f10, f01, f00), strict=True)
        self.cells = Cells(*(whole_number(name, count, 0) for name, count in counts))
        self.f11, self.f10, self.f01, self.f00 = self.cells
        if isinstance(names, str) or len(names) != 2:
            raise ValueError(f'names must be two names, such as ("Tea", "Coffee"), not {names!r}.')
        a, b = map(printable, names)
        short = clipped([a, b])
        self.names = short[a], short[b]
        self._source: tuple[Transactions, Itemset, Itemset] | None = None
        self._origin: Contingency | None = None  # the table that this one was made from

    @classmethod
    def of(cls, db: Transactions, a: Iterable[Item] | Item, b: Iterable[Item] | Item) -> Self:
        """The table of two itemsets in some baskets; the same as `db.table(a, b)`."""
        left, right, naming = db.known(a), db.known(b), Naming(db)
        names = [naming.name(s[0]) if len(s) == 1 else naming.basket(s) for s in (left, right)]
        cells = Cells.of(db.count(left + right), db.count(left), db.count(right), len(db))
        table = cls._named(cells, names[0], names[1])
        table._source = db, left, right
        return table

    @classmethod
    def _named(cls, cells: Cells, a: str, b: str) -> Self:
        """A table whose sides are written already. Clipping them again could make two alike."""
        table = cls(*cells)
        table.names = a, b
        return table

    @property
    def n(self) -> int:
        """The number of baskets."""
        return sum(self.cells)

    @property
    def expected(self) -> tuple[float, ...]:
        """The four counts if A and B were independent."""
        return tuple(map(float, self.cells.expected()))

    def measure(self, name: str) -> float:
        """A measure of A → B: infinite for x/0, and NaN where it is undefined."""
        return measure(name).of(self.cells)

    def measures(self, *names: str | Iterable[str]) -> Table:
        """Measures (by default, all) with their formulas, this table's numbers, and sources."""
        cells = self.cells
        rows = [
            [m.name, shown(m.precisely(cells)), m.working(), m.working(cells), m.source]
            for m in several(names)
        ]
        columns = ["measure", "value", "formula", "with these counts", "source"]
        return Table(" → ".join(self.names), columns, rows, len(rows))

    def inverted(self) -> "Contingency":
        """Presence and absence change places: f11 with f00, and f10 with f01."""
        return self._derived(self.cells.inverted(), *map(negated, self.names))

    def transposed(self) -> "Contingency":
        """The table of B → A."""
        return self._derived(self.cells.transposed(), *reversed(self.names))

    def with_nulls(self, baskets: int) -> "Contingency":
        """The table with more baskets that hold neither."""
        cells = self.cells.with_nulls(whole_number("baskets", baskets, 0))
        return self._derived(cells, *self.names)

    def scaled(
        self, rows: tuple[int, int] = (1, 1), columns: tuple[int, int] = (1, 1)
    ) -> "Contingency":
        """The table with each row, and each column, multiplied by a factor."""
        if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in (rows, columns)):
            raise TypeError("Give a factor for each of the two rows or columns, as rows=(2, 1).")
        k1, k2, k3, k4 = (whole_number("A factor", k, 1) for k in (*rows, *columns))
        return self._derived(self.cells.scaled((k1, k2), (k3, k4)), *self.names)

    def split(self, by: Iterable[Item] | Item) -> Strata:
        """The table within groups, to look for Simpson's paradox.

        by: an item (the groups are with and without it), a list of items, or for items such as
            "Dept=A" their column, "Dept".
        """
        if self._source is None:
            raise ValueError("Only a table made from baskets can be split: use db.table(a, b).")
        groups = _groups(self._source[0], by)
        return Strata(self, {name: self._within(mask) for name, mask in groups.items()})

    def replay(self) -> "TallyRun":
        """A player in which the cells fill, basket by basket."""
        return TallyRun(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Contingency) and self.cells == other.cells

    def __hash__(self) -> int:
        return hash(self.cells)

    def _derived(self, cells: Cells, a: str, b: str) -> "Contingency":
        table = self._named(cells, a, b)
        table._origin = self
        return table

    def _within(self, mask: int) -> "Contingency":
        db, a, b = self._baskets
        counts = ((db.holding(items) & mask).bit_count() for items in (a + b, a, b, ()))
        return self._derived(Cells.of(*counts), *self.names)

    @cached_property
    def _baskets(self) -> tuple[Transactions, Itemset, Itemset]:
        """The baskets behind the table; made up from the counts, if there were none."""
        if self._source:
            return self._source
        if self.n > MOST_REPLAYED:
            raise ValueError(f"A table of more than {MOST_REPLAYED:,} baskets cannot be replayed.")
        a, b = self.names if len(set(self.names)) == 2 else ("A", "B")
        kinds = zip(([a, b], [a], [b], []), self.cells, strict=True)
        spread = [((i + 0.5) / count, basket) for basket, count in kinds for i in range(count)]
        return Transactions(basket for _, basket in sorted(spread, key=lambda p: p[0])), (a,), (b,)

    def _called(self, names: Mapping[str, str]) -> "Contingency":
        if not names:
            return self
        if self._source:
            db, a, b = self._source
            return self.of(db._called(names), a, b)
        if self._origin:
            names = dict(zip(self._origin.names, self._origin._called(names).names, strict=True))
        return self._named(self.cells, *(renamed(name, names) for name in self.names))

    def _file(self) -> Path | None:
        return self._source[0].file if self._source else None

    def _stage(self, room: Room) -> Stage:
        return table_stage(self.cells, *self.names, room)

    def _table(self) -> Table:
        (a, b), s = self.names, self.cells.symbols()
        cells = [
            f"{n:,} {note}" for n, note in zip(self.cells, expected_notes(self.cells), strict=True)
        ]
        rows = [
            [a, *cells[:2], f"{s['f1_']:,}"],
            [negated(a), *cells[2:], f"{s['f0_']:,}"],
            ["all", f"{s['f_1']:,}", f"{s['f_0']:,}", f"{s['N']:,}"],
        ]
        return Table(verdict(self.cells, a, b), ["", b, negated(b), "all"], rows, 3)

    def _beneath(self) -> Table:
        return Table(self._table().caption, [], [], 0)  # the picture has the table's numbers


def _groups(db: Transactions, by: Iterable[Item] | Item) -> dict[str, int]:
    """Each group's name, and the bitmap of its baskets."""
    column = [item for item in db.items if isinstance(by, str) and str(item).startswith(f"{by}=")]
    naming, rest = Naming(db), db.holding(())
    items = column or db.known(by)
    for item in items:
        if db.bitmap(item) & ~rest:
            raise ValueError(
                f"The groups must not overlap, but a basket is in {naming.name(item)} and another."
            )
        rest &= ~db.bitmap(item)
    groups = {naming.name(item): db.bitmap(item) for item in items}
    other = negated(naming.name(items[0])) if len(items) == 1 else "the rest"
    while other in groups:
        other = f"({other})"
    return groups | ({other: rest} if rest else {})


class TallyRun(Run):
    """A contingency table, filled from its baskets."""

    title = "Contingency table"
    _needs_givens = False

    def __init__(self, table: Contingency) -> None:
        self.db, a, b = table._baskets
        self._table, self._sides, self._names = table, (a, b), table.names
        self.cells = self._mine()

    @property
    def settings(self) -> str:
        return f"{many(len(self.db), 'basket')} · {' → '.join(self._names)}"

    def _algorithm(self, guard: Guard, emit: Emit) -> Cells:
        if emit.phases and not emit.details:
            emit = InBatches(len(self.db), emit)
        return tally(self.db, *self._sides, emit)

    def _called(self, names: Mapping[str, str]) -> Self:
        if not names or names == self._renamed:
            return self
        sides = self._table._called(names).names
        if self._table._source is None:  # the items of made-up baskets are the sides themselves
            names = {**names, **dict(zip(self._table.names, sides, strict=True))}
        run = super()._called(names)
        run._names = sides
        return run

    def _in_lecture(self, number: int, step: Step) -> Hashable:
        """Between the empty table and the verdict, one step when the cells are half filled."""
        if isinstance(step.event, BasketPlaced | BatchPlaced):
            return "filling" if 2 * sum(step.event.cells) >= len(self.db) else None
        return number

    def _new_narrator(self) -> TallyNarrator:
        return TallyNarrator(self.db, self._names)

    def _views(self, board: Board) -> list[View]:
        board.handout = partial(tally_handout, board.naming, blank_table(*self._names))
        return [TallyView(board, self._sides, self._names)]

    def _drawable(self, events: list[Event]) -> bool:
        return self._mined.watchable

    def _askers(self, naming: Naming) -> list[Asker]:
        return [TallyAsker(naming)]

    def _writer(self) -> TallyWriter:
        return TallyWriter(self._narrator())

    def _work(self, counters: Counters, detailed: bool) -> View:
        return TallyWork(counters)

    def _answer(self) -> Table:
        return whole_table(CELL_NAMES, [[f"{count:,}" for count in self.cells]])

    def _result(self) -> str:
        return repr(self.cells)
