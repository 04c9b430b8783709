"""SVG as PNG, with a font for every character."""

from functools import cache

from ..views.fonts import advances, font_file


class MissingFontError(ValueError):
    """No font on this machine has some of a picture's characters."""


def to_png(svg: str, scale: float, strict: bool = True) -> bytes:
    """Draw an SVG. Unless `strict`, a character that no font has is left as a box."""
    from resvg_py import svg_to_bytes

    foreign = frozenset(code for code in map(ord, svg) if code > 31 and code not in advances())
    fonts, missing = _fonts_for(foreign) if foreign else ((), "")
    if missing and strict:
        raise MissingFontError(
            f"No font on this machine has {missing!r}. Install one that does (for Chinese, "
            "Japanese or Korean, Noto Sans CJK), or save the figure as SVG."
        )
    files = [str(font_file()), *fonts]
    return bytes(svg_to_bytes(svg_string=svg, zoom=scale, font_files=files, skip_system_fonts=True))


@cache
def _fonts_for(codes: frozenset[int]) -> tuple[tuple[str, ...], str]:
    """System fonts that have these characters, and the characters that none has."""
    from matplotlib.font_manager import findSystemFonts
    from matplotlib.ft2font import FT2Font

    fonts, missing = [], set(codes)
    for path in sorted(findSystemFonts(), key=lambda path: ("Regular" not in path, path)):
        try:
            font = FT2Font(path)
        except (OSError, RuntimeError):  # one that FreeType cannot open
            continue
        if found := {code for code in missing if font.get_char_index(code)}:
            fonts.append(path)
            missing -= found
        if not missing:
            break
    return tuple(fonts), "".join(map(chr, sorted(missing)))
