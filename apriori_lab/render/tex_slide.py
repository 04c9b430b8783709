"""What a slide has under its title, in LaTeX: each part in a block, where the PDF has it."""

from collections.abc import Iterator

from ..engine.canvas import Rect
from . import code, tex, tikz
from .hall import body
from .slide import LEAST, SENTENCE, SLIDE, TITLE, Slide
from .svg import number

DROP = 3  # pixels by which TeX's first line of a block would stand too high
_BLOCKS = r"""\newenvironment{placed}[3]  % from the left, from the top, and its width
  {\setlength{\TPHorizModule}{\pixel}\setlength{\TPVertModule}{\pixel}%
   \begin{textblock}{#3}(#1,#2)\raggedright\frenchspacing\hyphenpenalty=10000
   \renewcommand{\arraystretch}{1.23}\arrayrulewidth=\pixel}
  {\par\end{textblock}}
\newcolumntype{L}[1]{>{\raggedright\advance\rightskip\leeway\arraybackslash}p{#1\pixel}}
\newcolumntype{R}[1]{>{\raggedleft\advance\leftskip\leeway\arraybackslash}p{#1\pixel}}
\newcommand{\ruled}[1]{\arrayrulecolor{#1}\hline}"""


def preamble(on_page: bool = False) -> str:
    """If `on_page`, blocks are placed from the corner of the paper, and not of what holds them."""
    options = "[absolute, overlay]" if on_page else ""
    return "\n".join([tikz.styles(), f"\\usepackage{options}{{textpos}}", _BLOCKS])


def blocks(slide: Slide) -> Iterator[str]:
    """Its sentence, its tables, and its picture or its Python."""
    if slide.sentence:
        size = slide.sentence_size
        words = tex.wrapping(slide.sentence, SENTENCE.width, size)
        yield _placed(SENTENCE._replace(top=SENTENCE.top + DROP), f"\\px{{{size}}}\\strut {words}")
    for grid in slide.grids:
        yield _placed(Rect(grid.left, grid.top, grid.width + 4, grid.height), tex.grid(grid))
    if slide.python:
        pixels = number(slide.picture.groups[0].scale * code.SIZE)
        look = f"\\px{{{pixels}}}\\renewcommand{{\\arraystretch}}{{1}}\\tabcolsep=0.3em"
        yield _placed(body(slide), f"{look}\n{tex.function(slide.python)}")
    elif slide.picture.styles:
        yield _placed(Rect(0, 0, *SLIDE), tikz.tikzpicture(slide.picture))


def page(slide: Slide) -> str:
    """A slide with its title, as a box for any document."""
    title, size = slide.heading
    heading = f"\\px{{{size}}}\\strut\\textcolor{{blue}}{{{tex.escape(title)}}}"
    aside = f"\\hfill\\px{{{LEAST}}}\\textcolor{{muted}}{{{tex.escape(slide.aside)}}}"
    start = r"\begin{{minipage}}[t][{1}\pixel]{{{0}\pixel}}\vspace{{0pt}}".format(*SLIDE)
    top = _placed(TITLE._replace(top=TITLE.top + 2 * DROP), heading + aside)
    end = r"\mbox{}\end{minipage}"  # with no paragraph in it, it would not keep its width
    return "\n".join([start, top, *blocks(slide), end])


def _placed(rect: Rect, content: str) -> str:
    place = "".join(f"{{{number(length)}}}" for length in rect[:3])
    return f"\\begin{{placed}}{place}\n{content}\n\\end{{placed}}"
