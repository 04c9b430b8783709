"""homework.json: what each student was asked, and how it is scored. It is a stored format."""

import json
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ..data.transactions import Transactions
from ..player.packing import to_json
from ..practice.exercise import Exercise
from ..practice.setting import Setting
from .roster import Student

FILE = "homework.json"
FORMAT, VERSION = "apriori-lab homework", 1

type Question = dict[str, Any]  # its `setting`; and its `parts`, each with name, points and scheme


class Paper(NamedTuple):
    """A student's questions. Their hand-in carries the `mark`, which tells it from any other."""

    student: Student
    mark: str
    questions: Sequence[Question]


class Record(NamedTuple):
    """A whole homework."""

    title: str
    papers: Sequence[Paper]

    def to_bytes(self) -> bytes:
        """A line for each student."""
        head = to_json({"format": FORMAT, "version": VERSION, "title": self.title})
        lines = (
            to_json({**paper.student._asdict(), "paper": paper.mark, "questions": paper.questions})
            for paper in self.papers
        )
        return f'{head[:-1]},"students":[\n{",\n".join(lines)}\n]}}\n'.encode()


def paper_of(student: Student, exercises: Sequence[Exercise]) -> Paper:
    """The mark depends on what is asked, and not on its words or its points."""
    questions = list(map(_question, exercises))
    asked = [[q["setting"], [part["name"] for part in q["parts"]]] for q in questions]
    return Paper(student, sha256(to_json([student.id, asked]).encode()).hexdigest()[:16], questions)


def read_record(folder: Path) -> Record:
    """The record in a homework's folder."""
    file = folder / FILE
    if not file.is_file():
        raise FileNotFoundError(f"{folder} has no {FILE}: `apriori-lab homework` did not make it.")
    try:
        data = json.loads(file.read_bytes())
        if data["format"] == FORMAT and data["version"] > VERSION:
            raise OSError(f"{file} is from a later apriori-lab. Upgrade to read it.")
        papers = [
            Paper(Student(each["id"], each["name"]), each["paper"], each["questions"])
            for each in data["students"]
        ]
        return Record(data["title"], papers)
    except (ValueError, KeyError, TypeError):
        raise ValueError(f"{file} is damaged. The same TOML and roster make it again.") from None


def setting_of(question: Question) -> Setting:
    """From which the question can be set again, to read answers to it and to explain them."""
    stored = question["setting"]
    db = Transactions(dict(stored["baskets"]))
    return Setting(
        stored["kind"], db, stored["min_support"], stored["min_count"], stored["options"]
    )


def _question(exercise: Exercise) -> Question:
    setting, naming = exercise._setting, exercise._form.naming
    stored = {
        "kind": setting.kind,
        "baskets": [[tid, basket] for tid, basket in setting.db.rows()],
        "min_support": setting.min_support,
        "min_count": setting.min_count,
        "options": setting.options,
    }
    parts = [
        {"name": part.name, "points": part.points, "scheme": part.scheme(naming)}
        for part in exercise.parts
    ]
    return {"setting": stored, "parts": parts}
