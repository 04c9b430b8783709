"""A notebook's Markdown and code as HTML."""

from collections.abc import Mapping
from html import escape
from urllib.parse import quote, unquote

import mistune
from latex2mathml.converter import convert
from mistune.util import striptags
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

TOKENS = {  # Pygments' classes, and their colours in the palette
    "blue": ".k,.kn,.kc,.ow",
    "red": ".s,.s1,.s2,.sa,.sd,.se,.si",
    "amber": ".mi,.mf",
    "muted": ".c1",
}


class _Renderer(mistune.HTMLRenderer):
    """An author's own HTML stays, as it does in Jupyter."""

    def __init__(self, addresses: Mapping[str, str]) -> None:
        super().__init__(escape=False)
        self._addresses = addresses

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return f'<a href="{self._address(url)}">{text}</a>'

    def image(self, text: str, url: str, title: str | None = None) -> str:
        return f'<img src="{self._address(url)}" alt="{striptags(text)}">'

    def _address(self, url: str) -> str:
        name, mark, anchor = url.removeprefix("./").partition("#")
        address = self._addresses.get(unquote(name))
        return escape(address + mark + anchor) if address else self.safe_url(url)

    def heading(self, text: str, level: int, **attrs: object) -> str:
        anchor = quote(striptags(text).replace(" ", "-"))  # as Jupyter links to it
        return super().heading(text, level, id=anchor)

    def inline_math(self, text: str) -> str:
        return _mathematics(text, "inline")

    def block_math(self, text: str) -> str:
        return _mathematics(text, "block")


def _mathematics(tex: str, display: str) -> str:
    try:
        return convert(tex, display=display)
    except Exception:  # its errors have no base class; Jupyter too shows such TeX as it was typed
        return f"<code>{escape(tex)}</code>"


def markdown(text: str, addresses: Mapping[str, str]) -> str:
    """`addresses` says where the site has what a link or an image names."""
    plugins = ["table", "strikethrough", "url", "math"]
    return str(mistune.create_markdown(renderer=_Renderer(addresses), plugins=plugins)(text))


def python(code: str) -> str:
    return f"<pre>{highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip()}</pre>"
