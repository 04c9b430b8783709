"""The exercises on the filling of a contingency table, and the reasons that mark them."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations

from ...data.items import Itemset
from ...data.transactions import Transactions
from ...engine.naming import Naming
from ...marking.parts import Number, Part
from ...marking.reasons import fixed_reason
from ...marking.task import Given, Task
from ...measures.catalogue import several
from ...render.paper import Ruled
from .key import measures_working
from .narration import negated

USUAL = "support", "confidence", "lift", "cosine", "odds_ratio"


def measures_task(
    given: Given, *, measures: Iterable[str] | None = None, rule: str | None = None
) -> Task:
    db, naming = given.db, Naming(given.db)
    left, right = _first_pair(given) if rule is None else _sides(db, rule)
    table = db.table(left, right)
    names = USUAL[: max(3, len(db.items) - 1)] if measures is None else _names(measures)

    def part(name: str) -> Part:
        ((_, value, formula, numbers, _),) = table.measures(name).rows
        working = partial(fixed_reason, f"It is {formula} = {numbers} = {value}.")
        return Number(name, f"What is its {name.replace('_', ' ')}?", table.measure(name), working)

    statement = (
        f"Make the contingency table of the rule {naming.arrow(left, right)}. "
        "Give each measure exactly, or to two decimal places."
    )
    worth = all(table.cells) and table.measure("lift") != 1
    run, effort = table.replay(), len(names) if worth else 0
    working, scratch = partial(measures_working, table, run), [_empty_table(*table.names)]
    return Task(statement, list(map(part, names)), run, effort, working, scratch=scratch)


def _empty_table(a: str, b: str) -> Ruled:
    return Ruled(["", b, negated(b), "all"], [4, 4, 4, 2], 3, labels=[a, negated(a), "all"])


def _first_pair(given: Given) -> tuple[Itemset, Itemset]:
    """The first frequent pair, if there is a threshold and one reaches it."""
    least = 1 if (given.min_support, given.min_count) == (None, None) else given.threshold.count
    pairs = list(combinations(given.db.items, 2))
    a, b = next((pair for pair in pairs if given.db.count(pair) >= least), pairs[0])
    return (a,), (b,)


def _sides(db: Transactions, rule: str) -> tuple[Itemset, Itemset]:
    sides = [side.strip() for side in str(rule).replace("->", "→").split("→")]
    if len(sides) == 2 and all(sides):
        left, right = map(db.known, sides)
        if not set(left) & set(right):
            return left, right
    raise ValueError(f'rule is like "tea, jam -> milk", with no item on both sides; not {rule!r}.')


def _names(measures: Iterable[str]) -> tuple[str, ...]:
    if not measures:
        raise ValueError('measures must name one at least, as in ["lift"].')
    return tuple(dict.fromkeys(measure.name for measure in several([measures])))
