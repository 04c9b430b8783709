"""The Lab's text box: baskets as text, and the call that reads a text."""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from ..data.asking import Answer
from ..data.transactions import Transactions
from ..data.words import set_apart
from ..limits import MOST_BINS
from ..topics.calls import Code, as_code

LETTERS = "letters"  # a layout that only the text box has
_LABEL = re.compile(r"\s*(\w+\s*:|[A-Za-z]*\d+[.)]?\s)")  # T1: or T1 or 10, before a basket
_HEADER = re.compile(r"\A\s*(tid|id|transaction)\b.*\n", re.IGNORECASE)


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
        return as_code(Transactions).then("from_letters", _unlabelled(text))
    return as_code(Transactions).then("from_text", text, **options)


def looks_like_letters(text: str) -> bool:
    r"""Is each word a basket? Then its letters are in order, or the same few come again and again.

    >>> [*map(looks_like_letters, ["abc abd", "T1: MONKEY\nT2: DONKEY\nT3: MONEY"])]
    [True, True]
    >>> [*map(looks_like_letters, ["tea milk", "a b c", "ab cd\nab ef", "12 13"])]
    [False, False, False, False]
    """
    lines = [re.findall(r"[^\s,;]+", line) for line in _unlabelled(text).splitlines()]
    words = [word for line in lines for word in line if word != "-"]
    letters = "".join(words)
    a_list = len(lines) == 1 or all(len(line) <= 1 for line in lines)
    if not (a_list and letters.isascii() and letters.isalpha() and len(letters) > len(words) > 1):
        return False
    in_order = all(list(word) == sorted(set(word)) for word in words)
    return in_order or 2 * len(set(letters)) <= sum(map(len, set(words)))


def _unlabelled(text: str) -> str:
    """A book's table of baskets, without its header and its ids."""
    lines = [line for line in _HEADER.sub("", text).splitlines() if line.strip()]
    if all(map(_LABEL.match, lines)):
        return "\n".join(_LABEL.sub("", line, count=1).strip() for line in lines)
    return text.strip()


def bins(text: str) -> int | list[float]:
    """A number of ranges, or their edges, as they are typed.

    >>> bins("4"), bins("0,18,65"), bins("-1.5, 20,000; 50,000")
    (4, [0, 18, 65], [-1.5, 20000, 50000])
    """
    words = re.split(r"[,;]?\s+|;" if re.search(r"[\s;]", text.strip()) else ",", text.strip())
    if all(re.fullmatch(r"-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?", word) for word in words):
        edges = [float(w) if "." in w else int(w) for w in (w.replace(",", "") for w in words)]
        if len(edges) == 1 and isinstance(edges[0], int) and 1 <= edges[0] <= MOST_BINS:
            return edges[0]
        if len(edges) > 1 and edges == sorted(set(edges)):
            return edges
    raise ValueError("Write how many ranges, such as 3, or their rising edges, such as 18, 30, 60.")
