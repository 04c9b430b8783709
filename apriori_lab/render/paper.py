"""The pieces of an exam paper. Each writes itself in every format of a `Document`.

Lengths are in centimetres.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import batched

from ..data.table import Table
from ..engine.fonts import text_width
from ..limits import MOST_LINES_UNBROKEN
from . import markdown, tex

WIDTH = 17  # between the margins of A4
LINE = 0.8  # that a person can write on

STYLE = (
    ".al-scored{display:flex;justify-content:space-between;gap:2em;break-after:avoid}"
    "h4.al-scored{border-bottom:1px solid;margin-top:2em}.al-scored i{white-space:nowrap}"
    ".al-room{break-inside:avoid;border-collapse:collapse;table-layout:fixed}"
    ".al-room td,.al-box{border:1px solid gray}.al-room td,.al-room th,.al-box{padding:0 .4em}"
    ".al-room th{text-align:left;font-size:8pt;font-weight:normal}table.al-room{margin-top:.6em}"
    ".al-line{border-bottom:1px solid gray}"
    "p:has(+div){break-after:avoid}.al-scored~div{break-inside:avoid}"
)


def printed_width(words: str) -> float:
    """Of a line of a document's text, which is 9.5 points: a third of a centimetre."""
    return text_width(words, 100) / 100 * 0.335


