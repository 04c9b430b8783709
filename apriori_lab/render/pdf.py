"""Vector PDF with real text, typeset by Typst. Users' text goes in as data, never as markup."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from ..engine.fonts import FAMILY, font_file
from .fonts import fallbacks


def typeset(template: str, content: Sequence[object], title: str) -> bytes:
    """Fill one of the templates beside this file."""
    import typst

    data = json.dumps({"title": title, "content": content}, ensure_ascii=False)
    extra = fallbacks(data)
    source = (files(__package__) / f"{template}.typ").read_bytes()
    inputs = {"data": data, "fonts": json.dumps([FAMILY, *(font.family for font in extra)])}
    folders = (font_file().parent, *(Path(font.path).parent for font in extra))
    pdf: bytes = typst.compile(source, format="pdf", font_paths=_fonts(folders), sys_inputs=inputs)
    return pdf


@cache
def _fonts(folders: tuple[Path, ...]) -> Any:
    import typst

    return typst.Fonts(False, False, list(folders))
