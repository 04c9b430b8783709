"""The data mining tools' own formats: Weka's ARFF, and SPMF's named items."""

import re

from ..items import Item
from .options import Parsed

_VALUE = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|"""


def read_format(lines: dict[int, str]) -> Parsed | None:
    """The baskets, if the text is in one of these formats."""
    said = {n: line for n, line in lines.items() if line[0] != "%"}
    first = next(iter(said.values()), "").lower()
    if first.startswith("@relation"):
        return _arff(said)
    if first.startswith(("@converted_from", "@item=")):
        names = dict(line.split("=", 2)[1:] for line in said.values() if line.startswith("@ITEM="))
        rows = [line.split() for line in said.values() if line[0] not in "@#"]
        baskets = [[names.get(code, code) for code in row] for row in rows]
        return Parsed(range(1, len(rows) + 1), baskets, ["SPMF, with its items’ names."])
    return None


def _unquoted(value: str) -> str:
    value = value.strip()
    return re.sub(r"\\(.)", r"\1", value[1:-1]) if value[:1] in ("'", '"') else value


def _values(text: str) -> list[str]:
    return [_unquoted(value) for value in re.findall(rf"\s*({_VALUE}[^,]+)", text)]


def _arff(lines: dict[int, str]) -> Parsed:
    """Items are attribute=value; an attribute with one possible value is an item itself."""
    attributes: list[tuple[str, list[str]]] = []
    baskets: list[list[Item]] = []
    for number, line in lines.items():
        if found := re.match(rf"@attribute\s+({_VALUE}[^\s{{]+)\s*(?:\{{(.*)\}})?", line, re.I):
            attributes.append((_unquoted(found[1]), _values(found[2] or "")))
        elif line[0] != "@":
            if line[0] == "{":  # sparse: only the values that are listed become items
                given = dict(re.findall(rf"(\d+)\s+({_VALUE}[^,}}]+)", line))
                row = [_unquoted(given.get(str(i), "?")) for i in range(len(attributes))]
            else:
                row = _values(line)
            if len(row) != len(attributes):
                raise ValueError(f"Line {number} has {len(row)} values, not {len(attributes)}.")
            pairs = zip(attributes, row, strict=True)
            baskets.append(
                [n if len(kinds) == 1 else f"{n}={v}" for (n, kinds), v in pairs if v != "?"]
            )
    return Parsed(range(1, len(baskets) + 1), baskets, ["ARFF, with items attribute=value."])
