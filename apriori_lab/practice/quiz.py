"""An instructor's own short questions, as a form that marks itself."""

from fractions import Fraction
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any

from ..data.items import plain, printable
from ..data.transactions import Transactions
from ..engine.naming import Naming
from ..marking.parts import Number, Part, YesOrNo
from ..marking.reasons import fixed_reason
from ..render import files
from .form import Form
from .questions import Questions


class Quiz(Questions):
    """See `quiz`. Its parts are named "1", "2" and so on."""

    def save(self, path: files.Destination, *, practice: bool = False) -> Path:
        """Write the form as .html. With `practice`, it holds the key and marks itself."""
        return files.save(path, {".html": lambda _: self._form.page(practice)})

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"{part.name}. {part.prompt}" for part in self.parts)])


def quiz(*questions: tuple[Any, ...], title: str = "Exercises") -> Quiz:
    """A form. Each question is its words, its answer, and perhaps the reason for that.

    An answer is a count, a fraction, a float, or True or False. The reason shows after a mistake.

    >>> quiz(("How many pairs do 4 items make?", 6), ("Is 6 even?", True)).check(["6", "yes"]).score
    1
    """
    if not questions:
        raise ValueError('A quiz needs a question, as in quiz(("How many scans?", 3)).')
    parts = [_part(str(number), question) for number, question in enumerate(questions, 1)]
    return Quiz(Form(printable(title), "", None, parts, Naming(Transactions([])), None))


def _part(name: str, question: object) -> Part:
    match question:
        case [str(prompt), answer] | [str(prompt), answer, str()]:
            explain = partial(fixed_reason, "".join(map(str, question[2:])))
            answer = plain(answer)
            if isinstance(answer, bool):
                return YesOrNo(name, prompt, answer, explain)
            if isinstance(answer, int | Fraction | Real):
                return Number(name, prompt, answer, explain)
    raise TypeError(
        f"Question {name} must be its words, then a number or True or False, then perhaps a "
        f"reason; not {question!r:.80}."
    )
