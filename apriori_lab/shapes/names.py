"""Items and itemsets in lines that fit a place in a picture."""

from collections.abc import Iterable, Sequence
from typing import Self

from ..data.items import Item
from ..engine.clipping import differences
from ..engine.fonts import SMALL, text_width
from ..engine.naming import Naming
from ..engine.wrapping import Lines, fitted, words
from .labels import Labels


class Names:
    """Each of some items' names, in at most `most_lines` lines of at most `room` pixels."""

    def __init__(
        self, naming: Naming, items: Sequence[Item], room: float, most_lines: int = 2
    ) -> None:
        self._labels, self._room = Labels(naming, items), room
        forms = fitted(self._labels.of.values(), room, most_lines)
        self.of: dict[Item, Lines] = {item: forms[name] for item, name in self._labels.of.items()}
        self.key = self._labels.key  # to the short names, if those were asked for
        self.width = max(map(widest, self.of.values()), default=0)
        self.lines = max(map(len, self.of.values()), default=1)

    @property
    def whole_words(self) -> bool:
        """Is every name complete, with no word split between lines?"""
        return all(
            words(name) == words(" ".join(self.of[item])) for item, name in self._labels.of.items()
        )

    def in_one_line(self) -> Self:
        """Cut names that need more lines to stay apart down to the word that tells them apart."""
        long = [item for item, lines in self.of.items() if len(lines) > 1]
        parts = differences([self._labels.of[item] for item in long]) if long else []
        forms = [f"…{''.join(words(part)[:1])}…" for part in parts]
        if len(set(forms)) == len(forms) and widest(forms) <= self._room:
            self.of |= {item: (form,) for item, form in zip(long, forms, strict=True)}
            self.lines = 1
        return self

    def itemset(self, items: Iterable[Item], room: float, shorten: bool = False) -> Lines:
        """Items in the order given, in lines that break between them where they can.

        The room has to be at least `width`, and 5 pixels for a comma. A name that fits it is
        written whole, unless `shorten` asks for the form in `of`.
        """
        separator, lines = self._labels.separator, list[str]()
        for item in items:
            whole = self._labels.of[item]
            fits = not shorten and text_width(f"{whole},", SMALL) <= room
            first, *rest = [whole] if fits else self.of[item]
            if not lines:
                lines.append(first)
            elif not rest and text_width(f"{lines[-1]}{separator}{first},", SMALL) <= room:
                lines[-1] += separator + first
            else:
                lines[-1] += separator.strip()
                lines.append(first)
            lines += rest
        return tuple(lines) or ("∅",)


def rule_lines(antecedent: Lines, consequent: Lines, room: float) -> Lines:
    """A rule from its sides. The consequent starts a new line only where it has to.

    >>> rule_lines(("tea",), ("jam",), 99), rule_lines(("tea",), ("jam",), 50)
    (('tea → jam',), ('tea', '→ jam'))
    """
    first, *rest = consequent
    together = f"{antecedent[-1]} → {first}"
    if text_width(together, SMALL) <= room:
        return *antecedent[:-1], together, *rest
    return *antecedent, f"→ {first}", *rest


def widest(lines: Iterable[str]) -> int:
    """The width of some lines of text."""
    return max((text_width(line, SMALL) for line in lines), default=0)
