"""What students handed in: their pages' files, or a table of typed answers. None is trusted."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..data.formats.workbook import SUFFIXES
from ..data.items import printable
from ..data.words import listed
from ..limits import LARGEST_HAND_IN
from ..marking.unreadable import quoted
from ..practice.points import letter
from .record import Paper, Record
from .roster import Ids
from .tables import Row, read_table

FORMAT, VERSION = "apriori-lab hand-in", 1  # of the file that a page saves: a stored format
COLUMNS = "id", "question", "part", "answer"
TABLES = ".csv", ".tsv", ".txt", *SUFFIXES

type Place = tuple[int, int]  # the positions of a question, and of a part within it
type Answers = dict[Place, str | dict[str, Any]]  # typed, or as a field gave it


class Problem(NamedTuple):
    """Something for the instructor to look at. The id is empty if it is nobody's."""

    id: str
    where: str
    what: str


class HandIns(NamedTuple):
    """The answers that can be marked, by id."""

    answers: dict[str, Answers]
    problems: list[Problem]


class _UnusableError(ValueError):
    """Why a file or a row cannot be marked."""

    def __init__(self, why: str, student: str = "") -> None:
        super().__init__(why)
        self.student = student


def called(place: Place) -> str:
    """A part as the paper has it.

    >>> called((1, 0))
    '2(a)'
    """
    return f"{place[0] + 1}({letter(place[1])})"


def read_hand_ins(source: Path, record: Record) -> HandIns:
    """From a folder of files, one such file, or a table."""
    if not source.exists():
        raise FileNotFoundError(f"There is no folder or file {source}.")
    if source.is_file() and source.suffix.lower() == ".zip":
        raise ValueError(f"Unpack {source.name}, and give its folder.")
    papers = {paper.student.id: paper for paper in record.papers}
    is_table = source.is_file() and source.suffix.lower() in TABLES
    answers, problems = (_from_table if is_table else _from_files)(source, papers)
    accounted = answers.keys() | {problem.id for problem in problems}
    problems += [
        Problem(each, "", "Nothing was handed in.") for each in papers if each not in accounted
    ]
    return HandIns(answers, problems)


def _from_files(source: Path, papers: dict[str, Paper]) -> HandIns:
    found: dict[str, dict[str, Answers]] = defaultdict(dict)
    problems = []
    for name, file in _files(source):
        try:
            student, answers = _read_file(file, papers)
            found[student][name] = answers
        except _UnusableError as error:
            problems.append(Problem(error.student, name, str(error)))
    marked = {}
    for student, copies in found.items():
        agreed, outcome = _agreed(copies.values())
        if agreed is None:
            outcome += " Remove all but one."
        else:
            marked[student] = agreed
        if len(copies) > 1:
            what = f"It was handed in {len(copies)} times. {outcome}"
            problems.append(Problem(student, listed(list(copies)), what))
    return HandIns(marked, problems)


def _agreed[T](copies: Iterable[T]) -> tuple[T | None, str]:
    """What all the copies say, unless they differ; and what so becomes of them."""
    first, *others = copies
    if all(other == first for other in others):
        return first, "They are the same, and were marked once."
    return None, "They differ, so none was marked."


def _files(source: Path) -> Iterator[tuple[str, Path]]:
    """Each with its name within the folder, but for those that a system leaves there."""
    if not source.is_dir():
        yield printable(source.name), source
    for file in sorted(source.rglob("*")):
        inner = file.relative_to(source)
        hidden = any(part.startswith((".", "__MACOSX")) for part in inner.parts)
        if not (hidden or file.is_dir() or file.name in ("Thumbs.db", "desktop.ini")):
            yield printable(inner.as_posix()), file


