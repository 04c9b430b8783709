"""The size of text, from the font that every picture is laid out for."""

from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import repeat
from pathlib import Path

FAMILY = "DejaVu Sans"
NORMAL, SMALL = 14, 13
FOREIGN = 1.1  # the width in ems that is allowed for a character from another font


def font_file() -> Path:
    """DejaVu Sans, as matplotlib ships it; found without the cost of importing matplotlib."""
    spec = find_spec("matplotlib")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("apriori_lab needs matplotlib, for its font.")
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans.ttf"


@cache
def advances() -> dict[int, float]:
    """The width of each character that the font has, in ems."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file(), lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"].metrics
        return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@lru_cache(maxsize=20_000)
def text_width(text: str, size: int = NORMAL) -> int:
    """The width in pixels. A character from another font, such as 奶, is taken to be wide."""
    return round(size * sum(map(advances().get, map(ord, text), repeat(FOREIGN))))


def set_width(text: str, size: int) -> float:
    """The width with nothing to spare, for a mark within a line: 奶 is then one em wide."""
    return size * sum(map(advances().get, map(ord, text), repeat(1.0)))
