"""An instructor's choices for an exercise, checked. With a seed, they make one."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from ..data.items import Item
from ..data.thresholds import Share, threshold, whole_number
from ..data.transactions import Baskets, Transactions, as_transactions
from ..limits import BOOK_ITEMS, WATCHABLE
from ..marking.task import Task
from ..runs.options import one_of
from .drawing import DIFFICULTIES, Drawing
from .points import Choice, chosen
from .setting import KINDS, Setting, options_of

FEWEST_ITEMS, FEWEST_BASKETS = 3, 4  # of made-up data; fewer have nothing to teach
COMMON = "difficulty transactions min_support min_count names baskets parts points"


class Recipe:
    """See `exercise`. Given data makes the same exercise for every seed."""

    def __init__(
        self,
        kind: str,
        *,
        difficulty: str = "medium",
        transactions: Baskets | None = None,
        min_support: Share | None = None,
        min_count: int | None = None,
        names: Iterable[Item] | Mapping[Any, Item] | None = None,
        baskets: int | None = None,
        parts: Choice | None = None,
        points: float | None = None,
        **options: Any,
    ) -> None:
        kind = one_of("kind", kind, tuple(KINDS))
        difficulty = one_of("difficulty", difficulty, tuple(DIFFICULTIES))
        options = _known(kind, options)
        self.kind, self.parts, self.points = kind, parts, points
        if (min_support, min_count) != (None, None):
            threshold(1, min_support, min_count)  # to refuse a bad one
        for name in options.keys() & {"candidates", "rule"}:  # a threshold would only choose these
            _refuse(name, min_support=min_support, min_count=min_count)
        if options.keys() >= {"candidates", "basket"}:
            _refuse("candidates and basket", transactions=transactions)
        self.source: Setting | Drawing
        if transactions is not None:
            _refuse("your own transactions", baskets=baskets)
            db = _sized(_renamed(as_transactions(transactions), names))
            self.source = Setting(kind, db, min_support, min_count, options)
        elif KINDS[kind].make_up:
            unused = {"names": names, "baskets": baskets, "min_support": min_support}
            _refuse(f"a {kind} exercise without transactions", min_count=min_count, **unused)
            if "candidates" in options:
                self.source = Setting(kind, Transactions([]), None, None, options)
            else:
                self.source = Drawing(kind, difficulty, None, None, None, None, options)
        else:
            items, number = _items(names), _number(baskets)
            self.source = Drawing(kind, difficulty, items, number, min_support, min_count, options)

    def make(self, seed: object) -> tuple[Setting, Task]:
        """The data, and its task with the parts that are asked."""
        setting = self.source.draw(seed) if isinstance(self.source, Drawing) else self.source
        task = setting.task()
        if not task.parts:
            raise ValueError(
                f"Too little is frequent for a {self.kind} exercise. Lower the threshold."
            )
        return setting, task._replace(parts=chosen(task.parts, self.parts, self.points))


def _known(kind: str, options: dict[str, Any]) -> dict[str, Any]:
    own = options_of(kind)
    for name in options:
        if name not in own:
            every = [*own, *COMMON.split()]
            near = get_close_matches(name, every, n=1, cutoff=0.75)
            advice = f"Did you mean {near[0]}?" if near else f"Its options are {', '.join(every)}."
            raise TypeError(f"{name} is not an option of a {kind} exercise. {advice}")
    return {name: value for name, value in options.items() if value is not None}


def _refuse(case: str, **options: object) -> None:
    for name, value in options.items():
        if value is not None:
            raise ValueError(f"{name} does not go with {case}. Leave it out.")


def _sized(db: Transactions) -> Transactions:
    if not (1 <= len(db) <= WATCHABLE and 2 <= len(db.items) <= BOOK_ITEMS):
        raise ValueError(
            f"An exercise takes up to {WATCHABLE} baskets, and 2 to {BOOK_ITEMS} items; "
            f"these have {len(db):,} and {len(db.items):,}."
        )
    return db


def _renamed(db: Transactions, names: object) -> Transactions:
    if names is None:
        return db
    if not isinstance(names, Mapping):
        raise TypeError('With your own transactions, names is like {"whole milk": "milk"}.')
    new = {db.known([old])[0]: name for old, name in names.items()}
    renamed = Transactions({tid: [new.get(i, i) for i in basket] for tid, basket in db.rows()})
    if len(renamed.items) < len(db.items):
        raise ValueError("names would give two items one name.")
    renamed.file = db.file
    return renamed


def _items(names: object) -> tuple[Item, ...] | None:
    if names is None:
        return None
    if isinstance(names, str | Mapping) or not isinstance(names, Iterable):
        raise TypeError('For made-up baskets, names is a list, like ["tea", "jam", "milk"].')
    given = list(names)
    items = Transactions([given]).items
    if len(items) < len(given) or not FEWEST_ITEMS <= len(items) <= BOOK_ITEMS:
        raise ValueError(f"names must have {FEWEST_ITEMS} to {BOOK_ITEMS} names, each once.")
    return items


def _number(baskets: object) -> int | None:
    if baskets is None:
        return None
    if (number := whole_number("baskets", baskets, FEWEST_BASKETS)) > WATCHABLE:
        raise ValueError(f"An exercise takes up to {WATCHABLE} baskets.")
    return number
