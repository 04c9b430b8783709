"""Baskets, and MSApriori's parameters, from files."""

import re
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from .asking import read_or_ask
from .decoding import decoded
from .formats import orange
from .formats.text import text_sheet
from .formats.workbook import SUFFIXES, workbook_sheet
from .layouts.choice import parse
from .options import Bins, ColumnNames, Name, ReadOptions
from .sheet import Parsed
from .transactions import Transactions


def read(
    path: str | PathLike[str],
    *,
    layout: str | None = None,
    basket: ColumnNames | None = None,
    item: Name | None = None,
    quantity: Name | None = None,
    columns: ColumnNames | None = None,
    drop: ColumnNames | None = None,
    bins: Bins | None = None,
    header: bool | None = None,
    footer: bool | None = None,
    ids: bool | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    exact: bool = False,
) -> Transactions:
    """Read baskets from text, CSV, Excel, JSON, ARFF, Orange or SPMF. The display says how.

    A file with one clear reading needs no option. Any other raises `AmbiguousError`, which shows
    each reading with its options. A column is named by its heading, or its position from 0.

    layout: "baskets" (one a line), "long" (one item a row), "one_hot" or "table".
    basket, item, quantity: the columns with a row's basket, its item, and how many were bought.
    columns, drop: the only columns to read, or those to leave out.
    bins: ranges for a table's numbers, as {"age": 3} or {"age": [0, 18, 65]}.
    header, footer: whether the first line is a header, and the last a total.
    ids: whether the first column has the baskets' ids.
    separator: what stands between cells, if not commas, tabs, semicolons, bars or spaces.
    encoding: needed if the file is not Unicode or Windows-1252.
    sheet: which sheet of a workbook, if several have data.
    exact: keep apart spellings that differ only in case, spacing or Unicode form.
    """
    options = ReadOptions(
        *(layout, basket, item, quantity, columns, drop, bins),
        *(header, footer, ids, separator, encoding, sheet, exact),
    )
    file = Path(path).expanduser()
    reader = partial(_parse, file.suffix.lower(), file.read_bytes())
    parsed = read_or_ask(reader, options.given, f"read({str(path)!r}", f"{file.name}: ")
    db = Transactions.parsed(parsed, file)
    db._call = str(path), options.given
    return db


def _parse(suffix: str, data: bytes, options: ReadOptions) -> Parsed:
    if suffix in SUFFIXES:
        return parse(workbook_sheet(data, suffix, options), options)
    options.refuse("a text file", "sheet")
    text = decoded(data, options.encoding)
    text = orange.without_counts(text) if suffix == ".basket" else text
    return parse(text_sheet(text, options), options)


def read_minimums(path: str | PathLike[str], *, encoding: str | None = None) -> dict[str, Any]:
    """Read a file of MSApriori's parameters, as keyword arguments for `ms_apriori`.

    Its lines are `MIS(10) = 0.43`, `MIS(rest) = 0.1`, `SDC = 0.1`,
    `cannot_be_together: {20, 40}, {70, 80}` and `must-have: 20 or 40`.
    """
    file = Path(path).expanduser()
    options: dict[str, Any] = {"minimums": {}}
    for number, line in enumerate(decoded(file.read_bytes(), encoding).splitlines(), 1):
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
