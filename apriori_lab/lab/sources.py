"""Where the Lab's baskets come from, and how each source was read."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..data.asking import AmbiguousError, Answer, Offer
from ..data.options import as_list
from ..data.reading import read
from ..data.transactions import Transactions
from ..limits import LONGEST_TYPED, MOST_TICKED, MOST_TYPED
from ..topics.calls import Code, call
from . import typed
from .folder import Kept

AS_LETTERS = "Read as letters: a word a basket, a letter an item."


@dataclass
class Source:
    """Baskets that need no reading. Where there is a `problem`, `db` is from before it, if any."""

    code: Code | None = None
    db: Transactions | None = None
    problem: str = ""

    @classmethod
    def given(cls, db: Transactions) -> "Source":
        """Baskets that the Lab was opened on."""
        if db._call:
            code = call(read, db._call[0], **db._call[1])
        elif len(db) <= MOST_TYPED:
            code = call(Transactions, {tid: list(basket) for tid, basket in db.rows()})
        else:
            code = Code("...  # the baskets that were given to Lab", lambda _: db)
        return cls(code, db)

    def load(self) -> None:
        """Make the baskets, if that has not been tried."""
        if self.db is None and self.code:
            self.db = self.code.value({})

    @property
    def note(self) -> str:
        """What these baskets are, or how they were read."""
        return self.db.note if self.db else ""

    def form(self) -> dict[str, Any]:
        """What the page needs to edit it."""
        return {"text": self._text(), "grid": self._grid(), "problem": self.problem}

    def _text(self) -> str:
        db = self.db
        if db is None or len(db) > MOST_TYPED:
            return ""
        return typed.as_text([db.names[item] for item in basket] for basket in db)

    def _grid(self) -> dict[str, Any] | str:
        """A row of ticks for each basket; or why there are none."""
        db, (baskets, items) = self.db, MOST_TICKED
        if db is None or self.problem:
            return "There are no baskets to tick until these can be read."
        if len(db) > baskets or len(db.items) > items:
            return f"The grid takes up to {baskets} baskets and {items} items."
        rows = [[item in basket for item in db.items] for basket in db]
        return {"items": [db.names[item] for item in db.items], "rows": rows}


@dataclass
class Readable(Source):
    """A source that is read with `options`. If it is ambiguous, `offers` are its readings."""

    options: Answer = field(default_factory=dict)
    question: str = ""
    offers: Sequence[Offer] = ()

    def load(self) -> None:
        if self.db is None and not self.problem and not self.offers:
            self.read({})

    def read(self, options: Answer) -> None:
        """Read it afresh. What cannot be read leaves the baskets as they were."""
        self.options, self.problem = options, ""
        code = self._call()
        try:
            db = code.value({})
            if not db.items:
                raise ValueError("There are no items. Write a basket a line, as in: tea, milk")
            self.code, self.db = code, db
        except AmbiguousError as error:
            self.question, self.offers = error.problem, error.offers
            self.problem = "Say how these baskets are to be read."
        except ValueError as error:
            self.problem = str(error)

    def read_as(self, layout: str) -> None:
        """Start again on the same cells with a layout, or with none."""
        cells = {name: self.options[name] for name in ("sheet", "encoding") if name in self.options}
        self.offers = ()
        self.read(cells | ({"layout": layout} if layout else {}))

    def treat(self, position: int, keep: bool, ranges: str | None) -> None:
        """Keep, drop or bin one column. The layout stays, whatever the rest now looks like."""
        assert self.db is not None
        name = self.db._columns[position].name
        dropped = [other for other in as_list(self.options.get("drop")) if other != name]
        binned = {other: n for other, n in self.options.get("bins", {}).items() if other != name}
        if not keep:
            dropped.append(name)
        elif ranges is not None:
            binned[name] = typed.bins(ranges)
        options = {
            **self.options,
            "layout": self.db._chosen.named_layout,
            "drop": dropped,
            "bins": binned,
        }
        self.read({option: value for option, value in options.items() if value not in ([], {})})

    def pair(self, basket: list[int], item: int) -> None:
        """With one item a row: choose the columns of the basket and the item, by position."""
        assert self.db is not None
        names = [self.db._columns[position].name for position in dict.fromkeys(basket)]
        key = names[0] if len(names) == 1 else names
        self.read({**self.options, "basket": key, "item": self.db._columns[item].name})

    def form(self) -> dict[str, Any]:
        offers = [
            {"how": _on_sheet(options) + how, "preview": preview, "chosen": options == self.options}
            for options, how, preview in self.offers
        ]
        reading = {
            "layout": self.options.get("layout", ""),
            "typed": isinstance(self, Typed),
            "question": self.question,
            "offers": offers,
            "columns": self._columns(),
        }
        return super().form() | {"reading": reading}

    def _columns(self) -> list[dict[str, Any]]:
        if self.db is None:
            return []
        chosen = self.db._chosen
        roles = dict.fromkeys(as_list(chosen.basket), "basket")
        roles |= dict.fromkeys(as_list(chosen.item), "item")
        return [
            {
                "label": label,
                "binnable": binnable,
                "keep": name not in as_list(chosen.drop),
                "bins": self.options.get("bins", {}).get(name),
                "role": roles.get(name),
            }
            for name, label, binnable in self.db._columns
        ]

    def _call(self) -> Code:
        raise NotImplementedError


def _on_sheet(options: Answer) -> str:
    return f"Sheet “{options['sheet']}”. " if "sheet" in options else ""


@dataclass(kw_only=True)
class Uploaded(Readable):
    """A file beside the notebook."""

    file: Path

    @property
    def hopeless(self) -> bool:
        """Would no layout read it, as with a picture or a broken workbook?"""
        if self.db is not None or self.offers:
            return False
        trial = Uploaded(file=self.file)
        trial.read_as("baskets")  # which takes any cells
        return trial.db is None and not trial.offers

    def _call(self) -> Code:
        return call(read, str(self.file), **self.options)


@dataclass
class Typed(Readable):
    """What is in the text box. It is `kept` for the next time."""

    text: str = ""
    kept: Kept | None = None
    chosen: bool = False  # has the user said how to read it?

    def retype(self, text: str) -> None:
        """Read a new text as the user chose to; or else as the box says, a basket a line."""
        self.text = text
        if len(text) > LONGEST_TYPED:
            self.problem = f"The box takes up to {LONGEST_TYPED:,} characters. Upload a file."
        elif self.chosen:
            self.read(self.options)
        else:
            self.offers = ()
            self.read({"layout": typed.LETTERS} if typed.looks_like_letters(text) else {})
            if self.offers and (plain := self._as_baskets()):
                self.read(plain)

    def load(self) -> None:
        if self.db is None and not self.problem:
            self.retype(self.text)

    @property
    def note(self) -> str:
        return AS_LETTERS if self.options.get("layout") == typed.LETTERS else super().note

    def _as_baskets(self) -> Answer | None:
        """The reading with a basket a line, if there is just one."""
        found = [o.options for o in self.offers if o.options.get("layout") == "baskets"]
        return found[0] if len(found) == 1 else None

    def _text(self) -> str:
        return self.text

    def _call(self) -> Code:
        return typed.reading(self.text, self.options)
