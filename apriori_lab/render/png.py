"""Pictures as pixels. PDFium paints their PDF, so the two cannot differ."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import TYPE_CHECKING, cast

from .pdf import Page, pages

if TYPE_CHECKING:
    from PIL.Image import Image


def painted(drawn: Sequence[Page], scale: float, strict: bool = True) -> Iterator["Image"]:
    """An image of each page. Unless `strict`, a character that no font has is left as a box."""
    from pypdfium2 import PdfDocument

    with PdfDocument(pages(drawn, "", strict)) as document:
        for page, printed in zip(drawn, document, strict=True):
            width, height = (max(1, round(scale * length)) for length in (page.width, page.height))
            bitmap = printed.render(width / printed.get_width())
            yield bitmap.to_pil().crop((0, 0, width, height))
            printed.close()


def in_few_colours(image: "Image") -> "Image":
    """With a palette, as a GIF needs. As a PNG, that takes a third of the bytes."""
    from PIL.Image import Quantize

    reduced = image.quantize(255, Quantize.FASTOCTREE)
    # The paper keeps its very colour, where it would be averaged with those near it.
    palette, corner = reduced.getpalette() or [], (image.width - 1, image.height - 1)
    paper = 3 * cast(int, reduced.getpixel(corner))
    palette[paper : paper + 3] = cast(tuple[int, ...], image.getpixel(corner))
    reduced.putpalette(palette)
    return reduced


def to_png(image: "Image") -> bytes:
    """An image as a file."""
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
