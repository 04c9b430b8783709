"""What a user can choose about a figure."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from ..data.items import printable
from ..data.table import Table
from ..data.transactions import Transactions
from ..engine.scene import HALL, PLAYER, Room
from ..engine.text import Text
from ..engine.worked import Heading
from .theme import Theme

VIEWS = "picture", "frame", "tables", "pseudocode", "python", "tree", "flow"
GRAPH = "lattice or tree"  # a view: the latest picture that is one, however large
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
    _renamed: Mapping[str, str] = field(default_factory=dict)  # the names that were given
    _hall: bool = False  # is it for a slide?

    @classmethod
    def of(cls, **given: Any) -> Self:
        """Options from keyword arguments, checked."""
        known = [option.name for option in fields(cls) if not option.name.startswith("_")]
        renamed = _own_names(given.pop("names")) if isinstance(given.get("names"), Mapping) else {}
        for name, value in given.items():
            if name not in known:
                raise TypeError(f"There is no option {name}=. A figure's are {', '.join(known)}.")
            if name in _CHOICES:
                given[name] = {"slides": "light"}.get(str(value), str(value).lower())
                if given[name] not in _CHOICES[name]:
                    choices = ", ".join(map(repr, _CHOICES[name]))
                    choices += ", or a dict of new names" if name == "names" else ""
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
        return cls(**given, _themed="theme" in given, _renamed=renamed)

    def within(self, deck: "FigureOptions") -> Self:
        """These options on a slide of a deck, whose theme, notation and names they take on."""
        return replace(
            self,
            theme=deck.theme,
            notation=deck.notation,
            names=deck.names if self.names == "auto" else self.names,
            _renamed={**deck._renamed, **self._renamed},
            _hall=True,
        )

    def check_names(self, db: Transactions) -> None:
        """One dict may serve several sets of baskets, but one that fits no item is a mistake."""
        if self._renamed and not any(str(item) in self._renamed for item in db.items):
            db.known([next(iter(self._renamed))])

    @property
    def chosen(self) -> list[Any]:
        """The itemsets to highlight or to hide."""
        return [*self.highlight, *self.hide]

    @property
    def room(self) -> Room:
        """What the picture is to fit."""
        return HALL if self._hall or self.view == "frame" else PLAYER

    @property
    def looks_back(self) -> bool:
        """Is the view a picture that an earlier step may have, if this one does not?"""
        return self.view == "tree" or self.view not in VIEWS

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


def _own_names(names: Mapping[Any, Any]) -> dict[str, str]:
    for item, name in names.items():
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f"names= must give some text for {item!r}, not {name!r}.")
    return {str(item): printable(name.strip()) for item, name in names.items()}
