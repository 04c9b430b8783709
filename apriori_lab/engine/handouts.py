"""What each algorithm's handout has: the givens, a blank picture, and tables to fill in.

A handout is not a solved picture with its words rubbed out, whose shape would be the answer.
It is drawn afresh from the task and from the moment that was asked for. Nothing here sees a
trace, so nothing here can give one away.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..data.items import Itemset
from ..limits import FIRST_BASKETS, MOST_RULED, USUAL_RULED, WATCHABLE
from .naming import Naming
from .scene import Stage

type Asked = Mapping[str, Any]  # a moment as the user gave it, such as {"level": 3}


class Form(NamedTuple):
    """A table. A row may have fewer cells than there are columns: the rest are to be filled in."""

    title: str
    columns: tuple[str, ...]
    rows: Sequence[Sequence[str]]


class Handout(NamedTuple):
    """The first picture is the usual one. The others can be asked for by name."""

    given: tuple[Form, ...]
    pictures: tuple[Stage, ...]
    forms: tuple[Form, ...]
    settings: str = ""  # in place of the run's, if those would give something away


def baskets_form(naming: Naming) -> Form:
    """All the baskets, or the first ten if they are too many to work by hand."""
    db = naming.db
    tids = db.tids if db.watchable else db.tids[:FIRST_BASKETS]
    rows = [(naming.tid(tid), in_full(naming, db.basket(i))) for i, tid in enumerate(tids)]
    return given_form("Baskets", ("TID", "items"), rows, len(db))


def in_full(naming: Naming, basket: Itemset) -> str:
    return ", ".join(map(naming.name, basket)) or "∅"


def given_form(
    title: str, columns: tuple[str, ...], rows: Sequence[Sequence[str]], total: int
) -> Form:
    rows = rows[:WATCHABLE]
    cut = f": the first {len(rows)} of {total:,}" if len(rows) < total else ""
    return Form(title + cut, columns, rows)


def item_form(naming: Naming, title: str, *columns: str) -> Form:
    rows = [(naming.name(item),) for item in naming.db.items]
    return given_form(title, ("item", *columns), rows, len(rows))


def empty_form(title: str, columns: tuple[str, ...], most: int) -> Form:
    """`most` is the number of rows that any data with these items could fill."""
    return Form(title, columns, [()] * (most if most <= MOST_RULED else USUAL_RULED))


def level_asked(asked: Asked) -> int | None:
    return int(asked["level"]) if "level" in asked else None
