"""Slides as a Beamer file."""

from collections.abc import Iterable

from . import tex, tikz
from .slide import Cover, Slide
from .theme import Theme


def beamer(slides: Iterable[Slide | Cover], theme: Theme) -> str:
    """A 16:9 deck, with a frame for each slide."""
    pictures = (tex.boxed(tikz.tikzpicture(s.drawn()), r"width=\linewidth") for s in slides)
    frames = (f"\\begin{{frame}}\n{picture}\n\\end{{frame}}\n" for picture in pictures)
    return tex.document("[aspectratio=169]{beamer}", "\n".join(frames), theme, tikz.styles())
