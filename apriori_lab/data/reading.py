"""Baskets from a file."""

from os import PathLike
from pathlib import Path

from .text import parse
from .transactions import Transactions

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read(
    path: str | PathLike[str],
    *,
    layout: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    exact: bool = False,
) -> Transactions:
    """Read a file with one basket a line. The result's display says how it was read.

    layout: "baskets" takes every cell as an item, with no search for a header or an id column.
    separator: what stands between items, if not commas, tabs, semicolons, bars or spaces.
    encoding: needed if the file is not Unicode or Windows-1252.
    exact: keep apart spellings that differ only in case, spacing or Unicode form.
    """
    from charset_normalizer import from_bytes

    file = Path(path).expanduser()
    data = file.read_bytes()
    try:
        text = (
            data.decode(encoding) if encoding else from_bytes(data, cp_isolation=_ENCODINGS).best()
        )
    except (UnicodeError, LookupError) as error:
        raise ValueError(
            f"{file.name} cannot be read with encoding={encoding!r}: {error}."
        ) from None
    if text is None or "\0" in str(text):
        raise ValueError(
            f"{file.name} is not text in Unicode or Windows-1252. Save it as “CSV UTF-8”, "
            'or name its encoding, as in encoding="shift_jis".'
        )
    try:
        parsed = parse(str(text), layout=layout, separator=separator, exact=exact, typed=False)
    except ValueError as error:
        raise ValueError(f"{file.name}: {error}") from None
    how = f"Read from {file.name}: one basket a line, items separated by {parsed.separator}."
    return Transactions(parsed.baskets, note=" ".join([how, *parsed.notes]))
