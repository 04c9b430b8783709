"""A database of baskets."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from difflib import get_close_matches
from functools import cached_property, partial, reduce
from itertools import count, islice
from operator import iadd, itemgetter
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ..limits import FIRST_BASKETS, MOST_ROWS, WATCHABLE
from .asking import read_or_ask
from .encoded import Encoded, Ints
from .formats.frames import frame_sheet, is_frame, ticks_at_once
from .formats.letters import letter_baskets
from .formats.text import text_sheet
from .items import Item, Itemset, Tid, is_padding, names_of, natural_key, plain, printable
from .layouts.choice import parse
from .options import ReadOptions
from .sheet import Choosable, Parsed
from .table import Table, Tabular
from .words import listed, many

if TYPE_CHECKING:
    from ..topics.contingency.run import Contingency

type Baskets = Iterable[Iterable[Item]] | Mapping[Any, Iterable[Item]]


class Transactions(Tabular):
    """Baskets of items, from lists, a dict of them by id, a generator or a DataFrame.

    A basket is a set: a repeated item counts once, and None, NaN and "" are padding.
    An empty basket counts towards the number of baskets. A DataFrame may have any layout that
    `read` takes, with the same options: layout=, basket=, item= and the rest.

    >>> db = Transactions([["Milk", "Bread"], ["Bread", "Beer"]])
    >>> len(db), db.items, db.count({"Bread"})
    (2, ('Beer', 'Bread', 'Milk'), 2)
    """

    def __init__(self, baskets: Baskets, *, note: str = "", **options: Any) -> None:
        self.reading = ""  # how a file, typed text or a DataFrame was read
        self.file: Path | None = None  # where the baskets are stored, which no save may replace
        if isinstance(baskets, Transactions):
            self.reading, self.file = baskets.reading, baskets.file
        if is_frame(baskets):
            parsed = read_or_ask(partial(_parse_frame, baskets), options, "Transactions(frame")
            tids, rows = _distinct(parsed.tids), _rows(parsed.baskets)[1]
            self.reading = " ".join(parsed.notes)
        elif options:
            raise TypeError(f"{', '.join(options)} is for a DataFrame, from_text or read.")
        else:
            tids, rows = _rows(baskets)
        lengths = np.fromiter(map(len, rows), int, len(rows))
        distinct, met = _numbered(rows)
        items = sorted((plain(i) for i in distinct if not is_padding(i)), key=natural_key)
        rank = {item: position for position, item in enumerate(items)}

        self.items: Itemset = tuple(items)
        self.rank: Mapping[Item, int] = rank
        self.tids: tuple[Tid, ...] = tids
        codes = np.array([rank.get(item, -1) for item in distinct], np.int32).take(met)
        self._encoded = Encoded(
            np.arange(len(rows), dtype=np.int32).repeat(lengths), codes, len(rows), len(items)
        )
        self.note = note or self.reading
        self._left_out: set[str] = set()  # the names that `only` took away
        self._call: tuple[str, Mapping[str, Any]] | None = None  # the path and options of `read`
        self._chosen = ReadOptions()  # as a reader settled them
        self._columns: Sequence[Choosable] = ()
        self._bitmaps: dict[Item, int] = {}
        if rank and rank.keys() <= {0, 1} and len(set(map(len, rows))) == 1:
            _refuse_matrix(rows)

    @classmethod
    def from_letters(cls, text: str) -> Self:
        """Baskets as textbooks write them: a letter an item, and `-` for an empty basket.

        >>> list(Transactions.from_letters("ba - c"))
        [('a', 'b'), (), ('c',)]
        """
        return cls(letter_baskets(_text(text)))

    @classmethod
    def from_text(cls, text: str, **options: Any) -> Self:
        r"""Baskets as people type or paste them. The options are those of `read`.

        >>> list(Transactions.from_text("Bread, Milk\nBread, Beer"))
        [('Bread', 'Milk'), ('Beer', 'Bread')]
        """
        reader = partial(_parse_text, _text(text))
        return cls.parsed(read_or_ask(reader, options, "Transactions.from_text(text"))

    @classmethod
    def parsed(cls, parsed: Parsed, file: Path | None = None) -> Self:
        """From what a reader found."""
        notes = [f"Read from {file.name}.", *parsed.notes] if file else parsed.notes
        db = cls(parsed.baskets, note=" ".join(notes))
        db.reading, db.file = db.note, file.resolve() if file else None
        db.tids, db._chosen, db._columns = _distinct(parsed.tids), parsed.chosen, parsed.columns
        return db

    def __len__(self) -> int:
        return len(self.tids)

    def __iter__(self) -> Iterator[Itemset]:
        return iter(self.baskets)

    def rows(self) -> Iterator[tuple[Tid, Itemset]]:
        """Each basket with its id."""
        return zip(self.tids, self.baskets, strict=True)

    @cached_property
    def baskets(self) -> tuple[Itemset, ...]:
        """Each basket, as a tuple in item order."""
        return tuple(self._encoded.rows(self.items))

    @property
    def counts(self) -> dict[Item, int]:
        """How many baskets hold each item."""
        return dict(zip(self.items, self._encoded.counts.tolist(), strict=True))

    @property
    def watchable(self) -> bool:
        """Are there few enough baskets to follow one by one?"""
        return len(self) <= WATCHABLE

    @cached_property
    def names(self) -> Mapping[Item, str]:
        """How each item is written."""
        return names_of(self.items)

    def resolve(self, items: Iterable[Item] | Item) -> list[Item]:
        """The items that a user means, in the order given. KeyError names an unknown one.

        A lone item serves for a list of one, and 29 for "29". So does text: "Bread, Milk",
        "{Bread, Milk}", or "ab" if all the items are letters.
        """
        if isinstance(items, str):
            items = self._named_in(items)
        elif not isinstance(items, Iterable):
            items = [items]
        return [i if i in self.rank else self._by_name[str(i)] for i in items]

    def _named_in(self, text: str) -> list[str]:
        """The names in a typed itemset. An item's own name is never taken apart."""
        if text in self._by_name:
            return [text]
        inside = re.sub(r"^\{(.*)\}$", r"\1", text.strip())
        if inside in self._by_name:
            return [inside]
        if all(len(name) == 1 for name in self.names.values()):
            return re.findall(r"[^\s,]", inside)
        names = re.findall(r"\s*(?:“([^”]*)”|([^,]+))", inside)  # as `set_apart` writes them
        return [quoted or bare.strip() for quoted, bare in names] or [text]

    def itemset(self, items: Iterable[Item] | Item) -> Itemset:
        """Items as a tuple in item order. KeyError names an unknown one."""
        return tuple(sorted(set(self.resolve(items)), key=self.rank.__getitem__))

    def known(self, items: Iterable[Item] | Item) -> Itemset:
        """Like `itemset`, but an unknown item is a ValueError that suggests the nearest name."""
        try:
            return self.itemset(items)
        except KeyError as error:
            if error.args[0] in self._left_out:
                raise ValueError(f"{error} is not among the items in focus.") from None
            names = {name.casefold(): item for name, item in self._by_name.items()}
            near = get_close_matches(error.args[0].casefold(), names, n=1)
            advice = f" Did you mean {names[near[0]]!r}?" if near else ""
            raise ValueError(f"No basket holds {error}.{advice}") from None

    def sort_key(self, itemset: Itemset) -> tuple[int, list[int]]:
        """Orders itemsets by size, then lexicographically."""
        return len(itemset), self.ranks(itemset)

    def ranks(self, itemset: Itemset) -> list[int]:
        """Orders itemsets as a dictionary does."""
        return [self.rank[item] for item in itemset]

    def count(self, items: Iterable[Item] | Item) -> int:
        """The support count: how many baskets hold all of these items."""
        return self.holding(items).bit_count()

    def holders(self, items: Iterable[Item] | Item) -> Iterator[int]:
        """The positions of the baskets that hold all of these items."""
        return positions(self.holding(items))

    def table(self, a: Iterable[Item] | Item, b: Iterable[Item] | Item) -> "Contingency":
        """The contingency table of two itemsets: how many baskets hold both, one or neither."""
        from ..topics.contingency.run import Contingency

        return Contingency.of(self, a, b)

    def bitmap(self, item: Item) -> int:
        """An integer whose bit i is set if the basket at position i holds the item."""
        if item not in self._bitmaps:
            self._bitmaps[item] = self._encoded.bitmap(self.rank[item])
        return self._bitmaps[item]

    def encoded(self, items: Iterable[Item]) -> Encoded:
        """The baskets as arrays, with only these items, each coded by its position here."""
        return self._encoded.recoded([self.rank[item] for item in items])

    def only(self, items: Itemset) -> "Transactions":
        """The same baskets, with only these items in them."""
        part = Transactions(dict(zip(self.tids, self.encoded(items).rows(items), strict=True)))
        part.reading, part.file = self.reading, self.file
        part._left_out = self._left_out | (self._by_name.keys() - part._by_name.keys())
        return part

    def basket(self, position: int) -> Itemset:
        """One basket, by its position from 0."""
        return tuple(self.items[code] for code in self._encoded.row(position))

    def longest(self) -> Itemset:
        """A basket with the most items."""
        return self.basket(int(np.diff(self._encoded.starts).argmax())) if len(self) else ()

    def matrix(self) -> Table:
        """The baskets as a binary matrix: a row a basket, a column an item."""
        items = self.items[:MOST_ROWS]
        rows = [
            [printable(tid), *("1" if item in basket else "0" for item in items)]
            for tid, basket in islice(self.rows(), MOST_ROWS)
        ]
        cut = f"; the first {len(items)} items are shown" if items != self.items else ""
        return Table(
            self._size() + cut, ["TID", *map(self.names.__getitem__, items)], rows, len(self)
        )

    def tid_lists(self) -> Table:
        """The vertical layout: for each item, the ids of the baskets that hold it."""
        rows = []
        for item in self.items[:MOST_ROWS]:
            tids = [printable(self.tids[position]) for position in self.holders([item])]
            rows.append([self.names[item], f"{len(tids):,}", listed(tids, MOST_ROWS)])
        return Table(self._size(), ["item", "count", "TIDs"], rows, len(self.items))

    def _called(self, names: Mapping[str, str]) -> Self:
        """The same baskets, with other names for any of their items. The order stays."""
        if not names:
            return self
        db = copy(self)
        vars(db)["names"] = {item: names.get(str(item), name) for item, name in self.names.items()}
        new = {name: item for item, name in db.names.items()}
        for item, name in db.names.items():
            if new[name] != item:
                raise ValueError(f"names= would call both {item!r} and {new[name]!r} {name!r}.")
        vars(db)["_by_name"] = new | self._by_name
        return db

    def _table(self, most: int | None = None) -> Table:
        most = most or (MOST_ROWS if self.watchable else FIRST_BASKETS)
        rows = [
            [printable(tid), listed([self.names[item] for item in basket], MOST_ROWS) or "∅"]
            for tid, basket in islice(self.rows(), most)
        ]
        return Table(f"{self._size()}\n{self.note}".strip(), ["TID", "items"], rows, len(self))

    def _size(self) -> str:
        return f"{many(len(self), 'basket')}, {many(len(self.items), 'item')}"

    def holding(self, items: Iterable[Item] | Item) -> int:
        """The bitmap of the baskets that hold all of these items."""
        try:
            itemset = self.resolve(items)
        except KeyError:
            return 0
        bits = (1 << len(self)) - 1
        for item in itemset:
            bits &= self.bitmap(item)
        return bits

    @cached_property
    def _by_name(self) -> dict[str, Item]:
        return {str(item): item for item in self.items}


