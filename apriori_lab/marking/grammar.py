"""Where one itemset ends and the next begins.

People write all their itemsets in one way. So the weakest gap between two names is the glue within
an itemset, and every stronger gap parts two: `ad, bc`, `a d, b c` and `a,d; b,c` are all two pairs.
Names in brackets have a glue of their own. A reading never depends on what the right answer is.
"""

from collections.abc import Iterator
from itertools import batched, groupby, pairwise
from typing import NamedTuple

from ..data.items import Itemset
from .pieces import Gap, Piece, Pieces, split, typed
from .unreadable import UnreadableError, ambiguous, out_of_place, quoted


class Entry(NamedTuple):
    """Some items in the order typed, their count if any, and the gap before them."""

    items: Itemset
    number: int | None
    gap: Gap


def itemsets(pieces: Pieces, size: int, letters: bool) -> Iterator[Entry]:
    """A list of them. `size` is how many items the question says that each has, or 0."""
    for section in split(pieces, Gap.LABEL):
        yield from _listed(section, size or section[0].size, letters)


def sequence(pieces: Pieces) -> Itemset:
    """The items of what is known to be one itemset, in the order typed."""
    gaps = {piece.gap for piece in pieces[1:]}
    if Gap.NONE in gaps and len(gaps) > 1:
        raise ambiguous(typed(pieces))  # 3, 12 is not 3, 1, 2
    items: list[object] = []
    for piece in pieces:
        if piece.count is not None:
            raise UnreadableError(f"The count in {quoted(piece.text)} is out of place.")
        items += sequence(piece.inside) if piece.inside else [piece.thing]
    return _distinct(tuple(items), pieces)


def every(pieces: Pieces) -> Iterator[Piece]:
    """Each piece, at any depth."""
    for piece in pieces:
        yield piece
        yield from every(piece.inside)


def _listed(pieces: Pieces, size: int, letters: bool) -> Iterator[Entry]:
    for first, second in pairwise(pieces):
        if second.gap <= Gap.TIE and bool(first.inside) != bool(second.inside):
            raise ambiguous(typed([first, second]))
        if second.gap == Gap.TIE and second.inside:
            raise out_of_place(second.before + second.text)
    within = _glue_in_brackets([piece.inside for piece in pieces if piece.inside])
    by_level = any(piece.nested for piece in pieces)  # as in {a, b}, {{a, b}}
    glue = None
    for bracketed, run in groupby(pieces, key=lambda piece: bool(piece.inside)):
        if bracketed:
            for bracket in run:
                first_entry, *others = _bracket(bracket, size, letters, within, by_level)
                yield from (first_entry._replace(gap=bracket.gap), *others)
            continue
        for names in split(list(run), Gap.SEMICOLON):
            parts = _of_size(names, size)
            if not parts:
                glue = _glue(pieces, size, letters) if glue is None else glue
                parts = _cut(names, glue)
            yield from map(_entry, parts)


def _bracket(bracket: Piece, size: int, letters: bool, glue: Gap, by_level: bool) -> list[Entry]:
    """One itemset, or a list of them such as {ad, bc}."""
    inside = bracket.inside
    if bracket.count is not None:
        return [Entry(sequence(inside), bracket.count, bracket.gap)]
    if bracket.nested or (by_level and len(inside) != size):
        return list(_listed(inside, size, letters))
    parts = _of_size(inside, size) if size in (1, len(inside)) else []
    if not parts:
        if glue == Gap.SPACE and any(map(_is_tight, inside)):
            raise ambiguous(bracket.text)
        if glue >= Gap.COMMA and {piece.gap for piece in inside[1:]} == {Gap.SEMICOLON}:
            glue = Gap.SEMICOLON
        parts = _cut(inside, max(glue, Gap.TIE))
    return list(map(_entry, parts))


