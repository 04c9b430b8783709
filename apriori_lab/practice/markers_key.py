"""The marker's key: the answers alone, on one page for each student."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from ..data.items import Itemset, printable
from ..data.thresholds import rounded
from ..engine.naming import Naming
from ..marking import lists
from ..marking.parts import Part
from ..measures.catalogue import shown
from ..render.key_pages import KeyPage, KeyPart, KeyQuestion, key_pdf
from .exercise import Exercise
from .points import letter, worth

__all__ = ["KeyPage", "key_page", "markers_key"]

SHORT_LINE = 50  # characters of some entries that surely fit across the page


def key_page(exercises: Sequence[Exercise], name: str, student: str) -> KeyPage:
    """The answers to one student's paper."""
    questions = [_question(number, each) for number, each in enumerate(exercises, 1)]
    total = sum(part.points for each in exercises for part in each.parts)
    return KeyPage(printable(student), printable(name), worth(total), questions)


def markers_key(title: str, pages: Sequence[KeyPage]) -> bytes:
    """A PDF. A page's type is made as small as its answers need."""
    return key_pdf(f"{printable(title)}: marker’s key", pages)


def _question(number: int, exercise: Exercise) -> KeyQuestion:
    parts = []
    for position, part in enumerate(exercise.parts):
        groups = [group for group in _entries(part, exercise._form.naming) if group]
        parts.append(KeyPart(letter(position), worth(part.points), groups or [["none"]]))
    points = worth(sum(part.points for part in exercise.parts))
    return KeyQuestion(f"Question {number}. {exercise.title}", points, parts)


def _entries(part: Part, naming: Naming) -> list[list[str]]:
    """An answer's lines, each with the things that it lists."""
    match part:
        case lists.PatternBase():
            return [[part.listed({path: count}, naming) for path, count in part.answer.items()]]
        case lists.TreeNodes():
            return [[branch] for branch in _branches(part.answer, naming)]
        case lists.Leaves():
            return [_leaf(part.homes[leaf[0]], leaf, naming) for leaf in part.answer]
        case lists.Rules():
            return [[_rule(x, y, naming, not part.known) for x, y in part.answer]]
        case lists.ItemsetList() | lists.Candidates():
            counts = part.answer if isinstance(part.answer, dict) else dict.fromkeys(part.answer)
            return _by_size({c: part.listed({c: n}, naming) for c, n in counts.items()})
    if isinstance(part.answer, Fraction) and part.answer.denominator > 1:
        digits = shown(float(part.answer))
        return [[f"{part.answer} {'=' if Fraction(digits) == part.answer else '≈'} {digits}"]]
    return [[part.written(naming)]]


def _by_size(entries: dict[Itemset, str]) -> list[list[str]]:
    """A line for each size, unless one line holds them all."""
    itemsets = sorted(entries, key=len)
    if sum(map(len, entries.values())) <= SHORT_LINE:
        return [[entries[c] for c in itemsets]]
    return [[entries[c] for c in alike] for _, alike in groupby(itemsets, len)]


def _branches(tree: dict[Itemset, int], naming: Naming) -> list[str]:
    """Each way from the root to a leaf, with the counts of its nodes."""
    inner = {path[:-1] for path in tree}
    return [
        " – ".join(f"{naming.name(item)}:{tree[leaf[:n]]}" for n, item in enumerate(leaf, 1))
        for leaf in tree
        if leaf not in inner
    ]


def _leaf(home: str, candidates: Sequence[Itemset], naming: Naming) -> list[str]:
    place = f"leaf {home.replace(',', '·')}:" if home else "the root:"
    return [place, *map(naming.basket, candidates)]


def _rule(left: Itemset, right: Itemset, naming: Naming, with_support: bool) -> str:
    """With what the sheet's table has columns for."""
    db = naming.db
    count = db.count(left + right)
    support = f"sup {rounded(Fraction(count, len(db)))}, " if with_support else ""
    return f"{naming.arrow(left, right)} ({support}conf {rounded(Fraction(count, db.count(left)))})"
