"""The HTML and the XML that both systems are given."""

import re
from html import escape
from xml.etree.ElementTree import Element, SubElement, tostring

from ..data.items import printable
from ..practice.points import letter
from .variants import Variant

_STARTS_MATHS = re.compile(r"[$\\\[]")


def html(text: str) -> str:
    r"""Text that stays text. Both systems typeset $$ and \(, but not across elements.

    >>> html("<b> & $$")
    '&lt;b&gt; &amp; <span>$</span><span>$</span>'
    """
    return _STARTS_MATHS.sub(r"<span>\g<0></span>", escape(printable(text), quote=False))


def given(variant: Variant) -> str:
    """The statement, and any baskets."""
    statement = f"<p>{html(variant.statement)}</p>"
    if not variant.baskets:
        return statement
    heading, *baskets = variant.baskets
    rows = _row("th", heading) + "".join(_row("td", basket) for basket in baskets)
    style = "border-collapse:collapse;text-align:left;margin-bottom:1em"
    return f'{statement}<table border="1" cellpadding="4" style="{style}">{rows}</table>'


def label(position: int) -> str:
    """A part's letter. Without the tags, Moodle would show (h) and (n) as emoticons."""
    return f"(<b>{letter(position)}</b>)"


def add(parent: Element, path: str, text: str = "", **attributes: str) -> Element:
    """New elements, one inside another. The last has the text and the attributes."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text, parent.attrib = text, attributes
    return parent


def document(root: Element) -> bytes:
    """An XML file."""
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _row(tag: str, cells: tuple[str, ...]) -> str:
    return f"<tr>{''.join(f'<{tag}>{html(cell)}</{tag}>' for cell in cells)}</tr>"
