"""An animation, written a frame at a time, so that a long one needs little memory."""

from collections.abc import Iterable
from io import BytesIO
from itertools import chain, pairwise
from typing import TYPE_CHECKING

from ..data.libraries import need
from .png import PAINTERS, in_few_colours

if TYPE_CHECKING:
    from PIL.Image import Image


def animation(images: Iterable["Image"], seconds: float) -> bytes:
    """It loops, and rests on its last frame. A frame has only what differs from the one before."""
    need("Making a GIF", *PAINTERS)
    from PIL import GifImagePlugin, ImageChops

    file, before = BytesIO(), None
    for image, following in pairwise(chain(images, [None])):
        assert image is not None
        if before is None:
            changed = 0, 0, image.width, image.height
            file.writelines(GifImagePlugin.getheader(in_few_colours(image), info={"loop": 0})[0])
        else:
            changed = ImageChops.difference(before, image).getbbox() or (0, 0, 1, 1)
        duration = round(1000 * seconds) * (2 if following is None else 1)
        frame = in_few_colours(image).crop(changed)
        parts = GifImagePlugin.getdata(
            frame, changed[:2], duration=duration, include_color_table=True
        )
        file.writelines(parts)
        parts.clear()  # Pillow's class for them is freed only when cycles are collected
        before = image
    file.write(b";")
    return file.getvalue()
