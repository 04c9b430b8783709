"""Splitting a line, or a cell that holds a list, at its separator."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from ..asking import Doubt

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
MOST_ABOVE = 8  # lines of titles and headers above the data
SAMPLE = 1000  # lines from which a separator is chosen

ID = r"[^\W\d]*+[ _#-]?\d++(?:[-_/]\d++)*+"  # of a basket: 7, T100 or R-2024/17

_BRACKETED = re.compile(r"(?:frozenset\()?\{([^{}]*)\}\)?|\[([^\[\]]*)\]|\(([^()]*)\)")
_OPENING = re.compile("[\"'‘“{[]")
_ENCLOSED = re.compile(r'"[^"]*"|\{[^{}]*\}|\[[^\[\]]*\]')
_DECIMAL_COMMA = re.compile(r"(?<=[^\W\d] )\d+,\d+(?![\d,])")  # as in: Milk 1,5%


def in_brackets(text: str) -> str | None:
    """What stands inside `{a, b}`, `(a, b)` or `['a', 'b']`, if the text is just that.

    >>> in_brackets("{a, b}"), in_brackets("(big) apple")
    ('a, b', None)
    """
    found = _BRACKETED.fullmatch(text)
    return "".join(found.groups("")) if found else None


def separator_of(lines: Sequence[str]) -> str | None:
    """The mark that parts the cells of these lines, if they have one other than the space."""
    sample = lines[:: 1 + len(lines) // SAMPLE]
    bare = [_DECIMAL_COMMA.sub("", _ENCLOSED.sub("_", line)) for line in sample]
    counts = {mark: Counter(line.count(mark) for line in bare) for mark in "\t;|,"}
    uses = {mark: len(bare) - tally.pop(0, 0) for mark, tally in counts.items()}
    most = max(uses.values())
    marks = [mark for mark in uses if 2 * uses[mark] > most]
    if 10 * most < sum(" " in line for line in bare) and most:
        marks.append(" ")
    elif len(marks) > 1:
        # Between columns, a mark comes equally often in every line, and before any within a cell.
        steady = [mark for mark in marks if max(counts[mark].values()) >= 0.8 * most]
        if steady:
            widest = max(uses[mark] for mark in steady)
            firsts = re.compile("|".join(re.escape(m) for m in steady if uses[m] == widest))
            return Counter(m[0] for m in map(firsts.search, bare) if m).most_common(1)[0][0]
    if len(marks) > 1:
        raise Doubt(
            "Two marks could be what separates the items.", ({"separator": m} for m in marks)
        )
    spaced = (f" {mark} " for mark in "-–/+&")  # which stand in a name only now and then
    several = [line for line in bare if " " in line]
    marks += [m for m in spaced if 0 < 0.8 * len(several) <= sum(m in line for line in several)]
    return marks[0] if marks else None


def split(line: str, separator: str) -> list[str]:
    """A line's cells. Quotation marks of any kind, and brackets, keep a cell together.

    >>> split(''' 'pen', "salt, fine" , {a, b},12" ruler''', ",")
    ['pen', 'salt, fine', '{a, b}', '12" ruler']
    """
    if len(separator) > 1:
        line, separator = line.replace(separator, "\t"), "\t"
    if not _OPENING.search(line):
        return line.split() if separator == " " else [*map(str.strip, line.split(separator))]
    quoted = _kept_together(separator).sub(_in_plain_quotes, line.strip(" "))
    try:
        cells = next(csv.reader([quoted], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise ValueError(
            f"has a quotation mark that does not enclose a whole item: {line[:60]!r}. "
            'Close it, and write "" for a mark inside a name.'
        ) from None
    for cell in cells:
        if cell.startswith(("{", "[")) and not re.search(r"[\]}]", cell) and f'"{cell}' not in line:
            raise ValueError(f"has a bracket that does not enclose a whole basket: {line[:60]!r}.")
    return [cell.strip() for cell in cells]


def split_all(lines: Sequence[str], numbers: Sequence[int], separator: str) -> list[list[str]]:
    """Each line's cells. An error names its line by its number."""
    rows = []
    for number, line in zip(numbers, lines, strict=True):
        try:
            rows.append(split(line, separator))
        except ValueError as error:
            raise ValueError(f"Line {number} {error}") from None
    return rows


def split_lists(
    cells: Sequence[str], numbers: Sequence[int], separator: str | None, outer: str | None = None
) -> tuple[list[list[str]], str | None]:
    """The items of cells that each hold one basket, and the mark between them.

    `separator` is the user's, which may be the `outer` one, between the cells.
    """
    inside = [cell if (bare := in_brackets(cell)) is None else bare for cell in cells]
    if any("\n" in cell for cell in inside):
        mark = separator_of([line for cell in inside for line in cell.split("\n")])
        if mark is None:
            return [[*map(str.strip, cell.split("\n"))] for cell in inside], "\n"
        inside = [cell.replace("\n", mark) for cell in inside]
    elif separator and (separator != outer or any(separator in cell for cell in inside)):
        mark = separator
    else:
        mark = separator_of(inside) or _space_if_it_parts(inside, separator, outer)
    return split_all(inside, numbers, mark or "\t"), mark


def _space_if_it_parts(
    cells: Sequence[str], separator: str | None, outer: str | None
) -> str | None:
    """Is `whole milk` one item or two? Items turn up in other company; a name's words seldom do."""
    lists = [cell.split() for cell in list(dict.fromkeys(cells))[:SAMPLE]]
    if all(len(words) < 2 for words in lists):
        return None
    uses = Counter(word for words in lists for word in set(words))
    mixing = sum(n for n in uses.values() if n > 1) / uses.total()
    if mixing > 0.5 or not any(re.search(r"[^\W\d]{2}", word) for word in uses):
        return " "
    if mixing == 0 or separator:
        return None
    raise Doubt(
        "A space could part two items, or be part of one name.",
        [{"separator": outer if outer and outer != " " else ","}, {"separator": " "}],
    )


@cache
def _kept_together(separator: str) -> re.Pattern[str]:
    """A whole cell in double quotes, in other quotes, or in brackets."""
    mark = re.escape(separator)
    double = r'(?P<double>"(?:[^"]|"")*+")'
    other = r"['‘](?P<single>(?:[^'‘’]|['’](?=\w))*+)['’]|“(?P<curly>[^“”]*)”"
    brackets = r"(?P<brackets>\{[^{}]*\}|\[[^\[\]]*\])"
    spaces = "" if separator == " " else " *+"
    return re.compile(
        rf"(?<![^{mark}]){spaces}(?:{double}|{other}|{brackets}){spaces}(?![^{mark}])"
    )


def _in_plain_quotes(cell: re.Match[str]) -> str:
    if cell["double"]:
        return cell["double"]
    text = cell["single"] or cell["curly"] or cell["brackets"] or ""
    return '"' + text.replace('"', '""') + '"'
