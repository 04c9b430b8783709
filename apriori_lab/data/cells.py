"""Lines of text, split into the cells that name a basket's items."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from .words import listed

SEPARATORS = {",": "commas", "\t": "tabs", ";": "semicolons", "|": "bars", " ": "spaces"}
ID = r"[^\W\d]*[ _#-]?\d+"

_ONE_CELL = '(?:"[^"]*"|[^,"]*)'
_LABELLED = re.compile(rf"({ID}) *(:(?!\d)|[=).](?=[\s{{])|\s(?=\{{)|[\t;]|,(?={_ONE_CELL}$))(.*)")
_BRACED = re.compile(r"\{([^{}]*)\}|\[([^\[\]]*)\]")
_QUOTED = re.compile('"[^"]*"')
_INVISIBLE = str.maketrans("\xa0", " ", "\ufeff\u200b\x1a")


@dataclass(frozen=True)
class Row:
    """A line's cells, its number in the text, and the id written before it, if any."""

    number: int
    cells: list[str]
    tid: str | None = None


def lines_of(text: str) -> dict[int, str]:
    """The lines that say something, by number: no blanks, comments, code fences or `sep=;`."""
    lines = enumerate(re.split(r"\r\n|\r|\n", text.translate(_INVISIBLE)), 1)
    return {
        number: line.strip(" ")
        for number, line in lines
        if not re.fullmatch(r'[\s,;|"]*|\s*# .*|sep=.|```\w*', line)
    }


def split(lines: dict[int, str], separator: str | None) -> tuple[list[Row], str]:
    """The lines as rows of cells, and the separator between the cells."""
    tids, lines = _without_labels(lines)
    baskets = [(n, basket) for n, line in lines.items() for basket in _without_braces(line)]
    if all(_QUOTED.fullmatch(basket) or not re.search("[,;\t]", basket) for _, basket in baskets):
        baskets = [(n, _without_outer_quotes(basket)) for n, basket in baskets]
    separator = separator or _separator([basket for _, basket in baskets])
    return [Row(n, _cells(n, basket, separator), tids.get(n)) for n, basket in baskets], separator


def merge_spellings(rows: list[Row]) -> tuple[list[Row], list[str]]:
    """Spell each item its commonest way, whatever its case, spacing or Unicode form."""
    spellings = defaultdict(list)
    for cell, _ in Counter(cell for row in rows for cell in row.cells).most_common():
        spellings[unicodedata.normalize("NFC", " ".join(cell.casefold().split()))].append(cell)
    usual = {other: first for first, *others in spellings.values() for other in others}
    if not usual:
        return rows, []
    merged = listed([f"“{other}” as “{first}”" for other, first in usual.items()], most=4)
    rows = [replace(row, cells=[usual.get(cell, cell) for cell in row.cells]) for row in rows]
    return rows, [f"Read {merged}; exact=True keeps spellings apart."]


def _without_labels(lines: dict[int, str]) -> tuple[dict[int, str], dict[int, str]]:
    """Take ids off lines such as `T1: a, b` and `1 {a, b}`, if every line has one."""
    found = {}
    for number, line in lines.items():
        match = _LABELLED.fullmatch(line)
        if not match or (match[2] in "\t;" and match[2] in match[3]):
            return {}, lines
        found[number] = match
    if all(match[2] in "\t;," and not re.search("[,{]", match[3]) for match in found.values()):
        return {}, lines  # two plain columns
    return {n: m[1] for n, m in found.items()}, {n: m[3].strip() for n, m in found.items()}


def _without_braces(line: str) -> list[str]:
    """What stands inside `{a, b}` or `['a', 'b']`; a line may hold several such baskets."""
    if not line or line[0] not in "{[" or _BRACED.sub("", line).strip(" \t,;[]"):
        return [line]
    inside = [curly or square for curly, square in _BRACED.findall(line)]
    return [re.sub(r"(^|,)\s*'([^']*)'(?=\s*(,|$))", r'\1"\2"', basket) for basket in inside]


def _without_outer_quotes(line: str) -> str:
    """A whole basket that was saved as one quoted cell."""
    return line[1:-1] if _QUOTED.fullmatch(line) else line


def _separator(lines: list[str]) -> str:
    """The separator that most lines use; spaces only if hardly a line uses another."""
    bare = [_QUOTED.sub("", line) for line in lines]
    uses = Counter({mark: sum(mark in line for line in bare) for mark in ",\t;|"})
    (first, most), (second, next_most) = uses.most_common(2)
    if most == 0:
        return " "
    spaced = sum(" " in line for line in bare)
    rival = second if 2 * next_most > most else " " if spaced > 10 * most else None
    if rival:
        raise ValueError(
            f"Both {SEPARATORS[first]} and {SEPARATORS[rival]} could be what separates the items. "
            f"Say which: separator={first!r} or separator={rival!r}."
        )
    return first


def _cells(number: int, line: str, separator: str) -> list[str]:
    if '"' not in line:
        cells = line.split() if separator == " " else line.split(separator)
    else:
        line = re.sub(rf'" +(?={re.escape(separator)})', '"', line)
        try:
            cells = next(
                csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True)
            )
        except csv.Error:
            raise ValueError(
                f"Line {number} has a quotation mark that does not enclose a whole item: "
                f'{line[:60]!r}. Close it on the same line, and write "" for a mark inside a name.'
            ) from None
    return [cell.strip() for cell in cells]
