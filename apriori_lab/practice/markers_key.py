"""The marker's key: the answers alone, on one page for each student."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from ..data.items import Itemset, printable
from ..data.thresholds import rounded
from ..engine.naming import Naming
from ..marking import lists
from ..marking.parts import Part
from ..render import pdf
from .exercise import Exercise
from .points import letter, worth

GAP = "\N{EM SPACE} "  # between the entries of a line
LONGEST_UNBROKEN = 60  # characters of an entry; a longer one may need more than a line


class KeyPart(NamedTuple):
    """A part's answer, in lines."""

    letter: str
    points: str
    lines: list[str]


class KeyQuestion(NamedTuple):
    title: str
    points: str
    parts: list[KeyPart]


class KeyPage(NamedTuple):
    """One student's answers, as text. markers_key.typ takes the fields in this order."""

    student: str
    name: str
    points: str
    questions: list[KeyQuestion]


def key_page(exercises: Sequence[Exercise], name: str, student: str) -> KeyPage:
    """The answers to one student's paper."""
    questions = [_question(number, each) for number, each in enumerate(exercises, 1)]
    total = sum(part.points for each in exercises for part in each.parts)
    return KeyPage(printable(student), printable(name), worth(total), questions)


def markers_key(title: str, pages: Sequence[KeyPage]) -> bytes:
    """A PDF. A page's type is made as small as its answers need."""
    return pdf.typeset("markers_key", pages, printable(title))


def _question(number: int, exercise: Exercise) -> KeyQuestion:
    parts = []
    for position, part in enumerate(exercise.parts):
        entries = _entries(part, exercise._form.naming)
        lines = [GAP.join(map(_unbroken, line)) for line in entries if line]
        parts.append(KeyPart(letter(position), worth(part.points), lines or ["none"]))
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
            return [[_rule(*sides, naming, not part.known) for sides in part.answer]]
        case lists.ItemsetList() | lists.Candidates():
            counts = part.answer if isinstance(part.answer, dict) else dict.fromkeys(part.answer)
            by_size = groupby(sorted(counts, key=len), len)
            return [[part.listed({c: counts[c]}, naming) for c in alike] for _, alike in by_size]
    if isinstance(part.answer, Fraction):
        return [[f"{part.answer} {rounded(part.answer)}"]]
    return [[part.written(naming)]]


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


def _unbroken(entry: str) -> str:
    """So that a line breaks between entries, and not within one."""
    return entry.replace(" ", "\N{NO-BREAK SPACE}") if len(entry) <= LONGEST_UNBROKEN else entry
