"""Baskets in brackets, however they are spread over lines: typed, or printed by Python or R."""

import re
from itertools import accumulate

from ..options import ReadOptions
from ..sheet import Sheet
from .cells import ID, MOST_ABOVE, split_all, split_lists

_NAME = r"[^\W_][\w #/-]*+"
_BRACKETS = {  # each with the pattern of a basket, and of what may stand before one as its id
    "{": (r"(?:frozenset\()?\{([^{}\[\]]*+)\}", _NAME),
    "[": (r"\[([^\[\]]*+)\]", _NAME),
    "(": (r"(?:\bc)?\(([^()]*+)\)", ID),
    "<": (r"<([^<>]*+)>", ID),
}
_PUNCTUATION = r"""[\s,;.|"{}\[\]()]*+"""
_AFTER_ID = r"""['")\]]?[\s:=,;|"→>.\[{-]*+"""
_END = re.compile(rf"{_PUNCTUATION}(Name: .*|dtype: \w+)?\s*")  # pandas signs a Series so
_NO_HEADER = re.compile(r"\W*|\s*# .*|\s*\w+ *= *[\[{].*")


def sheet(text: str, options: ReadOptions) -> Sheet | None:
    """A row for each pair of brackets, if nothing but ids stands between them."""
    if options.column_names:
        return None
    for bracket, (basket, name) in _BRACKETS.items():
        pieces = re.split(basket, text) if bracket in text else [text]
        gaps, baskets = pieces[::2], pieces[1::2]
        if not baskets or not _END.fullmatch(gaps.pop()):
            continue
        *head, gaps[0] = gaps[0].split("\n")
        above = {n: line for n, line in enumerate(head, 1) if not _NO_HEADER.fullmatch(line)}
        ids = _ids(gaps, name)
        if ids is None or len(above) > min(MOST_ABOVE, len(baskets) - 1):
            continue
        if ids and options.ids is False:
            return None
        breaks = list(accumulate(piece.count("\n") for piece in pieces))
        numbers = [1 + before for before in breaks[:-1:2]]
        unwrapped = [re.sub(r",\s+", ", ", b).strip().replace('""', '"') for b in baskets]
        rows, mark = split_lists(unwrapped, numbers, options.separator)
        rows = split_all([*above.values()], [*above], ",") + rows
        if ids:
            rows = [[tid, *row] for tid, row in zip([""] * len(above) + ids, rows, strict=True)]
        # Bare parentheses may be the rows of a database, and ids that repeat its keys.
        sure = len(set(ids)) == len(ids) if ids else bracket != "("
        return Sheet(
            rows,
            [*above, *numbers],
            separator=mark,
            ids=bool(ids) if ids or sure else None,
            layout="baskets" if sure else None,
            unmarked=len(above),
        )
    return None


def _ids(gaps: list[str], name: str) -> list[str] | None:
    """The id in each gap, or none at all. None if the gaps have anything else."""
    gap = re.compile(rf"{_PUNCTUATION}(?:'?({name}){_AFTER_ID})?")
    found = [match for match in map(gap.fullmatch, gaps) if match]
    if len(found) < len(gaps):
        return None
    first, *others = ids = [(match[1] or "").strip(" -") for match in found]
    if all(ids) and (others or re.fullmatch(ID, first)):
        return ids
    return None if any(others) or (first and "=" not in gaps[0]) else []  # as in: baskets = [
