"""Questions that mark an answer, and that show as a form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from ..marking.answers import AnswerReader
from ..marking.parts import Grade, Part
from ..marking.unreadable import UnreadableError
from ..player import page
from ..runs.run import Run
from .form import Form

UNANSWERED = Grade(0, "There is no answer yet. If the answer is nothing, write none.")


@dataclass(frozen=True, repr=False)
class Result:
    """`score` is from 0 to 1. `feedback` names the first thing wrong, at `step` of `run`.

    `read` has, by part, how each typed answer was read. A part that was not `understood` scores 0.
    """

    score: float
    feedback: str
    run: Run | None = field(compare=False)
    step: int | None
    read: Mapping[str, str] = field(default_factory=dict, compare=False)
    understood: bool = True

    @property
    def correct(self) -> bool:
        """Is all of it right?"""
        return self.score == 1

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        percent = int(round(100 * self.score, 6))  # rounded down, but 1 − 4/5 is 20%
        share = "" if self.correct or not self.understood else f"{percent}% right. "
        read = (f"Read {name} as: {words}" for name, words in self.read.items())
        return "\n".join([share + self.feedback, *read])

    def _repr_html_(self) -> str:
        words = escape(repr(self)).replace("\n", "<br>")
        shown = self.run is not None and self.step is not None
        player = (
            page.fragment(self.run._replay, self.step) if self.run is not None and shown else ""
        )
        return f'<p class="mathjax_ignore tex2jax_ignore">{words}</p>{player}'


class Questions:
    """Some parts to answer. `answer` is a dict by part, or the value itself if there is one."""

    def __init__(self, form: Form) -> None:
        self.title, self.parts, self._form = form.title, form.parts, form
        self._reader = AnswerReader(form.naming.db)

    @property
    def answer(self) -> Any:
        """The key."""
        answers = {part.name: part.answer for part in self.parts}
        return answers if len(answers) > 1 else self.parts[0].answer

    def check(self, answer: Any = None, **parts: Any) -> Result:
        """Mark an answer: text as you would write it, or Python values.

        With several parts, give them by name, as keywords or a dict, or in a list in order.
        """
        names = [part.name for part in self.parts]
        if len(names) == 1 and not (isinstance(answer, Mapping) and list(answer) == names):
            answer = {names[0]: answer}
        elif isinstance(answer, list | tuple) and len(answer) == len(names):
            answer = dict(zip(names, answer, strict=True))
        given = {**(answer if isinstance(answer, Mapping) else {}), **parts}
        if given.keys() - names or not (answer is None or isinstance(answer, Mapping)):
            advice = f"Not understood: give an answer for each part: {', '.join(names)}."
            return Result(0, advice, self._form.run, None, understood=False)
        return self._marked(given)

    def _marked(self, given: Mapping[str, Any]) -> Result:
        grades, unread = {}, []
        for part in self.parts:
            try:
                grades[part.name] = self._mark(part, given.get(part.name))
            except UnreadableError as error:
                unread.append(f"{self._which(part)}Not understood. {error}")
        points = {part.name: part.points for part in self.parts}
        score = sum(g.score * points[name] for name, g in grades.items()) / sum(points.values())
        read = {
            name: g.read for name, g in grades.items() if g.read and isinstance(given[name], str)
        }
        run = self._form.run
        if unread:
            return Result(score, " ".join(unread), run, None, read, understood=False)
        for part in self.parts:
            share, wrong, (reason, moment), _ = grades[part.name]
            if share < 1:
                step, shown = moment()
                run = run if shown is None else shown
                step = None if step is None or run is None else step % len(run.trace)
                return Result(
                    score, f"{self._which(part)}{wrong} {reason}".strip(), run, step, read
                )
        return Result(1, "All right.", run, None, read)

    def _mark(self, part: Part, given: Any) -> Grade:
        if given is None or (isinstance(given, str) and not given.strip()):
            return UNANSWERED
        return part.mark(given, self._reader, part.scheme(self._form.naming))

    def _which(self, part: Part) -> str:
        names: Sequence[str] = [each.name for each in self.parts]
        return f"Part {names.index(part.name) + 1}: " if len(names) > 1 else ""

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": self._form.fragment()}
