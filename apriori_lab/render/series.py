"""Files whose names we choose, such as numbered frames: which older ones may give way to them.

A hidden record in the folder has a digest of each such file as it was written. A file that
differs from it, or that it does not list, is somebody's work.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..data.words import agree, listed

RECORD = ".apriori-lab.json"


class NotOursError(FileExistsError):
    """A save would replace somebody's work, or leave it mixed up with the new files."""


class Changes(NamedTuple):
    """What is to happen in a folder."""

    write: dict[Path, bytes]
    delete: list[Path]
    set_aside: list[Path]


@dataclass(frozen=True)
class Series:
    """Files by name. `pattern` matches each name that we choose, in this or any older series.

    A name may start with one of the `folders`, and a slash.
    """

    files: Mapping[str, bytes]
    pattern: str
    folders: Sequence[str] = ()

    def plan(self, folder: Path, force: bool) -> Changes:
        """Replace or delete the older files, if all of them are as we wrote them.

        With `force`, the others are replaced too, or set aside if no new file has their name.
        """
        record = read_record(folder)
        new = {
            name: _digest(data)
            for name, data in self.files.items()
            if re.fullmatch(self.pattern, name)
        }
        present = (file for inner in ("", *self.folders) for file in (folder / inner).glob("*"))
        names = (file.relative_to(folder).as_posix() for file in present)
        older = {name for name in names if re.fullmatch(self.pattern, name)}
        older |= {name for name in new if (folder / name).exists()}

        def is_ours(name: str) -> bool:
            known = [entries[name] for entries in (record, new) if name in entries]
            return (folder / name).is_file() and _digest((folder / name).read_bytes()) in known

        theirs = sorted(name for name in older if not is_ours(name))
        if theirs and not force:
            raise NotOursError(_refusal(folder, theirs))
        surplus = sorted(older - new.keys())
        write = {folder / name: data for name, data in self.files.items()}
        if new or surplus:
            kept = {name: entry for name, entry in record.items() if name not in surplus}
            write[folder / RECORD] = json.dumps(kept | new, sort_keys=True).encode()
        return Changes(
            write,
            delete=[folder / name for name in surplus if name not in theirs],
            set_aside=[folder / name for name in surplus if name in theirs],
        )


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def read_record(folder: Path) -> dict[str, str]:
    """A record that is missing or damaged vouches for no file."""
    try:
        return dict(json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}


def _refusal(folder: Path, names: list[str]) -> str:
    was, it = agree(len(names), "was", "were"), agree(len(names), "it", "them")
    return (
        f"Nothing was saved: in {folder.resolve()}, {listed(names, most=60)} {was} edited, or "
        f"{was} not written by this version of apriori-lab. The new files would replace {it}, or "
        f"be mixed up with {it}. Move {it} away, or save somewhere else."
    )
