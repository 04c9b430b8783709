"""Lines of text, split into cells."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain

from ..words import listed
from .options import Parsed, ambiguous

SEPARATORS = {",": "commas", "\t": "tabs", ";": "semicolons", "|": "bars", " ": "spaces"}
QUOTED = re.compile('"[^"]*"')

_TIDY = str.maketrans("\xa0，、；", " ,,;", "\ufeff\u200b\x1a")
_NOTHING = re.compile(r'[\s,;|"]*|\s*# .*|sep=.|```\w*|[\s|:-]*---[\s|:-]*')


def lines_of(text: str) -> dict[int, str]:
    """The lines that say something, by number: no blanks, comments, rules, fences or `sep=;`."""
    lines = enumerate(re.split(r"\r\n|\r|\n", text.translate(_TIDY)), 1)
    kept = {number: line.strip(" ") for number, line in lines if not _NOTHING.fullmatch(line)}
    if all(line[0] == line[-1] == "|" for line in kept.values()):  # a Markdown table
        return {number: line[1:-1].strip(" ") for number, line in kept.items()}
    return kept


def separator_uses(lines: Iterable[str]) -> Counter[str]:
    """How many lines have each separator outside quotation marks."""
    bare = [QUOTED.sub("", line) if '"' in line else line for line in lines]
    return Counter({mark: sum(mark in line for line in bare) for mark in SEPARATORS})


def separator_of(lines: Iterable[str]) -> str:
    """The separator that most lines use; spaces only if hardly a line uses another."""
    uses = separator_uses(lines)
    spaced = uses.pop(" ")
    (first, most), (second, next_most) = uses.most_common(2)
    if most == 0:
        return " "
    rival = second if 2 * next_most > most else " " if spaced > 10 * most else None
    if rival:
        readings = ((f"separator={mark!r}", SEPARATORS[mark]) for mark in (first, rival))
        raise ambiguous("Two marks could be what separates the items.", *readings)
    return first


def cells_of(number: int, line: str, separator: str) -> list[str]:
    """A line's cells, without the spaces around them."""
    if '"' not in line:
        return line.split() if separator == " " else [*map(str.strip, line.split(separator))]
    line = re.sub(rf'" +(?={re.escape(separator)})', '"', line) if separator != " " else line
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise ValueError(
            f"Line {number} has a quotation mark that does not enclose a whole item: "
            f'{line[:60]!r}. Close it on the same line, and write "" for a mark inside a name.'
        ) from None
    return [cell.strip() for cell in cells]


def merge_spellings(parsed: Parsed) -> Parsed:
    """Spell each item its commonest way, whatever its case, spacing or Unicode form."""
    spellings = defaultdict(list)
    for cell, _ in Counter(chain.from_iterable(parsed.baskets)).most_common():
        spellings[unicodedata.normalize("NFC", " ".join(str(cell).casefold().split()))].append(cell)
    usual = {other: first for first, *others in spellings.values() for other in others}
    if not usual:
        return parsed
    merged = listed([f"“{other}” as “{first}”" for other, first in usual.items()], most=4)
    baskets = [[usual.get(cell, cell) for cell in basket] for basket in parsed.baskets]
    note = f"Read {merged}; exact=True keeps spellings apart."
    return Parsed(parsed.tids, baskets, [*parsed.notes, note])
