"""Calling a student's apriori-gen, and reading what it gives."""

from collections.abc import Callable, Iterable
from functools import partial
from math import comb
from reprlib import Repr
from typing import Any

from ....data.items import Itemset
from ....data.transactions import Transactions
from ....data.words import many
from ....engine.stopping import RunawayError, limited, listed_out
from ....limits import LIMIT, MOST_CHOICES, SECONDS_PER_CHOICE, SECONDS_PER_PAIR, SECONDS_TO_RETURN
from ...candidates.algorithm import join

type AprioriGen = Callable[[list[Any]], Any]

brief = Repr(maxlist=12, maxtuple=12, maxstring=60, maxother=60).repr


def candidates_from(
    function: AprioriGen, db: Transactions, limit: int, k: int, frequent: list[Itemset]
) -> list[Itemset]:
    """The function's candidates of k items, each in item order, as often as it gives them."""
    given = sorted_for_python(frequent)
    call = f"At level {k}, {name_of(function)}({brief(given)})"
    try:
        result = limited(partial(_listed, function, given), seconds_for(k, frequent, limit))
    except RunawayError as error:
        advice = "If it is only slow, a larger limit= gives it more time."
        raise RunawayError(f"{call} did not return.\n{error}\n{advice}") from None
    except Exception as error:
        error.add_note(f"{call} raised this.")
        raise
    if not isinstance(result, list):
        hint = " Is a `return` missing?" if result is None else ""
        raise TypeError(f"{call} returned {brief(result)}, not a list of candidates.{hint}")
    candidates = []
    for candidate in result:
        try:
            candidates.append(_itemset(candidate, db, k))
        except ValueError as error:
            raise ValueError(f"{call} gave {brief(candidate)}, {error}.") from None
    return [c for c in candidates if c]


def name_of(function: AprioriGen) -> str:
    """What a function is called. A lambda or a partial has no name."""
    name = str(getattr(function, "__name__", ""))
    return name if name.isidentifier() else "your function"


def sorted_for_python(itemsets: Iterable[Itemset]) -> list[Itemset]:
    """In the order of `sorted` and `<`, on which a function may rely. That is not item order.

    >>> sorted_for_python([("I2", "I10"), ("bread", "Milk")])
    [('I10', 'I2'), ('Milk', 'bread')]
    """
    rows: list[Any] = list(itemsets)
    try:
        return sorted(tuple(sorted(row)) for row in rows)
    except TypeError:  # numbers and text together have only the item order
        return rows


def seconds_for(k: int, frequent: list[Itemset], limit: int) -> float:
    """Time to try every pair or every choice of items, and to look for subsets in a list."""
    joined = sum(1 for _ in join(frequent))
    pairs = len(frequent) * (len(frequent) + joined)
    choices = min(comb(len(set().union(*frequent)), k), MOST_CHOICES)
    seconds = SECONDS_TO_RETURN + SECONDS_PER_PAIR * pairs + SECONDS_PER_CHOICE * choices
    return seconds * max(1, limit / LIMIT)


def _listed(function: AprioriGen, given: list[Itemset]) -> Any:
    """Whatever is lazy in the result is run here, where it can be stopped."""
    result = function(given)
    if isinstance(result, str) or not isinstance(result, Iterable):
        return result
    return [listed_out(candidate) for candidate in result]


def _itemset(candidate: Any, db: Transactions, k: int) -> Itemset:
    """The empty set is no mistake, as in `check`."""
    try:
        items = list(candidate)
        unknown = [item for item in items if item not in db.rank]
    except TypeError:
        raise ValueError("which is not a tuple or a set of items") from None
    if unknown and isinstance(candidate, str):
        raise ValueError("which is text, not a tuple or a set of items")
    if unknown:
        raise ValueError(f"but no basket holds {brief(unknown[0])}")
    if len(set(items)) < len(items):
        raise ValueError("which has an item twice")
    if len(items) not in (0, k):
        raise ValueError(f"which has {many(len(items), 'item')}: a candidate here has {k}")
    return tuple(db.items[rank] for rank in sorted(db.rank[item] for item in items))
