"""What the rows of the data have in common, against which a line above or below them is judged."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from ..sheet import SheetRow
from .column import Column, columns_of, filled, usual_width
from .values import WORD, amount, form, is_missing

SAMPLE = 500  # rows in which patterns are looked for
_MARK = re.compile("[,;|\n]")


def parts(row: SheetRow) -> set[Any]:
    """A row's values, with those of any cell that lists several."""
    values = set(row) - {""}
    for cell in list(values):
        if isinstance(cell, tuple) or (isinstance(cell, str) and _MARK.search(cell)):
            values.remove(cell)
            values.update(cell if isinstance(cell, tuple) else map(str.strip, _MARK.split(cell)))
    return values


class Pattern:
    """The values, and the forms of the columns, in some rows."""

    def __init__(self, rows: Sequence[SheetRow]) -> None:
        self.rows, self.sample = rows, rows[:SAMPLE]
        self.width, self.regular = usual_width(self.sample)
        self.columns = columns_of(self.sample, self.width if self.regular else 1)

    @cached_property
    def uses(self) -> Counter[Any]:
        """How many rows have each value."""
        return Counter(chain.from_iterable(map(parts, self.sample)))

    @cached_property
    def forms(self) -> Counter[str]:
        """How many values have each form."""
        return Counter(map(form, self.uses))

    def shared(self, row: SheetRow) -> float:
        """The share of a row's words that these rows have too."""
        words = [part for part in parts(row) if amount(part) is None]
        return sum(word in self.uses for word in words) / len(words) if words else 0

    def is_stranger(self, row: SheetRow) -> bool:
        """Has a row words or new forms, and no value that any of these rows has?"""
        values = parts(row)
        unlike = any(form(value) == WORD or form(value) not in self.forms for value in values)
        return unlike and values.isdisjoint(self.uses) and values.isdisjoint(chain(*self.rows))

    def verdicts(self, row: SheetRow) -> dict[Column, bool]:
        """For each column of numbers, dates or codes: is the row's value at odds with it?"""
        return {
            column: form(cell) not in column.forms and cell not in column.counts
            for column, cell in zip(self.columns, row, strict=False)
            if column.forms and column.forms[WORD] <= len(self.sample) / 10 and not is_missing(cell)
        }

    def is_sentence(self, row: SheetRow) -> bool:
        """Does a row start with far more words than any item has?"""
        longest = max((len(str(value).split()) for value in self.uses), default=0)
        return 0 < len(filled(row)) <= 2 and len(str(filled(row)[0]).split()) > longest + 1

    def chance(self, row: SheetRow) -> float:
        """How likely a row of a table is to be new in every column (Good and Turing's estimate).

        It is 1 if these rows are no table, whose columns have values of their own, or if the row
        does not fill its columns.
        """
        used = [column for column in self.columns if column.counts]
        own = sum(len(column.counts) for column in used) < 1.3 * len(self.uses)
        repeats = any(len(set(filled(r))) < len(filled(r)) for r in self.sample)
        if not (self.regular and (own or repeats) and len(filled(row)) == len(used)):
            return 1
        once = [sum(n == 1 for n in column.counts.values()) + column.blanks for column in used]
        return math.prod((n + 1) / (len(self.sample) + 1) for n in once)
