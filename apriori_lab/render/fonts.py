"""Fonts for the characters that DejaVu Sans lacks."""

from functools import cache
from typing import NamedTuple

from ..data.libraries import IN_A_BROWSER, missing, need
from ..engine.fonts import advances


class MissingFontError(ValueError):
    """No font on this machine has some of a picture's characters."""


class Fallback(NamedTuple):
    """A system font, and the characters that it is needed for."""

    path: str
    family: str
    characters: frozenset[str]


def fallbacks(text: str, strict: bool = True) -> tuple[Fallback, ...]:
    """The system fonts that a text needs. Unless `strict`, a character may have none."""
    known = advances()
    foreign = frozenset(char for char in set(text) if char >= " " and ord(char) not in known)
    if not foreign or (not strict and (IN_A_BROWSER or missing("matplotlib"))):
        return ()
    need(f"Finding a font for {min(foreign)!r}", "matplotlib")
    fonts, lacking = _search(foreign)
    if lacking and strict:
        raise MissingFontError(
            f"No font on this machine has {lacking!r}. Install one that does (for Chinese, "
            "Japanese or Korean, Noto Sans CJK), or save as SVG or HTML."
        )
    return fonts


@cache
def _search(characters: frozenset[str]) -> tuple[tuple[Fallback, ...], str]:
    from matplotlib.font_manager import findSystemFonts
    from matplotlib.ft2font import FT2Font

    fonts, lacking = [], set(characters)
    for path in sorted(findSystemFonts(), key=lambda path: ("Regular" not in path, path)):
        try:
            font = FT2Font(path)
        except (OSError, RuntimeError):  # one that FreeType cannot open
            continue
        if found := frozenset(char for char in lacking if font.get_char_index(ord(char))):
            fonts.append(Fallback(path, font.family_name, found))
            lacking -= found
        if not lacking:
            break
    return tuple(fonts), "".join(sorted(lacking))
