"""A sequence of steps as a PDF, PowerPoint or Beamer deck, a GIF, or numbered images."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

from ..data.progress import progress
from ..engine.board import Board
from ..engine.text import plain_text
from . import pdf, svg, tikz
from .figure import Figure
from .files import Content
from .frame import BODY, SENTENCE, SLIDE, python_slide, sentence_size, slide
from .options import FigureOptions
from .png import in_few_colours, painted, to_png
from .series import Series
from .shot import Shot, shoot
from .theme import colour

EMU = 9525  # PowerPoint's units in a pixel


class Deck:
    """Some steps of a storyboard, each `seconds` long in a GIF."""

    def __init__(
        self, board: Board, steps: Sequence[int], options: FigureOptions, seconds: float
    ) -> None:
        self.board, self.steps, self.options, self.seconds = board, steps, options, seconds

    @property
    def formats(self) -> dict[str, Callable[[Path], Content]]:
        """What writes each extension."""
        return {
            ".pdf": self.pdf,
            ".pptx": self.pptx,
            ".tex": lambda _: tikz.beamer(self._shots(), self.options),
            ".gif": self.gif,
            ".png": self.images,
            ".svg": self.images,
        }

    def pdf(self, _: Path) -> bytes:
        """A page a step."""
        return pdf.pages([figure.page() for figure in self._slides()], self.board.title)

    def images(self, file: Path) -> Series:
        """A file a step, numbered from 1 after the name given."""
        digits, vector = max(3, len(str(len(self.steps)))), file.suffix.lower() == ".svg"
        frames = {}
        for number, shot in enumerate(self._shots(), 1):
            figure = Figure(shot, self.options, strict=False)
            name = f"{file.stem}-{number:0{digits}}{file.suffix}"
            frames[name] = figure.svg.encode() if vector else figure.png(1.5)
        return Series(frames, rf"{re.escape(file.stem)}-[0-9]{{3,}}{re.escape(file.suffix)}")

    def gif(self, _: Path) -> bytes:
        """An animation that loops, and rests on its last step."""
        frames = map(in_few_colours, painted([figure.page() for figure in self._slides()], 0.75))
        times = [round(1000 * self.seconds)] * len(self.steps)
        times[-1] *= 2
        file = BytesIO()
        next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=times, loop=0)
        return file.getvalue()

    def pptx(self, _: Path) -> bytes:
        """The picture and the tables are an image. The title and the sentence are text."""
        from pptx import Presentation

        deck, theme = Presentation(), self.options.theme
        deck.slide_width, deck.slide_height = (EMU * length for length in SLIDE)  # type: ignore[assignment]
        for shot in self._shots():
            page = deck.slides.add_slide(deck.slide_layouts[5])  # a title, and nothing else
            if self.options.view == "frame":
                drawing = slide(shot, self.options, strict=False, words=False)
            elif self.options.view == "python":
                drawing = python_slide(shot, words=False)
            else:
                drawing = Figure(shot, replace(self.options, size=None), strict=False).drawing
                drawing = replace(
                    drawing,
                    width=SLIDE[0],
                    height=SLIDE[1],
                    groups=tuple(drawing.fitted(*BODY, most=2)),
                )
            png = to_png(next(painted([pdf.Page(svg.document(drawing, theme, ""), *SLIDE)], 1.5)))
            image = page.shapes.add_picture(BytesIO(png), 0, 0, deck.slide_width)
            image._element.nvPicPr.cNvPr.set("descr", shot.stage.title)
            page.shapes._spTree.insert(2, image._element)  # behind the title
            sentence = page.shapes.add_textbox(0, 0, 1, 1)
            left, top, width, height = SENTENCE
            place = left, top - 6, width, height
            self._write(page.shapes.title, shot.title, (30, 4, 620, 36), 18)
            self._write(sentence, plain_text(shot.sentence), place, sentence_size(shot.sentence))
            page.notes_slide.notes_text_frame.text = plain_text(shot.sentence)
        file = BytesIO()
        deck.save(file)
        return file.getvalue()

    def _write(self, shape: Any, words: str, place: Sequence[int], size: int) -> None:
        from pptx.dml.color import RGBColor
        from pptx.enum.text import PP_ALIGN
        from pptx.util import Pt

        shape.left, shape.top, shape.width, shape.height = (EMU * length for length in place)
        frame = shape.text_frame
        frame.word_wrap, frame.margin_left, frame.margin_right = True, 0, 0
        frame.paragraphs[0].alignment = PP_ALIGN.LEFT
        run = frame.paragraphs[0].add_run()
        run.text, run.font.size, run.font.name = words, Pt(0.75 * size), "Verdana"
        run.font.color.rgb = RGBColor.from_string(colour("ink", self.options.theme)[1:])  # type: ignore[no-untyped-call]

    def _shots(self) -> Iterator[Shot]:
        return (shoot(self.board, step, self.options) for step in progress(self.steps, "slides"))

    def _slides(self) -> Iterator[Figure]:
        """Figures of one size."""
        sized = self.options.view == "frame" or isinstance(self.options.size, tuple | list)
        if self.options.view == "python" and not sized:
            options = replace(self.options, size=SLIDE)
            return (Figure(shot, options, drawing=python_slide(shot)) for shot in self._shots())
        options = self.options if sized else replace(self.options, size=SLIDE)
        return (Figure(shot, options, strict=False) for shot in self._shots())
