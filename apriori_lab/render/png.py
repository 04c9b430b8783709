"""SVG as PNG."""

from ..engine.fonts import font_file
from .code import MONO, mono_files
from .fonts import fallbacks


def to_png(svg: str, scale: float, strict: bool = True) -> bytes:
    """Draw an SVG. Unless `strict`, a character that no font has is left as a box."""
    from resvg_py import svg_to_bytes

    files = [str(font_file()), *(font.path for font in fallbacks(svg, strict))]
    if MONO in svg:
        files += map(str, mono_files())
    return bytes(svg_to_bytes(svg_string=svg, zoom=scale, font_files=files, skip_system_fonts=True))
