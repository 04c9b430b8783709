"""A class's marks, each student's feedback, the hardest parts, and what could not be marked."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from ..data.table import Table
from ..data.words import many
from ..limits import HARDEST_SHOWN, MOST_ROWS
from ..practice.points import letter
from ..render.series import Series
from .hand_ins import HandIns, Problem, called
from .marking import MarkedPart, MarkedQuestion, mark_paper
from .record import Record
from .roster import Student
from .tables import to_csv
from .workers import for_each


class Report(NamedTuple):
    """`marked` has the students who handed in something that could be marked, by id."""

    record: Record
    marked: dict[str, list[MarkedQuestion]]
    problems: list[Problem]

    def files(self, marks: Path) -> Series:
        """The marks, and beside them the rest, under names that start as theirs does."""
        stem, students = marks.stem, [paper.student for paper in self.record.papers]
        numbers = range(1, len(self.record.papers[0].questions) + 1)
        columns = ["id", *(f"Q{number}" for number in numbers), "total"]
        parts = self._parts()
        contents = {
            marks.name: to_csv(columns, (self._row(s.id, len(numbers)) for s in students)),
            f"{stem}-problems.csv": to_csv(["id", "where", "problem"], self.problems),
            f"{stem}-parts.csv": to_csv(parts.columns, parts.rows),
        }
        for student in students:
            if student.id in self.marked:
                text = "\n".join(self._feedback(student)) + "\n"
                contents[f"{stem}-feedback/{student.file}.txt"] = text.encode()
        names = (
            rf"{re.escape(marks.name)}|{re.escape(stem)}-(problems\.csv|parts\.csv|feedback/[^.].*)"
        )
        return Series(contents, names, (f"{stem}-feedback",))

    def summary(self) -> str:
        """For the terminal."""
        papers = self.record.papers
        lines = [
            f"{self.record.title}: {len(self.marked)} of {many(len(papers), 'student')} marked."
        ]
        if totals := [t for t in map(_total, self.marked.values()) if t is not None]:
            most = sum(part["points"] for q in papers[0].questions for part in q["parts"])
            lines[0] += f" The mean is {fmean(totals):.1f} of {_number(most)}."
        parts = self._parts()
        if hard := [row for row in parts.rows if row[-1] != "0"][:HARDEST_SHOWN]:
            lines += ["", repr(Table("The hardest parts:", parts.columns, hard, len(hard)))]
        if self.problems:
            lines += ["", f"{many(len(self.problems), 'problem')} to look at:"]
            for student, where, what in self.problems[:MOST_ROWS]:
                lines.append(f"  {', '.join(filter(None, [student, where]))}: {what}")
            if len(self.problems) > MOST_ROWS:
                lines.append(f"  … and {len(self.problems) - MOST_ROWS:,} more.")
        return "\n".join(lines)

    def _row(self, student: str, questions: int) -> list[str]:
        """What was not marked is blank, and never 0."""
        if student not in self.marked:
            return [student, *[""] * (questions + 1)]
        marked = self.marked[student]
        return [student, *(_number(q.marks) for q in marked), _number(_total(marked))]

    def _parts(self) -> Table:
        """Each part, the hardest first."""
        scores: dict[tuple[int, int], list[float]] = defaultdict(list)
        names: dict[tuple[int, int], set[str]] = defaultdict(set)
        titles = {}
        for questions in self.marked.values():
            for number, question in enumerate(questions):
                titles[number] = question.title
                for position, part in enumerate(question.parts):
                    names[number, position].add(part.name)
                    if part.score is not None:
                        scores[number, position].append(part.score)
        rows = []
        for place, own in sorted(scores.items(), key=lambda pair: (fmean(pair[1]), pair[0])):
            name = min(names[place]) if len(names[place]) == 1 else ""
            asks = ": ".join(filter(None, [titles[place[0]], name]))
            wrong = sum(score < 1 for score in own)
            rows.append([called(place), asks, f"{fmean(own):.0%}", str(len(own)), str(wrong)])
        return Table("", ["part", "about", "mean score", "marked", "wrong"], rows, len(rows))

    def _feedback(self, student: Student) -> Iterator[str]:
        marked = self.marked[student.id]
        most = sum(part.points for question in marked for part in question.parts)
        yield self.record.title
        yield " · ".join(filter(None, [student.name, f"ID {student.id}"]))
        yield f"Total: {_out_of(_total(marked), most)}"
        for number, question in enumerate(marked, 1):
            most = sum(part.points for part in question.parts)
            yield f"\nQuestion {number}. {question.title}: {_out_of(question.marks, most)}"
            for position, part in enumerate(question.parts):
                yield f"\n({letter(position)}) {part.prompt}"
                yield from (f"    {line}" for line in _about(part))


def mark_class(record: Record, hand_ins: HandIns) -> Report:
    """Mark all that can be marked."""
    answers, problems = hand_ins.answers, list(hand_ins.problems)
    papers = [paper for paper in record.papers if paper.student.id in answers]
    results = for_each(mark_paper, [(paper, answers[paper.student.id]) for paper in papers])
    marked = {paper.student.id: result for paper, result in zip(papers, results, strict=True)}
    for student, questions in marked.items():
        if answers[student] and not any(answers[student].values()):
            problems.append(Problem(student, "", "Every answer is blank."))
        for number, question in enumerate(questions):
            for position, part in enumerate(question.parts):
                if part.score is None and part.remark:
                    problems.append(Problem(student, called((number, position)), part.remark))
    return Report(record, marked, problems)


def _about(part: MarkedPart) -> Iterator[str]:
    if part.score is None:
        yield f"Not marked. {part.remark}".strip()
        return
    verdict = "Right." if part.score == 1 else part.remark
    yield f"{_out_of(part.points * part.score, part.points)}. {verdict}"
    if part.score < 1:
        if part.read:
            yield f"Your answer: {part.read}"
        yield f"The right answer: {part.right}"


def _total(questions: list[MarkedQuestion]) -> float | None:
    marks = [question.marks for question in questions if question.marks is not None]
    return sum(marks) if marks else None


def _out_of(marks: float | None, most: float) -> str:
    return "not marked" if marks is None else f"{_number(marks)} of {_number(most)}"


def _number(marks: float | None) -> str:
    return "" if marks is None else f"{round(marks, 2):g}"
