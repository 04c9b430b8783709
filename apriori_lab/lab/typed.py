"""The Lab's text box: baskets as text, and the call that reads a text."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from ..data.asking import Answer
from ..data.transactions import Transactions
from ..data.words import set_apart
from ..topics.calls import Code, as_code

LETTERS = "letters"  # a layout that only the text box has
_LABEL = re.compile(r"^\s*\w+\s*:", re.MULTILINE)


def as_text(baskets: Iterable[Sequence[str]]) -> str:
    """A basket a line, in braces. If that would not read back as these baskets, then as JSON."""
    baskets = list(baskets)
    text = "\n".join(f"{{{', '.join(map(set_apart, names))}}}" for names in baskets)
    with suppress(ValueError):
        again = Transactions.from_text(text)
        if [{again.names[item] for item in basket} for basket in again] == [*map(set, baskets)]:
            return text
    lines = ",\n".join(json.dumps(names, ensure_ascii=False) for names in baskets)
    return f"[\n{lines}\n]" if baskets else ""


def reading(text: str, options: Answer) -> Code:
    """The call that makes baskets of a text."""
    if options.get("layout") == LETTERS:
        return as_code(Transactions).then("from_letters", _LABEL.sub("", text).strip())
    return as_code(Transactions).then("from_text", text, **options)


def looks_like_letters(text: str) -> bool:
    r"""Is each word a basket? Then its letters are in order, or the same few come again and again.

    >>> [*map(looks_like_letters, ["abc abd", "T1: MONKEY\nT2: DONKEY\nT3: MONEY"])]
    [True, True]
    >>> [*map(looks_like_letters, ["tea milk", "a b c", "ab cd\nab ef", "12 13"])]
    [False, False, False, False]
    """
    lines = [re.findall(r"[^\s,;]+", line) for line in _LABEL.sub("", text).strip().splitlines()]
    words = [word for line in lines for word in line if word != "-"]
    letters = "".join(words)
    a_list = len(lines) == 1 or all(len(line) <= 1 for line in lines)
    if not (a_list and letters.isascii() and letters.isalpha() and len(letters) > len(words) > 1):
        return False
    in_order = all(list(word) == sorted(set(word)) for word in words)
    return in_order or 2 * len(set(letters)) <= len(letters)
