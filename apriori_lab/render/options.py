"""What a user can choose about a figure."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, Self

from ..data.table import Table
from ..engine.text import Text
from ..engine.worked import Heading
from .theme import Theme

_CHOICES = {
    "theme": ("light", "dark", "print"),
    "names": ("auto", "full", "short"),
    "notation": ("tan", "han"),
}


@dataclass(frozen=True)
class FigureOptions:
    """See `Run.figure`."""

    view: str = "picture"
    theme: Theme = "light"
    names: str = "auto"
    notation: str = "tan"
    legend: bool = True
    baskets: bool = True
    blank: bool = False
    size: float | tuple[float, float] | None = None
    highlight: Iterable[Any] = ()
    hide: Iterable[Any] = ()
    _themed: bool = False  # was the theme asked for?

    @classmethod
    def of(cls, **given: Any) -> Self:
        """Options from keyword arguments, checked."""
        known = [field.name for field in fields(cls) if not field.name.startswith("_")]
        for name, value in given.items():
            if name not in known:
                raise TypeError(f"There is no option {name}=. A figure's are {', '.join(known)}.")
            if name in _CHOICES:
                given[name] = {"slides": "light"}.get(str(value), str(value).lower())
                if given[name] not in _CHOICES[name]:
                    choices = ", ".join(map(repr, _CHOICES[name]))
                    raise ValueError(f"{name} must be one of {choices}, not {value!r}.")
        given |= {name: tuple(given[name]) for name in ("highlight", "hide") if name in given}
        size = given.get("size")
        lengths = size if isinstance(size, tuple | list) else [100 if size is None else size]
        if len(lengths) > 2 or not all(
            isinstance(n, int | float) and 50 <= n <= 8000 for n in lengths
        ):
            raise ValueError(
                f"size is a width, or (width, height), of 50 to 8000 pixels, not {size!r}."
            )
        return cls(**given, _themed="theme" in given)

    @property
    def chosen(self) -> list[Any]:
        """The itemsets to highlight or to hide."""
        return [*self.highlight, *self.hide]

    def words(self, text: str) -> str:
        """Our own words in the chosen notation: Han et al. write Lₖ for Fₖ, and sup for σ."""
        if self.notation == "tan":
            return text
        return re.sub(r"\bσ(?=[({]| of)", "sup", re.sub(r"\bF(?=[₀-₉ₖ])", "L", text))

    def part(self, part: Heading | str | Table) -> Heading | str | Table:
        """A part of a worked solution in the chosen notation."""
        if isinstance(part, str):
            return type(part)(self.words(part))
        columns, *rows = ([*map(self.words, row)] for row in (part.columns, *part.rows))
        return Table("", columns, rows, part.total)

    def text(self, spans: Text) -> Text:
        """A sentence or a cell in the chosen notation. Itemsets are left as they are."""
        return tuple(s if s.itemset else s._replace(text=self.words(s.text)) for s in spans)
