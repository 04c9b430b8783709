"""Leaving the middle out of long names, but never the part that tells two of them apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

HEAD, TAIL = 35, 12  # characters that are kept at each end
LONGEST = HEAD + 1 + TAIL


def clipped(names: Iterable[str], head: int = HEAD, tail: int = TAIL) -> dict[str, str]:
    """A form of each name that fits a line. Names that differ have forms that differ.

    >>> names = "Galaxy phone with 256 GB, in black", "Galaxy phone with 512 GB, in black"
    >>> list(clipped(names, head=12, tail=5).values())
    ['Galaxy…256…black', 'Galaxy…512…black']
    """
    forms = {name: name for name in names}
    same_ends = defaultdict(list)
    for name in forms:
        if len(name) > head + 1 + tail:
            same_ends[_start(name, head), _start(name[::-1], tail)[::-1]].append(name)
    for (start, end), twins in same_ends.items():
        if len(twins) == 1:
            forms[twins[0]] = f"{start}…{end}"
            continue
        parts = differences(twins)
        if parts == twins:  # they share too little for any of it to be left out
            continue
        shorter = clipped(parts, head, tail)
        for name, part in zip(twins, parts, strict=True):
            forms[name] = f"{_start(start, head // 2)}…{shorter[part]}…{end}"
    while True:  # a form that happens to be another name's gives way to the name in full
        uses = Counter(forms.values())
        clashing = [name for name, form in forms.items() if uses[form] > 1]
        if not clashing:
            return forms
        forms |= {name: name for name in clashing}


def _start(name: str, length: int) -> str:
    """At most so many characters: whole words, if that keeps a third of them."""
    words = name[: max(0, name.replace("…", " ").rfind(" ", 0, length + 1))].rstrip()
    return words if words and 3 * len(words) >= length and len(name) > length else name[:length]


def differences(names: Sequence[str]) -> list[str]:
    """Each name without the start and the end that all share. Short words are kept whole.

    >>> differences(["phone 256 GB", "phone 216 GB"]), differences(["x" * 20 + "a", "x" * 20])
    (['256', '216'], ['a', ''])
    """
    start = _shared(names)
    end = _shared([name[start:][::-1] for name in names])
    return [name[start : len(name) - end] for name in names]


def _shared(names: Sequence[str]) -> int:
    """The length of the start that all share, less a few characters of a word that it splits."""
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*names, strict=False))
    start = "".join(column[0] for column in columns)
    split_word = start.replace("…", " ").rpartition(" ")[2]
    return len(start) - len(split_word) if len(split_word) <= 8 else len(start)