class Unbroken(Table):
    """A table that is kept on one page, with the paragraph before it, if a page can hold them."""

    @property
    def fits_a_page(self) -> bool:
        """A row is taken to wrap at half the page, as it may in LaTeX."""
        lines = sum(1 + max(map(printed_width, row)) // (WIDTH / 2) for row in self.rows)
        return lines <= MOST_LINES_UNBROKEN


class Piece(ABC):
    """Its fields are what document.typ is given."""

    @abstractmethod
    def html(self) -> str: ...

    @abstractmethod
    def markdown(self) -> str: ...

    @abstractmethod
    def latex(self) -> str: ...


@dataclass(frozen=True)
class Cover(Piece):
    """Who the paper is for, and what it is worth. A label with no value has a line to fill."""

    labelled: Sequence[tuple[str, str]]

    def html(self) -> str:
        return "".join(
            f"<p><b>{escape(label)}:</b> {escape(value) or '_' * 30}</p>"
            for label, value in self.labelled
        )

    def markdown(self) -> str:
        return "\n\n".join(
            f"**{label}:** {markdown.escape(value or '_' * 30)}" for label, value in self.labelled
        )

    def latex(self) -> str:
        line = r"\rule{0pt}{7mm}\rule{7cm}{0.4pt}"
        return "\n\n".join(
            rf"\textbf{{{label}:}} {tex.escape(value) or line}" for label, value in self.labelled
        )


@dataclass(frozen=True)
class Question(Piece):
    """A question's heading."""

    title: str
    points: str

    def html(self) -> str:
        return f'<h4 class="al-scored">{escape(self.title)} <i>{self.points}</i></h4>'

    def markdown(self) -> str:
        return f"## {markdown.escape(self.title)} ({self.points})"

    def latex(self) -> str:
        return rf"\subsection*{{{tex.escape(self.title)} \hfill {self.points}}}"


@dataclass(frozen=True)
class Prompt(Piece):
    """A part of a question. It stays on the page of what follows it."""

    letter: str
    text: str
    points: str

    def html(self) -> str:
        words = f"<b>({self.letter})</b> {escape(self.text)}"
        return f'<p class="al-scored"><span>{words}</span> <i>[{self.points}]</i></p>'

    def markdown(self) -> str:
        return f"**({self.letter})** {markdown.escape(f'{self.text} [{self.points}]')}"

    def latex(self) -> str:
        words = rf"\textbf{{({self.letter})}} {tex.escape(self.text)}"
        return rf"\medskip{words} \hspace*{{\fill}}\mbox{{[{self.points}]}}\par\nopagebreak"


@dataclass(frozen=True)
class Listing(Piece):
    """Many short things in columns, to be read row by row."""

    entries: Sequence[str]
    across: int

    @classmethod
    def of(cls, entries: Sequence[str]) -> "Listing":
        """With as many columns as fit."""
        widest = max(map(printed_width, entries)) + 0.7
        return cls(entries, max(1, int(WIDTH // widest)))

    def html(self) -> str:
        cells = "".join(f"<span>{escape(entry)}</span>" for entry in self.entries)
        style = f"display:grid;grid-template-columns:repeat({self.across},1fr);gap:.4em"
        return f'<div style="{style}">{cells}</div>'

    def markdown(self) -> str:
        return "  \n".join(" &emsp; ".join(map(markdown.escape, row)) for row in self._rows())

    def latex(self) -> str:
        def cell(entry: str) -> str:
            return rf"\parbox[t]{{{0.99 / self.across:.3f}\linewidth}}{{{tex.escape(entry)}\strut}}"

        return "\\newline\n".join("".join(map(cell, row)) for row in self._rows())

    def _rows(self) -> list[tuple[str, ...]]:
        return list(batched(self.entries, self.across, strict=False))


@dataclass(frozen=True)
class Line(Piece):
    """A line to write on, with some space above it."""

    width: float = WIDTH

    def html(self) -> str:
        return f'<div class="al-line" style="width:{self.width}cm;height:1cm"></div>'

    def markdown(self) -> str:
        return markdown.escape("_" * round(4 * self.width))

    def latex(self) -> str:
        return rf"\rule{{0pt}}{{8mm}}\rule{{{self.width / WIDTH:.2f}\linewidth}}{{0.4pt}}"


@dataclass(frozen=True)
class Box(Piece):
    """Room to draw in."""

    hint: str
    height: float

    def html(self) -> str:
        size = f"height:{self.height:g}cm"
        return f'<div class="al-room al-box" style="{size}"><i>{escape(self.hint)}</i></div>'

    def markdown(self) -> str:
        blanks = [markdown.BLANK] * round(self.height)
        return "\n\n".join([f"*{markdown.escape(self.hint)}*", *blanks])

    def latex(self) -> str:
        size = rf"[t][{self.height:g}cm]{{\dimexpr\linewidth-2\fboxsep-2\fboxrule}}"
        return rf"\fbox{{\parbox{size}{{\small\itshape {tex.escape(self.hint)}}}}}"


@dataclass(frozen=True)
class Ruled(Piece):
    """A table to fill in. Its rows are empty, but for any `labels` in the first column."""

    columns: Sequence[str]
    widths: Sequence[float]
    rows: int
    row_height: float = LINE
    labels: Sequence[str] = ()

    def html(self) -> str:
        head = "".join(
            f'<th style="width:{width / sum(self.widths):.1%}">{escape(column)}</th>'
            for column, width in zip(self.columns, self.widths, strict=True)
        )
        rows = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in self._cells())
        body = "".join(f'<tr style="height:{self.row_height:g}cm">{row}</tr>' for row in rows)
        size = f"width:{sum(self.widths) / WIDTH:.0%}"
        return f'<table class="al-room" style="{size}"><tr>{head}</tr>{body}</table>'

    def markdown(self) -> str:
        return markdown.table(self.columns, self._cells(), markdown.BLANK)

    def latex(self) -> str:
        columns = [rf"p{{\dimexpr{width - 0.03:.2f}cm-2\tabcolsep}}" for width in self.widths]
        head = (
            rf"\multicolumn{{1}}{{{column}}}{{\small {tex.escape(heading)}}}"
            for column, heading in zip(columns, self.columns, strict=True)
        )
        strut = rf"\rule[-0.25cm]{{0pt}}{{{self.row_height:g}cm}}"
        rows = (strut + " & ".join(map(tex.escape, row)) for row in self._cells())
        lines = (rf"{row} \\ \hline" for row in (" & ".join(head), *rows))
        return "\n".join([rf"\begin{{tabular}}{{|{'|'.join(columns)}|}}", *lines, r"\end{tabular}"])

    def _cells(self) -> list[list[str]]:
        return [
            [label] + [""] * (len(self.columns) - 1) for label in self.labels or [""] * self.rows
        ]
