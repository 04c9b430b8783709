"""Answers as people type them, or as Python values."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from ..data.items import Item, Itemset, printable
from ..data.transactions import Transactions
from ..engine.naming import Naming
from . import grammar, structures
from .numerals import whole
from .pieces import Gap, Piece, parse, typed
from .spellings import spellings, tid_spellings
from .tokens import Scanner
from .unreadable import UnreadableError, ambiguous, out_of_place, quoted

type Counted = Iterable[tuple[Itemset, int | None]]

_TID_LIST_OF = re.compile(r"\A\s*+t[({].*[)}] ?[:=]")  # t(a, b) =


class AnswerReader:
    """Reads answers about one data set's items. One reader serves for any number of them.

    >>> reader = AnswerReader(Transactions.from_letters("abcde"))
    >>> list(reader.entries("c, d, e")), list(reader.entries("c, d, e", size=3))
    ([('c',), ('d',), ('e',)], [('c', 'd', 'e')])
    """

    def __init__(self, db: Transactions) -> None:
        self.db, self._naming = db, Naming(db)
        self._letters = all(len(name) == 1 for name in db.names.values())

    def items(self, given: Any) -> Itemset:
        """Items in the order given: `ab`, `{a, b}`, `a/b`, or any iterable."""
        with _advising(f"Write items as in {self._naming.names(self.db.items[:2])}."):
            return self._items(given)

    def itemset(self, given: Any) -> Itemset:
        """The same, in item order."""
        return self.db.itemset(self.items(given))

    def entries(self, given: Any, size: int = 0) -> dict[Itemset, int | None]:
        """Itemsets, each perhaps with a count. `size` is their size, if the question gives it."""
        example = self._example(size) if size else f"{self._example(1)}, {self._example(2)}"
        with _advising(f"Write itemsets as in {example}."):
            if isinstance(given, str):
                pieces = self._pieces(given)
                _refuse_arrows(pieces)
                counted = self._typed(pieces, size)
            else:
                counted = self._valued(given)
            return self._once_each((self.db.itemset(items), n) for items, n in counted)

    def nodes(self, given: Any) -> dict[Itemset, int | None]:
        """A tree's nodes: the path to each, with its count."""
        with _advising(self._path_advice):
            if isinstance(given, str):
                return self._once_each(self._typed(structures.unfolded(self._pieces(given))))
            return self._once_each(self._valued(given))

    def paths(self, given: Any) -> Counted:
        """Paths with their counts, as often as each is given."""
        with _advising(self._path_advice):
            if isinstance(given, str):
                return list(self._typed(structures.as_paths(self._pieces(given))))
            return list(self._valued(given))

    def rules(self, given: Any, size: int = 0) -> set[structures.Sides]:
        """Rules of `size` items: `ab -> c, a -> bc`, pairs, or rule objects."""
        example = self._naming.arrow(self.db.items[:1], self.db.items[1:2])
        with _advising(f"Write rules as in {example}, one a line."):
            listed = [given] if isinstance(given, str) else _many(given)
            sides = [pair for rule in listed for pair in self._sides(rule, size)]
        return {(self.db.itemset(left), self.db.itemset(right)) for left, right in sides}

    def groups(self, given: Any, size: int) -> set[frozenset[Itemset]]:
        """A hash tree's leaves: groups of itemsets of one size."""
        if not isinstance(given, str):
            return {leaf for part in _many(given) if (leaf := frozenset(self.entries(part, size)))}
        with _advising(f"Write a leaf a line, and its candidates as in {self._example(size)}."):
            pieces = self._pieces(given)
            _refuse_arrows(pieces)
            leaves = structures.leaves(pieces, size, self._letters)
        return {frozenset(map(self.db.itemset, leaf)) for leaf in leaves}

    def tids(self, given: Any) -> set[str]:
        """Basket ids: `1, 3, 4`, or `134` where every id is one digit."""
        example = ", ".join(map(self._naming.tid, self.db.tids[:2]))
        with _advising(f"Write basket ids as in {example}."):
            if not isinstance(given, str):
                return set(map(str, _many(given)))
            pieces = parse(self._tid_scanner.scan(_TID_LIST_OF.sub("", given)))
            if any(piece.gap == Gap.TIE for piece in grammar.every(pieces)):
                raise ambiguous(typed(pieces))  # 1-3 may be a range
            return set(map(str, grammar.sequence(pieces)))

    @cached_property
    def _scanner(self) -> Scanner:
        return Scanner(spellings(self.db.names), "item", self._letters)

    @cached_property
    def _rule_scanner(self) -> Scanner:
        return Scanner(spellings(self.db.names), "item", self._letters, measures=True)

    @cached_property
    def _tid_scanner(self) -> Scanner:
        names = {tid: printable(tid) for tid in self.db.tids}
        digits = all(len(name) == 1 for name in names.values())
        return Scanner(tid_spellings(names), "basket", digits)

    @cached_property
    def _path_advice(self) -> str:
        path = self._naming.path(self.db.items[:2]).text
        return f"Write each path with its count, as in {path}:3."

    def _example(self, size: int) -> str:
        return self._naming.basket(self.db.items[:size])

    def _pieces(self, text: str) -> list[Piece]:
        return parse(self._scanner.scan(text))

    def _typed(self, pieces: list[Piece], size: int = 0) -> Counted:
        singles = set()
        for items, count, _ in grammar.itemsets(pieces, size, self._letters):
            if len(items) == 1 and count is None:
                if items in singles:  # so some gap was meant to be within an itemset
                    raise self._listed_twice(items)
                singles.add(items)
            yield items, count

    def _valued(self, given: Any) -> Counted:
        pairs = given.items() if isinstance(given, Mapping) else ((g, None) for g in _many(given))
        for key, count in pairs:
            if items := self._items(key):
                yield items, None if count is None else whole(count)

    def _once_each(self, counted: Counted) -> dict[Itemset, int | None]:
        """An itemset may be repeated only if it has no count to disagree about."""
        found: dict[Itemset, int | None] = {}
        for items, count in counted:
            if items in found and (count is not None or found[items] is not None):
                raise self._listed_twice(items)
            found[items] = count
        return found

    def _listed_twice(self, items: Itemset) -> UnreadableError:
        return UnreadableError(f"{self._naming.basket(items)} is listed twice.")

    def _sides(self, rule: Any, size: int) -> Iterable[structures.Sides]:
        if isinstance(rule, str):
            return structures.rules(parse(self._rule_scanner.scan(rule)), size)
        if hasattr(rule, "antecedent"):
            rule = rule.antecedent, rule.consequent
        left, right, *_ = (*_many(rule), (), ())
        return [(self._items(left), self._items(right))]

    def _items(self, given: Any) -> Itemset:
        if not isinstance(given, str):
            return tuple(map(self._item, given if isinstance(given, Iterable) else [given]))
        if given in self.db.rank:
            return (given,)
        return grammar.sequence(self._pieces(given)) if given.strip() else ()

    def _item(self, given: Any) -> Item:
        if isinstance(given, str) and given in self.db.rank:
            return given
        token = self._scanner.named(str(given).strip())
        if token is None:
            raise UnreadableError(f"There is no item {quoted(str(given))}.")
        return token.thing


@contextmanager
def _advising(advice: str) -> Iterator[None]:
    """Add to any refusal how the answer can be written."""
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(f"{error} {advice}") from None


def _refuse_arrows(pieces: list[Piece]) -> None:
    for piece in grammar.every(pieces):
        if piece.arrow:
            raise out_of_place(piece.before + piece.text)


def _many(given: Any) -> Iterable[Any]:
    if not isinstance(given, Iterable):
        raise UnreadableError(f"Expected several things, not {quoted(given)}.")
    return given
