"""Text as rows of cells: CSV and its kin, and baskets as people type them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..options import ReadOptions
from ..sheet import Sheet
from . import arff, brackets, orange, spmf
from .cells import ID, MOST_ABOVE, SAMPLE, separator_of, split_all, split_lists
from .nested import json_sheet

_TIDY = str.maketrans("\xa0\u202f\u3000，、；：", "   ,,;:", "\ufeff\u200b\x1a")
# A line, which goes on past a line break inside a quoted cell (RFC 4180).
_RECORD = re.compile(r'((?:(?<![^\n,;\t| ])"(?:[^"]|"")*+"(?![^\n,;\t| ])|[^\n])*+)\n')
_NOTHING = re.compile(r'[\s,;|"]*|\s*# .*|```\w*|[\s|:+=-]{3,}')
_MARKED_ID = re.compile(
    rf"[(\[]?({ID}) *(?::(?!\d\d)|[)\]][.:]?|\.(?!\d)|(?:->|[=→–-])(?=\s|$))\s*(?![,;|\t])"
)
_BRACED = re.compile(r"\{[^{}]*\}")
_NAME = re.compile(r'([^,;\t|:"{[]+):(?:\s+|$)')


def text_sheet(text: str, options: ReadOptions) -> Sheet:
    """The cells of text in any format."""
    text = re.sub(r"\r\n?", "\n", text).translate(_TIDY)
    text = re.sub(r"\A\s*```\w*\n(.*)\n```\s*\Z", r"\n\1", text, flags=re.DOTALL)
    for grammar in json_sheet, arff.sheet, orange.sheet, spmf.sheet, brackets.sheet:
        if declared := grammar(text, options):
            return declared
    return _lines_sheet(dict(_records(spmf.without_comments(text))), options)


def column_sheet(cells: Sequence[str], numbers: Sequence[int], separator: str | None) -> Sheet:
    """A lone column's cells are split again, for each holds a whole basket or a whole row."""
    rows, mark = split_lists(cells, numbers, separator)
    bracketed = any(cell.startswith(("{", "[")) for cell in cells[-SAMPLE:])
    return Sheet(rows, numbers, separator=mark, layout="baskets" if bracketed else None)


def _lines_sheet(records: dict[int, str], options: ReadOptions) -> Sheet:
    """The cells of lines, which are given by their numbers."""
    lines = {n: line.strip(" ") for n, line in records.items() if not _NOTHING.fullmatch(line)}
    blank = [n for n, line in records.items() if n not in lines and re.fullmatch("[,;\t]+", line)]
    separator = options.separator
    number, first = next(iter(lines.items()), (0, ""))
    if excel := re.fullmatch(r'"?sep=(.)"?[,;\t]*', first, re.IGNORECASE):
        separator = separator or excel[1]
        del lines[number]
    if all(line[0] == line[-1] == "|" for line in lines.values()):  # a Markdown table
        lines, separator = {n: line[1:-1] for n, line in lines.items()}, separator or "|"
    elif all(re.match("[-*•] ", line) for line in lines.values()):  # a bulleted list
        lines = {n: line[2:].strip() for n, line in lines.items()}
    if not lines:
        return Sheet([], [])
    sample = list(lines.values())[:SAMPLE]
    if sum(_without_stop(line) != line for line in sample) > 0.7 * len(sample):
        lines = {n: _without_stop(line) for n, line in lines.items()}
    labels = {} if options.ids is False else _labels(lines, separator)
    if labels:
        return _labelled(lines, labels, separator)
    return replace(_cells(lines, separator), blank_lines=blank)


def _labelled(
    lines: dict[int, str], labels: dict[int, re.Match[str]], separator: str | None
) -> Sheet:
    """A row for each line: its label, or a blank if it has none, and then its items."""
    top = min(labels)
    above = {n: line for n, line in lines.items() if n < top}
    below = {n: _rest(labels[n]) if n in labels else line for n, line in lines.items() if n >= top}
    sheet = _cells(below, separator)
    rows = split_all(list(above.values()), list(above), sheet.separator or ",")
    rows += map(list, sheet.rows)
    numbers = [*above, *sheet.lines]
    ids = [labels[n][1] if n in labels else "" for n in numbers]
    return Sheet(
        [[tid, *row] for tid, row in zip(ids, rows, strict=True)],
        numbers,
        separator=sheet.separator,
        ids=True,
        layout="baskets" if len({label[1] for label in labels.values()}) == len(labels) else None,
        unmarked=len(above),
    )


