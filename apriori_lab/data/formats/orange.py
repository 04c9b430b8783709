"""Orange's tables, with their three header rows: names, types and roles."""

import re

from ..options import ReadOptions
from ..sheet import Sheet
from .cells import split_all

_TYPE = re.compile(r"[cdst]|continuous|discrete|string|text|time")
_ROLES = re.compile(r"((class|meta|ignore|weight|[cmiw]|\S+=\S*) *)*+")
_NO_ATTRIBUTE = {"meta", "m", "ignore", "i", "weight", "w"}


def sheet(text: str, options: ReadOptions) -> Sheet | None:
    """The attributes and rows, if the text is such a table."""
    text = _with_three_header_rows(text)
    top = text.split("\n", 3)
    if len(top) < 4:
        return None
    separator = "\t" if "\t" in top[0] else ","
    names, types, roles = ([cell.strip() for cell in line.split(separator)] for line in top[:3])
    if len(names) < 2 or len(types) != len(names) or not all(map(_ROLES.fullmatch, roles)):
        return None
    # A type may also be a list of values. Single letters alone could be baskets.
    typed = all(_TYPE.fullmatch(kind) or " " in kind or kind in ("", "1") for kind in types)
    if (
        not typed
        or not any(types)
        or (separator == "," and max(map(len, names + types + roles)) == 1)
    ):
        return None
    if not (any(map(_TYPE.fullmatch, types)) or separator == "\t"):
        return None
    options.refuse("Orange's format", "separator", "header")
    lines = {n: line for n, line in enumerate(top[3].split("\n"), 4) if line.strip()}
    rows = [names, *split_all(list(lines.values()), list(lines), separator)]
    asked_for = options.column_names
    aside = [c for c, role in enumerate(roles[: len(names)]) if _NO_ATTRIBUTE & set(role.split())]
    aside = [c for c in aside if names[c] not in asked_for]
    notes = ["Orange's format."]
    if aside:
        notes.append(f"It marks as no attribute: {', '.join(names[c] for c in aside)}.")
    kinds = dict(zip(names, types, strict=True))
    return Sheet(
        [[cell for c, cell in enumerate(row) if c not in aside] for row in rows],
        [1, *lines],
        notes=notes,
        header=True,
        layout="table",
        flags=frozenset(name for name in names if kinds[name] == "1"),
        categories=frozenset(name for name in names if kinds[name] not in ("c", "continuous", "")),
    )


def without_counts(text: str) -> str:
    """The text of a .basket file, in which `tea=3` is three teas."""
    return re.sub(r"=\d[\d.]*(?= *(,|$))", "", text, flags=re.MULTILINE)


def _with_three_header_rows(text: str) -> str:
    """Spell out a header that has each column's role and type before its name, as `cD#play`."""
    first, _, rest = text.partition("\n")
    separator = "\t" if "\t" in first else ","
    cells = [re.fullmatch("(?:([cmiw]?)([CDST]?)#)?(.*)", cell) for cell in first.split(separator)]
    found = [cell.groups("") for cell in cells if cell]
    if sum(bool(kind) for _, kind, _ in found) < 2:
        return text
    roles, types, names = zip(*found, strict=True)
    rows = names, [kind.lower() for kind in types], roles
    return "\n".join([*map(separator.join, rows), rest])
