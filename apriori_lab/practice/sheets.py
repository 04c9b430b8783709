"""One question on paper: what is given, and then room to answer or the worked key."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from ..data.items import Itemset
from ..data.table import Table
from ..data.transactions import Transactions
from ..engine.naming import Naming
from ..engine.worked import Heading
from ..limits import MOST_BASKETS_IN_A_COLUMN
from ..marking.lists import LatticeNodes
from ..marking.parts import Part
from ..marking.rooms import room_for
from ..marking.task import Task
from ..render.document import DocumentPart
from ..render.figure import Figure
from ..render.paper import WIDTH, Prompt, Unbroken, printed_width
from .points import letter, worth
from .setting import KINDS


def given(task: Task, baskets: Table | None) -> list[DocumentPart]:
    """The statement, and any baskets."""
    statement = task.on_paper or [task.statement]
    return [*statement, _compact(baskets)] if baskets else list(statement)


def to_answer(task: Task, naming: Naming, lattices: Sequence[Figure]) -> list[DocumentPart]:
    """Each part with its room. A lattice is the room of the parts that label it."""
    labelling: list[DocumentPart] = []
    others: list[DocumentPart] = []
    for position, part in enumerate(task.parts):
        if lattices and isinstance(part, LatticeNodes):
            labelling.append(_prompt(position, part))
        else:
            others += [_prompt(position, part), *room_for(part, naming)]
    return [*task.scratch, *labelling, *lattices, *others]


def worked(task: Task, naming: Naming) -> list[DocumentPart]:
    """Each part with its answer, and then the working."""
    blocks: list[DocumentPart] = []
    for position, part in enumerate(task.parts):
        blocks += [_prompt(position, part), f"Answer: {part.written(naming)}"]
    return [*blocks, Heading("Working"), *task.working([part.name for part in task.parts])]


@lru_cache(maxsize=8)  # a whole class has the same ones
def pictures(kind: str, items: Itemset) -> Sequence[Figure]:
    """What an exercise on these items has to write on."""
    draw = KINDS[kind].pictures
    return draw(Transactions([items])) if draw else []


def _prompt(position: int, part: Part) -> Prompt:
    return Prompt(letter(position), part.prompt, worth(part.points))


def _compact(baskets: Table) -> Unbroken:
    """Many short baskets stand in two halves, side by side."""
    columns, rows = baskets.columns, baskets.rows
    widest = max(printed_width(" ".join(row)) for row in rows)
    if len(rows) > MOST_BASKETS_IN_A_COLUMN and widest < WIDTH / 3:
        half = (len(rows) + 1) // 2
        pairs = zip_longest(rows[:half], rows[half:], fillvalue=["", ""])
        columns, rows = [*columns, *columns], [[*left, *right] for left, right in pairs]
    return Unbroken("", columns, rows, len(rows))
