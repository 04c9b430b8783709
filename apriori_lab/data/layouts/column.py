"""One column, and what its values say about it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, islice, zip_longest
from typing import Any

from ..formats.cells import in_brackets
from ..options import Name
from ..sheet import SheetRow
from .values import LETTER, LIST, MOMENT, NUMBER, TICK, WORD, amount, form, is_missing, number

SAMPLE = 20_000  # rows that are compared between columns
KINDS = 1000  # distinct values whose form is looked at


class Column:
    """`name` is how an option names it: its heading or, if it has none of its own, its position."""

    def __init__(self, position: int, heading: Any, name: Name, cells: Sequence[Any]) -> None:
        self.position, self.heading, self.name, self.cells = position, heading, name, cells
        self.counts = Counter(cells)
        self.blanks = self.counts.pop("", 0)

    def __str__(self) -> str:
        return str(self.heading) if self.heading != "" else f"column {self.position + 1}"

    def headed(self, hint: re.Pattern[str]) -> bool:
        """Has it such a heading?"""
        return bool(hint.fullmatch(str(self.heading)))

    @property
    def unique(self) -> bool:
        """Has every row its own value?"""
        return len(self.counts) == len(self.cells)

    @property
    def recurs(self) -> bool:
        """Do its values come again and again?"""
        return len(self.counts) <= 0.6 * len(self.cells)

    @property
    def filled(self) -> bool:
        """Have most rows a value?"""
        return 2 * self.blanks < len(self.cells)

    @cached_property
    def forms(self) -> Counter[str]:
        """How many cells have each form."""
        forms: Counter[str] = Counter()
        for value, count in islice(self.counts.items(), KINDS):
            if not is_missing(value):
                forms[form(value)] += count
        return forms

    def mostly(self, *forms: str) -> bool:
        """Have its cells these forms, but for the odd slip?"""
        return sum(self.forms[kind] for kind in forms) >= 0.85 * self.forms.total() > 0

    @cached_property
    def coded(self) -> bool:
        """Are its values made-up labels, such as 1001, T7 or visit_a, and not words?"""
        patterns = [kind for kind in self.forms if kind not in (WORD, LETTER, TICK, LIST, MOMENT)]
        stems = {re.split(r"(?<=\w)[_-]", str(value))[0] for value in islice(self.counts, KINDS)}
        if self.mostly(MOMENT):
            return False
        return self.mostly(*patterns) or len(self.counts) > len(stems) == 1

    @cached_property
    def numbers(self) -> list[float]:
        """Its distinct numbers, if it is a column of numbers."""
        found = map(number, self.counts) if self.mostly(NUMBER) else ()
        return [value for value in found if value is not None]

    @cached_property
    def amounts(self) -> bool:
        """Could every cell say how many of an item there are?"""
        return all(amount(value) is not None for value in self.counts)

    @cached_property
    def ticks(self) -> bool:
        """Does every cell say yes or no?"""
        return all(amount(value) in (0, 1) for value in self.counts)

    @cached_property
    def lists(self) -> bool:
        """Do its cells list items, which come in different numbers or places?"""
        if self.mostly(LIST):
            return True
        if self.mostly(NUMBER, MOMENT):
            return False
        texts = [str(value) for value in islice(self.counts, KINDS)]
        if 2 * sum(text[0] != "(" and in_brackets(text) is not None for text in texts) > len(texts):
            return True
        lists = [re.split(r"\s*[,;|\n]\s*", text) for text in texts]
        uses = Counter(part for parts in lists for part in parts)
        places = {(part, place) for parts in lists for place, part in enumerate(parts)}
        return (
            4 * sum(len(parts) > 1 for parts in lists) >= len(lists)
            and 2 * sum(n for n in uses.values() if n > 1) >= uses.total() > 0
            and (len(set(map(len, lists))) > 1 or len(places) > len(uses))
        )

    @cached_property
    def grouped(self) -> bool:
        """Do equal values stand together?"""
        runs = sum(1 for value, _ in groupby(self.cells) if value != "")
        return runs <= 1.05 * len(self.counts)

    def filled_down(self) -> "Column":
        """The same, with each blank taking the value above it."""
        cells = list(self.cells)
        for row in range(1, len(cells)):
            if cells[row] == "":
                cells[row] = cells[row - 1]
        return Column(self.position, self.heading, self.name, cells)

    def variety(self, other: "Column") -> float:
        """When a value of this column comes again, how often is the other's value a new one?"""
        values, pairs = self._sizes(other)
        again = min(len(self.cells), SAMPLE) - values
        return (pairs - values) / again if again else 0

    def decides(self, other: "Column") -> bool:
        """Does a value of this column tell the other's, but for the odd slip?"""
        values, pairs = self._sizes(other)
        return self.variety(other) <= 0.1 and pairs <= 1.15 * values

    def _sizes(self, other: "Column") -> tuple[int, int]:
        cells = self.cells[:SAMPLE]
        return len(set(cells)), len(set(zip(cells, other.cells, strict=False)))


def filled(row: SheetRow) -> list[Any]:
    """The cells that are not blank."""
    return [cell for cell in row if cell != ""]


def usual_width(rows: Sequence[SheetRow]) -> tuple[int, bool]:
    """The commonest number of cells, and whether it is the rule, as in a table."""
    width, count = max(Counter(map(len, rows)).items(), key=lambda pair: (pair[1], pair[0]))
    return width, width > 1 and count >= 0.8 * len(rows)


def columns_of(rows: Sequence[SheetRow], width: int, headings: SheetRow = ()) -> list[Column]:
    """The first columns of some rows."""
    cells: list[Sequence[Any]] = list(islice(zip_longest(*rows, fillvalue=""), width))
    cells += [("",) * len(rows)] * (width - len(cells))
    titles = [*headings, *[""] * width]
    uses = Counter(headings)
    return [
        Column(c, titles[c], titles[c] if _names_one(titles[c], uses) else c, cells[c])
        for c in range(width)
    ]


def _names_one(heading: Any, uses: Counter[Any]) -> bool:
    return isinstance(heading, str) and heading != "" and uses[heading] == 1
