"""Baskets as textbooks write them, with a letter for each item."""

import re

_EMPTY = "-", "∅", "{}"


def letter_baskets(text: str) -> list[list[str]]:
    r"""A word is a basket. Where the letters stand apart, the widest kind of gap ends a basket.

    >>> letter_baskets("ab, c"), letter_baskets("a,b\nc"), letter_baskets("a b c")
    ([['a', 'b'], ['c']], [['a', 'b'], ['c']], [['a'], ['b'], ['c']])
    """
    parts = re.split(r"([\s,;]+)", text.strip(" \t\r\n,;"))
    words, gaps = parts[::2], [_width(gap) for gap in parts[1::2]]
    for word in filter(None, words):
        if not (word.isalnum() or word in _EMPTY):
            raise ValueError(
                f'{word!r} is not a run of letters or digits. Write baskets as "abd bc", '
                "or use Transactions.from_text for braces and longer names."
            )
    apart = all(len(word) == 1 or word in _EMPTY for word in words)
    ending = max(gaps, default=0) if apart else 0
    baskets: list[list[str]] = []
    for gap, word in zip([ending, *gaps], filter(None, words), strict=False):
        if gap >= ending:
            baskets.append([])
        if word not in _EMPTY:
            baskets[-1] += word
    return baskets


def _width(gap: str) -> int:
    """A line break parts more than a semicolon, and that more than a space or a bare comma."""
    if "\n" in gap or "\r" in gap:
        return 4
    if ";" in gap:
        return 3
    if "," in gap:
        return 0 if gap == "," else 2
    return 1
