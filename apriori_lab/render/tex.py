"""Text, tables and preambles in LaTeX. The output compiles with pdfLaTeX where it can."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from ..engine.fonts import FAMILY
from ..engine.text import Text, plain_text, text
from .code import Function
from .fonts import fallbacks
from .grid import SIDE, Grid
from .paragraph import between_breaks
from .shot import Panel
from .theme import INKS, PALETTE, Theme, colour

_MATH = {
    **{"∅": r"\emptyset", "∪": r"\cup", "∩": r"\cap", "⊆": r"\subseteq", "σ": r"\sigma"},
    **{"→": r"\rightarrow", "←": r"\leftarrow", "⇅": r"\updownarrow", "′": "{}'"},
    **{"≥": r"\geq", "≤": r"\leq", "≠": r"\neq", "≈": r"\approx", "∞": r"\infty", "√": r"\surd"},
    **{"×": r"\times", "−": "-", "·": r"\cdot", "⟨": r"\langle", "⟩": r"\rangle"},
    **{"✓": r"\checkmark", "✗": r"\times", "▸": r"\blacktriangleright"},
}
_ESCAPES = {
    **{char: f"\\{char}" for char in "#$%&_{}"},
    **{char: f"{{{char}}}" for char in "[]*"},
    **{char: f"${math}$" for char, math in _MATH.items()},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
}
_TYPESET = "›’‘“”…–—€ŁłŒœŠšŽžČčĆćĘęĄąŃńŚśŹźŻżŘřĚěŮůŐőŰűĞğŞş"  # beyond Latin-1, for pdfLaTeX
_WORD = re.compile(r"\s*\S+\s*|\s+")
_WASHES = {"focus": "amber-wash", "good": "blue-wash", "bad": "red-wash"}


def escape(words: str) -> str:
    """Text as LaTeX that prints it. A run of another script goes into \\foreign."""

    def script(match: re.Match[str]) -> str:
        plain = unicodedata.normalize("NFKC", match[0]).replace("−", "-")
        return f"\\text{'super' if match[1] else 'sub'}script{{{plain}}}"

    escaped = "".join(_ESCAPES.get(char, char) for char in unicodedata.normalize("NFC", words))
    escaped = re.sub("([⁰¹²³⁴-⁹ᵈ]+)|[₀-₉ₖ₊₋]+", script, escaped)
    escaped = re.sub(r"([-,])(?=\1)", r"\1{}", escaped)  # no ligatures
    escaped = re.sub("(?<= ) |^ ", "~", escaped)
    return re.sub(f"[^\x00-\xff{_TYPESET}]+", r"\\foreign{\g<0>}", escaped)


def spans(text: Text) -> str:
    """A sentence or a cell, with its washes."""

    def span(words: str, role: str, first: bool) -> str:
        if role == "struck":
            return "\\allowbreak".join(f"\\struck{{{escape(w)}}}" for w in _WORD.findall(words))
        if not role:
            return escape(words) if first else re.sub("^~", " ", escape(words))
        return "".join(
            f"\\wash{{{_WASHES[role]}}}{{{escape(word)}}}" for word in _WORD.findall(words)
        )

    return "".join(span(s.text, s.role, first=number == 0) for number, s in enumerate(text))


def wrapping(text: Text, width: float, size: int) -> str:
    """Text that may also be broken where it was when it was measured: in a name, or in Chinese."""
    return "\\allowbreak{}".join(map(spans, between_breaks(text, width, size)))


def grid(table: Grid) -> str:
    """A table of a slide, with the widths that its columns have there."""
    size, panel = table.size, table.table
    columns = "".join(
        f"{'R' if numeric else 'L'}{{{table.inner(width):.0f}}}"
        for width, numeric in zip(table.widths, table.numeric, strict=True)
    )

    def cells(texts: Iterable[Text]) -> list[str]:
        rooms = zip(texts, map(table.inner, table.widths), strict=True)
        return [wrapping(cell, room, size) for cell, room in rooms]

    lines = []
    if panel.title:
        room = table.inner(table.width)
        title = wrapping(text(panel.title), room, size)
        lines.append(rf"\multicolumn{{{len(table.widths)}}}{{L{{{room:.0f}}}}}{{{title}}} \\")
    if table.heading_height:
        lines.append(_row(cells(map(text, panel.columns)), "panel") + r" \ruled{muted}")
    rule = "" if panel.is_code else r" \ruled{rule}"
    lines += [_row(cells(r.cells), "amber-wash" if r.lit else None) + rule for r in panel.rows]
    head = f"\\px{{{size}}}\\tabcolsep={SIDE * size:.3g}\\pixel\n\\begin{{tabular}}{{{columns}}}"
    return "\n".join([head, *(f"  {line}" for line in lines), r"\end{tabular}"])


def tabular(table: Panel) -> str:
    """A table under its title; or the pseudocode, with its lines numbered."""
    width = 2 if table.is_code else len(table.columns)
    lines = [] if table.is_code else [" & ".join(map(escape, table.columns)) + r" \\ \hline"]
    for number, row in enumerate(table.rows, 1):
        if table.is_code:
            cells = [str(number), escape(plain_text(row.cells[0]))]
        else:
            cells = [*map(spans, row.cells)]
        lines.append(_row(cells, "amber-wash" if row.lit else None))
    return _titled(table.title, ["l"] * width, lines)


def function(code: Function) -> str:
    """A function's Python, with its lines numbered."""
    lines = []
    for number, row in enumerate(code.rows, code.first):
        words = "".join(
            rf"\textcolor{{{INKS[kind]}}}{{{escape(text)}}}" for text, kind in row.tokens
        )
        if row.reported:
            words = rf"\textbf{{{words}}}"
        cells = rf"\textcolor{{muted}}{{{number}}}", rf"\texttt{{\frenchspacing{words}}}"
        lines.append(_row(cells, row.wash))
    return _titled(code.title, ["r", "l"], lines)