def _read_file(file: Path, papers: dict[str, Paper]) -> tuple[str, Answers]:
    match _loaded(file):
        case {"format": str(kind), "version": int(version)} if kind == FORMAT and version > VERSION:
            raise _UnusableError("It is from a later apriori-lab. Upgrade to mark it.")
        case {"format": kind, "id": str(student), "paper": mark, "answers": list(questions)} if (
            kind == FORMAT
        ):
            if student not in papers:
                raise _UnusableError(f"Its id, {quoted(student)}, is not in this homework.")
            if mark != papers[student].mark:
                raise _UnusableError("It answers another homework, or another paper.", student)
            return student, _entered(questions, papers[student])
    raise _UnusableError("It is not a file of answers, as “Save my answers” makes.")


def _loaded(file: Path) -> object:
    try:
        if not file.is_file() or file.stat().st_size > LARGEST_HAND_IN:
            return None
        return json.loads(file.read_bytes())
    except OSError as error:
        raise _UnusableError(f"It cannot be opened: {error.strerror}.") from None
    except (ValueError, RecursionError):
        if file.suffix.lower() == ".json":
            raise _UnusableError("It is damaged, or cut short.") from None
        return None


def _entered(questions: list[object], paper: Paper) -> Answers:
    """A list of answers for each question, which has one for each part."""
    answers: Answers = {
        (number, position): answer
        for number, parts in enumerate(questions)
        if isinstance(parts, list)
        for position, answer in enumerate(parts)
        if isinstance(answer, dict)
    }
    if list(answers) != _places(paper):
        raise _UnusableError("It is damaged: its parts are not the paper’s.", paper.student.id)
    return answers


def _places(paper: Paper) -> list[Place]:
    return [
        (number, position)
        for number, question in enumerate(paper.questions)
        for position in range(len(question["parts"]))
    ]


def _from_table(file: Path, papers: dict[str, Paper]) -> HandIns:
    found: dict[str, dict[Place, dict[int, str]]] = defaultdict(lambda: defaultdict(dict))
    ids, problems = Ids(papers), []
    for row in read_table(file, *COLUMNS):
        try:
            student, place = _read_row(row, ids, papers)
            found[student][place][row.number] = row.cells["answer"]
        except _UnusableError as error:
            problems.append(Problem(error.student, f"row {row.number}", str(error)))
    marked: dict[str, Answers] = {student: {} for student in found}
    for student, places in found.items():
        for place, rows in places.items():
            agreed, outcome = _agreed(rows.values())
            if agreed is not None:
                marked[student][place] = agreed
            if len(rows) > 1:
                what = f"It is in rows {listed(list(map(str, rows)))}. {outcome}"
                problems.append(Problem(student, called(place), what))
        if absent := [called(place) for place in _places(papers[student]) if place not in places]:
            problems.append(Problem(student, listed(absent), "It has no row, and was not marked."))
    return HandIns(marked, problems)


def _read_row(row: Row, ids: Ids, papers: dict[str, Paper]) -> tuple[str, Place]:
    student = ids.find(row.cells["id"])
    if student is None:
        raise _UnusableError(f"Its id, {quoted(row.cells['id'])}, is not in this homework.")
    if row.beyond:
        raise _UnusableError("It has too many cells. Put an answer in quotes.", student)
    questions = papers[student].questions
    number = re.fullmatch(r"(?:q|question)? *(\d{1,3})(?:\.0*)?", row.cells["question"].lower())
    if number is None or not 1 <= int(number[1]) <= len(questions):
        raise _UnusableError(f"There is no question {quoted(row.cells['question'])}.", student)
    names = [part["name"] for part in questions[int(number[1]) - 1]["parts"]]
    known = {letter(position): position for position in range(len(names))}
    known |= {name: position for position, name in enumerate(names)}
    given = row.cells["part"]
    position = known.get(given, known.get(given.strip("().").lower()))
    if position is None and not (given == "" and len(names) == 1):
        raise _UnusableError(f"Question {number[1]} has no part {quoted(given)}.", student)
    return student, (int(number[1]) - 1, position or 0)
