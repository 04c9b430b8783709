"""One basket a line: bare, padded, quoted or in brackets, with or without a header and ids."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from .cells import QUOTED, SEPARATORS, cells_of, separator_of
from .headings import ANY_ID, ID, counts_up, is_basket_heading, shape
from .options import Options, Parsed, ambiguous

_MARK = r" *(?P<clear>:(?!\d)|[=).-](?=[\s{])|(?=\{))| *[\t;,|]| +|$"
_LABEL = re.compile(rf'"?(?P<id>{ID})"?(?:{_MARK})')
_ANY_LABEL = re.compile(rf'"?(?P<id>{ID}|[^\t;,|:"]+(?=["\t;,|:])|\S+)"?(?:{_MARK})')
_BRACKETED = re.compile(r"\{([^{}]*)\}|\[([^\[\]]*)\]|\(([^()]*)\)")

Rows = list[tuple[int, list[str]]]  # a line's number, and a basket on it


def read_lines(lines: dict[int, str], options: Options, typed: bool) -> Parsed:
    """Text that was `typed` is not suspected of having a title or an unknown header."""
    heading = _heading(lines, options.header)
    if heading:
        lines = dict(list(lines.items())[1:])
    if all(re.match("[-*•] ", line) for line in lines.values()):  # a bulleted list
        lines = {n: line[2:].strip() for n, line in lines.items()}
    has_ids = options.ids
    owners = [re.match(r"([^,;\t:]+): ", line) for line in lines.values()]  # Ann: milk, tea
    if has_ids is None and all(owners) and len({m[1] for m in owners if m}) == len(owners) > 1:
        has_ids = True
    if has_ids is None and heading[1:] and ANY_ID.fullmatch(heading[0]):
        has_ids = True
    tids, rows, separator = _with_ids(lines, options.separator, has_ids)
    if not (heading or typed or options.layout or options.header is False):
        _refuse_strangers(rows)
    name = SEPARATORS.get(separator, repr(separator))
    notes = [f"One basket a line, with items separated by {name}."]
    notes += ["The first line is a header."] * bool(heading)
    notes += ["Each line starts with its basket’s id."] * bool(tids)
    if len(rows) > 1 and all(len(cells) == 1 for _, cells in rows):
        notes.append(
            "Every basket has just one item: if that is wrong, give separator=, or for a letter "
            "an item use Transactions.from_letters."
        )
    ids = [tids[n] for n, _ in rows] if tids else range(1, len(rows) + 1)
    if len(set(ids)) < len(ids):
        twice = Counter(ids).most_common(1)[0][0]
        raise ambiguous(
            f"The id {twice} starts more than one basket.",
            ('layout="long"', "there is one item a row"),
            ("ids=False", "it is an item"),
        )
    return Parsed(ids, [cells for _, cells in rows], notes)


def split_cells(cells: Sequence[Any]) -> list[list[Any]]:
    """The items of cells that each hold a basket."""
    lines = {n: str(cell or "").strip() for n, cell in enumerate(cells, 1)}
    baskets: list[list[Any]] = [[] for _ in cells]
    for n, items in _baskets(lines, None)[0]:
        baskets[n - 1] += items
    return baskets


def _heading(lines: dict[int, str], header: bool | None) -> list[str]:
    """The cells of the first line, if it is a header."""
    if header is False or not lines:
        return []
    first, *others = lines.values()
    cells = [cell.strip('" ') for cell in re.split(r"[,;|\t]| +(?=[Ii]tem|ITEM)", first)]
    below = "\n".join(others)
    numbered = [cell for cell in cells if cell] == [str(n) for n in range(sum(map(bool, cells)))]
    unnamed = numbered and len(cells) > 1 and re.search(r"[^\W\d]", below)  # as pandas writes it
    known = is_basket_heading(cells) and not any(cell and cell in below for cell in cells)
    return cells if header or (others and (known or unnamed)) else []


def _with_ids(
    lines: dict[int, str], separator: str | None, has_ids: bool | None
) -> tuple[dict[int, str], Rows, str]:
    """Each line's id, if the lines have them; the baskets; and the separator within them."""
    pattern = _ANY_LABEL if has_ids else _LABEL
    labels = {n: label for n, line in lines.items() if (label := pattern.match(line))}
    clear = 2 * sum(label["clear"] is not None for label in labels.values()) > len(lines)
    if has_ids is False or not labels or (len(labels) < len(lines) and not clear):
        return {}, *_baskets(lines, separator)
    if len(labels) < len(lines):
        bare = next(n for n in lines if n not in labels)
        raise ValueError(
            f"Line {bare} has no id before it, as the others do: {lines[bare][:60]!r}."
        )
    tids = {n: label["id"] for n, label in labels.items()}
    ids = list(tids.values())
    if not (has_ids or clear or (len(set(ids)) == len(ids) > 1 == len(set(map(shape, ids))))):
        return {}, *_baskets(lines, separator)
    rest = {n: lines[n][label.end() :].strip(" ") for n, label in labels.items()}
    rows, within = _baskets(rest, separator)
    items = {cell for _, cells in rows for cell in cells if cell}
    unlike = shape(ids[0]) not in set(map(shape, items))
    counted = len(ids) > 3 and counts_up(ids)
    if has_ids or clear or (items and (unlike or (counted and items.isdisjoint(ids)))):
        return tids, rows, within
    if items and counted and len(ids) > 4:
        raise ambiguous(
            f"The first column counts up from {ids[0]}, but its values also occur as items.",
            ("ids=True", "it holds the baskets’ ids"),
            ("ids=False", "it holds items"),
        )
    return {}, *_baskets(lines, separator)


