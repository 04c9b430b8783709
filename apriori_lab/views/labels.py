"""Names short enough for a node, with a key to them."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from math import inf

from ..data.items import Item, Itemset
from ..trace.naming import Naming
from ..trace.text import Role, Span
from .fonts import text_width


class Labels:
    """Writes items as they are if no name is wider than `room` pixels, and else in short."""

    def __init__(self, naming: Naming, items: Sequence[Item], room: float = 30) -> None:
        self.db = naming.db
        room = {"full": inf, "short": 30}.get(naming.name_style, room)
        names = [naming.name(item) for item in items]
        labels = names if all(text_width(name) <= room for name in names) else short_forms(names)
        self.of = dict(zip(items, labels, strict=True))
        naming.short += [self.of] * (labels != names)
        pairs = [
            f"{label}: {name}" for label, name in zip(labels, names, strict=True) if label != name
        ]
        self.key = " · ".join(pairs)
        # Labels may touch if each is one character, or each starts with its only capital.
        touch = all(len(label) == 1 for label in labels) or all(
            re.fullmatch("[A-Z][a-z0-9]{0,2}", label) for label in labels
        )
        self.separator = "" if touch else ", " if any(" " in n or n[3:] for n in labels) else ","

    def __call__(self, items: Iterable[Item]) -> str:
        return self.separator.join(self.of[item] for item in items) or "∅"

    def span(self, items: Itemset, role: Role = "") -> Span:
        """An itemset for a table's cell."""
        return Span(self(items), role, self.db.itemset(items))


def short_forms(names: Sequence[str]) -> list[str]:
    """An initial for each name, with a second character where names share their initial.

    >>> short_forms(["Beer", "Bread", "Milk", "Class=1st", "Class=2nd", "rolls", "roots"])
    ['Be', 'Br', 'M', 'C1', 'C2', 'Rl', 'Ro']
    """
    words: dict[str, list[str]] = {name: re.findall(r"[^\W_]+", name) or ["X"] for name in names}
    short: dict[str, str] = {}

    def initial(name: str) -> str:
        return words[name][0][0].upper()[0]

    for first, group in groupby(sorted(words, key=initial), key=initial):
        alike = list(group)
        choices = (
            [""] * len(alike),
            ["".join(words[name])[1:2].lower() for name in alike],
            [words[name][-1][0].lower() for name in alike],
            ["".join(words[name])[2:3].lower() for name in alike],
            [words[name][-1][:2].lower() for name in alike],
            [str(number) for number in range(1, len(alike) + 1)],
        )
        seconds = next(choice for choice in choices if len(set(choice)) == len(alike))
        short |= {name: first + second for name, second in zip(alike, seconds, strict=True)}
    return [short[name] for name in names]
