"""Items as a picture writes them, with a key if they are in short."""

import re
from collections.abc import Container, Iterable, Sequence
from itertools import count, groupby

from ..data.items import Item, Itemset
from ..engine.clipping import differences
from ..engine.fonts import text_width
from ..engine.naming import Naming
from ..engine.text import Role, Span


class Labels:
    """Writes items by their names; or in short, if names="short" was asked for."""

    def __init__(self, naming: Naming, items: Sequence[Item]) -> None:
        self.db = naming.db
        names = [naming.whole_name(item) for item in items]
        labels = names
        if naming.name_style == "short" and any(text_width(name) > 30 for name in names):
            labels = short_forms(names, taken=set(self.db.names.values()))
        self.of = dict(zip(items, labels, strict=True))
        if labels != names:
            naming.short.append(self.of)
        pairs = [
            f"{label}: {name}" for label, name in zip(labels, names, strict=True) if label != name
        ]
        self.key = " · ".join(pairs)
        # Letters and digits may touch, and so may short forms that start with their only capital.
        letters = all(len(label) == 1 and label.isascii() for label in labels)
        initials = labels != names and all(re.fullmatch("[A-Z][a-z0-9]{0,2}", s) for s in labels)
        self.separator = "" if letters or initials else ", "

    def __call__(self, items: Iterable[Item]) -> str:
        return self.separator.join(self.of[item] for item in items) or "∅"

    def span(self, items: Itemset, role: Role = "") -> Span:
        """An itemset for a table's cell."""
        return Span(self(items), role, self.db.itemset(items))


def short_forms(names: Sequence[str], taken: Container[str] = ()) -> list[str]:
    """An initial for each name, with what tells it from the names that share its initial.

    No form is another of the names, nor one of those `taken`.

    >>> short_forms(["Beer", "Bread", "Milk", "Class=1st", "Class=2nd", "rolls", "roots"])
    ['Be', 'Br', 'M', 'C1', 'C2', 'Rl', 'Ro']
    >>> short_forms(["Galaxy 256 GB", "Galaxy 512 GB", "Milk"], taken={"M"})
    ['G256', 'G512', 'Mi']
    """

    def free(form: str) -> bool:
        return form not in names and form not in taken

    short: dict[str, str] = {}
    for first, group in groupby(sorted(names, key=_initial), key=_initial):
        alike = list(group)
        for endings in _endings(alike):
            forms = {name: first + ending for name, ending in zip(alike, endings, strict=True)}
            distinct = len(set(forms.values())) == len(forms)
            if distinct and all(form == name or free(form) for name, form in forms.items()):
                break
        else:
            numbered = filter(free, (f"{first}{number}" for number in count(1)))
            forms = dict(zip(alike, numbered, strict=False))
        short |= forms
    return [short[name] for name in names]


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name)


def _initial(name: str) -> str:
    return ("".join(_words(name)) or "X").upper()[0]


def _endings(names: Sequence[str]) -> list[list[str]]:
    """What could follow the initial that some names share, from the best choice down."""
    words = [_words(name.lower()) or ["x"] for name in names]
    telling = [_words(part.lower()) or [""] for part in differences(names)]
    return [
        [""] * len(names),
        ["".join(name)[1:2] for name in words],
        [name[-1][0] for name in words],
        ["".join(name)[2:3] for name in words],
        [name[-1][:2] for name in words],
        [part[0][:3] for part in telling],
    ]
