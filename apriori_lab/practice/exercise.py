"""An exercise: its sheet, its key, and the marking of an answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

from ..data.table import Table
from ..data.thresholds import Share, threshold, whole_number
from ..data.transactions import Baskets, Transactions, as_transactions
from ..engine.naming import Naming
from ..engine.worked import Heading
from ..limits import MOST_EXERCISE_ITEMS, WATCHABLE
from ..marking.answers import AnswerReader, UnreadableError
from ..marking.parts import Grade, Number, Part
from ..marking.task import Task
from ..player import page
from ..render import files
from ..render.document import Document, DocumentPart
from ..runs.options import one_of
from ..runs.run import Run
from .setting import DIFFICULTIES, KINDS, make_up, set_task


@dataclass(frozen=True, repr=False)
class Result:
    """`score` is from 0 to 1. `feedback` names the first thing wrong, at `step` of `run`."""

    score: float
    feedback: str
    run: Run = field(compare=False)
    step: int | None

    @property
    def correct(self) -> bool:
        """Is all of it right?"""
        return self.score == 1

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        percent = int(round(100 * self.score, 6))  # rounded down, but 1 − 4/5 is 20%
        return self.feedback if self.correct else f"{percent}% right. {self.feedback}"

    def _repr_html_(self) -> str:
        player = "" if self.step is None else page.fragment(self.run._replay, self.step)
        return f'<p class="mathjax_ignore tex2jax_ignore">{escape(repr(self))}</p>{player}'


class Exercise:
    """See `exercise`. `answer` is a dict by part, or the value itself if there is one part."""

    def __init__(self, kind: str, db: Transactions, task: Task) -> None:
        self.kind, self.transactions, self.run = kind, db, task.run
        self.statement, self.parts = task.statement, task.parts
        self.title = KINDS[kind].title
        self._db: Transactions = task.run._mined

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
            return Result(0, f"Give an answer for each part: {', '.join(names)}.", self.run, None)
        marks = [self._mark(part, given.get(part.name)) for part in self.parts]
        score = sum(mark.score for mark in marks) / len(marks)
        for part, (share, wrong, (reason, step, shown)) in zip(self.parts, marks, strict=True):
            if share < 1:
                which = f"Part {names.index(part.name) + 1}: " if len(names) > 1 else ""
                run = self.run if shown is None else shown
                step = step if step is None else step % len(run.trace)
                return Result(score, f"{which}{wrong} {reason}".strip(), run, step)
        return Result(1, "All right.", self.run, None)

    def save(self, path: files.Destination, *, solved: bool = False) -> Path:
        """Write the sheet, or the worked key, as .pdf, .tex, .md or .html."""
        title = f"{self.title}: key" if solved else self.title
        return Document(title, _named(solved) + self.blocks(solved), self.transactions.file).save(
            path
        )

    def blocks(self, solved: bool, room: bool = True) -> list[DocumentPart]:
        """The sheet's contents, with room to write; or the key's."""
        blocks, naming = self.given(picture=not solved), Naming(self._db)
        for number, part in enumerate(self.parts, 1):
            blocks.append(f"{number}. {part.prompt}")
            if solved:
                blocks.append(f"Answer: {part.written(naming)}")
            elif room:
                blocks += ["… " * 34] * (1 if isinstance(part, Number) else 3)
        if not solved:
            return blocks
        working = self.run._working()
        unasked = KINDS[self.kind].unasked
        if unasked is not None and unasked in working:
            working = working[: working.index(unasked)]
        return [*blocks, Heading("Working"), *working]

    def given(self, picture: bool = True) -> list[DocumentPart]:
        """What the student starts from."""
        db, naming = self.transactions, Naming(self.transactions)
        rows = [[naming.tid(tid), naming.names(basket) or "∅"] for tid, basket in db.rows()]
        kind = KINDS[self.kind]
        blocks: list[DocumentPart] = [self.statement]
        if kind.shows_baskets:
            blocks.append(Table("", ["TID", "items"], rows, len(rows)))
        if picture and kind.pictures:
            blocks += kind.pictures(db)
        return blocks

    @cached_property
    def _form(self) -> Any:
        from .form import ExerciseForm

        return ExerciseForm(self)

    def __getstate__(self) -> dict[str, Any]:
        """A copy makes a form of its own: a widget belongs to one kernel."""
        return {name: value for name, value in vars(self).items() if name != "_form"}

    def __repr__(self) -> str:
        return repr(self._sheet())

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        sheet, bundle = self._sheet(), self._form._repr_mimebundle_()
        return {**bundle, "text/plain": repr(sheet), "text/html": sheet._repr_html_()}

    def _sheet(self) -> Document:
        return Document(self.title, self.blocks(solved=False, room=False))

    def _mark(self, part: Part, given: Any) -> Grade:
        if given is None or (isinstance(given, str) and not given.strip()):
            return Grade(0, "There is no answer yet. If the answer is nothing, write none.")
        if isinstance(given, str) and not any(n.endswith(".") for n in self._db.names.values()):
            given = given.strip().removesuffix(".")
        try:
            return part.mark(given, AnswerReader(self._db))
        except UnreadableError as error:
            return Grade(0, str(error))


def exercise(
    kind: str,
    seed: int = 0,
    *,
    difficulty: str = "medium",
    transactions: Baskets | None = None,
    min_support: Share | None = None,
    min_count: int | None = None,
) -> Exercise:
    """An exercise with its key. As a cell's last line, it is a form to fill in.

    kind: frequent_itemsets, candidates, lattice, hash_tree, fp_tree, pattern_base, eclat, rules,
        closed_maximal, ms_apriori or measures.
    seed, difficulty: choose made-up baskets; "easy", "medium" or "hard".
    transactions: your own baskets instead, with min_support or min_count.

    >>> task = exercise("frequent_itemsets", transactions=[["a", "b"], ["a"]], min_count=2)
    >>> task.check("a").correct, task.check("a, b").correct
    (True, False)
    """
    kind = one_of("kind", kind, tuple(KINDS))
    if transactions is None:
        if (min_support, min_count) != (None, None):
            raise ValueError(
                "A threshold goes with your own transactions=. Made-up ones have theirs."
            )
        level = one_of("difficulty", difficulty, tuple(DIFFICULTIES))
        return Exercise(kind, *make_up(kind, level, whole_number("seed", seed, 0)))
    db = as_transactions(transactions)
    if not (1 <= len(db) <= WATCHABLE and 2 <= len(db.items) <= MOST_EXERCISE_ITEMS):
        raise ValueError(
            f"An exercise takes up to {WATCHABLE} baskets, and 2 to {MOST_EXERCISE_ITEMS} items."
        )
    count = threshold(len(db), min_support, min_count).count
    task = set_task(kind, db, count)
    if not task.parts:
        raise ValueError(f"Too little is frequent for a {kind} exercise. Lower the threshold.")
    return Exercise(kind, db, task)


def sheet(title: str, exercises: Sequence[Exercise], solved: bool) -> Document:
    """Several exercises on one sheet, or in one key."""
    blocks = _named(solved)
    for number, task in enumerate(exercises, 1):
        blocks += [Heading(f"Exercise {number}: {task.title}"), *task.blocks(solved)]
    return Document(f"{title}: key" if solved else title, blocks)


def _named(solved: bool) -> list[DocumentPart]:
    return [] if solved else ["Name: " + "… " * 20]
