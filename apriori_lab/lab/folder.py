"""What the Lab keeps beside the notebook: uploads and typed baskets. No file is written over."""

import re
from collections.abc import Iterator
from contextlib import suppress
from filecmp import cmp
from itertools import count
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..limits import LARGEST_UPLOAD

TYPED = Path("typed-baskets")
TOO_LARGE = f"The Lab takes files of up to {LARGEST_UPLOAD // 10**6} MB. In Python, use al.read."
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^[.~ ]+')  # on any system; nor hidden


def numbered(stem: str, suffix: str = "") -> Iterator[str]:
    """A name, and then others to fall back on.

    >>> names = numbered("till", ".csv")
    >>> next(names), next(names)
    ('till.csv', 'till (2).csv')
    """
    yield stem + suffix
    yield from (f"{stem} ({number}){suffix}" for number in count(2))


def _places(folder: Path, name: str) -> Iterator[Path]:
    plain = Path(_NOT_IN_A_NAME.sub("_", name))
    return (folder / each for each in numbered(plain.stem, plain.suffix))


class Kept(NamedTuple):
    """A file of typed baskets, and what it held when this Lab last saw it."""

    file: Path
    content: bytes


def keep_typed(name: str, text: str, before: Kept | None) -> Kept:
    """Write a text in place of the one before, unless somebody else has changed that since."""
    content = text.encode(errors="replace")
    if before and before.file.is_file() and before.file.read_bytes() == before.content:
        before.file.write_bytes(content)
        return Kept(before.file, content)
    TYPED.mkdir(exist_ok=True)
    places = _places(TYPED, f"{name}.txt")
    while True:
        with suppress(FileExistsError), (place := next(places)).open("xb") as file:
            file.write(content)
            return Kept(place, content)


def typed_files() -> list[Path]:
    """The baskets that were typed in this folder, the latest first."""
    files = [file for file in TYPED.glob("*.txt") if file.is_file() and file.stat().st_size]
    return sorted(files, key=lambda file: -file.stat().st_mtime)


class Upload:
    """A file on its way. It comes in parts, since Jupyter drops a message of more than 10 MiB."""

    def __init__(self, name: str) -> None:
        self.name, self.size = name, 0
        self._folder = TemporaryDirectory()
        self._file = Path(self._folder.name) / "upload"

    def add(self, part: bytes) -> None:
        self.size += len(part)
        if self.size > LARGEST_UPLOAD:
            raise ValueError(TOO_LARGE)
        with self._file.open("ab") as file:
            file.write(part)

    def keep(self) -> tuple[Path, bool]:
        """Its place beside the notebook, and whether it is new there. An equal file will do."""
        places = _places(Path(), self.name)
        with self._folder:
            while True:
                place = next(places)
                if place.is_file() and cmp(place, self._file, shallow=False):
                    return place, False
                if not (place.exists() or place.is_symlink()):
                    with self._file.open("rb") as source, place.open("xb") as copy:
                        copyfileobj(source, copy)
                    return place, True
