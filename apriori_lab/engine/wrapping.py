"""Breaking text, names and rows into lines. A name is wrapped before it is shortened."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

from .clipping import clipped
from .fonts import SMALL, text_width

Lines = tuple[str, ...]

_BREAK = "(?<=[ =/_…-])"


def wrapped(text: str, width: float, size: int = SMALL, separator: str = " ") -> list[str]:
    """Text broken at a separator into lines that fit a width, where they can."""
    lines: list[str] = []
    for part in text.split(separator) if text else ():
        if lines and text_width(lines[-1] + separator + part, size) <= width:
            lines[-1] += separator + part
        else:
            lines.append(part)
    return lines


def rows_of[T](
    things: Iterable[T], width: Callable[[T], float], room: float, gap: float
) -> Iterator[list[T]]:
    """Things side by side, in rows that fit a room where they can. Each is made when it is read.

    >>> list(rows_of(["tea", "jam", "rolls"], len, room=8, gap=1))
    [['tea', 'jam'], ['rolls']]
    """
    row: list[T] = []
    used: float = 0
    for thing in things:
        if row and used + width(thing) > room:
            yield row
            row, used = [], 0
        row.append(thing)
        used += width(thing) + gap
    if row:
        yield row


def words(name: str) -> list[str]:
    """The parts between which a name is best broken."""
    return [part.strip() for part in re.split(_BREAK, name) if part.strip()]


def broken(name: str, width: float) -> Lines:
    """A name in lines that fit a width: broken after a space or a sign, or else within a word.

    >>> broken("root vegetables", 80), broken("outlook=sunny", 80)
    (('root', 'vegetables'), ('outlook=', 'sunny'))
    """
    if text_width(name, SMALL) <= width:
        return (name,)
    lines = [""]
    for word in re.split(_BREAK, name):
        fits_alone = text_width(word.rstrip(), SMALL) <= width
        for piece in [word] if fits_alone else word:
            if lines[-1] and text_width((lines[-1] + piece).rstrip(), SMALL) > width:
                lines.append("")
            lines[-1] += piece
    return tuple(line.strip() for line in lines)


def fitted(names: Collection[str], width: float, most_lines: int) -> dict[str, Lines]:
    """Each name in at most so many lines. One that needs more is shortened.

    Names that differ stay different, even if one then takes more lines.

    >>> phones = "Galaxy phone with 256 GB, in black", "Galaxy phone with 512 GB, in black"
    >>> list(fitted(phones, 130, 1).values())
    [('Galaxy…256…black',), ('Galaxy…512…black',)]
    """
    forms = {name: broken(name, width) for name in names}
    long = [name for name in names if len(forms[name]) > most_lines]
    length = round(most_lines * width / 6)  # more characters than can fit
    while long and length >= 3:
        shorter = clipped(names, head=length - length // 3, tail=length // 3)
        for name in long:
            lines = broken(_best(name, shorter[name], length, names), width)
            if lines not in forms.values():
                forms[name] = lines
        long = [name for name in long if len(forms[name]) > most_lines]
        length -= max(1, length // 12)
    return forms


def _best(name: str, without_middle: str, length: int, names: Collection[str]) -> str:
    """A name's two ends if they are whole words; or else its start, if that is its own."""
    whole_words = set(without_middle.replace("…", " ").split()) <= set(name.split())
    start = name[:length]
    if whole_words or sum(other.startswith(start) for other in names) > 1:
        return without_middle
    return name if start == name else f"{start.rstrip()}…"
