"""The widths of a TrueType font's characters, from the four tables that hold them.

The tables are those of the OpenType specification. fontTools reads them too, but takes longer to
import than a run takes to show.
"""

from collections.abc import Iterator
from struct import iter_unpack, unpack_from

ALL_OF_UNICODE = 3, 10  # the platform and the encoding of the map that has every character


def widths(font: bytes) -> dict[int, float]:
    """The width in ems, by code point."""
    (count,) = unpack_from(">H", font, 4)
    directory = iter_unpack(">4sIII", font[12 : 12 + 16 * count])
    tables = {tag: font[start : start + length] for tag, _, start, length in directory}
    (em,) = unpack_from(">H", tables[b"head"], 18)
    (count,) = unpack_from(">H", tables[b"hhea"], 34)
    listed = [width / em for width, _ in iter_unpack(">Hh", tables[b"hmtx"][: 4 * count])]
    # The glyphs after the last one listed are as wide as it is.
    return {code: listed[min(glyph, count - 1)] for code, glyph in _glyphs(tables[b"cmap"])}


def _glyphs(cmap: bytes) -> Iterator[tuple[int, int]]:
    """Each code point with its glyph's number. The map has them in ranges."""
    (count,) = unpack_from(">H", cmap, 2)
    maps = iter_unpack(">HHI", cmap[4 : 4 + 8 * count])
    starts = {(platform, encoding): start for platform, encoding, start in maps}
    ranges = cmap[starts[ALL_OF_UNICODE] :]
    (count,) = unpack_from(">I", ranges, 12)
    for first, last, glyph in iter_unpack(">III", ranges[16 : 16 + 12 * count]):
        for code in range(first, last + 1):
            yield code, glyph + code - first