def _baskets(lines: dict[int, str], separator: str | None) -> tuple[Rows, str]:
    if all(QUOTED.fullmatch(line) or not re.search('[,;\t"]', line) for line in lines.values()):
        # Each basket was saved as one cell. With no comma in any, its items may not be split.
        lines = {n: line.strip('"') for n, line in lines.items()}
    baskets = [(n, basket) for n, line in lines.items() for basket in _without_brackets(line)]
    separator = separator or separator_of(basket for _, basket in baskets)
    rows = [(n, cells_of(n, basket, separator)) for n, basket in baskets]
    for n, cells in rows:
        if cells and cells[0][:1] in ("{", "[") and not re.search(r"[\]}]", cells[0]):
            raise ValueError(f"Line {n} has a bracket that does not enclose a whole basket.")
    return rows, separator


def _without_brackets(line: str) -> list[str]:
    """What stands inside `{a, b}`, `(a, b)` or `['a', 'b']`; a line may hold several."""
    if not line or line[0] not in "{[(" or _BRACKETED.sub("", line).strip(" \t,;[]"):
        return [line]
    inside = ["".join(parts) for parts in _BRACKETED.findall(line)]
    return [re.sub(r"(^|,)\s*'([^']*)'(?=\s*(,|$))", r'\1"\2"', basket) for basket in inside]


def _refuse_strangers(rows: Rows) -> None:
    """Refuse a first or last line that shares no item with any other, where that is odd."""
    uses = Counter(cell for _, cells in rows for cell in set(cells) if cell)
    lonely = [any(cells) and all(uses[cell] <= 1 for cell in cells) for _, cells in rows]
    if all(lonely) or not (lonely[0] or lonely[-1]):
        return
    start, end = lonely.index(False), len(rows) - lonely[::-1].index(False)
    number, cells = rows[0] if start else rows[-1]
    edge = start or end
    set_apart = rows[edge][0] - rows[edge - 1][0] > 1
    wordy = len(" ".join(cells).split()) > 2 * sum(map(bool, cells))
    if not any(lonely[start:end]) and (len(rows) >= 10 or set_apart or wordy):
        raise ambiguous(
            f"Line {number} ({', '.join(filter(None, cells))[:60]}) shares nothing with any other "
            "line, so it may be a title, a header or a total. Remove it if it is no basket.",
            *[("header=True", "skip that line")] * (start == 1),
            ('layout="baskets"', "it is a basket"),
        )
