"""One student's marks. Scores come from the stored schemes; only the words are worked out anew."""

from typing import Any, NamedTuple

from ..engine.naming import Naming
from ..marking.answers import AnswerReader
from ..marking.parts import Grade, Part
from ..marking.unreadable import UnreadableError
from ..practice.setting import KINDS
from .hand_ins import Answers
from .record import Paper, Question, setting_of


class MarkedPart(NamedTuple):
    """`score` is from 0 to 1; or None, with a `remark`, if the part could not be marked."""

    name: str
    prompt: str
    points: float
    score: float | None
    read: str = ""
    remark: str = ""
    right: str = ""


class MarkedQuestion(NamedTuple):
    title: str
    parts: list[MarkedPart]

    @property
    def marks(self) -> float | None:
        """The sum of the parts that could be marked, to two places."""
        earned = [part.points * part.score for part in self.parts if part.score is not None]
        return round(sum(earned), 2) if earned else None


def mark_paper(job: tuple[Paper, Answers]) -> list[MarkedQuestion]:
    """A paper, with what was handed in for it."""
    paper, answers = job
    return [
        _mark_question(
            question, {place[1]: a for place, a in answers.items() if place[0] == number}
        )
        for number, question in enumerate(paper.questions)
    ]


def _mark_question(question: Question, answers: dict[int, Any]) -> MarkedQuestion:
    setting = setting_of(question)
    task = setting.task(to_watch=False)
    parts, reader = {part.name: part for part in task.parts}, AnswerReader(task.run._mined)
    naming = Naming(reader.db)
    marked = []
    for position, stored in enumerate(question["parts"]):
        part, scheme, given = parts[stored["name"]], stored["scheme"], answers.get(position)
        asked = MarkedPart(
            part.name, part.prompt, stored["points"], None, right=part.written(naming)
        )
        if given is None:
            marked.append(asked)
            continue
        try:
            grade = _grade(part, given, reader, scheme)
            remark = f"{grade.wrong} {grade.reason.text}".strip()
            marked.append(asked._replace(score=grade.score, read=grade.read, remark=remark))
        except UnreadableError as error:
            marked.append(asked._replace(remark=f"Not understood. {error}"))
    return MarkedQuestion(KINDS[setting.kind].title, marked)


def _grade(part: Part, given: Any, reader: AnswerReader, scheme: Any) -> Grade:
    """A page has no way to say "none" but an empty list."""
    if not given and not (given == {} and scheme.get("right") == {}):
        return Grade(0, "There is no answer.")
    if isinstance(given, str):
        return part.mark(given, reader, scheme)
    return part.mark_entered(given, Naming(reader.db), scheme)
