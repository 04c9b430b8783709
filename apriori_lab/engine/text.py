"""Text in which some stretches stand out, or stand for an itemset."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from ..data.items import Itemset

type Role = Literal["", "focus", "good", "bad", "struck"]


class Span(NamedTuple):
    """A stretch of text. Pointing at one that has an itemset shows the baskets that hold it."""

    text: str
    role: Role = ""
    itemset: Itemset | None = None


type Text = tuple[Span, ...]
type Phrase = "str | Span | list[Phrase]"

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def text(*parts: Phrase) -> Text:
    """Strings, spans and lists of them as one text, with plain neighbours merged."""
    spans: list[Span] = []
    for span in _flatten(parts):
        if spans and spans[-1][1:] == span[1:] == ("", None):
            spans[-1] = Span(spans[-1].text + span.text)
        elif span.text:
            spans.append(span)
    return tuple(spans)


def plain_text(spans: Text) -> str:
    """The words alone."""
    return "".join(span.text for span in spans)


def series(parts: Sequence[Phrase], most: int = 5) -> list[Phrase]:
    """Parts as English lists them.

    >>> plain_text(text(series("abc"))), plain_text(text(series("abcde", most=2)))
    ('a, b and c', 'a, b and 3 more')
    """
    if len(parts) > most + 1:
        parts = [*parts[:most], f"{len(parts) - most:,} more"]
    return [joined(parts[:-1], ", "), " and ", parts[-1]] if len(parts) > 1 else list(parts)


def joined(parts: Sequence[Phrase], separator: str) -> list[Phrase]:
    """Parts with a separator between them."""
    return [[separator if i else "", part] for i, part in enumerate(parts)]


def sub(letter: str, number: int) -> str:
    """A letter with a subscript, as in F₂."""
    return letter + str(number).translate(_SUBSCRIPTS)


def ordinal(number: int) -> str:
    """A position.

    >>> ordinal(2), ordinal(12), ordinal(21)
    ('2nd', '12th', '21st')
    """
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(last, 'th') }"


def _flatten(parts: Iterable[Phrase]) -> Iterator[Span]:
    for part in parts:
        if isinstance(part, list):
            yield from _flatten(part)
        else:
            yield Span(part) if isinstance(part, str) else part
