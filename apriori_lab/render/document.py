"""A document of headings, paragraphs, tables and figures, as HTML, Markdown, LaTeX or PDF."""

import re
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from ..data.table import Table
from ..engine.worked import Heading
from . import files, pdf, tex, tex_figure, tikz
from .figure import Figure
from .series import Series

type DocumentPart = Heading | str | Table | Figure


class Document:
    """It shows in a notebook, and `save` writes it."""

    def __init__(
        self, title: str, blocks: Sequence[DocumentPart], source: Path | None = None
    ) -> None:
        """`source` is the file of the data, which `save` will not write over."""
        self.title, self.blocks, self._source = title, blocks, source

    @property
    def formats(self) -> dict[str, Callable[[Path], files.Content]]:
        """What writes each extension."""
        return {".pdf": self._pdf, ".md": self._markdown, ".tex": self._latex, ".html": self._page}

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
            return block.html() if isinstance(block, Figure) else block._repr_html_()

        body = "\n".join(map(html, self.blocks))
        return (
            f'<div class="mathjax_ignore tex2jax_ignore"><h3>{escape(self.title)}</h3>{body}</div>'
        )

    def _page(self, _: Path) -> str:
        return (
            '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
            f"<title>{escape(self.title)}</title>"
            "<style>body{font-family:sans-serif;max-width:50em;margin:auto}td,th{padding:0 1em 0 0}"
            f"</style>{self._repr_html_()}</html>\n"
        )

    def _pdf(self, _: Path) -> bytes:
        def part(block: DocumentPart) -> object:
            if isinstance(block, str):
                return {
                    "kind": "heading" if isinstance(block, Heading) else "paragraph",
                    "text": block,
                }
            if isinstance(block, Figure):
                return {"kind": "figure", **block.page()._asdict()}
            return {"kind": "table", "columns": block.columns, "rows": block.rows}

        return pdf.typeset("document", list(map(part, self.blocks)), self.title)

    def _markdown(self, file: Path) -> Series:
        def plain(words: str) -> str:
            return re.sub(r"[\\`*_\[\]<>|#$&~]|^[-+]", r"\\\g<0>", words)

        lines, figures = [f"# {plain(self.title)}"], dict[str, bytes]()
        for block in self.blocks:
            if isinstance(block, Heading):
                lines.append(f"## {plain(block)}")
            elif isinstance(block, str):
                lines.append(plain(block))
            elif isinstance(block, Figure):
                image = f"{file.stem}-figure-{len(figures) + 1}.svg"
                figures[image] = block.svg.encode()
                lines.append(f"![{plain(block.shot.stage.title)}]({quote(image)})")
            else:
                head, *rows = (
                    f"| {' | '.join(map(plain, row))} |" for row in (block.columns, *block.rows)
                )
                lines.append("\n".join([head, "|---" * len(block.columns) + "|", *rows]))
        text = "\n\n".join(lines) + "\n"
        pattern = rf"{re.escape(file.stem)}-figure-[0-9]+\.svg"
        return Series({file.name: text.encode(), **figures}, pattern)

    def _latex(self, _: Path) -> str:
        parts = [f"\\section*{{{tex.escape(self.title)}}}"]
        for block in self.blocks:
            if isinstance(block, str):
                heading = isinstance(block, Heading)
                parts.append(
                    f"\\subsection*{{{tex.escape(block)}}}" if heading else tex.escape(block)
                )
            elif isinstance(block, Figure):
                picture = tex_figure.figure(block.shot, block.options)
                parts.append(tex.boxed(picture, "scale=0.83, max size={\\linewidth}{20cm}"))
            else:
                parts.append(_longtable(block))
        extra = "\\usepackage[margin=2cm]{geometry}\n\\usepackage{longtable, parskip}\n"
        extra += "\\setcounter{LTchunksize}{5000}\n"  # so that one pass aligns the columns
        return tex.document(
            "[a4paper]{article}", "\n\n".join(parts), "light", extra + tikz.styles()
        )


def _longtable(table: Table) -> str:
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
    return "\n".join(
        [
            f"\\begin{{longtable}}[l]{{{columns}}}",
            f"{head} \\hline",
            *rows,
            r"\end{longtable}",
        ]
    )
