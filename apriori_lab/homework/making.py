"""A homework's folder: the students' papers, and beside them what only the instructor sees."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

from .. import lms
from ..data.words import agree, listed
from ..marking.parts import Part
from ..practice.exercise import Exercise, sheet
from ..practice.markers_key import KeyPage, key_page, markers_key
from ..practice.points import letter
from ..render import files
from ..render.fonts import MissingFontError
from ..render.series import NotOursError, Series
from . import record
from .hand_ins import COLUMNS
from .page import student_page
from .plan import Plan
from .roster import Student
from .tables import to_csv
from .workers import for_each

STUDENTS, WORKED = "students", "worked"
NAMES = (
    rf"{STUDENTS}/[^.].*|keys\.pdf|answers\.csv|moodle\.xml|qti\.zip|homework\.json|{WORKED}/[^.].*"
)


class _Made(NamedTuple):
    """All that is made for one student."""

    paper: record.Paper
    files: dict[str, bytes]
    key: KeyPage
    answers: list[list[str]]
    variants: list[lms.Variant]


def make_homework(
    plan: Plan, students: Sequence[Student], folder: Path, worked: Collection[str], force: bool
) -> None:
    """Write all of the folder, or none of it. `worked` has the ids that get a worked key."""
    had = (s.id for s in students if (folder / WORKED / f"{s.file}.pdf").exists())
    worked = {*worked, *had}
    made = for_each(partial(_make, plan, worked), students)
    stored = record.Record(plan.title, [each.paper for each in made])
    if not force:
        _keep_papers(folder, stored)
    variants = zip(*(each.variants for each in made), strict=True)
    bank = [list(dict.fromkeys(question)) for question in variants]
    contents = {
        "keys.pdf": markers_key(plan.title, [each.key for each in made]),
        "answers.csv": to_csv(COLUMNS, (row for each in made for row in each.answers)),
        "moodle.xml": lms.moodle(plan.title, bank),
        "qti.zip": lms.qti(plan.title, bank),
        record.FILE: stored.to_bytes(),
        **{name: data for each in made for name, data in each.files.items()},
    }
    for source in plan.sources:
        for name in contents:
            files.spare(source, folder / name)
    files.fill(folder, Series(contents, NAMES, (STUDENTS, WORKED)), force)


def _make(plan: Plan, worked: Collection[str], student: Student) -> _Made:
    exercises = plan.questions(student.id)
    paper = record.paper_of(student, exercises)

    def pdf(solved: bool) -> bytes:
        try:
            return sheet(plan.title, exercises, solved, student.name, student.id).pdf()
        except MissingFontError as error:
            raise ValueError(f"The paper of {student.id}: {error}") from None

    own = {
        f"{STUDENTS}/{student.file}.pdf": pdf(solved=False),
        f"{STUDENTS}/{student.file}.html": student_page(plan.title, paper, exercises).encode(),
    }
    if student.id in worked:
        own[f"{WORKED}/{student.file}.pdf"] = pdf(solved=True)
    answers = [
        [student.id, str(number), letter(position), _in_a_cell(part, exercise)]
        for number, exercise in enumerate(exercises, 1)
        for position, part in enumerate(exercise.parts)
    ]
    key = key_page(exercises, student.name, student.id)
    return _Made(paper, own, key, answers, list(map(lms.variant, exercises)))


def _in_a_cell(part: Part, exercise: Exercise) -> str:
    """A spreadsheet would take 7/16 alone for a date."""
    written = part.written(exercise._form.naming)
    if isinstance(part.answer, Fraction) and "/" in written:
        return f"{written} ≈ {float(part.answer):.4f}"
    return written


def _keep_papers(folder: Path, new: record.Record) -> None:
    """Papers that are in the folder may have been handed out, and need their keys."""
    if not (folder / record.FILE).exists():
        return
    old = {paper.student.id: paper.mark for paper in record.read_record(folder).papers}
    marks = {paper.student.id: paper.mark for paper in new.papers}
    changed = [student for student, mark in old.items() if marks.get(student) != mark]
    if changed:
        papers = agree(len(changed), "the paper", "the papers")
        raise NotOursError(
            f"Nothing was saved: {papers} of {listed(changed, 5)} in {folder} would change or go, "
            "so that answers to what was handed out could not be marked. Keep every student on "
            "the roster and the questions as they were, or choose another folder."
        )
