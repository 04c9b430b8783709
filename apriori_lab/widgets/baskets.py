"""The Lab's baskets: picked, typed, ticked or uploaded."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from html import escape
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import ipywidgets as w

from ..data.asking import AmbiguousError
from ..data.datasets import DATASETS
from ..data.items import Itemset
from ..data.reading import read
from ..data.transactions import Transactions
from ..data.words import many, set_apart
from ..limits import MOST_TICKED, MOST_TYPED

KEPT = "\nThe replay below is of the last baskets that could be read."


class Source(NamedTuple):
    """Baskets, and the Python that makes them. If `text` has an `error`, they are earlier ones."""

    db: Transactions
    code: str
    text: str
    error: str = ""

    @classmethod
    def of(cls, db: Transactions, code: str = "") -> "Source":
        """Baskets that were not typed."""
        if len(db) > MOST_TYPED:
            return cls(db, code or "...  # the baskets that were given to Lab", "")
        return cls(db, code or f"al.Transactions({dict(db.rows())})", _as_text(db))


def _as_text(db: Transactions) -> str:
    """A basket a line, in braces. If that would not read back as these baskets, then as JSON."""
    baskets = [[db.names[item] for item in basket] for basket in db]
    text = "\n".join(f"{{{', '.join(map(set_apart, names))}}}" for names in baskets)
    with suppress(ValueError):
        again = Transactions.from_text(text)
        if [{again.names[item] for item in basket} for basket in again] == [*map(set, baskets)]:
            return text
    lines = ",\n".join(json.dumps(names, ensure_ascii=False) for names in baskets)
    return f"[\n{lines}\n]" if baskets else ""


def message(text: str, wrong: bool = False) -> str:
    """Plain words as HTML, to be announced."""
    look = "color:var(--jp-error-color0,#b42318)" if wrong else ""
    return (
        f'<div role="{"alert" if wrong else "status"}" class="mathjax_ignore" '
        f'style="white-space:pre-wrap;line-height:1.5;{look}">{escape(text)}</div>'
    )


def dropdown(label: str, options: Sequence[object]) -> w.Dropdown:
    """A menu that is no wider than its words."""
    layout = {"width": "auto", "max_width": "280px", "margin": "2px 8px 2px 2px"}
    style = {"description_width": "auto"}
    return w.Dropdown(description=label, options=options, layout=layout, style=style)


class BasketEditor(w.VBox):  # type: ignore[misc]
    """Every source stays in the menu. The first edit of one makes a copy, so nothing is lost.

    The box holds what `opener` opens. That button, `menu` and `status` are to be placed around it.
    """

    def __init__(self, given: Transactions | None, changed: Callable[[bool], None]) -> None:
        """`changed` is told whether these are other baskets, not an edit of the same ones."""
        self._changed, self._writing = changed, False
        self._sources = {} if given is None else {"your baskets": Source.of(given)}
        self._copies: set[str] = set()
        self._columns: Itemset = ()
        self._cells: list[list[w.Checkbox]] = []
        names = [*self._sources, *DATASETS]
        self.menu = dropdown("Baskets", names)
        self.upload = w.FileUpload(description="Upload a file", layout={"width": "160px"})
        self.text = w.Textarea(description="One a line", rows=5, layout={"width": "98%"})
        self.grid, self.status = w.VBox(layout={"max_height": "260px"}), w.HTML()
        self.tabs = w.Tab([self.text, self.grid], titles=["Type or paste", "Tick"])
        self.menu.observe(self._picked, "value")
        self.text.observe(self._typed, "value")
        self.upload.observe(self._uploaded, "value")
        self.tabs.observe(lambda _: self._show(), "selected_index")
        self.opener = w.ToggleButton(description="Type your own", layout={"width": "auto"})
        super().__init__([self.tabs, self.upload], layout={"display": "none"})
        self.opener.observe(self._opened, "value")
        self._show()

    @property
    def source(self) -> Source:
        """The baskets as they stand."""
        name = self.menu.value
        if name not in self._sources:
            self._sources[name] = Source.of(DATASETS[name](), f"al.datasets.{name}()")
        return self._sources[name]

    def _opened(self, _: object) -> None:
        self.layout.display = None if self.opener.value else "none"

    def _picked(self, _: object) -> None:
        if not self._writing:
            self._columns = ()
            self._show()
            self._changed(True)

    def _typed(self, _: object) -> None:
        if self._writing:
            return
        text, self._columns = self.text.value, ()
        try:
            db = _with_items(Transactions.from_text(text) if text.strip() else Transactions([]))
            self._edit(Source(db, f"al.Transactions.from_text({text!r})", text))
        except ValueError as error:
            self._edit(self.source._replace(text=text, error=str(error)))

    def _ticked(self, _: object) -> None:
        if not self._writing:
            baskets = {
                tid: [item for item, cell in zip(self._columns, row, strict=True) if cell.value]
                for tid, row in zip(self.source.db.tids, self._cells, strict=True)
            }
            self._edit(Source.of(Transactions(baskets)))

    def _uploaded(self, _: object) -> None:
        for upload in self.upload.value:
            with TemporaryDirectory() as folder:
                file = Path(folder) / Path(upload["name"]).name
                file.write_bytes(upload["content"])
                try:
                    db = _with_items(read(file))
                except ValueError as error:
                    words = str(error).replace(repr(str(file)), repr(file.name))
                    if isinstance(error, AmbiguousError):
                        words += "\nThen open the Lab on that call, as in al.Lab(al.read(…))."
                    self.status.value = message(words + KEPT, wrong=True)
                    return
            db.file = Path(file.name).resolve()  # which the Python that is shown reads
            self._add(file.name, Source.of(db, f"al.read({file.name!r})"))
            self._picked(None)

    def _edit(self, source: Source) -> None:
        if self.menu.value not in self._copies:
            self._add(f"{self.menu.value}, edited", source)
            self._copies.add(self.menu.value)
        self._sources[self.menu.value] = source
        self._show(text=source.text != self.text.value)
        if not source.error:
            self._changed(False)

    def _add(self, name: str, source: Source) -> None:
        numbered = (f"{name} ({number})" if number > 1 else name for number in count(1))
        name = next(free for free in numbered if free not in self.menu.options)
        self._sources[name], self._writing = source, True
        self.menu.options = [name, *self.menu.options]
        self.menu.value, self._writing = name, False

    def _show(self, text: bool = True) -> None:
        db, _, typed, error = self.source
        self._writing = True
        if text:
            self.text.value = typed
            too_many = "Too many to list. Type or paste other baskets here."
            self.text.placeholder = too_many if len(db) > MOST_TYPED else ""
        if self.tabs.selected_index == 1:
            self._show_grid(db, error)
        self._writing = False
        size = f"{many(len(db), 'basket')}, {many(len(db.items), 'item')}."
        if not db.reading:  # which the player shows
            size += f" {db.note}"
        self.status.value = message(error + KEPT, wrong=True) if error else message(size)

    def _show_grid(self, db: Transactions, error: str) -> None:
        if self._columns:
            return  # it is these boxes that made the baskets
        for row in self.grid.children:
            for widget in (*getattr(row, "children", ()), row):
                widget.close()
        if error or len(db) > MOST_TICKED[0] or len(db.items) > MOST_TICKED[1]:
            limit = "The grid takes up to {} baskets and {} items.".format(*MOST_TICKED)
            self.grid.children = [w.HTML(message("Mend the text first." if error else limit))]
            return
        self._columns, self._cells, rows = db.items, [], []
        cell, line = w.Layout(width="auto", margin="0 14px 0 0"), w.Layout(flex="none")
        for tid, basket in db.rows():
            boxes = [
                w.Checkbox(item in basket, description=db.names[item], indent=False, layout=cell)
                for item in db.items
            ]
            for box in boxes:
                box.observe(self._ticked, "value")
            self._cells.append(boxes)
            rows.append(w.HBox([w.Label(str(tid), layout={"width": "4em"}), *boxes], layout=line))
        self.grid.children = rows


def _with_items(db: Transactions) -> Transactions:
    if not db.items:
        raise ValueError("There are no items. Write a basket a line, as in: tea, milk")
    return db
