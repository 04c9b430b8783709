"""An exercise: its sheet, its key, and the marking of an answer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..data.table import Table
from ..data.thresholds import whole_number
from ..data.transactions import Transactions
from ..engine.naming import Naming
from ..engine.worked import Heading
from ..marking.parts import Number
from ..marking.task import Task
from ..render import files
from ..render.document import Document, DocumentPart
from .form import Form
from .questions import Questions
from .recipe import Recipe
from .setting import KINDS, Setting


class Exercise(Questions):
    """See `exercise`. `answer` is a dict by part, or the value itself if there is one part."""

    def __init__(self, setting: Setting, task: Task) -> None:
        self._setting = setting
        kind = setting.kind
        db = setting.db or Transactions(task.run._mined.baskets[-1:])  # a hash tree's one basket
        self.kind, self.transactions, self.run = kind, db, task.run
        self.statement = f"{task.statement} {task.in_writing}".strip()
        naming = Naming(task.run._mined)
        baskets = _baskets(db) if KINDS[kind].shows_baskets else None
        super().__init__(
            Form(KINDS[kind].title, task.statement, baskets, task.parts, naming, task.run)
        )

    def save(
        self, path: files.Destination, *, solved: bool = False, practice: bool = False
    ) -> Path:
        """Write the sheet, or the worked key, as .pdf, .tex, .md or .html.

        As .html the sheet is a form, with no answer in it. With `practice`, it marks itself.
        """
        title = f"{self.title}: key" if solved else self.title
        formats = {} if practice else Document(title, _named(solved) + self.blocks(solved)).formats
        if not solved:
            formats[".html"] = lambda _: self._form.page(with_key=practice)
        elif practice:
            raise ValueError("Choose one of solved=True and practice=True.")
        return files.save(path, formats, self.transactions.file)

    def blocks(self, solved: bool, room: bool = True) -> list[DocumentPart]:
        """The sheet's contents, with room to write; or the key's."""
        blocks = self.given(picture=not solved)
        for number, part in enumerate(self.parts, 1):
            blocks.append(f"{number}. {part.prompt}")
            if solved:
                blocks.append(f"Answer: {part.written(self._form.naming)}")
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
        blocks: list[DocumentPart] = [self.statement]
        if self._form.baskets:
            blocks.append(self._form.baskets)
        if picture and (pictures := KINDS[self.kind].pictures):
            blocks += pictures(self.transactions)
        return blocks

    def __repr__(self) -> str:
        return repr(Document(self.title, self.blocks(solved=False, room=False)))


def exercise(kind: str, seed: int = 0, **options: Any) -> Exercise:
    """An exercise with its key. As a cell's last line, it is a form to fill in.

    kind: apriori, fp_growth, frequent_itemsets, candidates, lattice, hash_tree, fp_tree,
        pattern_base, eclat, rules, closed_maximal, ms_apriori or measures.
    seed, difficulty: choose made-up baskets; "easy", "medium" or "hard".
    names, baskets: a list of names for the made-up items, and how many baskets there are.
    transactions: your own baskets instead. `names` is then a dict, from old names to new.
    min_support or min_count: the threshold, which is printed as it is given.
    parts: the names of those to ask, or a dict of each one's points.
    points: what the parts are worth together.

    Some kinds have more options, such as min_confidence: docs/practice.md lists them.

    >>> task = exercise("frequent_itemsets", transactions=[["a", "b"], ["a"]], min_count=2)
    >>> task.check("a").correct, task.check("a, b").correct
    (True, False)
    """
    return Exercise(*Recipe(kind, **options).make(whole_number("seed", seed, 0)))


def sheet(title: str, exercises: Sequence[Exercise], solved: bool) -> Document:
    """Several exercises on one sheet, or in one key."""
    blocks = _named(solved)
    for number, task in enumerate(exercises, 1):
        blocks += [Heading(f"Exercise {number}: {task.title}"), *task.blocks(solved)]
    return Document(f"{title}: key" if solved else title, blocks)


def _named(solved: bool) -> list[DocumentPart]:
    return [] if solved else ["Name: " + "… " * 20]


def _baskets(db: Transactions) -> Table:
    naming = Naming(db)
    rows = [[naming.tid(tid), naming.names(basket) or "∅"] for tid, basket in db.rows()]
    return Table("", ["TID", "items"], rows, len(rows))
