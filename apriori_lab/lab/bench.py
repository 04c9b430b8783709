"""The Lab's state, and its answer to each request of the page."""

from collections.abc import Callable, Sequence
from typing import Any

from ..data.transactions import Transactions
from ..data.words import many
from ..engine.guard import TooLargeError
from ..engine.scene import PLAYER, Room
from ..limits import LARGEST_UPLOAD
from ..topics.calls import IMPORT_PACKAGE
from . import panes, typed
from .folder import TOO_LARGE
from .listing import Listing, Term
from .settings import Settings
from .shelf import Shelf
from .sources import Readable, Typed, Uploaded

type Message = dict[str, Any]

BESIDE = Room(626, 352)  # what a player shows beside the table, in a notebook on a laptop


class Bench:
    """A request names a method `on_…` and its keywords. `listing` is None while there is no run."""

    def __init__(self, given: Transactions | None = None) -> None:
        self.shelf, self.settings = Shelf(given), Settings()
        self.listing: Listing | None = None
        self._db: Transactions | None = None
        self._version = self._starts = 0  # how many runs there have been, and how many data sets
        self._lines: list[str] = []  # the Python that makes the run
        self._change = self._refusal = ""
        self._follow()

    @property
    def code(self) -> str:
        """The Python that makes the run, and the table's rows if they are searched or sorted."""
        listing = self.listing
        if listing and (listing.terms or listing.order):
            return "\n".join([*self._lines, f"{listing.noun}s = {listing.code().text}"])
        return "\n".join(self._lines)

    def answer(self, request: Message) -> Message:
        """What was asked for, or an `error`."""
        action: Callable[..., Message] = getattr(self, f"on_{request['action']}")
        try:
            return action(**request["with"])
        except ValueError as error:
            return {"error": str(error)}
        except OSError as error:
            return {"error": f"{error.filename}: {error.strerror}."}

    # The requests that may change the run. Each is answered with the whole form.

    def on_show(self) -> Message:
        db, source = self._db, self.shelf.source
        size = f"{many(len(db), 'basket')}, {many(len(db.items), 'item')}." if db else ""
        form = {
            "baskets": self.shelf.form(),
            "about": " ".join(filter(None, [size, self.shelf.remark, source.note])),
            "settings": self.settings.form(db or Transactions([])),
            "change": self._change,
            "refusal": self._refusal,
            "noun": self.listing and self.listing.noun,
            "table": self.listing and self.listing.packed,
            "version": self._version,
            "starts": self._starts,
            "upload": {"most": LARGEST_UPLOAD, "refusal": TOO_LARGE},
        }
        return {"form": form, "code": self.code}

    def on_pick(self, name: str) -> Message:
        self.shelf.pick(name)
        return self._follow()

    def on_type(self, text: str) -> Message:
        self.shelf.type(text)
        return self._follow(edited=True)

    def on_tick(self, baskets: list[list[str]]) -> Message:
        if isinstance(source := self.shelf.source, Typed):
            source.chosen = False  # the text is ours now
        return self.on_type(typed.as_text(baskets))

    def on_part(self, name: str, start: int, part: str) -> Message:
        self.shelf.receive(name, start, part)
        return {}

    def on_upload(self) -> Message:
        self.shelf.open_upload()
        return self._follow()

    def on_layout(self, layout: str) -> Message:
        self._readable(chosen=bool(layout)).read_as(layout)
        return self._follow()

    def on_reading(self, position: int) -> Message:
        source = self._readable()
        source.read(source.offers[position].options)
        return self._follow()

    def on_column(self, position: int, keep: bool, ranges: str | None) -> Message:
        self._readable().treat(position, keep, ranges)
        return self._follow(edited=self.settings.adjusted)

    def on_pair(self, basket: list[int], item: int) -> Message:
        self._readable().pair(basket, item)
        return self._follow()

    def on_set(self, name: str, value: Any) -> Message:
        self.settings.set(name, value)
        self._mine()
        return self.on_show()

    # The requests about the results.

    def on_arrange(self, terms: Sequence[Term], order: dict[str, Any]) -> Message:
        listing = self._listed()
        listing.terms, listing.order = terms, order
        return {"code": self.code}

    def on_download(self) -> Message:
        listing = self._listed()
        return {"name": f"{listing.noun}s.csv", "text": listing.shown()._csv().decode()}

    def on_pane(
        self, kind: str, narrow: bool, row: Sequence[list[int]] = (), plot: str = ""
    ) -> Message:
        """`row` has the ranks of the items of each side."""
        listing, room = self._listed(), BESIDE if narrow else PLAYER
        sides = [tuple(listing.run.db.items[rank] for rank in side) for side in row]
        match kind:
            case "derivation":
                return panes.derivation(listing, room, sides)
            case "contingency":
                return panes.contingency(listing, room, sides)
            case "plots":
                return panes.plot(listing, room, plot)
        return panes.replay(listing, room)

    def _readable(self, chosen: bool = True) -> Readable:
        source = self.shelf.source
        if not isinstance(source, Readable):
            raise ValueError("These baskets were not read from a file or from the text box.")
        if isinstance(source, Typed):
            source.chosen = chosen
        return source

    def _listed(self) -> Listing:
        if self.listing is None:
            raise ValueError("There is no result.")
        return self.listing

    def _follow(self, edited: bool = False) -> Message:
        """Run on the chosen baskets. An edit keeps the thresholds, unless it changes the scale."""
        source, before = self.shelf.source, self._db
        if source.db is not before or not edited:
            self._db = db = source.db
            if db is not None and not (edited and before and db.watchable == before.watchable):
                self.settings.start_on(db, isinstance(source, Uploaded))
                self.listing, self._starts = None, self._starts + 1
            self._mine()
        return self.on_show()

    def _mine(self) -> None:
        before, db, reading = self.listing, self._db, self.shelf.source.code
        self.listing, self._lines, self._change, self._refusal = None, [], "", ""
        self._version += 1
        if db is None or reading is None:
            return
        call = self.settings.code(db)
        imports = sorted({IMPORT_PACKAGE, *reading.imports, *call.imports})
        self._lines = [*imports, "", f"db = {reading.text}", f"run = {call.text}"]
        try:
            self.listing = Listing(call.value({"db": db}))
            self._change = self.listing.since(before)
        except TooLargeError as error:
            self._refusal = f"{error.problem} {self.settings.relief(error)}"
        except ValueError as error:
            self._refusal = str(error)