def _glue_in_brackets(brackets: list[Pieces]) -> Gap:
    """Each bracket is one itemset, unless one is plainly a list, or the first has every item."""
    if not brackets:
        return Gap.COMMA
    is_list = any(len({name.gap for name in names[1:]}) > 1 for names in brackets)
    first, *others = ({name.thing for name in names} for names in brackets)
    is_first_level = all(items <= first for items in others)  # as in {a, b}, {ab}
    return min(map(_weakest, brackets)) if is_list or is_first_level else Gap.COMMA


def _weakest(pieces: Pieces) -> Gap:
    """Of the gaps that could be within an itemset."""
    return min([Gap.COMMA, *(second.gap for second in _after_a_name(pieces))])


def _after_a_name(pieces: Pieces) -> list[Piece]:
    """The names that could carry on an itemset."""
    return [b for a, b in pairwise(pieces) if not (a.inside or b.inside) and a.count is None]


def _glue(pieces: Pieces, size: int, letters: bool) -> Gap:
    """The strongest gap within an itemset, among names that are in no bracket."""
    weakest, gaps = _weakest(pieces), {piece.gap for piece in pieces[1:]}
    if weakest <= Gap.TIE:
        return Gap.TIE
    if any(piece.inside for piece in pieces) and not (weakest == Gap.SPACE and Gap.COMMA in gaps):
        return Gap.TIE  # the larger itemsets are in brackets
    parted = max(gaps, default=Gap.NONE) > weakest or pieces[-1].count is not None
    glued = parted or size > 1 or (weakest == Gap.SPACE and not letters)
    _refuse_unclear_commas(pieces, weakest, glued)
    return weakest if glued else Gap.TIE


def _refuse_unclear_commas(pieces: Pieces, weakest: Gap, glued: bool) -> None:
    """Some may be within itemsets, and others between them."""
    names = _after_a_name(pieces)
    tight = [_is_tight(name) for name in names if name.gap == Gap.COMMA]
    if any(tight) and (weakest == Gap.SPACE or not (glued or all(tight))):
        raise ambiguous(typed(pieces))  # a,d b,c or a,d, b,c
    if weakest != Gap.COMMA or not tight:
        return
    if any(name.gap == Gap.LINE and name.before.startswith(",") for name in names):
        raise ambiguous(typed(pieces))  # a line that ends in a comma may only be wrapped
    for line in split(pieces, Gap.SEMICOLON):
        if any("and" in piece.before.lower() for piece in line[1:-1]):
            raise ambiguous(typed(line))  # a and d, b and c


def _is_tight(piece: Piece) -> bool:
    return piece.before in (",", "、")


def _of_size(names: Pieces, size: int) -> list[Pieces]:
    """Names as itemsets of one size, if each is then written in one way; or else no itemsets."""
    if not size or len(names) % size:
        return []
    parts: list[Pieces] = list(batched(names, size, strict=True))
    apart = all(part[0].gap > Gap.TIE for part in parts[1:])
    even = all(len({name.gap for name in part[1:]}) <= 1 for part in parts)
    unbroken = all(name.count is None for part in parts for name in part[:-1])
    return parts if apart and even and unbroken else []


def _cut(names: Pieces, glue: Gap) -> list[Pieces]:
    """An itemset ends at a gap that is stronger than the glue, or with its count."""
    parts = [[names[0]]]
    for last, name in pairwise(names):
        if last.count is not None and name.gap == Gap.TIE:
            raise UnreadableError(f"The count in {quoted(last.text)} is out of place.")
        if name.gap > glue or last.count is not None:
            parts.append([])
        parts[-1].append(name)
    return list(parts)


def _entry(names: Pieces) -> Entry:
    items = _distinct(tuple(name.thing for name in names), names)
    return Entry(items, names[-1].count, names[0].gap)


def _distinct(items: Itemset, pieces: Pieces) -> Itemset:
    if len(set(items)) < len(items):
        raise UnreadableError(f"{quoted(typed(pieces))} names something twice.")
    return items
