"""Slides as a Beamer file that a person can edit, laid out like the pages of the PDF."""

from collections.abc import Iterable
from string import Template

from ..engine.text import text
from . import tex, tex_slide
from .slide import (
    COVER_SIZES,
    COVER_TITLE,
    LEAST,
    SLIDE,
    SUBTITLE,
    SUBTITLE_SIZES,
    TITLE,
    TITLE_SIZES,
    Cover,
    Slide,
)
from .theme import Theme

_LOOK = Template(r"""\setlength{\pixel}{\dimexpr\paperwidth/$width\relax}
% For a theme of your own, use the next line in place of the \setbeamer lines under it.
% \usetheme{Madrid}\setlength{\pixel}{0.85\pixel}\textblockorigin{12mm}{9mm}
\setbeamertemplate{navigation symbols}{}
\setbeamersize{text margin left=$margin\pixel, text margin right=$margin\pixel}
\setbeamercolor{normal text}{fg=ink, bg=paper}
\setbeamercolor{structure}{fg=blue}
\setbeamercolor{framesubtitle}{fg=muted}
\setbeamercolor{subtitle}{fg=ink}
\setbeamerfont{frametitle}{size=\px{$title}}
\setbeamerfont{framesubtitle}{size=\px{$aside}}
\setbeamerfont{title}{size=\px{$cover}}
\setbeamerfont{subtitle}{size=\px{$lines}}
\setbeamertemplate{frametitle}{\frenchspacing\strut{\insertframetitle}\hfill
  {\usebeamerfont{framesubtitle}\usebeamercolor[fg]{framesubtitle}\insertframesubtitle}}
\setbeamertemplate{title page}{%
  \begin{placed}{$left}{$cover_top}{$cover_width}\usebeamerfont{title}%
    \vbox to $cover_height\pixel{\vfill\usebeamercolor[fg]{title}\inserttitle\strut\par}\end{placed}
  \begin{placed}{$left}{$lines_top}{$cover_width}\usebeamerfont{subtitle}%
    \usebeamercolor[fg]{subtitle}\strut\insertsubtitle\end{placed}}
% For the speaker's notes, use the next line.
% \setbeameroption{show notes}""").substitute(
    width=SLIDE[0],
    margin=TITLE.left,
    title=TITLE_SIZES[0],
    aside=LEAST,
    cover=COVER_SIZES[0],
    lines=SUBTITLE_SIZES[0],
    left=COVER_TITLE.left,
    cover_top=COVER_TITLE.top,
    cover_width=COVER_TITLE.width,
    cover_height=COVER_TITLE.height,
    lines_top=SUBTITLE.top,
)


def beamer(slides: Iterable[Slide | Cover], theme: Theme) -> str:
    """A 16:9 deck, with a frame for each slide."""
    frames = (_cover(slide) if isinstance(slide, Cover) else _frame(slide) for slide in slides)
    preamble = f"{tex_slide.preamble(on_page=True)}\n{_LOOK}"
    return tex.document("[aspectratio=169]{beamer}", "\n".join(frames), theme, preamble)


def _frame(slide: Slide) -> str:
    title, size = slide.heading
    lines = [f"\\frametitle{{{_sized(tex.escape(title), size, TITLE_SIZES)}}}"]
    if slide.aside:
        lines.append(f"\\framesubtitle{{{tex.escape(slide.aside)}}}")
    lines += tex_slide.blocks(slide)
    if slide.notes:
        notes = "\\par\n".join(map(tex.escape, slide.notes.split("\n")))
        lines.append(f"\\note{{{notes}}}")
    return "\n".join([r"\begin{frame}", *lines, "\\end{frame}\n"])


def _cover(cover: Cover) -> str:
    def wrapped(words: str, size: int) -> str:
        return tex.wrapping(text(words), COVER_TITLE.width, size)

    title = _sized(wrapped(cover.title, cover.title_size), cover.title_size, COVER_SIZES)
    lines = r"\newline ".join(wrapped(line, cover.lines_size) for line in cover.lines)
    return (
        f"\\title{{{title}}}\n\\subtitle{{{_sized(lines, cover.lines_size, SUBTITLE_SIZES)}}}\n"
        "\\begin{frame}[plain]\n\\titlepage\n\\end{frame}\n"
    )


def _sized(words: str, size: int, sizes: tuple[int, ...]) -> str:
    """The preamble has the first of the sizes. Only text that must be smaller says so."""
    return words if size == sizes[0] else f"\\px{{{size}}}{words}"