def _row(cells: Sequence[str], wash: str | None) -> str:
    line = " & ".join(cells) + r" \\"
    return rf"\rowcolor{{{wash}}} {line}" if wash else line


def _titled(title: str, columns: Sequence[str], lines: Sequence[str]) -> str:
    heading = rf"\multicolumn{{{len(columns)}}}{{@{{}}l}}{{\bfseries {escape(title)}}} \\"
    head = f"\\begin{{tabular}}[t]{{{''.join(columns)}}}"
    return "\n".join([head, *(f"  {line}" for line in (heading, *lines)), r"\end{tabular}"])


def form(table: Panel, widths: Sequence[float]) -> str:
    """A ruled table to fill in by hand. The columns' widths are in pixels."""
    ragged = r">{\raggedright\arraybackslash}"
    columns = "|".join(f"{ragged}p{{{0.75 * width:.0f}pt}}" for width in widths)
    headings = (rf"\multicolumn{{1}}{{l}}{{{escape(heading)}}}" for heading in table.columns)
    lines = [
        rf"\multicolumn{{{len(widths)}}}{{@{{}}l}}{{\bfseries {escape(table.title)}}} \\",
        " & ".join(headings) + r" \\ \hline",
    ]
    for row in table.rows:
        lines.append(r"\rule[-7pt]{0pt}{21pt}" + " & ".join(map(spans, row.cells)) + r" \\ \hline")
    head = f"\\begin{{tabular}}[t]{{|{columns}|}}"
    return "\n".join([head, *(f"  {line}" for line in lines), r"\end{tabular}"])


def boxed(body: str, keys: str) -> str:
    """Something scaled, by adjustbox's keys."""
    return f"\\begin{{adjustbox}}{{{keys}}}\n{body}\n\\end{{adjustbox}}"


def document(kind: str, body: str, theme: Theme, extra: str = "") -> str:
    """A whole file. `kind` is its \\documentclass line's options and name."""
    foreign = "".join(re.findall(r"\\foreign\{([^}]*)\}", body))
    fonts = [r"\usepackage[T1]{fontenc}", r"\usepackage{lmodern}"]
    if foreign:
        families = [font.family for font in fallbacks(foreign)] or [FAMILY]
        fonts = [
            r"\usepackage{lmodern, fontspec}",
            f"\\newfontfamily\\foreignfont{{{families[0]}}}",
        ]
        fonts.append(r"\newcommand{\foreign}[1]{{\foreignfont #1}}")
    colours = [
        f"\\definecolor{{{name}}}{{HTML}}{{{colour(name, theme)[1:].upper()}}}" for name in PALETTE
    ]
    return "\n".join(
        [
            f"% !TeX program = {'xelatex' if foreign else 'pdflatex'}",
            f"\\documentclass{kind}",
            *fonts,
            r"\usepackage{amssymb, adjustbox, colortbl, tikz}",
            r"\usetikzlibrary{arrows.meta, backgrounds}",
            r"\renewcommand{\familydefault}{\sfdefault}",
            r"\DeclareTextCommandDefault{\textellipsis}{...}",
            *colours,
            r"\newcommand{\wash}[2]{{\fboxsep=0pt\colorbox{#1}{\strut #2}}\allowbreak}",
            r"\newcommand{\struck}[1]{{\sbox0{#1}\mbox{\rlap{\rule[.5ex]{\wd0}{.05em}}\box0}}}",
            extra,
            r"\begin{document}",
            body,
            "\\end{document}\n",
        ]
    )
