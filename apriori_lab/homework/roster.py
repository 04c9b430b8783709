"""The students: their ids, and the names of their files."""

import re
import unicodedata
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..data.items import printable
from ..limits import LONGEST_ID, MOST_STUDENTS
from .tables import Row, read_table

_PLAIN = re.compile(r"[^\W_]([\w.@-]{0,38}\w)?")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.I)  # no file's name on Windows
_ROUNDED = re.compile(r"\d([.,]\d+)?e\+\d+", re.I)  # what a spreadsheet makes of a long number


class Student(NamedTuple):
    """The name may be empty."""

    id: str
    name: str

    @property
    def file(self) -> str:
        """A name for their files, which is safe on every system, and depends on their id alone.

        >>> Student("007", "").file, Student("../x", "").file
        ('007', 'x~d6b96a97')
        """
        if _PLAIN.fullmatch(self.id) and not _DEVICE.fullmatch(self.id):
            return self.id
        words = "-".join(re.findall(r"[^\W_]+", self.id))[:30] or "id"
        return f"{words}~{sha256(self.id.encode()).hexdigest()[:8]}"


def read_roster(file: Path) -> list[Student]:
    """A table with a column `id`, and perhaps names. A row of totals is nobody."""
    rows = [row for row in read_table(file, "id") if row.cells["id"].casefold() != "total"]
    if not 1 <= len(rows) <= MOST_STUDENTS:
        raise ValueError(f"{file.name} has {len(rows):,} students, not 1 to {MOST_STUDENTS:,}.")
    students, seen = [], dict[str, int]()
    for row in rows:
        student = Student(_composed(row.cells["id"]), printable(_name(row))[:LONGEST_ID])
        if fault := _fault(student.id, row):
            raise ValueError(f"{file.name}, row {row.number}: {fault}")
        if (first := seen.setdefault(student.id.casefold(), row.number)) != row.number:
            raise ValueError(
                f"{file.name}: rows {first} and {row.number} have the id {student.id}."
            )
        students.append(student)
    return students


class Ids:
    """Finds an id as it may come back from a spreadsheet, which makes 7 of 007."""

    def __init__(self, ids: Iterable[str]) -> None:
        self._exact = {known.casefold(): known for known in ids}
        self._numbers: dict[str, list[str]] = {}
        for known in filter(str.isdecimal, self._exact.values()):
            self._numbers.setdefault(known.lstrip("0"), []).append(known)

    def find(self, given: str) -> str | None:
        """The one id that is meant, if there is one."""
        if exact := self._exact.get(_composed(given).casefold()):
            return exact
        alike = self._numbers.get(given.lstrip("0"), []) if given else []
        return alike[0] if len(alike) == 1 else None


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _name(row: Row) -> str:
    cells = row.cells
    whole = (cells.get(column) for column in ("name", "fullname", "studentname", "student"))
    halves = (cells.get(column) for column in ("firstname", "lastname", "surname"))
    return " ".join((next(filter(None, whole), "") or " ".join(filter(None, halves))).split())


def _fault(given: str, row: Row) -> str:
    if row.beyond:
        return "it has more cells than the header. Put a name with a comma in quotes."
    if not given:
        return "it has no id."
    if len(given) > LONGEST_ID or printable(given) != given:
        return f"an id is up to {LONGEST_ID} characters on one line. Is a quotation mark left open?"
    if _ROUNDED.fullmatch(given):
        return f"the id {given} has lost digits in a spreadsheet. Format that column as text."
    return ""
