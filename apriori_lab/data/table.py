"""A small table that shows as text in a terminal and as HTML in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True, repr=False)
class Table:
    """The first rows of a table; `total` is how many it has in all."""

    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    total: int

    def _footer(self) -> str:
        left_out = self.total - len(self.rows)
        return f"… and {left_out:,} more" if left_out else ""

    def __repr__(self) -> str:
        lines = [self.columns, *self.rows]
        widths = [min(60, max(map(len, column))) for column in zip(*lines, strict=True)]
        body = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        return "\n".join([self.caption, *body, self._footer()]).strip("\n")

    def _repr_html_(self) -> str:
        def row(tag: str, cells: Sequence[str]) -> str:
            style = 'style="text-align:left;white-space:pre-wrap;padding:3px 10px;line-height:1.4"'
            return f"<tr>{''.join(f'<{tag} {style}>{escape(c)}</{tag}>' for c in cells)}</tr>"

        table = (
            f'<table style="margin-left:0;table-layout:auto"><thead>{row("th", self.columns)}'
            f"</thead><tbody>{''.join(row('td', cells) for cells in self.rows)}</tbody></table>"
        )
        caption = escape(self.caption).replace("\n", "<br>")
        return (
            # Jupyter would typeset an item such as $x$ without these two classes.
            f'<div class="mathjax_ignore tex2jax_ignore"><p>{caption}</p>'
            f"{table if self.columns else ''}{self._footer()}</div>"
        )


class Tabular(ABC):
    """Something that displays as a table."""

    _title = ""  # of its slides

    @abstractmethod
    def _table(self) -> Table: ...

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()
