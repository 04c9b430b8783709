"""Slides in order, as a PDF, PowerPoint or Beamer deck, a GIF, or numbered images."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import groupby, islice
from math import ceil
from pathlib import Path
from typing import Protocol

from ..data.progress import progress
from ..data.words import many
from ..engine.text import plain_text
from ..limits import MOST_THUMBNAILS
from . import files, pdf, svg
from .beamer import beamer
from .gif import animation
from .options import FigureOptions
from .png import contact_sheet, painted, preview, to_png
from .powerpoint import powerpoint
from .series import Series
from .slide import Cover, Slide

THUMBNAIL = 320  # pixels across


class Part(Protocol):
    """Something that can go into a deck."""

    @property
    def _files(self) -> Sequence[Path]:
        """Those of its data, which no save may replace."""

    def _slides(self, look: FigureOptions) -> Iterator[Slide | Cover]:
        """Its slides, with the notation and the names of the deck around it."""


class Deck:
    """Slides, in one theme. It shows in a notebook, and `save` writes it."""

    def __init__(self, title: str, parts: Sequence[Part], look: FigureOptions) -> None:
        self.title, self._parts, self._look = title, parts, look

    def save(self, path: files.Destination, seconds: float = 2) -> Path:
        """Write .pptx, .pdf, .tex (Beamer), .gif (`seconds` a slide), or numbered .png or .svg."""
        return files.save(path, self._formats(seconds), *self._files)

    def __len__(self) -> int:
        return sum(1 for _ in self._own_slides())

    def __repr__(self) -> str:
        slides, digest = [], sha256()
        for slide in self._own_slides():
            slides.append(re.split(r" › | \(\d+/\d+\)$", slide.title)[0])
            digest.update(self._page(slide).svg.encode())
        runs = [f"  {title}: {len(list(same))}" for title, same in groupby(slides)]
        return "\n".join([f"{many(len(slides), 'slide')}, digest {digest.hexdigest()[:12]}", *runs])

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        stride = ceil(len(self) / MOST_THUMBNAILS)
        some = [self._page(slide) for slide in islice(self._own_slides(), 0, None, stride)]
        scale = THUMBNAIL / some[0].width
        sheet = preview(lambda: contact_sheet(list(painted(some, scale, strict=False)), across=3))
        return {"text/plain": repr(self), **(sheet or {"text/html": _side_by_side(some)})}

    @property
    def _files(self) -> Sequence[Path]:
        return [file for part in self._parts for file in part._files]

    def _slides(self, look: FigureOptions) -> Iterator[Slide | Cover]:
        for part in self._parts:
            yield from part._slides(self._look.within(look))

    def _own_slides(self) -> Iterator[Slide | Cover]:
        return self._slides(self._look)

    def _formats(self, seconds: float) -> dict[str, Callable[[Path], files.Content]]:
        """What writes each extension."""
        if not 0.02 <= seconds <= 300:
            raise ValueError("seconds must be 0.02 to 300.")
        theme, scale = self._look.theme, 1 if self._look.size else 1.5

        def slides() -> Iterable[Slide | Cover]:
            return progress(self._own_slides(), "slides")

        def pages() -> Iterator[pdf.Page]:
            return map(self._page, slides())

        return {
            ".pdf": lambda _: pdf.pages(pages(), self.title),
            ".pptx": lambda _: powerpoint(slides(), self.title, theme),
            ".tex": lambda _: beamer(slides(), theme),
            ".gif": lambda _: animation(painted(pages(), 0.75), seconds),
            ".png": lambda file: numbered(file, map(to_png, painted(pages(), scale))),
            ".svg": lambda file: numbered(file, (page.svg.encode() for page in pages())),
        }

    def _page(self, slide: Slide | Cover) -> pdf.Page:
        drawing = slide.drawn().at_size(self._look.size)
        words = plain_text(slide.sentence) if isinstance(slide, Slide) else " ".join(slide.lines)
        image = svg.document(drawing, self._look.theme, slide.title, words)
        return pdf.Page(image, drawing.width, drawing.height, f"{slide.title}. {words}".strip())


def _side_by_side(pages: Sequence[pdf.Page]) -> str:
    style = f"width:{THUMBNAIL}px;max-width:100%;margin:3px;outline:1px solid #97a1af"
    return f"<div>{''.join(svg.as_image(page.svg, page.alt, style) for page in pages)}</div>"


def numbered(file: Path, images: Iterable[bytes]) -> Series:
    """A file for each image, numbered from 1 after the name given."""
    listed = list(images)
    digits = max(3, len(str(len(listed))))
    frames = {f"{file.stem}-{n:0{digits}}{file.suffix}": data for n, data in enumerate(listed, 1)}
    return Series(frames, rf"{re.escape(file.stem)}-[0-9]{{3,}}{re.escape(file.suffix)}")
