"""A document of headings, paragraphs, tables and figures, as HTML, Markdown, LaTeX or PDF."""

import re
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from ..data.table import Table
from ..engine.worked import Heading
from . import files, markdown, paper, pdf, tex, tex_figure, tikz
from .figure import Figure
from .paper import Piece, Unbroken
from .series import Series

type DocumentPart = Heading | str | Table | Figure | Piece


class Document:
    """It shows in a notebook, and `save` writes it."""

    def __init__(
        self,
        title: str,
        blocks: Sequence[DocumentPart],
        source: Path | None = None,
        footer: str = "",
    ) -> None:
        """`source` is the file of the data, which `save` will not write over.

        A `footer` stands on every page, beside "page n of m".
        """
        self.title, self.blocks, self._source, self._footer = title, blocks, source, footer

    @property
    def formats(self) -> dict[str, Callable[[Path], files.Content]]:
        """What writes each extension."""
        return {
            ".pdf": lambda _: self.pdf(),
            ".md": self._markdown,
            ".tex": self._latex,
            ".html": self._page,
        }

    def save(self, path: files.Destination) -> Path:
        """Write .pdf, .tex, .html, or .md with its figures beside it as SVG files."""
        return files.save(path, self.formats, self._source)

    def __repr__(self) -> str:
        def plain(block: DocumentPart) -> str:
            if isinstance(block, Figure):
                return repr(block).partition("\n")[0]  # without its caption
            return block if isinstance(block, str) else repr(block)

        return "\n\n".join([self.title, *map(plain, self.blocks)])

    def _repr_html_(self) -> str:
        def html(block: DocumentPart) -> str:
            if isinstance(block, str):
                tag = "h4" if isinstance(block, Heading) else "p"
                return f"<{tag}>{escape(block)}</{tag}>"
            return block._repr_html_() if isinstance(block, Table) else block.html()

        body = "\n".join(map(html, self.blocks))
        return (
            f'<div class="mathjax_ignore tex2jax_ignore"><h3>{escape(self.title)}</h3>{body}</div>'
        )

    def _page(self, _: Path) -> str:
        style = paper.STYLE + _css_footer(self._footer) if self._footer else ""
        return (
            '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
            f"<title>{escape(self.title)}</title>"
            "<style>body{font-family:sans-serif;max-width:50em;margin:auto}td,th{padding:0 1em 0 0}"
            f"{style}</style>{self._repr_html_()}</html>\n"
        )

    def pdf(self) -> bytes:
        """The document, typeset."""

        def part(block: DocumentPart) -> object:
            if isinstance(block, str):
                return {
                    "kind": "heading" if isinstance(block, Heading) else "paragraph",
                    "text": block,
                }
            if isinstance(block, Figure):
                return {"kind": "figure", **block.page()._asdict()}
            if isinstance(block, Piece):
                return {"kind": type(block).__name__.lower(), **vars(block)}
            whole = isinstance(block, Unbroken) and block.fits_a_page
            return {"kind": "table", "columns": block.columns, "rows": block.rows, "whole": whole}

        content = {"parts": list(map(part, self.blocks)), "footer": self._footer}
        return pdf.typeset("document", content, self.title)

    @property
    def _has_questions(self) -> bool:
        """If so, the other headings are a level lower."""
        return any(isinstance(block, paper.Question) for block in self.blocks)

    def _markdown(self, file: Path) -> Series:
        plain = markdown.escape
        lines, figures = [f"# {plain(self.title)}"], dict[str, bytes]()
        for block in self.blocks:
            if isinstance(block, Heading):
                lines.append(f"{'###' if self._has_questions else '##'} {plain(block)}")
            elif isinstance(block, str):
                lines.append(plain(block))
            elif isinstance(block, Figure):
                image = f"{file.stem}-figure-{len(figures) + 1}.svg"
                figures[image] = block.svg.encode()
                lines.append(f"![{plain(block.shot.stage.title)}]({quote(image)})")
            elif isinstance(block, Piece):
                lines.append(block.markdown())
            else:
                lines.append(markdown.table(block.columns, block.rows))
        text = "\n\n".join(lines) + "\n"
        pattern = rf"{re.escape(file.stem)}-figure-[0-9]+\.svg"
        return Series({file.name: text.encode(), **figures}, pattern)

    def _latex(self, _: Path) -> str:
        parts = [f"\\section*{{{tex.escape(self.title)}}}"]
        for block in self.blocks:
            if isinstance(block, Heading):
                section = "subsubsection" if self._has_questions else "subsection"
                parts.append(f"\\{section}*{{{tex.escape(block)}}}")
            elif isinstance(block, str):
                parts.append(tex.escape(block))
            elif isinstance(block, Piece):
                parts.append(block.latex())
            elif isinstance(block, Figure):
                picture = tex_figure.figure(block.shot, block.options)
                parts.append(tex.boxed(picture, "scale=0.83, max size={\\linewidth}{20cm}"))
            else:
                parts.append(_tex_table(block))
        if self._footer:
            parts = [_tex_footer(self._footer), *parts, r"\nopagebreak\label{last}"]
        extra = "\\usepackage[margin=2cm]{geometry}\n\\usepackage{longtable, parskip}\n"
        extra += "\\setcounter{LTchunksize}{5000}\n"  # so that one pass aligns the columns
        return tex.document(
            "[a4paper]{article}", "\n\n".join(parts), "light", extra + tikz.styles()
        )


def _css_footer(words: str) -> str:
    """For a page that is printed. Each character is escaped, so none can end the style sheet."""
    escaped = "".join(f"\\{ord(char):06x}" for char in words)
    pages = '"page " counter(page) " of " counter(pages)'
    return f'@page{{@bottom-left{{content:"{escaped}"}}@bottom-right{{content:{pages}}}}}'


def _tex_footer(words: str) -> str:
    """The number of pages is known from the second pass on."""
    owner = rf"\parbox[t]{{0.8\textwidth}}{{{tex.escape(words)}}}"
    foot = rf"\footnotesize{owner}\hfill page \thepage\ of \pageref{{last}}"
    return rf"\makeatletter\renewcommand{{\@oddfoot}}{{{foot}}}\makeatother"


def _tex_table(table: Table) -> str:
    """Columns wrap, in proportion to their text, if the table is wider than the page."""
    lengths = [
        min(45, max(map(len, column))) + 2
        for column in zip(table.columns, *table.rows, strict=True)
    ]
    fits = sum(lengths) <= 88 and max(lengths) < 47
    shares = (
        f">{{\\raggedright\\arraybackslash}}p{{{0.86 * n / max(88, sum(lengths)):.2f}\\linewidth}}"
        for n in lengths
    )
    head, *rows = (
        " & ".join(map(tex.escape, row)) + r" \\" for row in (table.columns, *table.rows)
    )
    columns = "l" * len(lengths) if fits else "".join(shares)
    body = "\n".join([f"{head} \\hline", *rows])
    if isinstance(table, Unbroken) and table.fits_a_page:
        return f"\\nopagebreak\\begin{{tabular}}{{{columns}}}\n{body}\n\\end{{tabular}}"
    return f"\\begin{{longtable}}[l]{{{columns}}}\n{body}\n\\end{{longtable}}"
