"""A marker's key as a PDF: a page for each student, in type small enough to hold their answers.

The lines are broken here, as Typst takes several times as long to search for a size that fits.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.fonts import text_width
from ..engine.wrapping import wrapped
from ..limits import KEY_CHARACTERS_AT_ONCE
from . import pdf

WIDTH, HEIGHT = 510, 700  # points, of the answers
LARGEST_TYPE = 10  # points
EM = 100  # the size at which text is measured
GAP = "\N{EM SPACE} "  # between the entries of a line

# In ems, as key_pages.typ has them.
SIDES = 9.5  # the room of a part's letter and its points
LINE, PART, HEADING = 1.35, 0.5, 2.7  # a line's height, the air around a part, a heading's height


class KeyPart(NamedTuple):
    """A part's answer. Each group of entries starts a line."""

    letter: str
    points: str
    groups: list[list[str]]


class KeyQuestion(NamedTuple):
    """A question's answers."""

    title: str
    points: str
    parts: list[KeyPart]


class KeyPage(NamedTuple):
    """One student's answers, as text."""

    student: str
    name: str
    points: str
    questions: list[KeyQuestion]


def key_pdf(title: str, pages: Sequence[KeyPage]) -> bytes:
    """Many pages are set a few at a time, so that they take little memory."""
    return pdf.joined([pdf.typeset("key_pages", some, title) for some in _batches(pages)])


def _batches(pages: Sequence[KeyPage]) -> Iterator[list[object]]:
    batch: list[object] = []
    characters = 0
    for page in pages:
        if characters > KEY_CHARACTERS_AT_ONCE:
            yield batch
            batch, characters = [], 0
        batch.append(_fitted(page))
        characters += len(str(page))
    yield batch


def _fitted(page: KeyPage) -> dict[str, object]:
    """A page in the largest type that fits, with each answer in lines."""
    size: float = LARGEST_TYPE
    parts = [part for question in page.questions for part in question.parts]
    while True:
        width = EM * (WIDTH / size - SIDES)
        answers = [_lines(part.groups, width) for part in parts]
        height = HEADING * len(page.questions) + sum(PART + LINE * len(a) for a in answers)
        share = HEIGHT / (height * size)
        if share >= 1 and all(text_width(line, EM) <= width for a in answers for line in a):
            break
        size *= min(0.96, share ** (1 / 3))  # cautiously, as smaller type also makes fewer lines
    each = iter(answers)
    questions = [
        (title, points, [(part.letter, part.points, next(each)) for part in own])
        for title, points, own in page.questions
    ]
    return page._asdict() | {"size": size, "questions": questions}


def _lines(groups: Sequence[Sequence[str]], width: float) -> list[str]:
    """A line breaks between entries; or within one that is longer than a line."""
    lines: list[str] = []
    gap = text_width(GAP, EM) + 1  # as widths are rounded
    for group in groups:
        spare = 0.0
        for entry in group:
            length = text_width(entry, EM)
            if gap + length <= spare:
                lines[-1] += GAP + entry
                spare -= gap + length
            else:
                lines += [entry] if length <= width else wrapped(entry, width, EM)
                spare = width - length
    return lines
