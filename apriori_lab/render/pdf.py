"""Vector PDF with real text, typeset by Typst. Users' text goes in as data, never as markup."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from hashlib import md5
from importlib.resources import files
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..data.libraries import need
from ..engine.fonts import FAMILY, FOLDER
from ..limits import MORE_PAGES, PAGES_AT_ONCE
from .fonts import fallbacks


class Page(NamedTuple):
    """An SVG with its size in pixels, and the words that stand for it."""

    svg: str
    width: float
    height: float
    alt: str = ""


def pages(drawn: Iterable[Page], title: str) -> bytes:
    """A PDF in which each page has its own size."""
    return joined([part for _, part in in_parts(drawn, title)])


def joined(parts: Sequence[bytes]) -> bytes:
    """Several PDFs as one."""
    if len(parts) == 1:
        return parts[0]
    need("Making a long PDF", "pypdfium2")
    from pypdfium2 import PdfDocument

    file = BytesIO()
    with PdfDocument(parts[0]) as whole:
        for part in parts[1:]:
            with PdfDocument(part) as more:
                whole.import_pages(more)
        whole.save(file)
    # PDFium makes up a file's id at random.
    digest = md5(b"".join(parts), usedforsecurity=False).hexdigest().encode()
    body, trailer, end = file.getvalue().rpartition(b"trailer")
    return body + trailer + re.sub(rb"<[0-9A-F]{32}>", b"<%b>" % digest, end)


def in_parts(
    drawn: Iterable[Page], title: str = "", strict: bool = True
) -> Iterator[tuple[list[Page], bytes]]:
    """A few pages at a time, with their PDF, so that many take little memory."""
    rest, most = iter(drawn), PAGES_AT_ONCE
    while some := list(islice(rest, most)):
        most = MORE_PAGES
        yield some, typeset("pages", [page._asdict() for page in some], title, strict)


def typeset(template: str, content: object, title: str, strict: bool = True) -> bytes:
    """Fill one of the templates beside this file. Unless `strict`, a font may be missing."""
    need("Making a PDF", "typst")
    import typst

    data = json.dumps({"title": title, "content": content}, ensure_ascii=False)
    extra = fallbacks(data, strict)
    source = (files(__package__) / f"{template}.typ").read_bytes()
    inputs = {"data": data, "fonts": json.dumps([FAMILY, *(font.family for font in extra)])}
    folders = (FOLDER, *(Path(font.path).parent for font in extra))
    pdf: bytes = typst.compile(source, format="pdf", font_paths=_fonts(folders), sys_inputs=inputs)
    return pdf


@cache
def _fonts(folders: tuple[Path, ...]) -> Any:
    import typst

    return typst.Fonts(False, False, list(folders))
