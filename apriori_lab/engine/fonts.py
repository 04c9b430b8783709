"""The size of text, from the font that every picture is laid out for."""

from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path

FAMILY = "DejaVu Sans"
FOLDER = Path(__file__).with_name("dejavu")  # showing needs DejaVuSans.ttf; a PDF, all four faces
NORMAL, SMALL = 14, 13
FOREIGN = 1.1  # the width in ems that is allowed for a character from another font


@cache
def advances() -> dict[int, float]:
    """The width of each character that the font has, in ems."""
    from fontTools.ttLib import TTFont

    with TTFont(FOLDER / "DejaVuSans.ttf", lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"].metrics
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@lru_cache(maxsize=20_000)
def text_width(text: str, size: int = NORMAL) -> int:
    """The width in pixels. A character from another font, such as 奶, is taken to be wide."""
    return round(size * sum(map(advances().get, map(ord, text), repeat(FOREIGN))))


def set_width(text: str, size: int) -> float:
    """The width with nothing to spare, for a mark within a line: 奶 is then one em wide."""
    return size * sum(map(advances().get, map(ord, text), repeat(1.0)))
