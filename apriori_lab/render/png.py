"""Pictures as pixels. PDFium paints their PDF, so the two cannot differ."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING, cast

from ..data.libraries import IN_A_BROWSER, missing, need
from .pdf import Page, in_parts

if TYPE_CHECKING:
    from PIL.Image import Image

PAINTERS = "typst", "pypdfium2", "Pillow"


def preview(paint: Callable[[], "Image"]) -> dict[str, str]:
    """An output's PNG, for viewers that run no script. A host that cannot paint goes without."""
    if IN_A_BROWSER or missing(*PAINTERS):
        return {}
    return {"image/png": b64encode(to_png(in_few_colours(paint()))).decode()}


def painted(drawn: Iterable[Page], scale: float, strict: bool = True) -> Iterator["Image"]:
    """An image of each page. Unless `strict`, a character that no font has is left as a box."""
    need("Making a PNG", *PAINTERS)
    from pypdfium2 import PdfDocument

    for some, file in in_parts(drawn, strict=strict):
        with PdfDocument(file) as document:
            for page, printed in zip(some, document, strict=True):
                width, height = (max(1, round(scale * n)) for n in (page.width, page.height))
                bitmap = printed.render(width / printed.get_width())
                yield bitmap.to_pil().crop((0, 0, width, height))
                printed.close()


def contact_sheet(images: Sequence["Image"], across: int) -> "Image":
    """Images of one size in rows, with grey between them."""
    from PIL.Image import new

    gap, (width, height) = 6, images[0].size
    columns, rows = min(across, len(images)), ceil(len(images) / across)
    sheet = new("RGB", (gap + columns * (width + gap), gap + rows * (height + gap)), "#97a1af")
    for number, image in enumerate(images):
        row, column = divmod(number, across)
        sheet.paste(image, (gap + column * (width + gap), gap + row * (height + gap)))
    return sheet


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
