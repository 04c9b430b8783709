"""Slides as a PowerPoint file."""

from collections.abc import Iterable
from io import BytesIO

from .slide import Cover, Slide
from .theme import Theme


def powerpoint(slides: Iterable[Slide | Cover], title: str, theme: Theme) -> bytes:
    """A 16:9 deck."""
    from pptx import Presentation

    deck, file = Presentation(), BytesIO()
    for slide in slides:
        deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = slide.title
    deck.save(file)
    return file.getvalue()
