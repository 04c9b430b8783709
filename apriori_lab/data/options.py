"""What a user says about how their data is to be read."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

type Name = str | int  # of a column: its heading, or its position from 0
type ColumnNames = Name | Sequence[Name]
type Bins = Mapping[Name, int | Iterable[float]]

LAYOUTS = "baskets", "long", "one_hot", "table"
_ONLY_IN = {"item": "long", "quantity": "long", "bins": "table"}


@dataclass(frozen=True)
class ReadOptions:
    """None leaves a choice to the evidence. See `read`."""

    layout: str | None = None
    basket: ColumnNames | None = None
    item: Name | None = None
    quantity: Name | None = None
    columns: ColumnNames | None = None
    drop: ColumnNames | None = None
    bins: Bins | None = None
    header: bool | None = None
    footer: bool | None = None
    ids: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    exact: bool = False

    def __post_init__(self) -> None:
        if self.layout not in (None, *LAYOUTS):
            choices = ", ".join(map(repr, LAYOUTS))
            raise ValueError(f"layout must be one of {choices}, not {self.layout!r}.")
        mark = self.separator
        if mark is not None and (not isinstance(mark, str) or len(mark) != 1 or mark in '"\r\n'):
            raise ValueError(f'separator must be one character, such as ";", not {mark!r}.')
        for name in "header", "footer", "ids", "exact":
            if getattr(self, name) not in (None, True, False):
                raise ValueError(f"{name} must be True or False, not {getattr(self, name)!r}.")
        if not isinstance(self.bins, Mapping | None):
            raise ValueError(f'bins must be a dict, such as {{"age": 3}}, not {self.bins!r}.')
        for name, layout in _ONLY_IN.items():
            if getattr(self, name) is not None and self.named_layout != layout:
                raise ValueError(f'{name}= is for layout="{layout}", not "{self.named_layout}".')

    @property
    def given(self) -> dict[str, Any]:
        """Those that are set."""
        usual = vars(ReadOptions())
        return {name: value for name, value in vars(self).items() if value is not usual[name]}

    @property
    def named_layout(self) -> str | None:
        """The layout that the options name, or that one of them implies."""
        implied = (layout for name, layout in _ONLY_IN.items() if getattr(self, name) is not None)
        return self.layout or next(implied, None)

    @property
    def column_names(self) -> list[Name]:
        """Every column that an option names."""
        naming = self.basket, self.item, self.quantity, self.columns, self.drop
        return [name for names in naming for name in as_list(names)] + list(self.bins or ())

    def refuse(self, source: str, *names: str) -> None:
        """No option is ignored: these have no meaning for this kind of source."""
        for name in names:
            if getattr(self, name) is not None:
                raise ValueError(f"{name}= has no meaning for {source}. Leave it out.")


def as_list(names: ColumnNames | None) -> list[Name]:
    """One column, several or none, as a list."""
    if names is None:
        return []
    return list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
