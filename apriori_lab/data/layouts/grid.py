"""The data without its margins: rows under headings, and the columns that the user keeps."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from ..asking import Answer
from ..items import Tid
from ..options import Name, ReadOptions, as_list
from ..sheet import Choosable, Sheet, SheetRow
from ..words import listed, many
from . import hints
from .column import Column, columns_of, filled, usual_width
from .labels import holds_ids, is_label
from .values import step

POSSIBLE, LIKELY, CLEAR = range(3)
SAMPLE = 500  # rows that are looked at one by one


class Fit(NamedTuple):
    """A way to read a grid, and how strongly its values speak for that."""

    strength: int
    options: Answer
    doubt: str = ""  # why it must not be taken without asking


class Grid:
    """`columns` are those that most rows have, less the empty ones and those the user drops."""

    def __init__(self, sheet: Sheet, above: int, below: int, options: ReadOptions) -> None:
        self.sheet, self.above, self.options = sheet, above, options
        top, end = sheet.rows[:above], len(sheet.rows) - below
        # Of several lines above the data, the header is the one that names the most columns.
        self.headings: SheetRow = max(top, key=lambda row: len(set(filled(row))), default=())
        kept = [r for r in range(above, end) if not top or sheet.rows[r] != self.headings]
        if 2 * len(kept) < end - above or _own_columns(sheet.rows[above:end], self.headings):
            kept = list(range(above, end))  # these are no headers of files joined end to end
        if not kept:
            raise ValueError("There is a header, but there are no baskets under it.")
        self.rows = [sheet.rows[r] for r in kept]
        self.lines = [sheet.lines[r] for r in kept]
        self.width, self.regular = usual_width(self.rows)
        self.headed = len(filled(self.headings)) > 0
        self._align_headings()
        self.named = len(filled(self.headings)) > 0
        self.tabular = self.named or (self.regular and not self.headed)
        self._all = columns_of(self.rows, self.width, self.headings)
        if self.named and _stated_once(self._all):
            self._all[0] = self._all[0].filled_down()
        self.dropped = self._dropped()
        self.columns = [c for c in self._all if c.position not in self.dropped and c.counts]

    def _align_headings(self) -> None:
        """Give each heading its column; or give them up, if they are only words above baskets."""
        count, longest = len(self.headings), max(map(len, self.rows))
        within = 5 * sum(len(row) > count for row in self.rows) < len(self.rows)
        if within and (self.regular or (self.sheet.separator != " " and count <= 2 * longest)):
            self.width = self.width if self.regular else min(count, longest)
        elif self.regular and 2 < count == self.width - 1 and step([r[0] for r in self.rows]) == 1:
            self.headings = ["", *self.headings]  # R gives its row names no heading
        elif not self.options.column_names:
            self.headings = ()

    def position(self, name: Name) -> int:
        """Where a column stands, from its heading, whatever its case, or from its position."""
        headings = [str(heading).casefold() for heading in self.headings]
        if name in self.headings:
            return list(self.headings).index(name)
        if isinstance(name, str) and name.strip().casefold() in headings:
            return headings.index(name.strip().casefold())
        if str(name).isdecimal() and int(name) < max(map(len, self.rows)):
            return int(name)
        known = listed([repr(column.name) for column in self._all])
        raise ValueError(f"There is no column {name!r}. The columns are {known}.")

    def column(self, name: Name) -> Column:
        """The column that an option names."""
        position = self.position(name)
        if position in self.dropped:
            raise ValueError(f"Column {name!r} is needed, but drop= leaves it out.")
        if position >= self.width:
            raise ValueError(f"Most rows have no column {name!r}.")
        return self._all[position]

    def label(self, name: Name) -> str:
        """How a message calls the column that an option names."""
        position = self.position(name)
        return str(self._all[position]) if position < self.width else f"column {position + 1}"

    def place(self, row: int) -> str:
        """Where a row stands in the source, for a message."""
        return f"{self.sheet.unit.capitalize()} {self.lines[row]}"

    def require_widths(self, least: int) -> None:
        """A row of a table with cells too many or too few has lost its place in the columns."""
        for r, row in enumerate(self.rows):
            if len(row) < least or filled(row[max(self.width, len(self.headings)) :]):
                raise ValueError(
                    f"{self.place(r)} has {many(len(row), 'cell')}, where most have {self.width}. "
                    'Mend it, or pass layout="baskets" if a line lists a basket’s items.'
                )

    @cached_property
    def keys(self) -> list[Column]:
        """The columns that `basket=` names."""
        return [self.column(name) for name in as_list(self.options.basket)]

    @cached_property
    def labels(self) -> list[Column]:
        """Where a row is a basket: the columns that say which, whose or when, and hold no items."""
        ids = self.sheet.ids if self.options.ids is None else self.options.ids
        first, *others = self.columns
        if ids is None and others:
            rest = [cell for row in self.without([first], SAMPLE) for cell in filled(row)]
            ids = holds_ids(first, rest, self.headed) or None
        elif first.position > 0:
            ids = None  # the first column is dropped
        found = [c for c in self.columns if ids is not False or c is not first]
        found = [c for c in found if (ids and c is first) or is_label(c, self.columns)]
        if len(found) == len(self.columns) and not ids:
            found.pop()
        kept = [self.column(name) for name in self.options.bins or ()]
        kept += [
            c for c in found if c.heading in self.sheet.categories and not (ids and c is first)
        ]
        return [c for c in dict.fromkeys([*self.keys, *found]) if c not in kept]

    @cached_property
    def body(self) -> list[Column]:
        """The other columns."""
        return self.besides(self.labels)

    @cached_property
    def sample(self) -> list[list[Any]]:
        """The first rows' cells, without labels, dropped columns and blanks."""
        return [filled(row) for row in self.without(self.labels, SAMPLE)]

    @cached_property
    def repeats(self) -> bool:
        """Do values often come twice in a row, as the items of a basket seldom do?"""
        twice = sum(len(set(row)) < len(row) for row in self.sample)
        return twice > 1 and 3 * twice > len(self.sample)

    @cached_property
    def wanders(self) -> bool:
        """Do the values that recur turn up in several columns, as the items of baskets do?"""
        uses = Counter(cell for column in self.body for cell in column.cells[:SAMPLE])
        places = Counter(cell for column in self.body for cell in set(column.cells[:SAMPLE]))
        recurring = [cell for cell, n in uses.items() if n > 1 and cell != ""]
        return 2 * sum(places[cell] > 1 for cell in recurring) > max(2, len(recurring))

    @cached_property
    def slots(self) -> bool:
        """Are the columns under the header only places for a first item, a second, and so on?"""
        body = self.body
        if len(body) < 2 or self.repeats:
            return False
        if all(column.counts.keys() == {column.heading} for column in body):
            return True
        if all(column.heading == "" for column in body[1:]):
            return True
        padded = body[-1].blanks > 0 and all(a.blanks <= b.blanks for a, b in pairwise(body))
        series = step([column.heading for column in body]) == 1
        hinted = all(column.headed(hints.ITEM) for column in body)
        return padded + series + hinted + self.wanders >= 2

    def besides(self, columns: Iterable[Column]) -> list[Column]:
        """The columns other than these."""
        taken = set(columns)
        return [column for column in self.columns if column not in taken]

    def without(self, columns: Sequence[Column], most: int | None = None) -> Sequence[SheetRow]:
        """The rows, without these columns and the dropped ones."""
        out = self.dropped | {column.position for column in columns}
        if out == set(range(len(out))):
            return [row[len(out) :] for row in self.rows[:most]] if out else self.rows[:most]
        return [[cell for c, cell in enumerate(row) if c not in out] for row in self.rows[:most]]

    def dropping(self, columns: Sequence[Column]) -> list[Name]:
        """What `drop=` has to be, to leave out these columns too."""
        return [*as_list(self.options.drop), *(column.name for column in columns)]

    def offered(self, body: Sequence[Column], binnable: bool = False) -> list[Choosable]:
        """The columns to choose from: these, and those that are dropped."""
        return [
            Choosable(column.name, str(column), binnable and bool(column.numbers))
            for column in self._all
            if column in body or (column.position in self.dropped and column.counts)
        ]

    def left_out(self, columns: Sequence[Column]) -> list[str]:
        """A note on columns that give no items, if there are any."""
        if self.sheet.ids and columns:
            return ["Each line starts with its basket’s id."]
        return [f"Not taken as items: {listed([*map(str, columns)])}."] if columns else []

    def tids(self, labels: Sequence[Column]) -> Sequence[Tid]:
        """Where a row is a basket: each one's id."""
        named = self.keys or [column for column in labels if column.unique][:1]
        if named:
            return [joined(key) for key in zip(*(column.cells for column in named), strict=True)]
        if self.sheet.index is not None and self.lines[0] > 0:
            return [self.sheet.index[line - 1] for line in self.lines]
        return range(1, len(self.rows) + 1)

    def _dropped(self) -> set[int]:
        dropped = set(map(self.position, as_list(self.options.drop)))
        if self.options.columns is not None:
            wanted = [n for n in self.options.column_names if n not in as_list(self.options.drop)]
            kept = set(map(self.position, wanted)) | ({0} if self.options.ids else set())
            dropped |= set(range(max(map(len, self.rows)))) - kept
        return dropped


def joined(key: Sequence[Any]) -> Tid:
    """An id from the cells that make it up."""
    return key[0] if len(key) == 1 else " · ".join(map(str, key))


def _stated_once(columns: list[Column]) -> bool:
    """Is each basket's id in its first row only, as in a pivot table, beside a column of names?"""
    first, *others = columns
    ids = list(first.counts)
    once = first.cells[0] != "" and 4 * first.blanks >= len(first.cells) == len(ids) + first.blanks
    named = any(not column.blanks and not column.amounts for column in others)
    return once and named and len(ids) > 1 and (first.headed(hints.ID) or step(ids) is not None)


def _own_columns(rows: Sequence[SheetRow], headings: SheetRow) -> bool:
    """Does each column hold nothing but its heading?"""
    return all(
        cell in ("", heading)
        for row in rows[:SAMPLE]
        for cell, heading in zip(row, headings, strict=False)
    )
