"""The Lab's menu of baskets. The first edit of a source makes a copy, so that none is lost."""

from base64 import b64decode
from contextlib import suppress
from typing import Any

from ..data import datasets
from ..data.datasets import DATASETS
from ..data.decoding import decoded
from ..data.transactions import Transactions
from ..topics.calls import IMPORT_PACKAGE, Code
from . import folder
from .sources import Source, Typed, Uploaded

GIVEN = "your baskets"
DATA_SETS = Code("al.datasets", lambda _: datasets, (IMPORT_PACKAGE,))


class Shelf:
    """Sources by their names. `name` is the chosen one's."""

    def __init__(self, given: Transactions | None) -> None:
        self._sources = {} if given is None else {GIVEN: Source.given(given)}
        self._upload: folder.Upload | None = None
        self.name = GIVEN if self._sources else next(iter(DATASETS))
        self.remark = ""  # on what was last kept, or could not be
        for file in folder.typed_files():
            with suppress(OSError, ValueError):  # somebody else's file
                kept = folder.Kept(file, file.read_bytes())
                self._sources[self._free(file.stem)] = Typed(text=decoded(kept.content), kept=kept)
                self.remark = "The baskets that you typed before are in the menu."
        self._sources |= {name: Source(DATA_SETS.then(name)) for name in DATASETS}
        self.source.load()

    @property
    def source(self) -> Source:
        return self._sources[self.name]

    def pick(self, name: str) -> None:
        self._sources[name].load()
        self.name, self.remark = name, ""

    def type(self, text: str) -> None:
        """Put a text in place of the chosen baskets, or of a copy of them."""
        source = self.source
        if not isinstance(source, Typed):
            name = f"{self.name}, edited" if source.form()["text"] else "typed"
            source = Typed(source.code, source.db)
            self._add(name, source)
        source.retype(text)
        try:
            source.kept = folder.keep_typed(self.name, text, source.kept)
            self.remark = ""
        except OSError as error:
            self.remark = f"These baskets cannot be kept beside the notebook: {error.strerror}."

    def receive(self, name: str, start: int, part: str) -> None:
        """Take a part of an upload, in base 64."""
        if start == 0:
            self._upload = folder.Upload(name)
        if self._upload is None or (self._upload.name, self._upload.size) != (name, start):
            raise ValueError(f"A part of {name} was lost on the way. Upload it again.")
        self._upload.add(b64decode(part))

    def open_upload(self) -> None:
        """Keep and choose the file that has come, unless it cannot be read in any way."""
        upload, self._upload = self._upload, None
        if upload is None:
            raise ValueError("The file was lost on the way. Upload it again.")
        file, is_new = upload.keep()
        source = Uploaded(file=file)
        source.load()
        if source.hopeless:
            if is_new:
                file.unlink()
            raise ValueError(source.problem.replace(file.name, upload.name, 1))
        self._sources = {
            name: other
            for name, other in self._sources.items()
            if not (isinstance(other, Uploaded) and other.file == file)
        }
        self._add(file.name, source)
        self.remark = (
            f"It is kept as {file.name}, as its name was taken." if file.name != upload.name else ""
        )

    def form(self) -> dict[str, Any]:
        return {"menu": list(self._sources), "name": self.name, **self.source.form()}

    @property
    def typed(self) -> dict[str, str]:
        """The text of each source that was typed or opened since the Lab started."""
        sources = self._sources.items()
        return {
            n: s.text for n, s in sources if isinstance(s, Typed) and (s.db or s.problem) and s.text
        }

    def _free(self, name: str) -> str:
        return next(
            n for n in folder.numbered(name) if n not in self._sources and n not in DATASETS
        )

    def _add(self, name: str, source: Source) -> None:
        self.name = self._free(name)
        self._sources = {self.name: source, **self._sources}
