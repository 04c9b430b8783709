"""Baskets, and MSApriori's parameters, from files."""

import re
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from .layouts.options import Column, Options, ambiguous
from .layouts.text import parse
from .transactions import Transactions

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read(
    path: str | PathLike[str],
    *,
    layout: str | None = None,
    basket: Column | Sequence[Column] | None = None,
    item: Column | None = None,
    header: bool | None = None,
    ids: bool | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    exact: bool = False,
) -> Transactions:
    """Read baskets from text, CSV, Excel, ARFF or SPMF. The result's display says how.

    A file that can be read in only one way needs no option. For any other, the error lists them.

    layout: "baskets" (one a line), "long" (one item a row), "one_hot" or "table".
    basket, item: the columns that say which basket a row is in, and which item it has.
    header, ids: whether the first line is a header, and the first column the baskets' ids.
    separator: what stands between cells, if not commas, tabs, semicolons, bars or spaces.
    encoding: needed if the file is not Unicode or Windows-1252.
    sheet: which sheet of a workbook, if several have data.
    exact: keep apart spellings that differ only in case, spacing or Unicode form.
    """
    file = Path(path).expanduser()
    options = Options(layout, basket, item, header, ids, separator, exact)
    try:
        workbook = file.suffix.lower() in (".xlsx", ".xlsm")
        parsed = parse(_sheet(file, sheet) if workbook else _text(file, encoding), options)
    except ValueError as error:
        calls = re.sub(
            r"\n  (.*?)   ", lambda m: f"\n  read({str(path)!r}, {m[1]})  # ", str(error)
        )
        raise ValueError(f"{file.name}: {calls}") from None
    return Transactions.parsed(parsed, file)


def read_minimums(path: str | PathLike[str], *, encoding: str | None = None) -> dict[str, Any]:
    """Read a file of MSApriori's parameters, as keyword arguments for `ms_apriori`.

    Its lines are `MIS(10) = 0.43`, `MIS(rest) = 0.1`, `SDC = 0.1`,
    `cannot_be_together: {20, 40}, {70, 80}` and `must-have: 20 or 40`.
    """
    file = Path(path).expanduser()
    options: dict[str, Any] = {"minimums": {}}
    for number, line in enumerate(_text(file, encoding).splitlines(), 1):
        name, value = (*map(str.strip, re.split("[=:](?![^(]*\\))", line, maxsplit=1)), "")[:2]
        key = re.sub(r"[\W_]", "", name).lower()
        if item := re.fullmatch(r"MIS\s*\(\s*(.+?)\s*\)", name, re.I):
            if item[1].lower() == "rest":
                options["default"] = value
            elif options["minimums"].setdefault(item[1], value) != value:
                raise ValueError(f"{file.name}: line {number} gives {name} a second value.")
        elif key == "sdc":
            options["max_difference"] = value
        elif key == "cannotbetogether":
            groups = re.findall(r"\{([^{}]*)\}", value) or filter(None, [value])
            options["cannot_be_together"] = [re.split(r"\s*,\s*", g.strip()) for g in groups]
        elif key == "musthave":
            options["must_have"] = [
                *filter(None, re.split(r"\s+or\s+|\s*,\s*", value.strip("(){} ")))
            ]
        elif key and not line.lstrip().startswith("#"):
            raise ValueError(
                f"{file.name}: line {number} ({line.strip()[:60]}) is none of MIS(item) = …, "
                "SDC = …, cannot_be_together: … and must-have: …."
            )
    return options


def _text(file: Path, encoding: str | None) -> str:
    from charset_normalizer import from_bytes

    data = file.read_bytes()
    try:
        text = (
            data.decode(encoding) if encoding else from_bytes(data, cp_isolation=_ENCODINGS).best()
        )
    except (UnicodeError, LookupError) as error:
        raise ValueError(f"It cannot be read with encoding={encoding!r}: {error}.") from None
    if text is None or "\0" in str(text):
        raise ValueError(
            "It is not text in Unicode or Windows-1252. Save it as “CSV UTF-8” or .xlsx, or name "
            'its encoding, as in encoding="shift_jis".'
        )
    return str(text)


def _sheet(file: Path, sheet: str | None) -> str:
    """A worksheet as CSV, so that it is read as any other table is."""
    import pandas

    try:
        book = pandas.read_excel(
            file, sheet_name=None, header=None, dtype=str, keep_default_na=False, engine="openpyxl"
        )
    except (BadZipFile, KeyError):
        raise ValueError("It is not an Excel workbook. If it is text, name it .csv.") from None
    filled = [name for name, frame in book.items() if not frame.empty]
    if (sheet is None and len(filled) > 1) or (sheet is not None and sheet not in book):
        readings = ((f"sheet={name!r}", f"{len(book[name]):,} rows") for name in filled)
        raise ambiguous("These sheets have data.", *readings)
    frame = book[sheet or next(iter(filled or book))].replace(r"[\r\n]+", " ", regex=True)
    used = frame.loc[:, (frame != "").any().cummax()]  # without blank columns on the left
    return str(used.to_csv(index=False, header=False))