def _without_stop(line: str) -> str:
    """A line without the full stop after its last word, or the semicolon after its commas."""
    stop = line[-1] == "." and line[-2:-1].isalpha()
    semicolon = line[-1] == ";" and line.count(";") == 1 and "," in line
    return line[:-1] if stop or semicolon else line


def _records(text: str) -> Iterator[tuple[int, str]]:
    number = 1
    for record in _RECORD.findall(text + "\n") if '"' in text else text.split("\n"):
        yield number, record
        number += 1 + record.count("\n")


def _cells(lines: dict[int, str], separator: str | None) -> Sheet:
    """Split the lines, among which a few baskets may be in braces."""
    numbers = list(lines)
    texts = [line[1:-1] if _BRACED.fullmatch(line) else line for line in lines.values()]
    mark = separator or separator_of(texts)
    quoted = [text for text in texts if '"' in text]
    if mark is None and quoted and all(re.fullmatch(r'"([^"]|"")*+"', text) for text in quoted):
        mark = "," if separator_of([text[1:-1] for text in quoted]) or quoted == texts else None
    rows = split_all(texts, numbers, mark or " ")
    if quoted and all(len(row) <= 1 for row in rows):
        return column_sheet(["".join(row) for row in rows], numbers, separator)
    return Sheet(rows, numbers, separator=mark or " ")


def _labels(lines: dict[int, str], separator: str | None) -> dict[int, re.Match[str]]:
    """The label before each basket, as in `T1: a, b`, `Ann: a, b` or `T1 a, b`, if there are such.

    An id that the ordinary separator follows is no label, but a cell like any other.
    """
    loose = re.compile(rf"({ID})(?: *[ ,;|\t](?!\d+:)\s*|$)")
    sample = list(lines.values())[:SAMPLE]
    if 2 * sum(map(bool, map(_MARKED_ID.match, sample))) > len(sample):
        found = {n: _MARKED_ID.match(line) or loose.match(line) for n, line in lines.items()}
        return _usual({n: label for n, label in found.items() if label})
    for pattern in _NAME, loose:
        first = [label for label in map(pattern.match, sample) if label]
        bare, repeated = len(sample) - len(first), len(first) - len({label[1] for label in first})
        if repeated or bare > min(MOST_ABOVE, len(sample) // 2):
            continue
        labels = {n: label for n, line in lines.items() if (label := pattern.match(line))}
        labels = labels if pattern is _NAME else _usual(labels)
        top = min(labels)
        all_below = len(labels) == sum(n >= top for n in lines)
        distinct = len({label[1] for label in labels.values()}) == len(labels) > 1
        if all_below and distinct and (pattern is _NAME or _set_off([*labels.values()], separator)):
            return labels
    return {}


def _usual(labels: dict[int, re.Match[str]]) -> dict[int, re.Match[str]]:
    """The labels, less those at the top that only look like one, as `Exercise 3` does."""
    shapes = {n: re.sub(r"\d+", "0", label[1]) for n, label in labels.items()}
    ((usual, _),) = Counter(shapes.values()).most_common(1)
    top = min(n for n in shapes if shapes[n] == usual)
    return {n: label for n, label in labels.items() if n >= top}


def _set_off(labels: Sequence[re.Match[str]], separator: str | None) -> bool:
    """Do ids of one pattern stand before another mark than the one that parts the items?"""
    marks = {label[0][len(label[1]) :].strip(" ")[:1] or " " for label in labels if _rest(label)}
    if len({re.sub(r"\d+", "0", label[1]) for label in labels}) > 1 or len(marks) != 1:
        return False
    if separator:
        return marks != {separator} and any(separator in _rest(label) for label in labels)
    return marks == {" "} and separator_of([_rest(label) for label in labels]) is not None


def _rest(label: re.Match[str]) -> str:
    return label.string[label.end() :]
