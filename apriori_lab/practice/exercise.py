"""An exercise: its sheet, its key, and the marking of an answer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..data.items import printable
from ..data.table import Table
from ..data.thresholds import whole_number
from ..data.transactions import Transactions
from ..engine.naming import Naming
from ..marking.task import Task
from ..render import files
from ..render.document import Document, DocumentPart
from ..render.paper import Cover, Question
from . import sheets
from .form import Form
from .points import worth
from .questions import Questions
from .recipe import Recipe
from .setting import KINDS, Setting


class Exercise(Questions):
    """See `exercise`. `answer` is a dict by part, or the value itself if there is one part."""

    def __init__(self, setting: Setting, task: Task) -> None:
        self._setting, self._task = setting, task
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
        formats = {} if practice else sheet(self.title, [self], solved).formats
        if not solved:
            formats[".html"] = lambda _: self._form.page(with_key=practice)
        elif practice:
            raise ValueError("Choose one of solved=True and practice=True.")
        return files.save(path, formats, self.transactions.file)

    def __repr__(self) -> str:
        baskets = [self._form.baskets] if self._form.baskets else []
        pictures = sheets.pictures(self.kind, self.transactions.items)
        prompts = (f"{number}. {part.prompt}" for number, part in enumerate(self.parts, 1))
        return repr(Document(self.title, [self.statement, *baskets, *pictures, *prompts]))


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


def sheet(
    title: str, exercises: Sequence[Exercise], solved: bool, name: str = "", student: str = ""
) -> Document:
    """An exam paper, or its worked key. Without a name or a `student` id, it has lines for them."""
    title, name, student = map(printable, (title, name, student))
    total = sum(part.points for each in exercises for part in each.parts)
    labelled = [("Name", name), ("ID", student), ("Total", worth(total))]
    blocks: list[DocumentPart] = [Cover([pair for pair in labelled if pair[1] or not solved])]
    for number, each in enumerate(exercises, 1):
        heading = f"Question {number}" + ("" if each.title == title else f". {each.title}")
        blocks.append(Question(heading, worth(sum(part.points for part in each.parts))))
        blocks += sheets.given(each._task, each._form.baskets)
        if solved:
            blocks += sheets.worked(each._task, each._form.naming)
        else:
            pictures = sheets.pictures(each.kind, each.transactions.items)
            blocks += sheets.to_answer(each._task, each._form.naming, pictures)
    if solved:
        title = f"{title}: key"
        return Document(title, blocks, footer=f"Key for {student}" if student else title)
    return Document(title, blocks, footer=f"ID: {student or '_' * 20}")


def _baskets(db: Transactions) -> Table:
    naming = Naming(db)
    rows = [[naming.tid(tid), naming.names(basket) or "∅"] for tid, basket in db.rows()]
    return Table("", ["TID", "items"], rows, len(rows))