def positions(bitmap: int) -> Iterator[int]:
    """The positions of the bits that are set, in order."""
    return (match.start() for match in re.finditer("1", f"{bitmap:b}"[::-1]))


def as_transactions(baskets: Baskets) -> Transactions:
    """Whatever `Transactions` takes, as `Transactions`."""
    return baskets if isinstance(baskets, Transactions) else Transactions(baskets)


def _parse_text(text: str, options: ReadOptions) -> Parsed:
    options.refuse("typed text", "encoding", "sheet")
    return parse(text_sheet(text, options), options)


def _parse_frame(frame: Any, options: ReadOptions) -> Parsed:
    return ticks_at_once(frame, options) or parse(frame_sheet(frame, options), options)


def _distinct(tids: Sequence[Tid]) -> tuple[Tid, ...]:
    """Ids as given, or positions if they do not tell the baskets apart."""
    return tuple(tids if len(set(tids)) == len(tids) else range(1, len(tids) + 1))


def _text(text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(
            f"Expected one string, not a {type(text).__name__}. Lists of items go "
            "to Transactions(...); join lines of text with newlines."
        )
    return text


def _rows(baskets: Any) -> tuple[tuple[Tid, ...], list[list[Item]]]:
    """The baskets' ids and their items, with a clear error for what is not baskets."""
    use_text = (
        'For typed baskets use Transactions.from_text("milk, bread"); '
        'for a letter an item, Transactions.from_letters("ab bc")'
    )
    if isinstance(baskets, str | bytes | PathLike):
        raise TypeError(
            f"Expected baskets, not text or a path. {use_text}; for a file, read(path)."
        )
    if not isinstance(baskets, Iterable):
        raise TypeError(f"Expected baskets, such as [['a', 'b'], ['a']], not {baskets!r}.")
    if type(baskets) is list and set(map(type, baskets)) <= {list, tuple}:
        return tuple(range(1, len(baskets) + 1)), baskets
    if isinstance(baskets, Transactions):
        pairs: Iterable[tuple[Tid, Any]] = baskets.rows()
    else:
        pairs = baskets.items() if hasattr(baskets, "items") else enumerate(baskets, 1)
    tids, rows = [], []
    for tid, basket in pairs:
        if type(basket) is not list:
            if isinstance(basket, str | bytes):
                raise TypeError(f"Basket {tid} is the text {basket!r}, not a list. {use_text}.")
            if isinstance(basket, Mapping) or not isinstance(basket, Iterable):
                raise TypeError(f"Basket {tid} is {basket!r}, but a basket is a list of items.")
            basket = list(basket)
        tids.append(tid)
        rows.append(basket)
    return _distinct(tids), rows


def _numbered(rows: list[list[Item]]) -> tuple[list[Item], Ints]:
    """The distinct items as they are met, and the position there of each item of each basket."""
    numbers: dict[Item, int] = defaultdict(count().__next__)
    every: list[Item] = reduce(iadd, rows, [])
    try:  # an itemgetter is the quickest, but gives a tuple only for two keys or more
        met = itemgetter(*every)(numbers) if len(every) > 1 else [numbers[i] for i in every]
    except TypeError as error:
        raise TypeError(
            f"An item must be a name or a number ({error}). Is a list nested too deeply?"
        ) from None
    return list(numbers), np.asarray(array("I", met))


def _refuse_matrix(rows: list[list[Item]]) -> None:
    """Rows of 0 and 1 that repeat a value are a binary matrix, not baskets of two items."""
    if any(len(set(row)) < len(row) for row in rows):
        raise ValueError(
            "These rows hold only 0 and 1, like a binary matrix. List each basket's items "
            "instead: [[name for name, bit in zip(names, row) if bit] for row in matrix]."
        )
